"""Finished deals and matches as rows of a tidy table: one seat or player to a row."""

from collections.abc import Iterator, Sequence
from itertools import pairwise
from typing import Final

from mushka.engine.games import Position, TrickGame
from mushka.engine.match import Match

from .bots import Bot, bot_name
from .worth import worths

Row = dict[str, int | str | bool]

DEAL_COLUMNS: Final = {
    "deal": "the deal's number, from 1",
    "rotation": "how many seats the bots have moved on; 0 unless they rotate",
    "seat": "from 0 at the dealer's left; the dealer sits last",
    "bot": "the bot in that seat",
    "hand": "the cards dealt to it",
    "decisions": "the moves that it made, forced ones too",
    "bought": "the cards that it bought",
    "value": "what the coach counts: points written off less the remise, or chips in Lenturlu",
    "chips": "its gain or loss of chips",
    "won": "whether it won the deal in Lenturlu, or the match with this one deal in a trick game",
    "ending": "`played`, or the rule that ended the deal, such as `all-pass`, `flush` or `first-king`",
    "trump": "trick games only: the trump suit's letter",
    "trumps": "trick games only: how many trumps it was dealt",
    "favourite": "trick games only: whether it was dealt the favourite",
    "stayed": "trick games only: whether it stayed in",
    "tricks": "trick games only: the tricks that it took",
    "remise": "trick games only: whether it had a remise",
    "score": "trick games only: its change of score; negative is written off",
}
MATCH_COLUMNS: Final = {
    "match": "the match's number, from 1",
    "player": "from 0, in the order of the bots",
    "bot": "that player's bot",
    "deals": "how many deals the match lasted",
    "ending": "`rule-9`, `five-spades` or `deal-limit`",
    "won": "whether the player won the match",
    "chips": "the player's gain or loss of chips",
    "score": "trick games only: the points that the player had left",
}


def deal_rows(deal: int, rotation: int, bots: Sequence[Bot], end: Position) -> Iterator[Row]:
    line, chips, winner = end.line, end.chips, end.winner
    decisions, bought = [0] * end.players, [0] * end.players
    for before, after in pairwise(line):
        seat = before.mover
        decisions[seat] += 1
        if isinstance(move := after.last_move, tuple) and move.verb == "buy":
            bought[seat] += len(move.cards) or 1
    ending = end.ending or "played"
    score = end.score or ()
    for seat, (hand, value) in enumerate(zip(line[0].hands, worths(end), strict=True)):
        row: Row = {"deal": deal, "rotation": rotation, "seat": seat, "bot": bot_name(bots[seat])}
        row |= {"hand": str(hand), "decisions": decisions[seat], "bought": bought[seat]}
        row |= {"value": value, "chips": chips[seat], "won": seat == winner, "ending": ending}
        if isinstance(end, TrickGame):
            row |= {
                "trump": str(end.trump),
                "trumps": sum(card.suit is end.trump for card in hand),
                "favourite": end.favourite in hand,
                "stayed": seat in end.staying,
                "tricks": sum(trick.winner == seat for trick in end.tricks),
                "remise": score[seat] > 0,
                "score": score[seat],
            }
        yield row


def match_rows(number: int, bots: Sequence[Bot], match: Match) -> Iterator[Row]:
    ending = "deal-limit" if match.ended_by_limit else match.position.events[-1].rule
    chips, scores = match.chips, match.scores
    for player, bot in enumerate(bots):
        row: Row = {"match": number, "player": player, "bot": bot_name(bot), "deals": len(match.deals)}
        row |= {"ending": ending, "won": player == match.winner, "chips": chips[player]}
        yield row | ({"score": scores[player]} if scores else {})
