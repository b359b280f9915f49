"""Things to ask about a position of Lenturlu, beside those in `facts`."""

from mushka.coach.goals import Win
from mushka.coach.search import Search
from mushka.engine.games import Position
from mushka.engine.naming import chips, say
from mushka.i18n import _
from mushka.words import Voice, explain_event

from .facts import Fact, HandSize, numbers, stakes


def _staked(position: Position) -> int:
    return sum(stakes(position).values())


class WholeBoard(Fact):
    rule = "board"
    hides = frozenset({"board", "hands", "turn"})

    def question(self, position: Position) -> str:
        return _("Everybody has staked. How many chips lie on the whole board?")

    def options(self, position: Position, voice: Voice) -> dict[str, str]:
        return numbers(
            [_staked(position), *(_staked(position) * (position.players + off) for off in (-1, 0, 1, 2))]
        )

    def truth(self, position: Position) -> int:
        return _staked(position) * position.players

    def why(self, position: Position, voice: Voice) -> str:
        return say(
            _("Each of the {n} players puts {chips} on it."),
            n=position.players,
            chips=chips(_staked(position)),
        )


class StockSize(HandSize):
    """Asks how many cards the stock has at the start of a deal."""

    def question(self, position: Position) -> str:
        return _("How many cards are left for the stock at this table?")

    def options(self, position: Position, voice: Voice) -> dict[str, str]:
        return numbers(range(2, 8))

    def truth(self, position: Position) -> int:
        return position.stock_size

    def why(self, position: Position, voice: Voice) -> str:
        players, size = position.players, position.hand_size(position.players)
        return f"{len(position.pack(players))} − {players} × {size} = {position.stock_size}."


class PoolGain(Fact):
    """Asks what the card of the board that was just laid has gained, in the second kind."""

    rule = "board-card"
    hides = frozenset({"outcome"})

    def question(self, position: Position) -> str:
        message = _("When everybody has staked again, how many chips has {card} gained for its player?")
        return say(message, card=position.events[-1].cards[0])

    def options(self, position: Position, voice: Voice) -> dict[str, str]:
        stake = stakes(position)[position.events[-1].cards[0]]
        return numbers([0, stake, stake * (position.players - 1), stake * position.players])

    def truth(self, position: Position) -> int:
        return max(position.events[-1].chips)

    def why(self, position: Position, voice: Voice) -> str:
        return explain_event(position.events[-1], voice)


class SureWinner(Fact):
    """Asks who wins the deal against every defence. Ask it late in the run, with the hands face up."""

    rule = "first-king"

    def question(self, position: Position) -> str:
        return _("Follow the run round the table. Who will win this deal?")

    def truth(self, position: Position) -> int:
        seats = range(position.players)
        return next(seat for seat in seats if Search(position, Win(), seat).succeeds(position))

    def why(self, position: Position, voice: Voice) -> str:
        return voice.tell(self.truth(position), _("Nobody can stop you."), _("{who} cannot be stopped."))
