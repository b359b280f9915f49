"""The table and the controls with which each kind of exercise is answered."""

from collections.abc import Collection, Mapping, Sequence
from dataclasses import dataclass, replace
from functools import singledispatch

from mushka import Card, Position
from mushka.i18n import _
from mushka.teaching.exercises import (
    Ask,
    Decide,
    Exercise,
    Feedback,
    FillScore,
    FindFoul,
    MarkLegal,
    WhoTakes,
)
from mushka.teaching.scene import Scene

from ..html import Child, h
from .cards import Touch
from .controls import button, stepper
from .felt import felt
from .moves import hand_touch, move_buttons, refused


@dataclass(frozen=True)
class Sitting:
    """Where a learner has got to in an exercise."""

    answer: str
    feedback: Feedback
    place: int
    """In the feedback's sequel, or in a recorded deal."""
    is_open: bool
    """Whether an answer may be given now."""
    picked: Collection[Card]
    fields: Mapping[str, str]
    bare: bool = False

    def marks(self, cards: Sequence[Card]) -> dict[Card, str]:
        return dict.fromkeys(cards, "chosen" if self.feedback.standing == "right" else "refused")


@singledispatch
def form(exercise: Exercise, sitting: Sitting) -> Child:
    raise NotImplementedError(type(exercise))


@form.register
def _decide(exercise: Decide, sitting: Sitting) -> Child:
    standing, sequel = sitting.feedback.standing, sitting.feedback.sequel
    marks: dict[Card, str] = {}
    position: Position = sequel[sitting.place] if sequel else exercise.position
    if standing == "illegal":
        _standing, position, move, _after = exercise.replay(sitting.answer)
        marks = refused(move)
    face_up = exercise.is_face_up or (standing == "unwise" and len(sequel) > 1)
    scene = Scene.of(position, exercise.you, face_up=face_up, lingers=bool(sequel))
    may_move = sitting.is_open and sitting.place >= len(sequel) - 1
    touch = hand_touch(scene.view, sitting.picked, marks, exercise.offer) if may_move else Touch(marks=marks)
    return [
        felt(scene, touch, bare=sitting.bare),
        may_move and move_buttons(scene.view, exercise.offer),
        len(sequel) > 1 and stepper(sitting.place, len(sequel), primary=standing != "right"),
    ]


@form.register
def _mark_legal(exercise: MarkLegal, sitting: Sitting) -> Child:
    if not sitting.is_open:
        marked = exercise.marked(sitting.answer) if sitting.answer else ()
        return felt(exercise.scene(), Touch(marks=sitting.marks(marked)), bare=sitting.bare)
    table = felt(exercise.scene(), Touch(pick=True, picked=sitting.picked), bare=sitting.bare)
    return [table, h(".row.centre", button(_("Check my cards"), "cards", look="primary"), data_key="check")]


@form.register
def _who_takes(exercise: WhoTakes, sitting: Sitting) -> Child:
    scene = exercise.scene()
    if sitting.feedback.standing == "right":
        return felt(replace(scene, hides=scene.hides - {"taker"}), bare=sitting.bare)
    marks = sitting.marks([Card(sitting.answer)] if sitting.answer else [])
    table = felt(scene, trick_touch=Touch("answer" * sitting.is_open, marks=marks), bare=sitting.bare)
    return [table, sitting.is_open and h("p.note", _("Tap that card on the table."))]


@form.register
def _fill_score(exercise: FillScore, sitting: Sitting) -> Child:
    scene = exercise.scene()
    if sitting.feedback.standing == "right":
        return felt(replace(scene, hides=scene.hides - {"outcome", "board"}))
    players = exercise.position.players
    seats = [(exercise.you + step) % players for step in range(players)]
    rows = [
        _number(scene.voice.name(s), f"seat{s}", sitting.fields.get(f"seat{s}", exercise.before[s]))
        for s in seats
    ]
    check = h(".row.centre", button(_("Check my numbers"), "numbers", look="primary"), data_key="check")
    return [felt(scene), sitting.is_open and [h(".numbers", rows), check]]


def _number(name: str, key: str, value: object) -> Child:
    return h(
        ".number",
        h("span", name, aria_hidden="true"),
        button("−", data_nudge=-1, data_key="less", aria_label=_("{who}: one less").format(who=name)),
        h("input", type="number", name=key, value=value, aria_label=name, data_enter="numbers"),
        button("+", data_nudge=1, data_key="more", aria_label=_("{who}: one more").format(who=name)),
    )


@form.register
def _find_foul(exercise: FindFoul, sitting: Sitting) -> Child:
    number = sitting.place
    told = (
        f"{number}. {exercise.told(number)}"
        if number
        else _("Step through the deal, and stop at the move that you are looking for.")
    )
    call = sitting.is_open and button(
        _("That is the move"), "answer", number, disabled=not number, data_key="call"
    )
    return [
        felt(exercise.scene(number)),
        h("p.teacher", told, aria_live="polite"),
        h(
            ".row.centre",
            stepper(number, len(exercise.moments), primary=sitting.is_open),
            call,
            data_key="foul",
        ),
    ]


@form.register
def _ask(exercise: Ask, sitting: Sitting) -> Child:
    options = [
        button(
            label,
            "answer",
            answer,
            look="primary" * (answer == sitting.answer and not sitting.is_open),
            disabled=not sitting.is_open,
        )
        for answer, label in exercise.options.items()
    ]
    return [felt(exercise.scene()), h(".row.centre", options, data_key="options")]
