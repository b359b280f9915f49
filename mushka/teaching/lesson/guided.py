"""A whole deal that the learner plays, with a word from the teacher at every turn."""

from collections.abc import Mapping
from dataclasses import dataclass, field

from mushka.coach import book
from mushka.engine.arguments import expect
from mushka.engine.cards import Card, Hand
from mushka.engine.errors import MushkaError
from mushka.engine.games import Position
from mushka.engine.moves import Move, read_move
from mushka.engine.naming import say
from mushka.i18n import _
from mushka.play import Controller
from mushka.words import move_name

from ..prepared import split_moves
from ..progress import Attempt, Progress


@dataclass(frozen=True, repr=False)
class Guided:
    """A deal for the learner to play, with the teacher's advice.

    `script` is the deal as the teacher would play it. Any legal move is taken; off the script, the book guides.
    An attempt holds every seat's moves, so a mended bot changes no deal that was played.
    """

    script: Position
    notes: Mapping[str, str] = field(default_factory=dict)
    """What the teacher says before each of the learner's moves in the script, by that move."""
    id: str = ""
    seat: int = 0
    face_up: bool = False
    offer: tuple[str, ...] = ()
    """The verbs to choose from, such as `("keep",)`, where not all have been taught."""

    def __post_init__(self) -> None:
        expect("script", self.script, Position, "Mushka.deal(4, seed=1)")
        expect("notes", self.notes, Mapping, '{"AD": "…"}')
        for move in self.notes:
            read_move(move)
        self.script.view(self.seat)  # It refuses a seat that is not at this table.

    def controller(self, position: Position) -> Controller:
        """Return a controller at this position, in which the script moves every seat but the learner's."""
        others = [seat for seat in range(position.players) if seat != self.seat]
        return Controller.of_deal(position, dict.fromkeys(others, lambda now, _chance: self.next_move(now)))

    def next_move(self, position: Position) -> Move:
        """Return the script's move for whoever is to move, or the book's once the deal has left the script."""
        return self._scripted(position) or book(position.view(position.mover))

    def _scripted(self, position: Position) -> Move | None:
        made, moves = len(position.moves), self.script.moves
        return moves[made] if made < len(moves) and position.moves == moves[:made] else None

    def guidance(self, position: Position) -> str:
        move = self.next_move(position)
        notes = {read_move(written): note for written, note in self.notes.items()}
        note = self._scripted(position) and notes.get(move)
        return note or _duty(position, move)

    def attempt(self, position: Position) -> Attempt:
        return Attempt(self.id, ", ".join(map(str, position.moves)))

    def replay(self, attempt: Attempt) -> Position:
        try:
            return self.script.line[0].play(*split_moves(attempt.answer))
        except MushkaError:  # The lesson has other cards now, or the file was edited.
            return self.script.line[0]

    def is_played(self, progress: Progress) -> bool:
        return any(self.replay(attempt).is_over for attempt in reversed(progress.attempts(self.id)))

    def __repr__(self) -> str:
        return f"<Guided: {Hand(self.script.line[0].hands[self.seat])}>"


def _duty(position: Position, move: Move) -> str:
    """Say what the rules ask of the learner now, and the move that the book would make."""
    if not isinstance(move, Card):
        return _("Your turn. I would choose “{move}”.").format(move=move_name(move))
    if position.phase != "play":
        return say(_("Your turn. I would lay {card}."), card=move)
    verdict = position.permission(move)
    if len(position.legal_moves) == len(position.hands[position.mover]):
        if verdict.grounds == "lead":
            return say(_("You lead, with any card. I would play {card}."), card=move)
        return say(_("Any of your cards may be played. I would play {card}."), card=move)
    if verdict.grounds == "follows":
        return say(_("Follow suit: {suit}. I would play {card}."), suit=verdict.suit, card=move)
    return say(_("{reason} I would play {card}."), reason=str(verdict), card=move)
