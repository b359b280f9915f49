"""One screen's place in a match."""

from mushka.engine.games import Position, View
from mushka.engine.match import Match
from mushka.engine.moves import Move
from mushka.engine.verdict import Verdict

from .controller import Controller


class Cursor:
    """Follows a controller one step at a time, so that a screen can show every move at its own pace.

    The controller is ahead whenever somebody else has moved it. What is asked for through a cursor that is
    behind does not count.
    """

    def __init__(self, controller: Controller) -> None:
        self.controller, self.number = controller, controller.number

    @property
    def match(self) -> Match:
        return self.controller.match_at(self.number)

    @property
    def position(self) -> Position:
        return self.match.position

    def view(self, seat: int | None) -> View:
        return self.controller.view(seat, self.number)

    @property
    def is_behind(self) -> bool:
        return self.number < self.controller.number

    @property
    def is_behind_a_person(self) -> bool:
        """Whether a person has made one of the moves of this deal that are still to be shown."""
        for match in map(self.controller.match_at, range(self.number, self.controller.number)):
            if match.position.is_over:
                break
            if match.player_at(match.position.mover) not in self.controller.bots:
                return True
        return False

    @property
    def can_advance(self) -> bool:
        """Whether the deal goes on without waiting for a person."""
        return not self.position.is_over and (self.is_behind or self.controller.waits_for_bot)

    @property
    def has_ended_trick(self) -> bool:
        """Whether the last move took a trick."""
        before = self.position.previous
        return (
            before is not None and before.phase == "play" and len(self.position.tricks) > len(before.tricks)
        )

    @property
    def has_ended_run(self) -> bool:
        """Whether the last move ended a run, so that somebody leads again."""
        return self.position.previous is not None and self.position.phase == "lead"

    def advance(self) -> None:
        """Go on to the next step, moving a bot if nobody has made it yet."""
        self.controller.move_bot(self.number)
        self._follow()

    def play(self, seat: int, move: Move) -> Verdict | None:
        """Make a person's move as `Controller.play` does."""
        verdict = self.controller.play(self.number, seat, move)
        if verdict and verdict.is_legal:
            self._follow()
        return verdict

    def next_deal(self) -> None:
        """Go on to the next deal, dealing it if nobody has yet."""
        self.controller.next_deal(self.number)
        self._follow()

    def take_back(self, position: Position) -> None:
        if self.controller.take_back(self.number, position):
            self._follow()

    def _follow(self) -> None:
        self.number = min(self.number + 1, self.controller.number)
