"""Moves: a card to play, or an action such as `pass` or `buy 7C 8C`."""

import unicodedata
from typing import Final, NamedTuple

from mushka.i18n import _

from .cards import Card, Cards, Hand, Suit, by_suit
from .errors import NotationError
from .house import did_you_mean
from .naming import say


class Action(NamedTuple):
    """A move that is not the playing of a card. `str` spells it as a deal file does."""

    verb: str
    cards: Cards = ()
    suit: Suit | None = None

    def __str__(self) -> str:
        return " ".join(map(str, [self.verb, *self.cards, *([self.suit] if self.suit else [])]))

    def __repr__(self) -> str:
        return f"<{self}>"


Move = Card | Action

PASS: Final = Action("pass")
KEEP: Final = Action("keep")
BUY: Final = Action("buy")
ANNOUNCE: Final = Action("announce")
CONCEAL: Final = Action("conceal")

_SPELLINGS = {
    "pass": ("пас", "пасувати", "пасую"),
    "keep": ("лишити", "залишити"),
    "buy": ("прикупити", "прикуп"),
    "discard": ("скинути",),
    "trump": ("trumps", "козир", "козирі"),
    "announce": ("оголосити",),
    "conceal": ("приховати", "промовчати"),
}
_VERBS = {word: verb for verb, others in _SPELLINGS.items() for word in (verb, *others)}
_INVISIBLE = str.maketrans(dict.fromkeys("\u00ad\u200b\u200e\u200f\u2060\ufeff"))


def read_move(move: Move | str) -> Move:
    """Return the move that a text spells. Whether it is legal is for a position to say."""
    if isinstance(move, Card):
        return move
    if isinstance(move, Action):
        return _action(move.verb, str(move).removeprefix(move.verb).strip())
    if not isinstance(move, str):
        raise NotationError(_("A move is written as text, such as “AS”, “pass” or “buy 7C 8C”."))
    first, *rest = move.translate(_INVISIBLE).split(maxsplit=1) or [""]
    word = unicodedata.normalize("NFKC", first).casefold().rstrip(":.,")
    if verb := _VERBS.get(word):
        return _action(verb, "".join(rest).strip())
    try:
        return Card(move.strip())
    except NotationError as error:
        others = _("Besides a card, a move can be: {verbs}.").format(verbs=", ".join(_SPELLINGS))
        raise NotationError(f"{error} {others}{did_you_mean(word, _VERBS)}") from None


def _action(verb: str, rest: str) -> Action:
    if verb in ("buy", "discard"):
        cards = sorted(Hand(rest), key=by_suit)
        if twice := [card for card in cards if cards.count(card) > 1]:
            raise NotationError(say(_("{card} is named twice."), card=twice[0]))
        if verb == "discard" and len(cards) != 1:
            raise NotationError(_("“discard” takes exactly one card."))
        return Action(verb, tuple(cards))
    if verb == "trump":
        from .notation import read_suit

        if not rest:
            raise NotationError(_("“trump” needs a suit: S, H, D or C."))
        return Action(verb, suit=read_suit(rest))
    if rest:
        raise NotationError(_("Nothing may follow “{verb}”.").format(verb=verb))
    return Action(verb)
