"""One pupil's worksheet and its key, as they are printed."""

from collections.abc import Sequence

from mushka.classroom import Assignment
from mushka.i18n import _
from mushka.teaching.exercises import Ask, Decide, Exercise, FillScore, FindFoul, Judge, StayOrPass

from ...draw.felt import felt
from ...html import Child, Html, h

_ACROSS = 3
_ANSWERS_IN_KEY = 4


def game_label(exercise: Exercise) -> Child:
    """Name a question's game, on which its answer depends. Unlike a lesson, class work may be on any."""
    return f"{_(exercise.position.title)}. "


def worksheet(work: Assignment, name: str) -> Html:
    blank = name.startswith("#") and h("span.unbroken", _("Name:"), " ", h("span.blank.long"))
    tasks = [_task(place + 1, work.question(name, place)) for place in range(len(work))]
    rows = [h(".tasks", tasks[first : first + _ACROSS]) for first in range(0, len(tasks), _ACROSS)]
    return _headed("table.worksheet", [_title(work, name), blank], rows)


def key(work: Assignment, name: str) -> Html:
    rows = [_answer(place + 1, work.question(name, place)) for place in range(len(work))]
    return _headed("table.key", [_title(work, name), h("p.kicker", _("The key"))], rows)


def _headed(selector: str, head: Child, rows: Sequence[Child]) -> Html:
    """Put the rows in a table, since its head is what a browser prints again on every page."""
    top = h("thead", h("tr", h("td", h(".row.spread", head))))
    return h(selector, top, h("tbody", [h("tr", h("td", row)) for row in rows]), role="presentation")


def _title(work: Assignment, name: str) -> Child:
    owner = _("Sheet {n}").format(n=name[1:]) if name.startswith("#") else name
    return h("h2", owner, " · ", work.heading)


def _task(number: int, exercise: Exercise) -> Html:
    return h(
        ".task",
        h(
            "p",
            h("b", f"{number}. ", game_label(exercise), exercise.question()),
            " ",
            " ".join(exercise.givens()),
        ),
        felt(exercise.scene()),
        _answer_space(exercise),
    )


def _seats(exercise: Exercise) -> list[int]:
    """Return the seats in the order of the sheet's blanks."""
    players = exercise.position.players
    return [(exercise.you + step) % players for step in range(players)]


def _answer_space(exercise: Exercise) -> Child:
    if isinstance(exercise, FindFoul):
        moves = [h("li", exercise.told(number)) for number in range(1, len(exercise.moments))]
        return [h("ol", moves), h("p", _("Circle its number."))]
    if isinstance(exercise, FillScore):
        names = map(exercise.voice.name, _seats(exercise))
        return h(".row", [h("span.unbroken", name, " ", h("span.blank")) for name in names])
    if isinstance(exercise, Ask | StayOrPass):
        return h(".row", [h("span", h("span.box"), " ", label) for label in exercise.options.values()])
    if isinstance(exercise, Decide) and exercise.position.phase != "play":
        return h("p", _("Your move:"), " ", h("span.blank.long"))
    return h("p", _("Circle your answer."))


def _answer(number: int, exercise: Exercise) -> Child:
    right = [answer for answer in exercise.answers() if exercise.mark(answer) == "right"]
    if isinstance(exercise, Judge):  # The reason is the rule of thumb's, so its answer stands first.
        right = list(dict.fromkeys([exercise.solution(), *right]))
    spelt = [exercise.spell(answer) for answer in right[:_ANSWERS_IN_KEY]]
    if len(right) > _ANSWERS_IN_KEY:
        spelt.append("…")
    if isinstance(exercise, FillScore):
        by_seat = spelt[0].split("; ")
        spelt = ["; ".join(by_seat[seat] for seat in _seats(exercise))]
    reasons = " ".join(line.text for line in exercise.feedback(right[0]).lines)
    if isinstance(exercise, Judge) and spelt[1:]:
        reasons += " " + _("Also right, because not clearly worse: {answers}.").format(
            answers=" / ".join(spelt[1:])
        )
        spelt = spelt[:1]
    answer = h("b", " / ".join(spelt).removesuffix("."), ".")
    return h(
        "p.answer",
        h("span", f"{number})"),
        h("span", game_label(exercise), answer, " ", h("span.note", reasons)),
    )
