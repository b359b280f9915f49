"""What a game of your own is made of, beside the game that it builds on."""

from .errors import VariantError
from .games import Effect, Show, TrickGame
from .options import Choice, Number, Switch
from .rulebook import Rule
from .verdict import ScoreLine

__all__ = ["Choice", "Effect", "Number", "Rule", "ScoreLine", "Show", "Switch", "TrickGame", "VariantError"]
