"""A match: the draw for seats, and one deal after another."""

from __future__ import annotations

from dataclasses import dataclass, replace

from mushka.chance import Chance, fresh_seed
from mushka.i18n import _

from .cards import Card
from .errors import MushkaError
from .games import Game, Position, find_game
from .games.deal import check_players
from .house import House, HouseLike, read_house
from .moves import Move
from .standings import Standings, next_scores

Draw = tuple[dict[int, Card], ...]


def draw_for_seats(game: Game, players: int, chance: Chance) -> Draw:
    """Return the card that each player drew, round by round; those who tie for lowest draw again."""
    rounds = []
    drawing = list(range(players))
    while len(drawing) > 1:
        drawn = dict(zip(drawing, chance.shuffled(game.pack(players)), strict=False))
        lowest = min(map(game.height, drawn.values()))
        drawing = [player for player, card in drawn.items() if game.height(card) == lowest]
        rounds.append(drawn)
    return tuple(rounds)


@dataclass(frozen=True, repr=False)
class Match(Standings):
    """A match so far. Like a position it never changes: `play` and `next_deal` return a new one."""

    seed: int | str
    first_dealer: int
    deals: tuple[Position, ...]

    @classmethod
    def start(
        cls,
        game: Game | str = "mushka",
        players: int = 4,
        seed: int | str | None = None,
        *,
        house: HouseLike = None,
    ) -> Match:
        """Draw for seats, and deal."""
        game = find_game(game)
        check_players(players)
        seed = fresh_seed() if seed is None else seed
        last_round = draw_for_seats(game, players, Chance(seed, "draw"))[-1]
        dealer = min(last_round, key=lambda player: game.height(last_round[player]))
        first = game.deal(players, Chance(seed, "deal", 1), house=read_house(house, game.options))
        return cls(seed, dealer, (first,))

    @property
    def position(self) -> Position:
        """The deal in hand."""
        return self.deals[-1]

    @property
    def game(self) -> Game:
        return type(self.position)

    @property
    def _scored(self) -> tuple[Position, ...]:
        return self.deals

    @property
    def house(self) -> House:
        return self.position.house

    @property
    def draw(self) -> Draw:
        return draw_for_seats(self.game, self.players, Chance(self.seed, "draw"))

    def play(self, *moves: Move | str) -> Match:
        return self.at(self.position.play(*moves))

    def at(self, position: Position) -> Match:
        """Return the match with the deal in hand taken back, or forward, to this position."""
        if position.dealt != self.position.dealt:
            raise MushkaError(_("That position belongs to another deal."))
        return replace(self, deals=(*self.deals[:-1], position))

    def next_deal(self) -> Match:
        """Pass the deal to the left."""
        if not self.position.is_over:
            raise MushkaError(_("This deal is not over yet."))
        if self.is_over:
            raise MushkaError(_("The match is over."))
        chance = Chance(self.seed, "deal", len(self.deals) + 1)
        dealt = self.game.deal(self.players, chance, scores=next_scores(self.position), house=self.house)
        return replace(self, deals=(*self.deals, dealt))

    def __repr__(self) -> str:
        standing = f"scores {list(self.scores)}" if self.scores else f"chips {list(self.chips)}"
        return f"<Match of {self.game.__name__}: deal {len(self.deals)}, {standing}>"
