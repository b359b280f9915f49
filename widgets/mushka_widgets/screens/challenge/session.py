"""One deal of a challenge, on the usual table."""

from mushka.engine.match import Draw
from mushka.i18n import _
from mushka.play import Controller
from mushka.play.saved_match import Players
from mushka.teaching.challenge.deals import OPPONENT, Challenge, Moves

from ..play.session import Exits, Session


class ChallengeSession(Session):
    """It has no hints and no undoing, and gives out no file before the deal is over."""

    has_undo = False

    def __init__(self, challenge: Challenge, deal: int, moves: Moves) -> None:
        self.deal = deal
        match = challenge.played(deal, moves) if moves else challenge.dealt(deal)
        controller = Controller(match, OPPONENT.seated(match, [challenge.player]))
        super().__init__(controller, Players({challenge.player: ""}, hints=False), OPPONENT)

    @property
    def deal_number(self) -> int:
        return self.deal + 1

    @property
    def draw_for_seats(self) -> Draw:
        return ()

    @property
    def has_next_deal(self) -> bool:
        return False

    @property
    def may_download(self) -> bool:
        return self.position.is_over

    @property
    def may_switch_hints(self) -> bool:
        return False

    @property
    def exits(self) -> Exits:
        kept = _("The challenge is saved in this browser, and will wait for you.")
        return Exits(_("Leave the table"), _("Continue"), kept)
