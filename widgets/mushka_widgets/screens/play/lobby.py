"""Before a match: the choice of game, company and house rules. What was typed stays, even where it is wrong."""

from collections.abc import Mapping
from dataclasses import replace

from mushka import GAMES
from mushka.engine.games import Game
from mushka.i18n import _
from mushka.play.opponents import Opponent, called, opponents
from mushka.teaching.saved_match import Players

from ...draw.controls import alert, button, field, link, select, tick
from ...draw.names import name_fault, name_field
from ...draw.options import players_field, players_from
from ...draw.seats import face
from ...draw.stage import next_button, sheet, stage
from ...html import Child, h
from ..choice import GameChoice, address_of


class Lobby:
    def __init__(self, game: Game, players: int, opponent: Opponent) -> None:
        self.choice, self.players = GameChoice(game, GAMES.values()), players
        self.opponent, self.opponents = opponent, opponents(opponent)
        self.typed = Players()
        """With the people whose seats a smaller table has left out."""

    def read(self, fields: Mapping[str, str], part: str) -> None:
        """Take in the fields of the part that was on show: a sheet, or "" for the lobby itself."""
        if part == "rules":
            self.choice.read_house(fields)
        elif any(name.startswith("seat") for name in fields):
            people = {p: name for p, name in self.typed.people.items() if p >= self.players}
            for player in range(self.players):
                if fields.get(f"seat{player}") == "person":
                    people[player] = " ".join(fields.get(f"name{player}", "").split())
            self.typed = replace(self.typed, people=people)
        elif not part:
            self.choice.follow(fields)
            self.opponent = self.opponents.get(fields.get("bot", ""), self.opponent)
            self.typed = replace(self.typed, hints="no_hints" not in fields)
        self.players = players_from(fields, self.players)

    @property
    def company(self) -> Players:
        return replace(self.typed, people={p: n for p, n in self.typed.people.items() if p < self.players})

    @property
    def faulty_part(self) -> str:
        """The sheet on which something must be mended before cards can be dealt, if there is one."""
        if not self.choice.house:
            return "rules"
        people = self.company.people
        return "people" if not people or any(map(self._fault, people)) else ""

    def _name(self, player: int) -> str:
        return called(player, self.typed.people)

    def _fault(self, player: int) -> str:
        people = self.company.people
        if not people[player]:
            return _("Give a name, so that the phone can be passed.") * (len(people) > 1)
        others = [other for other in range(self.players) if other < player or other not in people]
        return name_fault(people[player], map(self._name, others))

    def draw(self, part: str, saved: Child, problem: Child, *, is_checked: bool) -> Child:
        """Faults in the names are shown only once they have been `checked`."""
        over = self.choice.house_sheet() if part == "rules" else part == "people" and self._seats(is_checked)
        return stage(
            top=not over and h("h2.table-title", _("A new match")),
            said=not over and [problem, self._form(), saved],
            buttons=next_button(_("Deal the cards"), "start"),
            over=over,
            key="lobby",
        )

    def _form(self) -> Child:
        levels = {key: opponent.label for key, opponent in self.opponents.items()}
        names = map(self._name, range(self.players))
        game, house = self.choice.game, self.choice.house
        phrases = house.phrases() if house else ()
        score = address_of("score", game, house or game.usual_house)
        return [
            h(".play-company", [h("span.play-face", face(name), h("span", name)) for name in names]),
            h(
                ".play-fields",
                self.choice.game_field(),
                players_field(self.players, act="choose"),
                field(_("Opponents"), select("bot", levels, self.opponent.key)),
                tick("no_hints", _("No hints"), not self.typed.hints),
            ),
            h(
                ".choices",
                button(_("Play with family"), "sheet", "people"),
                button(_("House rules"), "sheet", "rules"),
            ),
            bool(phrases) and h("p.note", "; ".join(phrases)),
            game in GAMES.values() and link(_("Real cards? Keep the score"), score, look="quiet"),
        ]

    def _seats(self, is_checked: bool) -> Child:
        note = h("p.note", _("People share this phone, and pass it round. Bots take the other seats."))
        return sheet(
            _("Who plays?"),
            h(".play-fields", note, players_field(self.players, act="choose")),
            [self._seat(player, is_checked) for player in range(self.players)],
            is_checked and not self.company.people and alert(_("At least one seat needs a person.")),
            button(_("Done"), "sheet", "", look="primary"),
            close="sheet",
        )

    def _seat(self, player: int, is_checked: bool) -> Child:
        kinds, label = {"person": _("Person"), "bot": _("Bot")}, _("Player {n}").format(n=player + 1)
        if player in self.typed.people:
            kind, fault = "person", self._fault(player) * is_checked
            who: Child = [name_field(player, self.typed.people[player], _("Name"), fault), alert(fault)]
        else:
            kind, who = "bot", h("span.play-face", face(self._name(player)), self._name(player))
        choice = select(f"seat{player}", kinds, kind, data_act="choose", aria_label=label)
        return h(".play-seat", choice, who, data_key=player)
