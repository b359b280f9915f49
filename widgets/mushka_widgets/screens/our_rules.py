"""The page on which a table names its house rules, gives them to a relative, or is given them."""

from mushka import GAMES, House
from mushka.engine.errors import MushkaError
from mushka.engine.house import OPTIONS
from mushka.i18n import _
from mushka.storage.entries import Note
from mushka.storage.keys import OUR_RULES
from mushka.teaching.our_rules import LONGEST_TITLE, OurRules

from ..draw.controls import button, field, link, waiting
from ..draw.options import house_from, typed_house_fields
from ..draw.stage import next_button, sheet, stage
from ..html import Child, h
from ..page import Page
from ..screen import Screen
from .sharing import shared_link


class OurRulesPage(Screen):
    """The address holds rules that are offered, as `?rules=CODE`, or the form as it is filled in."""

    def __init__(self, page: Page) -> None:
        self._offered: OurRules | None = None
        self._typed: dict[str, str] | None = None
        self._forgotten = OurRules()
        self._is_sharing = False
        super().__init__(page)

    @property
    def _ours(self) -> OurRules:
        return OurRules.stored(self.page.progress)

    def restore(self, *, first: bool) -> None:
        if not first:
            return
        query = self.page.query
        self._offered, self._typed, self._forgotten = None, None, OurRules()
        if "rules" in query:
            try:
                self._offered = OurRules.loads(query["rules"])
            except MushkaError as error:
                self.problem = _("This link cannot be opened. {cause}").format(cause=error)
        elif "name" in query:
            self._typed = dict(query)
        elif game := GAMES.get(query.get("game", "")):  # One game's rules, from its form.
            others = {name: text for name, text in _as_form(self._ours).items() if name not in game.options}
            self._typed = others | {name: query[name] for name in game.options if name in query}

    def _keep(self, rules: OurRules) -> None:
        if rules:
            self.page.note(OUR_RULES, rules.dumps())
        else:
            self.page.forget(*self.page.progress.about(Note, OUR_RULES))
        self._forgotten = OurRules()
        self.do_cancel("")

    def do_accept(self, _arg: str) -> None:
        if self._offered:
            self._keep(self._offered)

    def do_cancel(self, _arg: str) -> None:
        self._offered = self._typed = None
        self.page.set_query()

    def do_edit(self, _arg: str) -> None:
        self._typed = _as_form(self._ours)

    def do_choose(self, _arg: str) -> None:
        if self._typed is not None:
            self._typed = {name: self.fields[name] for name in ("name", *OPTIONS) if name in self.fields}
            self.page.set_query(**self._typed | {"name": self._typed.get("name") or " "})

    def do_save(self, _arg: str) -> None:
        self.do_choose("")
        if self._typed is None:
            return
        name = " ".join(self._typed.get("name", "").split()) or _("Our rules")
        if len(name) > LONGEST_TITLE:
            raise MushkaError(_("A name has at most {n} letters.").format(n=LONGEST_TITLE))
        try:
            rules = OurRules(name, house_from(self._typed, OPTIONS))
        except MushkaError:
            return  # The form shows the fault beside its field.
        if not rules:
            raise MushkaError(_("These are the standard rules. Change at least one."))
        self._keep(rules)

    def do_forget(self, _arg: str) -> None:
        ours = self._ours
        self._keep(OurRules())
        self._forgotten = ours

    def do_bring_back(self, _arg: str) -> None:
        if self._forgotten:
            self._keep(self._forgotten)

    def do_share(self, arg: str) -> None:
        self._is_sharing = bool(arg)

    def draw(self) -> Child:
        if not self.page.is_loaded:
            return stage(said=waiting())
        ours, top = self._ours, h("h2.table-title", _("Our rules"))
        if self._offered and self._offered != ours:
            return self._offer(top, self._offered, ours)
        if self._typed is not None:
            return self._form(top, self._typed)
        if ours:
            return self._kept(top, ours)
        about = _("Does your table play its own way? Choose your house rules once, and give them a name.")
        back = button(_("Bring back “{name}”").format(name=self._forgotten.name), "bring_back")
        return stage(
            top=top,
            question=_("You play by the standard rules."),
            said=[self.complaint(), h("p", about), _where_used(), bool(self._forgotten) and back],
            buttons=next_button(_("Choose our rules"), "edit"),
            key="none",
        )

    def _offer(self, top: Child, offered: OurRules, ours: OurRules) -> Child:
        replaced = _("They would take the place of “{name}”: {rules}.")
        return stage(
            top=top,
            question=_("Play by the rules “{name}”?").format(name=offered.name),
            said=[
                _listed(offered.house),
                bool(ours)
                and h("p.warning", replaced.format(name=ours.name, rules="; ".join(ours.house.phrases()))),
                _where_used(),
            ],
            buttons=[button(_("No, thank you"), "cancel"), next_button(_("Use these rules"), "accept")],
            key="offer",
        )

    def _form(self, top: Child, typed: dict[str, str]) -> Child:
        name = h(
            "input",
            name="name",
            value=typed.get("name", "").strip(),
            maxlength=LONGEST_TITLE,
            placeholder=_("Our rules"),
            autocomplete="off",
            data_act="choose",
        )
        form = [
            field(_("What do you call them?"), name),
            self.complaint(),
            h("p.note", _("Each game takes the house rules that it has.")),
            typed_house_fields(OPTIONS, typed, "choose"),
        ]
        return stage(
            top=top,
            said=h(".stack.table-form", form),
            buttons=[button(_("Cancel"), "cancel"), next_button(_("Keep these rules"), "save")],
            key="form",
        )

    def _kept(self, top: Child, ours: OurRules) -> Child:
        title = _("Give them to a relative")
        over = self._is_sharing and sheet(
            title, shared_link(self.page, "our-rules", f"rules={ours.code()}"), close="share"
        )
        changing = h(".choices", button(_("Change them"), "edit"), button(_("Forget them"), "forget"))
        return stage(
            top=not over and top,
            question=_("You play by the rules “{name}”.").format(name=ours.name),
            said=[self.complaint(), _listed(ours.house), _where_used(), changing],
            buttons=[
                button(title, "share", "open"),
                link(_("Play"), "play.ipynb?game=mushka", look="primary"),
            ],
            over=over,
            key="kept",
        )


def _as_form(rules: OurRules) -> dict[str, str]:
    return {"name": rules.name} | {name: str(value) for name, value in rules.house.changes().items()}


def _listed(house: House) -> Child:
    return h("ul", [h("li", phrase) for phrase in house.phrases()])


def _where_used() -> Child:
    used = _("New matches, the score keeper, the summary, the referee and practice use them.")
    return h("p.note", used, " ", _("Lessons keep the standard rules, and say where yours differ."))
