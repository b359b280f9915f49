"""Worksheets to print, different for each pupil, and their key."""

from collections.abc import Iterator

from mushka.classroom.assignment.assignment import preset, whole_number
from mushka.classroom.rosters import MAX_BYTES, read_roster
from mushka.engine.errors import MushkaError
from mushka.i18n import _

from ...draw.controls import button, field, fold, link, meter, upload
from ...html import Child, Html, h
from ...page import Page
from ...screen import Screen
from .assignment_store import has_no_key, is_held, work_in_view
from .class_store import class_store
from .printing import key, worksheet

MAX_SHEETS = 60
# It holds only while there are sheets, which a style sheet could not tell in the oldest browsers.
_ALONE = "@media print { main .prose { display: none; } .mk.mk { display: block; max-width: none; margin: 0; padding: 0; border: 0; } }"


class Worksheets(Screen):
    """Sheets to print for the work in the address (`?work=CODE`), or the work that was set last.

    A named sheet has the very cards that this name gets on the screen, so the key is for the teacher alone.
    """

    def __init__(self, page: Page) -> None:
        self._work, self._is_set = preset({}), False
        self._is_numbered = True
        self._names: list[str] = []
        self._pages: list[Html] = []
        self._is_key = False
        class_store(page)
        super().__init__(page)

    def restore(self, *, first: bool) -> None:
        if first:
            self._guarded(self._take_up)
        if self._is_key and not self._has_key:  # The teacher's page was closed in another tab.
            self.do_show("sheets")

    def _take_up(self) -> None:
        work = work_in_view(self.page)
        self._work, self._is_set = work or preset(self.page.query), work is not None

    @property
    def _has_key(self) -> bool:
        """Whether the key may be shown. Work that was never set, and numbered sheets, have no pupil's cards."""
        is_harmless = has_no_key(self._work) and self._is_numbered and not self._work.deals
        return not self._is_set or is_held(self.page, self._work) or is_harmless

    def do_make(self, _arg: str) -> None:
        name, data = self.file_or_text("names")
        if is_named := bool(self.files or data.strip()):
            names = [pupil.name for pupil in read_roster(data, name)]
        else:
            count = whole_number(self.fields.get("sheets", ""), MAX_SHEETS)
            names = [f"#{number}" for number in range(1, count + 1)]
        if len(names) > MAX_SHEETS:
            raise MushkaError(_("The limit is {most} sheets at a time.").format(most=MAX_SHEETS))
        self._names, self._is_numbered = names, not is_named
        self.do_show("sheets")

    def do_print(self, _arg: str) -> None:
        """Make the sheets again from what has been typed since. A list that came in a file stays."""
        what = "key" if self._is_key else "sheets"
        if self._is_numbered or self.fields.get("names", "").strip():
            self.do_make("")
        self.do_show(what)

    def do_show(self, what: str) -> None:
        self._is_key, self._pages = what == "key" and self._has_key, []
        self.start(self._typeset())

    def _typeset(self) -> Iterator[None]:
        for name in self._names:
            self._pages.append((key if self._is_key else worksheet)(self._work, name))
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
            self.complaint(),
            h(
                ".row",
                button(_("Make the sheets"), "make", look="" if is_ready else "primary"),
                link(_("Choose other work"), "teacher.ipynb", look="quiet"),
                data_key="make",
            ),
            self.is_busy and h("p.note", meter(len(self._pages) / max(len(self._names), 1))),
            is_ready and self._printing(),
        ]
        return [
            h(".stack.screen-only", controls),
            is_ready and [h("style", _ALONE), h(".sheets", self._pages)],
        ]

    def _printing(self) -> Child:
        label = _("Print the key") if self._is_key else _("Print the sheets")
        other = (_("Show the sheets"), "sheets") if self._is_key else (_("Show the key"), "key")
        locked = _("The key opens in the browser where this work was set, or after the teacher’s own link.")
        return [
            h(
                ".row",
                button(label, "print", look="primary", data_print=True, data_key="print"),
                self._has_key and button(other[0], "show", other[1], data_key="show"),
                data_key="print",
            ),
            not self._has_key and h("p.note", locked),
        ]
