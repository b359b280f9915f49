"""Questions on the trick games, up to the end of the buying. Edition 1: frozen."""

from mushka.coach.goals import MostTrumps
from mushka.engine.cards import Card, Hand, Suit
from mushka.engine.games import Position, TrickGame
from mushka.engine.moves import ANNOUNCE, KEEP, PASS, Action, Move

from ..exercises import Ask, Decide, Exercise, FillChips, FindFoul
from ..exercises.facts import FirstDealer, NextToMove, PackSize, QueenGoesTo, Trumps
from ..exercises.find_foul import FindSlip
from ..exercises.sum_facts import MostToBuy
from .dealer import Dealer, Drill, need, recorded


def favourite(dealer: Dealer) -> Card:
    assert issubclass(dealer.game, TrickGame) and dealer.game.favourite
    return dealer.game.favourite


def _to_buying(dealer: Dealer, position: Position) -> Position:
    return dealer.play(position, lambda position: position.phase == "buy")


def _swap(cards: list[Card], position: Position) -> Action:
    return Action("buy", tuple(card for card in position.hands[position.mover] if card in cards))


def pack_size(dealer: Dealer) -> Exercise:
    position = _to_buying(dealer, dealer.deal(dealer.kind(3, 4, dealer.any(5, 6, 7))))
    return Ask(position, PackSize(), seat=dealer.seat(position))


def first_dealer(dealer: Dealer) -> Exercise:
    position = _to_buying(dealer, dealer.deal(dealer.any(3, 4, 5, 6)))
    drawn = dealer.some(position.pack(position.players), position.players)
    return Ask(position, FirstDealer(str(Hand(drawn))))


def trumps(dealer: Dealer) -> Exercise:
    position = dealer.deal(dealer.any(3, 4, 5))
    need(position.phase == "buy")
    return Ask(position, Trumps(), seat=dealer.seat(position))


def whose_turn(dealer: Dealer) -> Exercise:
    position = _to_buying(dealer, dealer.deal(dealer.any(4, 5, 6), [favourite(dealer)]))
    for _turn in range(dealer.kind(1 + dealer.chance.below(position.players - 1), position.players)):
        position = position.play(dealer.move(position, passing=0.5))
    need(not position.is_over)
    return Ask(position, NextToMove(), seat=dealer.seat(position))


def short_stock(dealer: Dealer) -> Exercise:
    position = _to_buying(dealer, dealer.deal(dealer.any(4, 6, 7, 7)))
    while position.stock_size >= 5 and position.phase == "buy":
        spare = [card for card in position.hands[position.mover] if card is not favourite(dealer)]
        position = position.play(_swap(dealer.some(spare, dealer.any(3, 4, 5, 5)), position))
    need(position.phase == "buy" and favourite(dealer) not in position.hands[position.mover])
    return Ask(position, MostToBuy(), seat=position.mover)


def holders_foul(dealer: Dealer) -> Exercise:
    """Several players pass, or several buy, and one of them holds the favourite."""
    card = favourite(dealer)
    look_alike = dealer.any(*[other for other in Hand("AS KC JC QS") if other is not card])
    start = position = _to_buying(dealer, dealer.deal(dealer.any(5, 6), [card], [look_alike]))
    moves: list[Move] = []
    for seat in range(position.players - 1):
        hand = position.hands[seat]
        marked: list[Card] = [held for held in hand if held in (card, look_alike)]
        if dealer.rule == "rule-4":
            moves.append(PASS if marked else dealer.any(PASS, KEEP))
        else:
            moves.append(_swap(marked + dealer.some(hand, dealer.any(1, 2)), position))
        need(position.phase == "buy")
        position = position.play_unchecked(moves[-1])
    exercise = FindFoul(start, recorded(moves))
    need([verdict.rule for verdict in exercise.verdicts if not verdict.is_legal] == [dealer.rule])
    return exercise


def unwise_buy(dealer: Dealer) -> Exercise:
    """Everybody swaps a card or two, and one player goes against this piece of advice."""
    start = position = _to_buying(dealer, dealer.deal(dealer.any(4, 5)))
    culprit = dealer.seat(position)
    for seat in range(position.players):
        need(position.phase == "buy")
        spare = [card for card in position.hands[seat] if card is not favourite(dealer)]
        broken = {card: [v.rule for v in position.advice(Action("buy", (card,)))] for card in spare}
        cards = dealer.some([card for card in spare if not broken[card]], dealer.any(1, 2))
        if seat == culprit:
            cards[:1] = slip = dealer.some([card for card in spare if broken[card] == [dealer.rule]], 1)
            need(slip)
        position = position.play(_swap(cards, position) if cards else KEEP)
    return FindSlip(start, recorded(position.moves[len(start.moves) :]))


def shown_hand(dealer: Dealer) -> Exercise:
    """A flush, or five spades with the queen."""
    players = dealer.any(3, 4, 5)
    suit, sure = (dealer.any(*Suit), []) if dealer.rule == "flush" else (Suit.SPADES, [favourite(dealer)])
    others = [card for card in dealer.game.pack(players) if card.suit is suit and card not in sure]
    position = dealer.deal(players, sure + dealer.some(others, 5 - len(sure)))
    need([event.rule for event in position.events] == [dealer.rule])
    return FillChips(position, seat=dealer.seat(position))


def announcement(dealer: Dealer) -> Exercise:
    position = dealer.deal(dealer.any(3, 4, 5, 6), [favourite(dealer)])
    need(position.phase == "announce")
    position = position.play(ANNOUNCE)
    for _turn in range(dealer.any(1, 2)):
        position = position.play(dealer.move(position, passing=0.6))
    return FillChips(position, seat=dealer.seat(position))


def naming_trumps(dealer: Dealer) -> Exercise:
    position = dealer.deal(dealer.any(3, 4), [favourite(dealer)])
    need(position.phase == "trump")
    exercise = Decide(position, MostTrumps())
    need(len(exercise.search.good_moves(position)) == 1)
    return exercise


def queen_search(dealer: Dealer) -> Exercise:
    players, queen = dealer.any(3, 4, 5), favourite(dealer)
    above = dealer.some(
        [card for card in dealer.game.pack(players) if card is not queen], dealer.any(2, 3, 4, 5, 6)
    )
    position = dealer.deal(players, stock=[*above, queen])
    position = dealer.play(position, lambda position: position.phase == "discard", passing=0.3)
    assert isinstance(position, TrickGame)
    need(len(position.staying) > 1)
    return Ask(position, QueenGoesTo(), seat=dealer.seat(position))


DRILLS: dict[str, Drill] = {
    "pack": pack_size,
    "seats": first_dealer,
    "turn-up": trumps,
    "buying": whose_turn,
    "stock-short": short_stock,
    "rule-4": holders_foul,
    "keep-favourite": holders_foul,
    "keep-trumps": unwise_buy,
    "rule-6": unwise_buy,
    "flush": shown_hand,
    "five-spades": shown_hand,
    "announce": announcement,
    "name-trumps": naming_trumps,
    "queen-search": queen_search,
}
