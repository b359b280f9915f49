"""A deal of a run game, as it is told."""

from mushka.engine.cards import Card
from mushka.engine.games import Effect, RunGame
from mushka.engine.naming import listed, say, short_name
from mushka.engine.rulebook import RULES
from mushka.i18n import _

from .reported_deal import Question, ReportedDeal

_FEW = 4


class ReportedRunDeal(ReportedDeal):
    _game: type[RunGame]

    @property
    def winner(self) -> int | None:
        return self._events[-1].seat if self._events else None

    def _work_out(self) -> None:
        game, players = self._game, self.players
        seats, self._events = range(players), (game.staking(players),)
        for card in game.pack(players):
            if (effect := game.effect(card, False, self.house)) and effect.chips and effect.ends != "deal":
                text = say(_("Who laid {card}, and still had cards left?"), card=card)
                for seat in self._offer(Question(f"laid {card}", text, self._seats(seats))):
                    self._events += (game.laying(effect, seat, (card,), players),)
        wins = self._wins()
        may_be_void = "dead-end" not in game.rules or not wins
        nobody = _("Nobody: the deal was void") if may_be_void else ""
        winner = self._need(
            Question("winner", _("Who won the deal?"), self._seats(seats if wins else (), nobody))
        )
        if winner is None:
            self._events += (game.voiding(players),)
            return
        choices = [(number, _way(effect, cards)) for number, (effect, cards) in enumerate(wins.items())]
        effect, cards = list(wins.items())[self._need(Question("won-by", _("How was it won?"), choices))]
        self._events += (game.laying(effect, winner, tuple(cards) if len(cards) == 1 else (), players),)

    def _wins(self) -> dict[Effect, list[Card]]:
        """Each way of winning a deal, with the cards that can do it."""
        wins: dict[Effect, list[Card]] = {}
        for card in self._game.pack(self.players):
            for effect in dict.fromkeys(
                self._game.effect(card, is_last, self.house) for is_last in (False, True)
            ):
                if effect and effect.ends == "deal":
                    wins.setdefault(effect, []).append(card)
        return wins


def _way(effect: Effect, cards: list[Card]) -> str:
    title = RULES[effect.rule].title
    return f"{title}: {listed(map(short_name, cards))}" if len(cards) <= _FEW else title
