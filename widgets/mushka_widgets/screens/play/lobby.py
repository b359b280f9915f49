"""Before a match: the choice of game, company and house rules. What was typed stays, even where it is wrong."""

from collections.abc import Mapping

from mushka import GAMES, House
from mushka.errors import MushkaError
from mushka.games import Game, find_game
from mushka.games.deal import PLAYERS
from mushka.i18n import _
from mushka.teaching.saved_match import Company

from ...draw.controls import button, field, select, tick
from ...draw.options import game_field, house_from, players_field, typed_house_fields
from ...draw.seats import face
from ...draw.stage import next_button, sheet, stage
from ...html import Child, h
from .opponents import Opponent, called, opponents

LONGEST_NAME = 16


class Lobby:
    def __init__(self, game: Game, players: int, opponent: Opponent) -> None:
        self.first_game, self.opponents = game, opponents(opponent)
        self.set_up(game, players, game.usual_house, opponent, Company())

    def set_up(self, game: Game, players: int, house: House, opponent: Opponent, company: Company) -> None:
        self.game, self.players, self.opponent = game, players, opponent
        self._people, self._hints = dict(company.people), company.hints
        values = {option: getattr(house, option) for option in game.options}
        self._typed = {
            o: str(value) for o, value in values.items() if value is not None and value is not False
        }

    def choose(self, game: Game) -> None:
        if game is not self.game:
            self.set_up(
                game, self.players, game.usual_house, self.opponent, Company(self._people, self._hints)
            )

    def read(self, fields: Mapping[str, str], part: str) -> None:
        """Take in the fields of the part that was on show: a sheet, or "" for the lobby itself."""
        if part == "rules":
            self._typed = {}
        elif part == "people":
            people = [player for player in range(self.players) if fields.get(f"seat{player}") == "person"]
            self._people = {player: " ".join(fields.get(f"name{player}", "").split()) for player in people}
        else:
            chosen = fields.get("game", self.game.id)
            known = {game.id: game for game in (self.first_game, self.game)}
            self.choose(known.get(chosen) or find_game(chosen))
            self.players = next((n for n in PLAYERS if str(n) == fields.get("players")), self.players)
            self.opponent = self.opponents.get(fields.get("bot", ""), self.opponent)
            self._hints = "no_hints" not in fields
        self._typed |= {option: fields[option] for option in self.game.options if option in fields}

    @property
    def house(self) -> House:
        return house_from(self._typed, self.game.options)

    @property
    def company(self) -> Company:
        return Company({p: name for p, name in self._people.items() if p < self.players}, self._hints)

    @property
    def faulty_part(self) -> str:
        """The sheet on which something must be mended before cards can be dealt, if there is one."""
        try:
            _house = self.house
        except MushkaError:
            return "rules"
        people = self.company.people
        return "people" if not people or any(map(self._name_fault, people)) else ""

    def _name(self, player: int) -> str:
        return called(player, self._people)

    def _name_fault(self, player: int) -> str:
        name = self._people[player]
        if len(name) > LONGEST_NAME:
            return _("A name has at most {n} letters.").format(n=LONGEST_NAME)
        if not name:
            return _("Give a name, so that the phone can be passed.") * (len(self.company.people) > 1)
        others = [other for other in range(self.players) if other < player or other not in self._people]
        is_taken = name.casefold() in [self._name(other).casefold() for other in others]
        return _("Somebody at the table has this name already.") * is_taken

    def draw(self, part: str, saved: Child, problem: Child, *, is_checked: bool) -> Child:
        """Faults in the names are shown only once they have been `checked`."""
        done = h(".row", button(_("Done"), "sheet", "", look="primary", data_key="done"))
        if part == "rules":
            shorter = "start" in self.game.options and h(
                "p.note", _("A starting score of 10 makes a short match.")
            )
            over = sheet(
                _("House rules"),
                typed_house_fields(self.game.options, self._typed),
                shorter,
                done,
                close="sheet",
            )
        elif part == "people":
            over = sheet(_("Who plays?"), self._seats(is_checked), done, close="sheet")
        else:
            over = None
        return stage(
            top=h("h2.play-title", _("A new match")),
            said=not over and [problem, self._form(), saved],
            buttons=next_button(_("Deal the cards"), "start"),
            over=over,
            key="lobby",
        )

    def _form(self) -> Child:
        levels = {key: opponent.label for key, opponent in self.opponents.items()}
        names = map(self._name, range(self.players))
        faces = [h("span.play-face", face(name), h("span", name)) for name in names]
        games = [*GAMES.values(), self.first_game]
        house = self.house.phrases() if self.faulty_part != "rules" else ()
        return [
            h(".play-company", faces),
            h(
                ".play-fields",
                game_field(self.game, games, act="choose"),
                players_field(self.players, act="choose"),
                field(_("Opponents"), select("bot", levels, self.opponent.key)),
                tick("no_hints", _("No hints"), not self._hints),
            ),
            h(
                ".choices",
                button(_("Play with family"), "sheet", "people"),
                button(_("House rules"), "sheet", "rules"),
            ),
            bool(house) and h("p.note", "; ".join(house)),
        ]

    def _seats(self, is_checked: bool) -> Child:
        nobody = is_checked and not self.company.people
        return [
            h("p.note", _("People share this phone, and pass it round. Bots take the other seats.")),
            [self._seat(player, is_checked) for player in range(self.players)],
            nobody and h("p.problem", _("At least one seat needs a person."), role="alert", data_reveal=True),
        ]

    def _seat(self, player: int, is_checked: bool) -> Child:
        is_person, number = player in self._people, {"n": player + 1}
        kinds = {"person": _("Person"), "bot": _("Bot")}
        kind = "person" if is_person else "bot"
        fault = is_person and is_checked and self._name_fault(player)
        name = is_person and h(
            "input",
            name=f"name{player}",
            value=self._people[player],
            maxlength=LONGEST_NAME,
            placeholder=_("Name"),
            autocomplete="off",
            aria_label=_("The name of player {n}").format(**number),
            aria_invalid=bool(fault) and "true",
        )
        return h(
            ".play-seat",
            select(
                f"seat{player}", kinds, kind, data_act="choose", aria_label=_("Player {n}").format(**number)
            ),
            name or h("span.play-face", face(self._name(player)), self._name(player)),
            fault and h("p.problem", fault, role="alert", data_reveal=True),
            data_key=player,
        )
