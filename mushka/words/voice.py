"""What the players are called, and what one says of a move."""

from __future__ import annotations

from dataclasses import dataclass

from mushka.engine.cards import Card
from mushka.engine.games.view import Seen
from mushka.engine.moves import Move
from mushka.engine.naming import say
from mushka.i18n import N_, _, ngettext, pgettext

_OPPONENTS = (N_("Fox"), N_("Owl"), N_("Bear"), N_("Hare"), N_("Wolf"), N_("Lynx"), N_("Stork"))


@dataclass(frozen=True)
class Voice:
    """Speaks of seats by number, as deal files do, or to one seat as "you" among named opponents.

    `names` are the people's, from seat 0. A seat whose name is empty is called as it would be without.
    """

    you: int | None = None
    players: int = 0
    names: tuple[str, ...] = ()

    def name(self, seat: int) -> str:
        if seat == self.you:
            return _("You")
        if self.names and self.names[seat]:
            return self.names[seat]
        if not self.players:
            return _("Seat {seat}").format(seat=seat)
        first = 0 if self.you is None else self.you + 1
        return _(_OPPONENTS[(seat - first) % self.players])

    def tell(self, seat: int, of_you: str, of_another: str, **values: object) -> str:
        """Say one of two sentences, since the verb changes with the person. The second has a `{who}`."""
        return say(of_you if seat == self.you else of_another, who=self.name(seat), **values)

    def did(self, seen: Seen, *, leads: bool = False) -> str:
        """Return a sentence that reports a move."""
        move = seen.move
        if isinstance(move, Card):
            if leads:
                return self.tell(seen.seat, _("You lead {card}."), _("{who} leads {card}."), card=move)
            return self.tell(seen.seat, _("You play {card}."), _("{who} plays {card}."), card=move)
        if move.verb == "buy" and not seen.drawn:
            buys = ngettext("{who} buys {n} card.", "{who} buys {n} cards.", seen.bought)
            return say(buys, who=self.name(seen.seat), n=seen.bought)
        if move.verb == "discard" and not move.cards:
            return say(_("{who} discards a card."), who=self.name(seen.seat))
        swap = (_("You discard {cards} and get {drawn}."), _("{who} discards {cards} and gets {drawn}."))
        of_you, of_another = {
            "pass": (_("You pass."), _("{who} passes.")),
            "keep": (
                _("You stay in with the same cards."),
                _("{who} stays in with the same cards."),
            ),
            "buy": swap if move.cards else (_("You buy {drawn}."), _("{who} buys {drawn}.")),
            "discard": (_("You discard {cards}."), _("{who} discards {cards}.")),
            "trump": (_("You name {suit} as trumps."), _("{who} names {suit} as trumps.")),
            "announce": (_("You announce Pamphile."), _("{who} announces Pamphile.")),
            "conceal": (_("You keep quiet about Pamphile."), _("{who} keeps quiet about Pamphile.")),
        }[move.verb]
        return self.tell(seen.seat, of_you, of_another, cards=move.cards, drawn=seen.drawn, suit=move.suit)


def move_name(move: Move) -> str:
    """Return a move as a command, for a button or a list: "Play the ace of spades"."""
    if isinstance(move, Card):
        return say(_("Play {card}"), card=move)
    words = {
        "pass": pgettext("move", "Pass"),
        "keep": _("Keep these cards"),
        "buy": _("Swap {cards}") if move.cards else _("Buy a card"),
        "discard": _("Discard {cards}"),
        "trump": _("Name {suit} as trumps"),
        "announce": _("Announce Pamphile"),
        "conceal": _("Keep quiet"),
    }
    return say(words[move.verb], cards=move.cards, suit=move.suit)
