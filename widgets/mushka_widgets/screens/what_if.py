"""A lesson's table to experiment with."""

from dataclasses import replace

from mushka import Card, Suit
from mushka.engine.games import TrickGame
from mushka.engine.games.runs import HEIGHTS
from mushka.engine.naming import suit_name
from mushka.engine.notation import read_suit
from mushka.i18n import _
from mushka.teaching.lesson.what_if import CardRow, WhatIf, WhatIfDeal, WhatIfPlayers

from ..draw.cards import INERT, Touch, card, suit
from ..draw.controls import button, icon, icon_button, status, suited
from ..draw.stage import sheet, stage
from ..html import Child, Html, h
from ..page import Page
from ..screen import Screen

_ICONS = {"takes": "star", "fine": "right", "unwise": "unwise", "illegal": "wrong"}


class Trying:
    """Holds a `WhatIf` as the learner has changed it, takes the taps on it, and draws it."""

    def __init__(self, what_if: WhatIf) -> None:
        self.original = self.what_if = what_if
        self._changing: Card | None = None

    def do_change_card(self, arg: str) -> None:
        """Open the pack, to choose a card in the place of this one."""
        if any(Card(arg) in row.cards for row in self.what_if.finding.rows):
            self._changing = Card(arg)

    def do_put_card(self, arg: str) -> None:
        old, self._changing = self._changing, None
        if old and arg:
            self.what_if = self.what_if.with_card(old, Card(arg))

    def do_set_trumps(self, arg: str) -> None:
        if self.what_if.trumps:
            self.what_if = self.what_if.with_trumps(read_suit(arg))

    def do_set_players(self, arg: str) -> None:
        if isinstance(self.what_if, WhatIfPlayers) and arg in map(str, self.what_if.choices):
            self.what_if = replace(self.what_if, players=int(arg))

    def do_reorder(self, _arg: str) -> None:
        if self.what_if.can_reorder:
            self.what_if = self.what_if.reordered()

    def do_reset(self, _arg: str) -> None:
        self.what_if = self.original

    def draw(
        self, screen: Screen, top: Child, onward: Child = None, over: Child = None, key: str = ""
    ) -> Html:
        what_if = self.what_if
        rows = h(
            ".what-if-rows", map(self._row, what_if.finding.rows), data_grid=isinstance(what_if, WhatIfDeal)
        )
        return stage(
            top=top,
            question=h("span.what-if-prompt", what_if.question()),
            said=h(
                ".what-if",
                h(".what-if-felt", self._settings(), rows),
                screen.complaint(),
                status(
                    [line._replace(text=suited(line.text)) for line in what_if.finding.lines], reveal=False
                ),
            ),
            buttons=[
                icon_button("undo", _("Start over"), "reset", disabled=what_if is self.original),
                what_if.can_reorder and button(_("First card last"), "reorder", data_repeat=True),
                onward,
            ],
            over=over or self._pack(),
            key=key or "what-if",
        )

    def _row(self, row: CardRow) -> Html:
        marks = self.what_if.finding.marks
        words = {
            "takes": _("takes the trick"),
            "fine": _("allowed"),
            "unwise": _("unwise"),
            "illegal": _("forbidden"),
        }
        touch = INERT if isinstance(self.what_if, WhatIfPlayers) else Touch(act="change_card")

        def place(which: Card) -> Html:
            if mark := marks.get(which):
                badge = h("span.what-if-mark", icon(_ICONS[mark]), role="img", aria_label=words[mark])
                return h("span.what-if-card", card(which, touch), badge, data_judged=mark)
            return h("span.what-if-card", card(which, touch))

        label = h("p", row.label, " ", row.note and h("b", row.note))
        return h(
            ".what-if-row", label, h("div", map(place, row.cards)), role="group", aria_label=row.label or None
        )

    def _settings(self) -> Child:
        what_if = self.what_if

        def option(face: Child, act: str, value: object, is_chosen: bool, name: str = "") -> Html:
            pressed = str(is_chosen).lower()
            return button(face, act, value, aria_pressed=pressed, aria_label=name or None, data_repeat=True)

        if isinstance(what_if, WhatIfPlayers):
            label = _("Players")
            options = [option(n, "set_players", n, n == what_if.players) for n in what_if.choices]
        elif what_if.trumps:
            label, trump = _("Trumps"), what_if.trump
            options = [option(suit(s), "set_trumps", s, s is trump, suit_name(s)) for s in Suit]
        else:
            return None
        return h(".what-if-settings", h("span", label), options, role="group", aria_label=label)

    def _pack(self) -> Child:
        if self._changing is None:
            return None
        game, on_table = self.what_if.game, self.what_if.on_table
        order = game.order(game.usual_house) if issubclass(game, TrickGame) else None
        pack = sorted(self.what_if.pack, key=lambda each: order[each.rank] if order else HEIGHTS[each])
        is_long = len(pack) > 36

        def choice(which: Card) -> Html:
            current = which is self._changing and "true"
            touch = Touch(act="put_card")
            return card(
                which, touch, data_key=f"pack {which}", data_taken=which in on_table, aria_current=current
            )

        suits = [
            h("div", [choice(c) for c in pack if c.suit is s], role="group", aria_label=suit_name(s))
            for s in Suit
        ]
        note = h("p.note", _("A pale card is on the table already. Choose it, and the two change places."))
        return sheet(
            _("Choose another card"),
            h(".what-if-pack", suits, data_long=is_long),
            not is_long and note,
            close="put_card",
        )


class WhatIfTable(Screen):
    """Shows a `WhatIf` by itself, as the output of a notebook's cell."""

    def __init__(self, page: Page, what_if: WhatIf) -> None:
        self.trying = Trying(what_if)
        super().__init__(page)

    @property
    def parts(self) -> list[object]:
        return [self.trying]

    def draw(self) -> Child:
        return self.trying.draw(self, h("p.kicker", _("What if…?")))

    def caption(self) -> str:
        return repr(self.trying.original)
