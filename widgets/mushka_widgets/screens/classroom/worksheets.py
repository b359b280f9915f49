"""Worksheets to print, different for each pupil, and their key."""

from collections.abc import Iterator

from mushka.classroom import Assignment
from mushka.classroom.assignment import preset, whole_number
from mushka.classroom.rosters import MAX_BYTES, read_roster
from mushka.errors import MushkaError
from mushka.i18n import _
from mushka.teaching.exercises import Ask, Decide, Exercise, FillScore, FindFoul

from ...draw.controls import button, field, fold, link, meter, upload
from ...draw.felt import felt
from ...html import Child, Html, h
from ...page import Page
from ...screen import Screen
from .setting import work_in_view

MAX_SHEETS = 60
_ANSWERS_IN_KEY = 4


class Worksheets(Screen):
    """For the work in the address (`?work=CODE`), or the work that was set last.

    A named sheet has the very cards that this name gets on the screen.
    """

    def __init__(self, page: Page) -> None:
        self._work = preset({})
        self._names: list[str] = []
        self._pages: list[Html] = []
        self._is_key = False
        super().__init__(page)

    def restore(self, *, first: bool) -> None:
        if first:
            self._guarded(self._take_up)

    def _take_up(self) -> None:
        self._work = work_in_view(self.page) or preset(self.page.query)

    def do_make(self, _arg: str) -> None:
        name, data = self.file_or_text("names")
        if self.files or data.strip():
            names = [pupil.name for pupil in read_roster(data, name)]
        else:
            count = whole_number(self.fields.get("sheets", ""), MAX_SHEETS)
            names = [f"#{number}" for number in range(1, count + 1)]
        if len(names) > MAX_SHEETS:
            raise MushkaError(_("The limit is {most} sheets at a time.").format(most=MAX_SHEETS))
        self._names = names
        self.do_show("sheets")

    def do_show(self, what: str) -> None:
        self._is_key, self._pages = what == "key", []
        self.start(self._typeset())

    def _typeset(self) -> Iterator[None]:
        for name in self._names:
            questions = [self._work.question(name, place) for place in range(len(self._work))]
            self._pages.append((_key if self._is_key else _sheet)(self._work, name, questions))
            yield

    def draw(self) -> Child:
        count = h(
            "input", type="number", name="sheets", value=self.fields.get("sheets", 4), min=1, max=MAX_SHEETS
        )
        names = h("textarea", self.fields.get("names", ""), name="names", rows=4, spellcheck="false")
        is_ready = bool(self._pages) and not self.is_busy
        controls = [
            h("p", h("b", self._work.heading), ". ", _("Questions: {n}.").format(n=len(self._work))),
            h(".fields", field(_("How many different sheets"), count)),
            fold(
                _("Or one for each pupil, by name"),
                field(_("The names, one on each line"), names),
                upload(
                    _("Choose or drop a list: xlsx, CSV, or an export from Moodle or Canvas"),
                    "make",
                    MAX_BYTES,
                ),
                key="names",
            ),
            h(
                ".row",
                button(_("Make the sheets"), "make", look="" if is_ready else "primary"),
                link(_("Choose other work"), "teacher.ipynb", look="quiet"),
                data_key="make",
            ),
            self.is_busy and h("p.note", meter(len(self._pages) / max(len(self._names), 1))),
            is_ready
            and h(
                ".row",
                button(
                    _("Print the key") if self._is_key else _("Print the sheets"),
                    look="primary",
                    data_print=True,
                    data_key="print",
                ),
                button(
                    _("Show the sheets") if self._is_key else _("Show the key"),
                    "show",
                    "sheets" if self._is_key else "key",
                    data_key="show",
                ),
                data_key="print",
            ),
        ]
        return [h(".stack.screen-only", controls), is_ready and h(".paper", self._pages)]


def _title(work: Assignment, name: str) -> Child:
    owner = _("Sheet {n}").format(n=name[1:]) if name.startswith("#") else name
    return h("h2", work.heading, " · ", owner)


def _sheet(work: Assignment, name: str, questions: list[Exercise]) -> Html:
    blank = name.startswith("#") and h("p", _("Name:"), " ", h("span.blank.long"))
    tasks = [_task(number, exercise) for number, exercise in enumerate(questions, 1)]
    return h("section.worksheet", _title(work, name), blank, h(".tasks", tasks))


def _task(number: int, exercise: Exercise) -> Html:
    return h(
        ".task",
        h("p", h("b", f"{number}. ", exercise.question()), " ", " ".join(exercise.givens())),
        felt(exercise.scene()),
        _answer_space(exercise),
    )


def _answer_space(exercise: Exercise) -> Child:
    if isinstance(exercise, FindFoul):
        moves = [h("li", exercise.told(number)) for number in range(1, len(exercise.moments))]
        return [h("ol", moves), h("p", _("Circle its number."))]
    if isinstance(exercise, FillScore):
        seats = [
            (exercise.you + step) % exercise.position.players for step in range(exercise.position.players)
        ]
        return h(".row", [h("span.whole", exercise.voice.name(seat), " ", h("span.blank")) for seat in seats])
    if isinstance(exercise, Ask):
        return h(".row", [h("span.whole", h("span.box"), " ", label) for label in exercise.options.values()])
    if isinstance(exercise, Decide) and exercise.position.phase != "play":
        return h("p", _("Your move:"), " ", h("span.blank.long"))
    return h("p", _("Circle your answer."))


def _key(work: Assignment, name: str, questions: list[Exercise]) -> Html:
    lines = []
    for exercise in questions:
        right = [answer for answer in exercise.answers() if exercise.mark(answer) == "right"]
        spelt = " / ".join(map(exercise.spell, right[:_ANSWERS_IN_KEY])) + " / …" * (
            len(right) > _ANSWERS_IN_KEY
        )
        reasons = " ".join(line.text for line in exercise.feedback(right[0]).lines)
        lines.append(h("li", h("b", spelt.removesuffix("."), "."), " ", h("span.note", reasons)))
    return h("section.key", h("p.kicker", _("The key")), _title(work, name), h("ol", lines))
