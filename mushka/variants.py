"""What a game of your own is made of, beside the game that it builds on."""

from .engine.errors import VariantError
from .engine.games import Effect, Show, TrickGame
from .engine.options import Choice, Number, Switch
from .engine.rulebook import Rule
from .engine.verdict import ScoreLine

__all__ = ["Choice", "Effect", "Number", "Rule", "ScoreLine", "Show", "Switch", "TrickGame", "VariantError"]
