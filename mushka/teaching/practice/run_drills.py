"""Questions on both kinds of Lenturlu. Edition 1: frozen."""

from collections.abc import Callable

from mushka.engine.cards import Card, Rank, Suit
from mushka.engine.games import Position, RunGame
from mushka.engine.games.runs import BOARD, CARDS_A_TURN
from mushka.engine.moves import BUY, PASS, Move

from ..exercises import Ask, Exercise, FillChips, FindFoul, MarkLegal
from ..exercises.facts import HandSize, NextToMove, Pool
from ..exercises.run_facts import StockSize
from ..exercises.sum_facts import MostToBuy, TotalAfterDeal
from .dealer import Dealer, Drill, need, recorded

_SHOWN_MOVES = 9


def _all_four(rank: Rank) -> list[Card]:
    return [Card.of(rank, suit) for suit in Suit]


def _until(dealer: Dealer, start: Position, stop: Callable[[RunGame], object], buying: float = 0) -> RunGame:
    position = dealer.play(
        start, lambda position: isinstance(position, RunGame) and stop(position), buying=buying
    )
    assert isinstance(position, RunGame)
    return position


def _until_event(dealer: Dealer, start: Position) -> RunGame:
    """The first thing that happens after the staking is this rule."""
    position = _until(dealer, start, lambda position: len(position.events) > 1)
    need(position.events[-1].rule == dealer.rule)
    return position


def _whose_turn(dealer: Dealer, position: Position) -> Exercise:
    return Ask(position, NextToMove(), seat=dealer.seat(position))


def stakes(dealer: Dealer) -> Exercise:
    position = dealer.deal(dealer.any(3, 4, 5, 6, 7))
    return Ask(position, Pool(dealer.any(*BOARD)), seat=dealer.seat(position))


def sizes(dealer: Dealer) -> Exercise:
    position = dealer.deal(dealer.any(3, 4, 5, 6, 7))
    return Ask(position, dealer.kind(HandSize(), StockSize()), seat=dealer.seat(position))


def next_rank(dealer: Dealer) -> Exercise:
    laid = dealer.any(1, 2, 3, 4)
    position = _until(dealer, dealer.deal(dealer.any(4, 5, 6)), lambda p: len(p.run) >= laid and p.to_move)
    need(position.phase == "lay" and PASS not in position.legal_moves)
    return MarkLegal(position)


def third_card(dealer: Dealer) -> Exercise:
    """A player has laid three cards, and holds the next."""
    low = dealer.any(3, 4, 5, 6, 7, 8, 9)
    run = [Card.of(Rank(low + step), dealer.any(*Suit)) for step in range(CARDS_A_TURN + 1)]
    eager = [*run, *_all_four(Rank(low - 1))]
    position = dealer.play(dealer.deal(dealer.any(4, 5, 6), run), lambda p: p.last_move is run[-2], eager)
    layers = {before.to_move for before in position.line[-CARDS_A_TURN - 1 : -1]}
    need(position.moves[-CARDS_A_TURN:] == tuple(run[:-1]) and len(layers) == 1 and position.phase == "lay")
    need(not set(run) & set(BOARD))
    return Ask(position, NextToMove(), seat=dealer.seat(position), face_up=True)


def _with_foul(dealer: Dealer, foul: Move, broken: str, players: int) -> Exercise:
    """A stretch of a deal in which this move is made once against the rule, and at least once lawfully."""
    position = dealer.deal(players)
    start, moves, wait = position, list[Move](), dealer.any(0, 1, 2, 3, 4, 5)
    is_clean = True
    while len(moves) < _SHOWN_MOVES and not position.is_over:
        is_due = is_clean and len(moves) >= wait and position.phase == "lay"
        if is_due and foul not in position.legal_moves and position.judge(foul).rule == broken:
            need(position.stock_size)
            moves.append(foul)
            is_clean = False
        else:
            moves.append(dealer.move(position, buying=0.5 * (foul == BUY)))
        position = position.play_unchecked(moves[-1])
    need(not is_clean and moves.count(foul) > 1)
    return FindFoul(start, recorded(moves))


def false_pass(dealer: Dealer) -> Exercise:
    return _with_foul(dealer, PASS, "must-lay", dealer.any(5, 6))


def false_buy(dealer: Dealer) -> Exercise:
    return _with_foul(dealer, BUY, "wrong-phase" if dealer.rule == "lenturlu-buy" else dealer.rule, 5)


def buys_left(dealer: Dealer) -> Exercise:
    """The player lacks the next card, and it is this rule that puts an end to the buying."""
    is_limit = dealer.rule == "buy-limit"
    most = dealer.kind(0, 1, 2) if is_limit else dealer.kind(0, 1)

    def is_moment(position: RunGame) -> bool:
        if PASS not in position.legal_moves:
            return False
        end = MostToBuy.bought_up(position)
        is_short = position.stock_size - end.stock_size == most and PASS in end.legal_moves
        return is_short and end.judge(BUY).rule == dealer.rule and (bool(end.stock_size) or not is_limit)

    position = _until(dealer, dealer.deal(5 if is_limit else 7), is_moment, buying=0.7)
    return Ask(position, MostToBuy(), seat=position.mover)


def opening_lead(dealer: Dealer) -> Exercise:
    kings = dealer.some(_all_four(Rank.KING), dealer.kind(1, 2, 3))
    position = dealer.deal(dealer.any(6, 7), kings)
    need(kings[0] in position.hands[0] and position.legal_moves)
    return MarkLegal(position)


def winnings(dealer: Dealer) -> Exercise:
    """With the board's cards in the stock, the winner's chips are the only ones that move."""
    end = dealer.play(dealer.deal(dealer.any(3, 5), stock=list(BOARD)))
    need(end.events[-1].rule == dealer.rule)
    return FillChips(end, seat=dealer.seat(end))


def void_deal(dealer: Dealer) -> Exercise:
    end = _until_event(dealer, dealer.deal(dealer.any(3, 4, 5), stock=_all_four(Rank.QUEEN)))
    seat, errors = dealer.seat(end), tuple(dealer.some((-30, -25, -5, 5, 25, 30), 3))
    return Ask(end, TotalAfterDeal(seat, errors, purse=dealer.any(40, 50, 60, 75, 80, 100)), seat=seat)


def new_lead(dealer: Dealer) -> Exercise:
    stock = _all_four(dealer.any(Rank.NINE, Rank.TEN)) if dealer.rule == "dead-end" else []
    return _whose_turn(dealer, _until_event(dealer, dealer.deal(dealer.any(4, 5, 6), stock=stock)))


def board_card(dealer: Dealer) -> Exercise:
    position = _until_event(dealer, dealer.deal(dealer.any(3, 4, 5)))
    return dealer.kind(_whose_turn(dealer, position), FillChips(position, seat=dealer.seat(position)))


DRILLS: dict[str, Drill] = {
    "board": stakes,
    "lenturlu-deal": sizes,
    "next-rank": next_rank,
    "must-lay": false_pass,
    "three-cards": third_card,
    "lenturlu-buy": false_buy,
    "buy-needless": false_buy,
    "buy-closed": false_buy,
    "buy-limit": buys_left,
    "stock-short": buys_left,
    "opening-king": opening_lead,
    "first-king": winnings,
    "first-out": winnings,
    "void-deal": void_deal,
    "king-ends-run": new_lead,
    "dead-end": new_lead,
    "board-card": board_card,
}
