"""A match: the draw for seats, one deal after another, the score sheet and the payment."""

from __future__ import annotations

from dataclasses import dataclass, replace
from functools import cached_property
from typing import TypeVar

from .cards import Card
from .chance import Chance, fresh_seed
from .errors import MushkaError
from .games import Game, Position, find_game
from .games.deal import check_players
from .house import House, HouseLike, read_house
from .i18n import _
from .moves import Move

T = TypeVar("T")
Draw = tuple[dict[int, Card], ...]


def draw_for_seats(game: Game, players: int, chance: Chance) -> Draw:
    """The card that each player drew, round by round; those who tie for lowest draw again."""
    rounds = []
    drawing = list(range(players))
    while len(drawing) > 1:
        drawn = dict(zip(drawing, chance.shuffled(game.pack(players)), strict=False))
        lowest = min(map(game.height, drawn.values()))
        drawing = [player for player, card in drawn.items() if game.height(card) == lowest]
        rounds.append(drawn)
    return tuple(rounds)


@dataclass(frozen=True, repr=False)
class Match:
    """A match so far. Like a position it never changes: `play` and `next_deal` return a new one.

    Players are numbered round the table and keep their numbers. Seats count from the dealer's left, so
    they move on with each deal; `seat_of` and `player_at` convert.
    """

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
    def players(self) -> int:
        return self.position.players

    @property
    def house(self) -> House:
        return self.position.house

    @property
    def draw(self) -> Draw:
        return draw_for_seats(self.game, self.players, Chance(self.seed, "draw"))

    @property
    def deal_limit(self) -> int:
        return self.game.deal_limit(self.players, self.house)

    def player_at(self, seat: int, deal: int = -1) -> int:
        return (self.first_dealer + deal % len(self.deals) + 1 + seat) % self.players

    def seat_of(self, player: int, deal: int = -1) -> int:
        return (player - self.player_at(0, deal)) % self.players

    def _by_player(self, by_seat: tuple[T, ...], deal: int = -1) -> tuple[T, ...]:
        return tuple(by_seat[self.seat_of(player, deal)] for player in range(self.players))

    def play(self, *moves: Move | str) -> Match:
        return self.at(self.position.play(*moves))

    def at(self, position: Position) -> Match:
        """The match with the deal in hand taken back, or forward, to this position."""
        if position.dealt != self.position.dealt:
            raise MushkaError(_("That position belongs to another deal."))
        return replace(self, deals=(*self.deals[:-1], position))

    def next_deal(self) -> Match:
        """Pass the deal to the left."""
        if not self.position.is_over:
            raise MushkaError(_("This deal is not over yet."))
        if self.is_over:
            raise MushkaError(_("The match is over."))
        left = self._left()
        chance = Chance(self.seed, "deal", len(self.deals) + 1)
        dealt = self.game.deal(self.players, chance, scores=left[1:] + left[:1], house=self.house)
        return replace(self, deals=(*self.deals, dealt))

    def _left(self) -> tuple[int, ...]:
        """The points that each seat has left."""
        before, change = self.position.dealt.scores, self.position.score
        return tuple(map(sum, zip(before, change, strict=True))) if change else before

    @property
    def scores(self) -> tuple[int, ...]:
        """The points that each player has left; empty in Lenturlu."""
        return self._by_player(left) if (left := self._left()) else ()

    @cached_property
    def sheet(self) -> tuple[tuple[int, ...], ...]:
        """A row for each finished deal: every player's change of score, or in Lenturlu of chips."""
        finished = [deal for deal in self.deals if deal.is_over]
        return tuple(self._by_player(deal.score or deal.chips, n) for n, deal in enumerate(finished))

    @property
    def is_over(self) -> bool:
        return self.winner is not None

    @property
    def ended_by_limit(self) -> bool:
        won_outright = bool(self.position.dealt.scores) and self.position.winner is not None
        return self.position.is_over and len(self.deals) >= self.deal_limit and not won_outright

    @cached_property
    def winner(self) -> int | None:
        """The player who has won. A tie goes to the lower seat of the last deal."""
        left = self._left()
        if not self.ended_by_limit:
            seat = self.position.winner if left else None
            return None if seat is None else self.player_at(seat)
        standing = left or [-self._winnings[self.player_at(seat)] for seat in range(self.players)]
        return self.player_at(standing.index(min(standing)))

    @cached_property
    def _winnings(self) -> tuple[int, ...]:
        rows = [self._by_player(deal.chips, number) for number, deal in enumerate(self.deals)]
        return tuple(map(sum, zip(*rows, strict=True)))

    @property
    def chips(self) -> tuple[int, ...]:
        """Each player's gain or loss over the match. A win at the limit of deals earns the stake too."""
        stake = self.house.stake if self.ended_by_limit and self.scores else 0
        return tuple(
            chips + (stake * (self.players - 1) if player == self.winner else -stake)
            for player, chips in enumerate(self._winnings)
        )

    def __repr__(self) -> str:
        standing = f"scores {list(self.scores)}" if self.scores else f"chips {list(self.chips)}"
        return f"<Match of {self.game.__name__}: deal {len(self.deals)}, {standing}>"
