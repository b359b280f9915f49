"""One deal, judged under several trick games."""

from __future__ import annotations

from collections.abc import Iterable, Sequence
from typing import TYPE_CHECKING, NamedTuple

from mushka.chance import Chance
from mushka.coach import play_out
from mushka.engine.cards import Card, Hand
from mushka.engine.errors import MushkaError
from mushka.engine.games import TRICK_GAMES, Game, TrickGame, find_game
from mushka.engine.games.deal import CardsLike
from mushka.engine.verdict import Verdict
from mushka.i18n import _

if TYPE_CHECKING:
    import pandas as pd

EXAMPLE = ("AD QS 10H 8C 7S", "JC 8D KH 9S AC", "AS KC JS QH 9D")
_ATTEMPTS = 2_000


class Judgement(NamedTuple):
    """What one game makes of the first trick so far. Everybody has kept the cards that they were dealt."""

    position: TrickGame
    """After the cards, or just before one that this game forbids."""
    foul: Verdict | None

    @property
    def legal(self) -> Hand:
        """What may be played next to the first trick."""
        is_open = not self.foul and not self.position.tricks
        return Hand(move for move in self.position.legal_moves if is_open and isinstance(move, Card))

    @property
    def end(self) -> TrickGame | None:
        """The deal as the book plays it out, once the first trick is complete."""
        return play_out(self.position) if self.position.tricks else None


def trick_games(games: Iterable[Game | str]) -> tuple[type[TrickGame], ...]:
    found = tuple(map(find_game, games))
    tricks = tuple(game for game in found if issubclass(game, TrickGame))
    if not found or tricks != found:
        raise MushkaError(_("Only trick games will do here, since it is a trick that is judged."))
    return tricks


def judged(
    hands: Sequence[CardsLike], cards: CardsLike = (), games: Iterable[Game | str] = TRICK_GAMES
) -> list[Judgement]:
    """Return each game's judgement of the `cards` that were played to the first trick."""
    return [_judged(game, hands, Hand(cards)) for game in trick_games(games)]


def _judged(game: type[TrickGame], hands: Sequence[CardsLike], cards: Hand) -> Judgement:
    dealt = {card for hand in hands for card in Hand(hand)}
    position = game(hands, [card for card in game.pack(len(hands)) if card not in dealt])
    while position.phase in ("announce", "buy"):
        position = position.play("keep" if position.phase == "buy" else "conceal")
    if position.phase != "play" or len(cards) > position.players:
        message = _(
            "To be compared, a deal must go straight to its first trick in every game, and stop there."
        )
        raise MushkaError(message)
    for card in cards:
        if not (verdict := position.judge(card)).is_legal:
            return Judgement(position, verdict)
        position = position.play(card)
    return Judgement(position, None)


def telling_hands(seed: int, games: Sequence[type[TrickGame]] = TRICK_GAMES) -> tuple[Hand, ...]:
    """Three hands with every game's favourite in them, and none that is shown at once."""
    shows = [show for game in games for show in game.shows(game.usual_house)]
    for attempt in range(_ATTEMPTS):
        start = games[0].deal(3, Chance("side by side", seed, attempt))
        dealt = [card for hand in start.dealt.hands for card in hand]
        is_plain = not any(show.test(hand) for show in shows for hand in start.hands)
        if is_plain and all(game.favourite in dealt[:-1] for game in games if game.favourite):
            break
    return tuple(map(Hand, start.dealt.hands))


def differences(
    hands: Sequence[CardsLike], cards: CardsLike, games: Iterable[Game | str] = TRICK_GAMES
) -> pd.DataFrame:
    """Return a column for each game.

    `legal N` is what seat N could play; scores are those of the book's play.
    """
    import pandas as pd

    trick, games = Hand(cards), trick_games(games)
    before = [judged(hands, trick[:seat], games) for seat in range(len(trick))]
    columns = {}
    for place, judgement in enumerate(judged(hands, trick, games)):
        position, end = judgement.position, judgement.end
        column: dict[str, object] = {"trump": str(position.trump), "favourite": str(position.favourite)}
        column |= {f"legal {seat}": str(then[place].legal) for seat, then in enumerate(before)}
        column["foul"] = judgement.foul and judgement.foul.rule
        column["taker"] = str(position.tricks[0].winning_card) if position.tricks else None
        column |= {
            f"score {seat}": end.score[seat] if end and end.score else None for seat in range(len(hands))
        }
        columns[position.id] = column
    return pd.DataFrame(columns, dtype=object)
