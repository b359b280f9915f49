"""Before a match: the choice of game, people and house rules. What was typed stays, even where it is wrong."""

from collections.abc import Mapping
from dataclasses import replace

from mushka import GAMES
from mushka.engine.games import Game
from mushka.i18n import _
from mushka.play.opponents import Opponent, called, opponents
from mushka.play.saved_match import Players

from ...draw.controls import alert, button, field, link, select, tick
from ...draw.names import name_fault, name_field
from ...draw.options import players_field, players_from
from ...draw.seats import face
from ...draw.stage import next_button, sheet, stage
from ...html import Child, h
from ..choice import GameChoice, address_of


class Lobby:
    """Holds what has been chosen for the next match, and draws the form."""

    def __init__(self, game: Game, players: int, opponent: Opponent) -> None:
        self.choice, self.players = GameChoice(game, GAMES.values()), players
        self.opponent, self.opponents = opponent, opponents(opponent)
        self.typed = Players()
        """The people as typed, with those whose seats a smaller table has left out."""
        self._sheet = ""
        self._shows_faults = False

    def read(self, fields: Mapping[str, str]) -> None:
        """Take in the fields that are on show: a sheet's, or the lobby's own."""
        self._shows_faults = False
        if self._sheet == "rules":
            self.choice.read_house(fields)
        elif any(name.startswith("seat") for name in fields):
            people = {p: name for p, name in self.typed.people.items() if p >= self.players}
            for player in range(self.players):
                if fields.get(f"seat{player}") == "person":
                    people[player] = " ".join(fields.get(f"name{player}", "").split())
            self.typed = replace(self.typed, people=people)
        elif not self._sheet:
            self.choice.follow(fields)
            self.opponent = self.opponents.get(fields.get("bot", ""), self.opponent)
            self.typed = replace(self.typed, hints="no_hints" not in fields)
        self.players = players_from(fields, self.players)

    def open(self, sheet: str) -> None:
        """Open a sheet, or with "" close it. A sheet with a fault in it stays open, and shows the fault."""
        self._shows_faults = not sheet and self._faulty_sheet == self._sheet
        if not self._shows_faults:
            self._sheet = sheet

    def check(self) -> bool:
        """Return whether the cards can be dealt. If not, open the sheet with the fault."""
        self._sheet, self._shows_faults = self._faulty_sheet, True
        return not self._sheet

    @property
    def seated(self) -> Players:
        """The people who have a seat at a table of this size."""
        return replace(self.typed, people={p: n for p, n in self.typed.people.items() if p < self.players})

    @property
    def _faulty_sheet(self) -> str:
        """The sheet on which something must be mended before cards can be dealt, if there is one."""
        if not self.choice.house:
            return "rules"
        people = self.seated.people
        return "people" if not people or any(map(self._fault, people)) else ""

    def _name(self, player: int) -> str:
        return called(player, self.typed.people)

    def _fault(self, player: int) -> str:
        people = self.seated.people
        if not people[player]:
            return _("Give a name, so that the phone can be passed.") if len(people) > 1 else ""
        others = [other for other in range(self.players) if other < player or other not in people]
        return name_fault(people[player], map(self._name, others))

    def draw(self, saved: Child, problem: Child) -> Child:
        over = (
            self.choice.house_sheet() if self._sheet == "rules" else self._sheet == "people" and self._seats()
        )
        return stage(
            top=not over and h("h2.table-title", _("A new match")),
            said=not over and [problem, self._form(), saved],
            buttons=next_button(_("Deal the cards"), "start"),
            over=over,
            key="lobby",
        )

    def _form(self) -> Child:
        names = map(self._name, range(self.players))
        game, house = self.choice.game, self.choice.house
        score = address_of("score", game, house or game.usual_house, self.choice.ours)
        return [
            h(".play-company", [h("span.play-face", face(name), h("span", name)) for name in names]),
            h(".play-fields", self.table_fields(), self.help_fields()),
            h(
                ".choices",
                button(_("Play with family"), "sheet", "people"),
                button(_("House rules"), "sheet", "rules"),
            ),
            self.house_note(),
            game in GAMES.values() and link(_("Real cards? Keep the score"), score, look="quiet"),
        ]

    def table_fields(self) -> Child:
        return [self.choice.game_field(), players_field(self.players, act="choose")]

    def help_fields(self) -> Child:
        levels = {key: opponent.label for key, opponent in self.opponents.items()}
        return [
            field(_("Opponents"), select("bot", levels, self.opponent.key)),
            tick("no_hints", _("No hints"), not self.typed.hints),
        ]

    def house_note(self) -> Child:
        return self.choice.house_note()

    def _seats(self) -> Child:
        note = h("p.note", _("People share this phone, and pass it round. Bots take the other seats."))
        return sheet(
            _("Who plays?"),
            h(".play-fields", note, players_field(self.players, act="choose")),
            [self._seat(player) for player in range(self.players)],
            self._shows_faults and not self.seated.people and alert(_("At least one seat needs a person.")),
            button(_("Done"), "sheet", "", look="primary"),
            close="sheet",
        )

    def _seat(self, player: int) -> Child:
        kinds, label = {"person": _("Person"), "bot": _("Bot")}, _("Player {n}").format(n=player + 1)
        if player in self.typed.people:
            kind, fault = "person", self._fault(player) if self._shows_faults else ""
            who: Child = [name_field(player, self.typed.people[player], _("Name"), fault), alert(fault)]
        else:
            kind, who = "bot", h("span.play-face", face(self._name(player)), self._name(player))
        choice = select(f"seat{player}", kinds, kind, data_act="choose", aria_label=label)
        return h(".play-seat", choice, who, data_key=player)
