"""Mushka and its five variants: cards, rules and a referee.

>>> from mushka import Mushka
>>> deal = Mushka(["AD KD 7C 8C 9H", "AS 8D 10H JH 7S", "QC KC 9S 10S 9D"])
>>> deal.play("keep", "keep", "keep", "AD").legal_moves
(Card('AS'), Card('8D'))
"""

from .engine.cards import Card, Hand, Rank, Suit
from .engine.errors import MushkaError
from .engine.games import GAMES, Lenturlu, LenturluOut, Mistigri, Mushka, Pamphile, Position, Vertushka, View
from .engine.house import House
from .engine.match import Match
from .engine.record import Record
from .engine.rulebook import RULES
from .engine.verdict import IllegalMove, Verdict
from .i18n import set_language, speaking
from .words import story

__version__ = "2.0.0"

__all__ = [
    "GAMES",
    "RULES",
    "Card",
    "Hand",
    "House",
    "IllegalMove",
    "Lenturlu",
    "LenturluOut",
    "Match",
    "Mistigri",
    "Mushka",
    "MushkaError",
    "Pamphile",
    "Position",
    "Rank",
    "Record",
    "Suit",
    "Verdict",
    "Vertushka",
    "View",
    "set_language",
    "speaking",
    "story",
]
