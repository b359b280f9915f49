"""Before a match: the game, the names, the house rules and the draw for the deal."""

from collections.abc import Mapping, Sequence

from mushka.engine.games.deal import PLAYERS
from mushka.i18n import _
from mushka.scorekeeper.table_match import TableMatch
from mushka.teaching.tabletop.summary import pack_line

from ...draw.controls import alert, button, icon_button
from ...draw.names import name_fault, name_field
from ...draw.seats import face
from ...draw.stage import next_button, stage
from ...html import Child, h
from ..choice import GameChoice


class Setup:
    """The form for a match's game and players.

    With a match `under_way`, its game is settled, and its players can only be renamed.
    """

    def __init__(self, choice: GameChoice, names: Sequence[str], under_way: TableMatch | None = None) -> None:
        self.choice, self.under_way = choice, under_way
        self.names = list(names) if under_way else [*names, *[""] * PLAYERS[-1]][: PLAYERS[-1]]
        self.unfinished = False
        """Whether to say that the last match was left unfinished."""
        self._is_checked = False

    def read(self, fields: Mapping[str, str], *, in_rules: bool) -> None:
        self._is_checked = False
        if in_rules:
            self.choice.read_house(fields)
            return
        if not self.under_way:
            self.choice.read_game(fields)
        typed = (fields.get(f"name{place}", name) for place, name in enumerate(self.names))
        self.names = [" ".join(name.split()) for name in typed]

    def match(self) -> TableMatch | None:
        """Return the match that the form describes, or None while a name or a house rule is wrong."""
        self._is_checked, house = True, self.choice.house
        if not house or self._fault:
            return None
        names = tuple(filter(None, self.names))
        if old := self.under_way:
            return TableMatch(old.game, house, names, old.first_dealer, old.told, old.seatings)
        return TableMatch(self.choice.game, house, names)

    @property
    def _fault(self) -> tuple[int, str] | None:
        for place, name in enumerate(self.names):
            if fault := name_fault(name, self.names[:place]):
                return place, fault
        if self.under_way and "" in self.names:
            return self.names.index(""), _("Everybody in this match needs a name.")
        if sum(map(bool, self.names)) < PLAYERS[0]:
            return self.names.index(""), _("The game needs at least three players.")
        return None

    def draw(self, problem: Child, over: Child, *, has_saved: bool) -> Child:
        fault = self._fault if self._is_checked else None
        top = [
            h("h2.table-title", _("Keep the score")),
            button(_("Cancel"), "cancel", look="quiet")
            if self.under_way
            else has_saved and button(_("Saved matches"), "sheet", "saved", look="quiet"),
        ]
        form = [
            problem,
            self.unfinished
            and h("p.note", _("This is a new match. Your unfinished one is under “Saved matches”.")),
            not self.under_way and h(".table-form", self.choice.game_field()),
            self.choice.house_note(),
            h("p.question", _("Who plays? Go clockwise round the table."), data_question=True),
            h(".name-list", [self._name(place, fault) for place in range(len(self.names))]),
        ]
        onward = next_button(_("Done") if self.under_way else _("Begin"), "begin")
        buttons = [button(_("House rules"), "sheet", "rules"), onward]
        return stage(top=top, said=form, buttons=buttons, over=over, key="setup")

    def _name(self, place: int, fault: tuple[int, str] | None) -> Child:
        error = fault[1] if fault and fault[0] == place else ""
        placeholder = _("Name") if place < PLAYERS[0] else _("If there is one more")
        box = name_field(place, self.names[place], placeholder, error)
        return [h("label", h("span", place + 1), box, data_key=place), alert(error)]


def first_dealer(match: TableMatch) -> Child:
    people = [button([face(name), name], "dealer", player) for player, name in enumerate(match.present)]
    said = [
        h("p.question", pack_line(match.game, len(match.present))),
        h("p", _("Shuffle, and draw a card each. The lowest card deals; those who tie draw again.")),
        h("p.question", _("Who deals first?"), data_question=True),
        h(".answers", people),
    ]
    top = [icon_button("back", _("Back"), "edit"), h("h2.table-title", _(match.game.title))]
    return stage(top=top, said=said, key="dealer")
