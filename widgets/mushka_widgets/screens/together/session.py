"""One person's session at a live table."""

from mushka.engine.moves import Move
from mushka.i18n import _
from mushka.play import Controller
from mushka.play.live import LiveMatch, needs_ready
from mushka.play.saved_match import Players

from ..play.session import Exits, Session


class LiveSession(Session):
    """Shows a live match to one player. `controller` is the match's own, or holds what was played of it."""

    has_undo = False
    has_sequel = False
    """Whether the host has opened the next match."""

    def __init__(self, live: LiveMatch, player: int, controller: Controller) -> None:
        self._live = live
        players = Players(live.round.names_at(live.table), live.round.hints)
        super().__init__(controller, players, live.opponent, [player])

    # Getting ready

    @property
    def _waits_for_ready(self) -> bool:
        return needs_ready(self.position) and self._live.waits_for_ready and not self.cursor.is_behind

    @property
    def _must_say_ready(self) -> bool:
        is_excused = self.holder in self._live.words or self.holder in self.cursor.controller.bots
        return self._waits_for_ready and not is_excused

    @property
    def may_move(self) -> bool:
        if self._waits_for_ready:
            return self._must_say_ready and self.view.phase == "announce"
        return super().may_move

    @property
    def can_advance(self) -> bool:
        return super().can_advance and not self._waits_for_ready

    @property
    def next_person(self) -> int | None:
        return None if self._waits_for_ready else super().next_person

    @property
    def is_looking(self) -> bool:
        return self._must_say_ready and not self.may_move

    def hand_on(self) -> None:
        if self.is_looking:
            self._live.say_ready(self.holder)
            self.settle_secret()

    def play(self, move: Move) -> bool:
        if not self._waits_for_ready:
            return super().play(move)
        if move not in self.position.legal_moves:
            return False
        self._live.say_ready(self.holder, str(move))
        self.settle_secret()
        return True

    def settle_secret(self) -> None:
        if not self._waits_for_ready:
            super().settle_secret()

    def next_deal(self) -> None:
        super().next_deal()
        self._live.refresh(self._live.round)

    # What differs from a match on one phone

    @property
    def notice(self) -> str:
        if self.holder in self.cursor.controller.bots:
            return _("A bot is playing for you. The host can give you your seat back.")
        if self.is_looking:
            return _("Look at your cards, and tap Done. The deal begins when everybody has.")
        if self._waits_for_ready and not self.may_move:
            return _("The deal begins when everybody is ready.")
        return ""

    @property
    def may_download(self) -> bool:
        return self._live.round.is_over

    @property
    def may_review(self) -> bool:
        """In a tournament a review waits for the slowest table, which has yet to play the same cards."""
        return super().may_review and (self._live.round.is_over or not self._live.round.is_tournament)

    @property
    def may_switch_hints(self) -> bool:
        return self._live.round.hints

    @property
    def exits(self) -> Exits:
        kept = _("The server keeps every move. When the match is over, it is saved in this browser too.")
        return Exits(_("Who is playing"), _("Join the next match") if self.has_sequel else _("Results"), kept)
