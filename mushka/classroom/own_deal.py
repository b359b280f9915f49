"""A deal of the teacher's own, as a question. The engine says what can be asked about it."""

from __future__ import annotations

from dataclasses import dataclass
from functools import cached_property

from ..coach.goals import Advised, TakeTrick
from ..errors import MushkaError
from ..games import Position, TrickGame
from ..i18n import _
from ..record import Record
from ..teaching.exercises import Decide, Exercise, FillChips, FillScore, FindFoul, MarkLegal, WhoTakes


@dataclass(frozen=True)
class OwnDeal:
    """`ask` is a key of `questions_about(record)`. Links hold these keys, so their meaning never changes."""

    record: Record
    ask: str

    def __post_init__(self) -> None:
        if self.ask not in self.choices:
            raise MushkaError(_("That cannot be asked about this deal."))

    @classmethod
    def of(cls, record: Record) -> OwnDeal:
        """The deal with the likeliest question about it."""
        return cls(record, next(iter(questions_about(record))))

    @cached_property
    def choices(self) -> dict[str, Exercise]:
        return questions_about(self.record)

    @property
    def exercise(self) -> Exercise:
        return self.choices[self.ask]


def questions_about(record: Record) -> dict[str, Exercise]:
    """What can be asked where the record ends, likeliest first. There is always something."""
    ruling = record.check()
    if ruling.illegal:
        return {"foul": _foul(record)}
    position = ruling.position
    found: dict[str, Exercise] = {}
    if position.is_over and position.score and any(position.score):
        found["score"] = FillScore(position)
    elif position.is_over:
        found["chips"] = FillChips(position, face_up=True)
    elif position.phase in ("play", "lead", "lay"):
        found["legal"] = MarkLegal(position)
    if not position.is_over:
        found |= _decisions(position)
    if _has_just_taken(position):
        found["taker"] = WhoTakes(position)
    return found


def _has_just_taken(position: Position) -> bool:
    if not isinstance(position, TrickGame) or position.trick or not position.tricks:
        return False
    return bool(position.tricks[-1].cards)


def _decisions(position: Position) -> dict[str, Exercise]:
    advised = [not position.advice(move) for move in position.legal_moves]
    found = {"advice": Decide(position, Advised())} if any(advised) and not all(advised) else {}
    found["move"] = Decide(position)
    if position.phase == "play" and (taking := Decide(position, TakeTrick())).search.succeeds(position):
        found["take"] = taking
    for exercise in found.values():
        exercise.feedback(exercise.solution())
    # A buy that the unknown part of the stock would have to supply is refused now, not in front of a pupil.
    for move in position.legal_moves:
        position.play(move)
    return dict(found)


def _foul(record: Record) -> FindFoul:
    """Play may have gone on past one foul, if that was a card which its player held."""
    position, fouls = record.start, 0
    for number, move in enumerate(record.moves, 1):
        if not (verdict := position.judge(move)).is_legal:
            fouls += 1
            is_card = move in position.hands[position.to_move or 0]
            if fouls > 1:
                cause = _("It is a second foul, and a question can have only one.")
                raise MushkaError(_at(number, f"{verdict} {cause}"))
            if not is_card or verdict.rule in ("deal-over", "wrong-phase"):
                raise MushkaError(_at(number, str(verdict)))
        position = position._overlooking(move)
    return FindFoul(record.start, ", ".join(map(str, record.moves)))


def _at(number: int, cause: str) -> str:
    return _("Move {number}: {cause}").format(number=number, cause=cause)
