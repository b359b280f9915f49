"""Mushka and its five variants: cards, rules and a referee.

>>> from mushka import Mushka
>>> deal = Mushka(["AD KD 7C 8C 9H", "AS 8D 10H JH 7S", "QC KC 9S 10S 9D"])
>>> deal.play("keep", "keep", "keep", "AD").legal_moves
(Card('AS'), Card('8D'))
"""

from . import moved  # noqa: F401
from .cards import Card, Hand, Rank, Suit
from .errors import MushkaError
from .games import GAMES, Lenturlu, LenturluOut, Mistigri, Mushka, Pamphile, Position, Vertushka, View
from .house import House
from .i18n import set_language, speaking
from .match import Match
from .record import Record
from .rulebook import RULES
from .verdict import IllegalMove, Verdict
from .words import story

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
