"""The table and the controls with which each kind of exercise is answered."""

from collections.abc import Collection, Mapping, Sequence
from dataclasses import dataclass, replace
from functools import singledispatch
from typing import Any, NamedTuple

from mushka import Card, Position
from mushka.coach.goals import Legal
from mushka.i18n import _
from mushka.teaching.exercises import (
    Ask,
    Decide,
    Exercise,
    Feedback,
    FillScore,
    FindFoul,
    Judge,
    MarkLegal,
    StayOrPass,
    WhoTakes,
)
from mushka.teaching.scene import Scene, Secret

from ..html import Child, Html, h
from .cards import INERT, Touch
from .controls import button, data_table, fold, stepper
from .felt import felt
from .moves import hand_touch, how_to_move, move_buttons, refused, swapped

_SHORT_WORD = 8  # Letters. Four answers of such words fit in one row of the narrowest phone.


@dataclass(frozen=True)
class AnswerState:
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
    hides: frozenset[Secret] = frozenset()
    """Beside what the exercise itself hides."""

    def felt(self, scene: Scene, touch: Touch = INERT, **more: Any) -> Html:
        return felt(replace(scene, hides=scene.hides | self.hides), touch, bare=self.bare, **more)

    def marks(self, cards: Sequence[Card]) -> dict[Card, str]:
        return dict.fromkeys(cards, "chosen" if self.feedback.standing == "right" else "refused")


class Form(NamedTuple):
    """What an exercise puts in the places of a stage."""

    table: Child
    buttons: Child = None
    note: Child = None
    has_draft: bool = False
    """Whether the answer is put together from marked cards or typed numbers."""


@singledispatch
def form(exercise: Exercise, state: AnswerState) -> Form:
    """Draw an exercise's table and controls as they stand in this state."""
    raise NotImplementedError(type(exercise))


def _note(text: str) -> Child:
    return text and h("p.note", text)


@form.register
def _decide(exercise: Decide, state: AnswerState) -> Form:
    standing, sequel = state.feedback.standing, state.feedback.sequel
    marks: dict[Card, str] = {}
    position: Position = sequel[state.place] if sequel else exercise.position
    if standing == "illegal":
        _standing, position, move, _after = exercise.replay(state.answer)
        marks = refused(move)
    face_up = exercise.is_face_up or (standing == "unwise" and len(sequel) > 1)
    scene = Scene.of(position, exercise.you, face_up=face_up, lingers=bool(sequel))
    if state.is_open and state.place >= len(sequel) - 1:
        view, offer, forbidden = scene.view, exercise.offer, exercise.goal == Legal()
        touch = hand_touch(view, state.picked, marks, offer, forbidden=forbidden)
        return Form(
            state.felt(scene, touch),
            move_buttons(view, offer, forbidden=forbidden),
            _note(how_to_move(view, offer, forbidden=forbidden)),
            has_draft=touch.pick,
        )
    steps = len(sequel) > 1 and stepper(state.place, len(sequel), primary=standing == "unfinished")
    return Form(state.felt(scene, Touch(marks=marks)), steps)


@form.register
def _judge(exercise: Judge, state: AnswerState) -> Form:
    if state.feedback.standing not in ("right", "unwise"):
        if not (state.is_open and isinstance(exercise, StayOrPass)):
            return _decide(exercise, state)
        options = [button(label, "answer", answer) for answer, label in exercise.options.items()]
        return Form(state.felt(exercise.scene()), h(".choices", options, data_key="options"))
    move = exercise.replay(state.answer).move
    marks = state.marks([move] if isinstance(move, Card) else swapped(move))
    rows = [h("tr", h("th", name, scope="row"), h("td", loss)) for name, loss in state.feedback.figures]
    table = data_table(_("The numbers"), [_("Move"), _("Points lost on average")], rows)
    return Form(
        state.felt(exercise.scene(), Touch(marks=marks)),
        note=bool(rows) and fold(_("The numbers"), table, key="figures"),
    )


@form.register
def _mark_legal(exercise: MarkLegal, state: AnswerState) -> Form:
    if not state.is_open:
        marked = exercise.marked(state.answer) if state.answer else ()
        return Form(state.felt(exercise.scene(), Touch(marks=state.marks(marked))))
    table = state.felt(exercise.scene(), Touch(pick=True, picked=state.picked))
    return Form(table, button(_("Check my cards"), "cards", look="primary"), has_draft=True)


@form.register
def _who_takes(exercise: WhoTakes, state: AnswerState) -> Form:
    scene = exercise.scene()
    if state.feedback.standing == "right":
        return Form(state.felt(replace(scene, hides=scene.hides - {"taker"})))
    marks = state.marks([Card(state.answer)] if state.answer else [])
    table = state.felt(scene, trick_touch=Touch("answer" if state.is_open else "", marks=marks))
    return Form(table, note=state.is_open and _note(_("Tap that card on the table.")))


@form.register
def _fill_score(exercise: FillScore, state: AnswerState) -> Form:
    scene = exercise.scene()
    if not state.is_open:
        return Form(state.felt(replace(scene, hides=scene.hides - {"outcome", "board"})))
    controls = {
        seat: _number(scene.voice.name(seat), f"seat{seat}", state.fields.get(f"seat{seat}", before))
        for seat, before in enumerate(exercise.before)
    }
    check = button(_("Check my numbers"), "numbers", look="primary")
    return Form(state.felt(scene, controls=controls), check, has_draft=True)


def _number(name: str, key: str, value: object) -> Child:
    return h(
        ".counter",
        button("−", data_nudge=-1, data_key="less", aria_label=_("{who}: one less").format(who=name)),
        h("input", type="number", name=key, value=value, aria_label=name, data_enter="numbers"),
        button("+", data_nudge=1, data_key="more", aria_label=_("{who}: one more").format(who=name)),
    )


@form.register
def _find_foul(exercise: FindFoul, state: AnswerState) -> Form:
    number = state.place
    told = (
        f"{number}. {exercise.told(number)}"
        if number
        else _("Step through the deal, and stop at the move that you are looking for.")
    )
    call = state.is_open and button(
        _("That is the move"), "answer", number, look="primary", disabled=not number, data_key="call"
    )
    steps = stepper(number, len(exercise.moments), primary=False)
    return Form(state.felt(exercise.scene(number)), [steps, call], h("p.teacher", told, aria_live="polite"))


@form.register
def _ask(exercise: Ask, state: AnswerState) -> Form:
    options = [button(label, "answer", answer) for answer, label in exercise.options.items()]
    if state.is_open:
        words = " ".join(exercise.options.values()).split()
        in_a_row = 4 if max(map(len, words)) <= _SHORT_WORD and len(words) <= 2 * len(options) else 3
        across = len(options) if len(options) <= in_a_row else (len(options) + 1) // 2
        rows = {"data_many": True, "style": f"--across:{across}"} if len(options) > 3 else {}
        return Form(state.felt(exercise.scene()), h(".choices", options, data_key="options", **rows))
    given = state.answer and _("Your answer: {answer}").format(answer=exercise.spell(state.answer))
    return Form(state.felt(exercise.scene()), note=_note(given))
