"""The drills that edition 3 mends: the old advice is asked for only where it is right, and a foul buy stands alone."""

from mushka.coach.goals import Advised
from mushka.engine.cards import Card, Rank, Suit
from mushka.engine.games import Position, TrickGame
from mushka.engine.moves import BUY, KEEP, Action
from mushka.i18n import N_

from ..exercises import Ask, Decide, Exercise, FindFoul
from ..exercises.buying_facts import CardsBought, MayDo, WorthKeeping
from .deal_drills import favourite
from .dealer import Dealer, Drill, need
from .run_drills import false_buy

_KING_IS_TOP = N_(
    "It pays here, because the trump ace has gone. While another player may hold it, a side card is often better."
)
_ACE_AT_RISK = N_("It pays here: the king is as strong as the ace, and gives the mushka no ace to overtake.")


def _buying(dealer: Dealer, start: Position) -> TrickGame:
    position = dealer.play(start, lambda position: position.phase == "buy")
    assert isinstance(position, TrickGame)
    return position


def _at_the_turn_of(dealer: Dealer, start: Position, card: Card) -> TrickGame:
    """Let those before the card's holder keep their cards."""
    position = _buying(dealer, start)
    while card not in position.mover_hand:
        position = position.play(KEEP)
    return position


def buying(dealer: Dealer) -> Exercise:
    """Ask what a pass or a keep means, or how many cards a swap brings."""
    position = _buying(dealer, dealer.deal(dealer.any(3, 4, 5)))
    for _turn in range(dealer.chance.below(position.players - 1)):
        position = position.play(KEEP)
    need(position.favourite not in position.mover_hand)
    wish = dealer.kind("pass", "keep", "buy", "count")
    if wish != "count":
        return Ask(position, MayDo(wish), seat=position.mover)
    plain = [
        card for card in position.mover_hand if card.suit is not position.trump and card.rank < Rank.KING
    ]
    need(plain and len(plain) <= position.stock_size)
    return Ask(position, CardsBought(Action("buy", tuple(plain))), seat=position.mover)


def worth_keeping(dealer: Dealer) -> Exercise:
    """Ask about a low card in a hand with two high trumps. It is worth keeping only if it is a trump too."""
    is_spade, is_trump = dealer.rule == "rule-6", dealer.kind(True, False)
    plain = dealer.some((Suit.HEARTS, Suit.DIAMONDS, Suit.CLUBS), 2)
    suit = Suit.SPADES if is_spade else plain[0]
    trump = suit if is_trump else plain[1]
    if "spades-trump" in dealer.game.rules:
        suit, trump = Suit.SPADES if is_trump else suit, Suit.SPADES
    high = [Card.of(rank, trump) for rank in (Rank.KING, Rank.QUEEN, Rank.JACK)]
    high = dealer.some([card for card in high if card is not favourite(dealer)], 2)
    card = Card.of(dealer.any(Rank.SEVEN, Rank.EIGHT, Rank.NINE), suit)
    position = _at_the_turn_of(dealer, dealer.deal(dealer.any(4, 5), [card, *high], trump=trump), card)
    hand = position.mover_hand
    need(position.trump is trump and position.stock_size >= len(hand))
    need(sum(held.suit is suit for held in hand) == (3 if is_trump else 1))
    need(favourite(dealer) not in hand and Card.of(Rank.ACE, trump) not in hand)
    return Ask(position, WorthKeeping(card, dealer.rule), seat=position.mover)


def _vary_place(dealer: Dealer, position: Position, card: Card) -> None:
    """Have a card last in the hand in every other question, so that its place gives nothing away."""
    need((position.mover_hand[-1] is card) == dealer.kind(True, False))


def king_lead(dealer: Dealer) -> Exercise:
    """The trump ace has gone, and the leader holds the king, the queen, another trump and one low card."""
    trump = dealer.any(Suit.DIAMONDS, Suit.CLUBS, Suit.HEARTS)
    ace, king, queen = (Card.of(rank, trump) for rank in (Rank.ACE, Rank.KING, Rank.QUEEN))
    low = Card.of(dealer.any(Rank.SEVEN, Rank.EIGHT, Rank.NINE), trump)
    start = dealer.deal(dealer.any(3, 4), [ace, king, queen, low], trump=trump)
    need(ace in start.hands[0])
    position = dealer.play(start, lambda position: position.tricks, [ace])
    need(position.mover == 0 and favourite(dealer) not in position.mover_hand)
    need(sum(card.suit is not trump and card.rank < Rank.JACK for card in position.mover_hand) == 1)
    _vary_place(dealer, position, king)
    return Decide(position, Advised(), moral=_KING_IS_TOP)


def king_before_ace(dealer: Dealer) -> Exercise:
    """Trumps are led to a hand with only their ace and king, and the mushka's holder may be still to play."""
    trump = dealer.kind(Suit.DIAMONDS, Suit.CLUBS)
    ace, king = Card.of(Rank.ACE, trump), Card.of(Rank.KING, trump)
    lead = Card.of(dealer.any(Rank.NINE, Rank.TEN, Rank.JACK, Rank.QUEEN), trump)
    start = dealer.deal(dealer.any(4, 5), [ace, king], [lead], trump=trump)
    need(lead in start.hands[0] and ace in start.hands[1])
    position = dealer.play(start, lambda position: position.trick, [lead])
    need(set(position.legal_moves) == {ace, king} and favourite(dealer) not in position.mover_hand)
    _vary_place(dealer, position, ace)
    return Decide(position, Advised(), moral=_ACE_AT_RISK)


def one_false_buy(dealer: Dealer) -> Exercise:
    """Whoever has bought against the rule buys no more, since that might pass for a second foul."""
    exercise = false_buy(dealer)
    assert isinstance(exercise, FindFoul)
    foul = int(exercise.solution())
    culprit = exercise.moments[foul - 1].mover
    later = zip(exercise.moments[foul:], exercise.verdicts[foul:], strict=False)
    need(not any(moment.mover == culprit and verdict.move == BUY for moment, verdict in later))
    return exercise


DRILLS: dict[str, Drill] = {
    "buying": buying,
    "keep-trumps": worth_keeping,
    "rule-6": worth_keeping,
    "rule-7": king_lead,
    "rule-8": king_before_ace,
    "lenturlu-buy": one_false_buy,
}
