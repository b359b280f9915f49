"""Taking progress to another device, bringing it in, and clearing it."""

from mushka.engine.errors import MushkaError
from mushka.i18n import _, ngettext
from mushka.teaching.progress import MAX_BYTES, Progress
from mushka.words import Line

from ..draw.controls import button, copyable, field, fold, status, upload
from ..html import Child, h
from ..page import Page
from ..restoring import Restored, restore
from ..screen import Screen


class Keeper(Screen):
    """Take progress to another device, bring it in, or clear it for a new learner."""

    def __init__(self, page: Page) -> None:
        self._code = ""
        self._news: list[str] = []
        self._restored: Restored | None = None
        self._is_asking = False
        super().__init__(page)

    def do_code(self, _arg: str) -> None:
        self._code, self._news = self.page.progress.code(), []

    def do_paste(self, _arg: str) -> None:
        self._merge(self.fields.get("pasted", ""))

    def do_load(self, _arg: str) -> None:
        for _name, content in self.files:
            self._merge(content)

    def _merge(self, data: str | bytes) -> None:
        self._news = []
        try:
            brought = Progress.loads(data)
        except MushkaError as error:
            raise MushkaError(
                _("Nothing was restored. {cause} What was here is unchanged.").format(cause=error)
            ) from None
        self._restored = restored = restore(self.page, brought)
        self.fields, self._code = {}, ""
        count = len(restored.new["learner"])
        news = ngettext(
            "Restored: {n} new entry joins what was here.",
            "Restored: {n} new entries join what was here.",
            count,
        )
        parted = ngettext(
            "{n} match went on both here and there, so both of its copies are kept.",
            "{n} matches went on both here and there, so both copies of each are kept.",
            restored.parted,
        )
        self._news = [news.format(n=count) if count else _("All of that was here already.")]
        if restored.parted:
            self._news.append(parted.format(n=restored.parted))
        if restored.new.keys() - {"learner"}:
            self._news.append(
                _("The class work in the file is restored too. It opens on the class’s own pages.")
            )

    def restore(self, *, first: bool) -> None:
        """Take back a restoring for which the browser had no room."""
        for owner, entries in self._restored.new.items() if self._restored else ():
            store = self.page.stores[owner]
            if store.refused.intersection(entry.key for entry in entries):
                store.forget(*entries)
                self._news = []
                self.problem = _(
                    "This browser has no room for all that is in the file. What was here is unchanged. Delete some saved matches or old classes, and try again."
                )
                self.page.announce()

    def do_ask(self, arg: str) -> None:
        self._is_asking, self._news = arg == "yes", []

    def do_clear(self, _arg: str) -> None:
        if self._is_asking:
            self.page.clear_progress()
            self._is_asking, self._code, self.fields = False, "", {}
            self._news = [_("Cleared. The course is ready for a new learner.")]

    def draw(self) -> Child:
        save = button(_("Save my progress"), data_save_progress=True, data_key="save")
        pasted = h("textarea", self.fields.get("pasted", ""), name="pasted", rows=2, spellcheck="false")
        warning = _(
            "This deletes your answers in lessons and practice, your saved matches and your score sheets, and this device no longer counts as yours. Save your progress first if it matters. Pupils’ class work and a teacher’s classes stay."
        )
        return [
            fold(
                _("Take it to another device"),
                h(".row", save, button(_("Show it as a code"), "code")),
                self._code and copyable("code", _("Your progress code"), self._code),
                key="out",
            ),
            fold(
                _("Restore from a file or a code"),
                upload(_("Choose or drop a progress file"), "load", MAX_BYTES),
                field(_("Or paste a code"), pasted),
                h(".row", button(_("Restore"), "paste")),
                self.complaint(),
                key="in",
            ),
            self._is_asking and h("p.warning", warning, role="alert"),
            h(
                ".row",
                [
                    button(_("Yes, clear it all"), "clear"),
                    button(_("No, keep it"), "ask", "no", look="primary"),
                ]
                if self._is_asking
                else button(_("New learner"), "ask", "yes"),
                data_key="clear",
            ),
            status([Line("event", news) for news in self._news]),
        ]
