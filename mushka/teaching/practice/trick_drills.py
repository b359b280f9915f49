"""Questions on the play of a trick. Edition 1: frozen."""

from collections.abc import Callable, Sequence

from mushka.coach.goals import Advised
from mushka.engine.cards import Card, Cards, Rank, Suit
from mushka.engine.games import Position, TrickGame

from ..exercises import Ask, Decide, Exercise, MarkLegal, WhoTakes
from ..exercises.facts import Taker
from .deal_drills import favourite
from .dealer import Dealer, Drill, need


def _until(
    dealer: Dealer, start: Position, stop: Callable[[TrickGame], object], eager: Sequence[Card] = ()
) -> TrickGame:
    position = dealer.play(start, lambda position: isinstance(position, TrickGame) and stop(position), eager)
    assert isinstance(position, TrickGame)
    return position


def _first_trick(dealer: Dealer, *cards: Card, trump: Suit | None = None) -> tuple[TrickGame, Cards]:
    """A finished trick that holds these cards."""
    start = dealer.deal(dealer.any(3, 4, 4, 5), *[[card] for card in cards], trump=trump)
    position = _until(dealer, start, lambda position: position.tricks, cards)
    trick = position.tricks[0].cards
    need(all(card in trick for card in cards))
    return position, trick


def _following(dealer: Dealer, start: Position, eager: Sequence[Card] = ()) -> tuple[TrickGame, Cards]:
    """A trick in progress, and the hand that is to play to it."""
    played = 1 + dealer.chance.below(start.players - 1)
    position = _until(dealer, start, lambda position: len(position.trick) == played, eager)
    return position, position.hands[position.mover]


def _holders_turn(dealer: Dealer, start: Position, eager: Sequence[Card] = ()) -> TrickGame:
    """The favourite's holder is to play to the first trick, and not to lead."""
    card = favourite(dealer)
    position = _until(dealer, start, lambda p: p.phase == "play" and card in p.hands[p.mover], eager)
    need(position.trick)
    return position


def _is_special(position: TrickGame) -> bool:
    """Whether the legal cards differ from those that following suit would leave."""
    hand = position.hands[position.mover]
    return set(position.legal_moves) != set(TrickGame.following(hand, position.trick, position.trump))


def _who_takes(dealer: Dealer, position: TrickGame) -> Exercise:
    return WhoTakes(position, seat=dealer.seat(position))


def follow_suit(dealer: Dealer) -> Exercise:
    position, hand = _following(dealer, dealer.deal(dealer.any(3, 4, 5)))
    marks, most = dealer.kind((True, 4), (False, 1))
    need(len(position.legal_moves) <= most and favourite(dealer) not in (*hand, *position.trick))
    return MarkLegal(position) if marks else Decide(position)


def plain_taker(dealer: Dealer) -> Exercise:
    """A card that looks higher lies in the trick, and does not take it."""
    position, trick = _first_trick(dealer)
    best, order = position.tricks[0].winning_card, position.order(position.house)
    is_by_rule = position.taking_rule(trick, position.trump, position.house)
    need(is_by_rule == ("highest-card" if dealer.rule == "highest-card" else "highest-trump"))
    need(favourite(dealer) not in trick and any(order[card.rank] > order[best.rank] for card in trick))
    return _who_takes(dealer, position)


def overtaking(dealer: Dealer) -> Exercise:
    """The mushka meets the trump ace: before it or after it, in a suit that the rule covers or not."""
    mushka, trump = favourite(dealer), dealer.any(Suit.DIAMONDS, Suit.CLUBS, Suit.HEARTS)
    ace = Card.of(Rank.ACE, trump)
    kind = dealer.kind("overtakes", "may", "fails")
    if kind == "may":
        position = _holders_turn(dealer, dealer.deal(dealer.any(3, 4), [mushka], [ace], trump=trump), [ace])
        need(_is_special(position))
        return MarkLegal(position)
    position, trick = _first_trick(dealer, mushka, ace, trump=trump)
    is_overtaken = position.taking_rule(trick, trump, position.house) == "rule-5"
    need(is_overtaken == (kind == "overtakes") or position.house.mushka_power == "top")
    return _who_takes(dealer, position)


def advised_card(dealer: Dealer) -> Exercise:
    trump = dealer.any(Suit.DIAMONDS, Suit.CLUBS, Suit.HEARTS)
    king, ace = Card.of(Rank.KING, trump), Card.of(Rank.ACE, trump)
    start = dealer.deal(dealer.any(3, 4), [king] if dealer.rule == "rule-7" else [king, ace], trump=trump)
    need(king in start.hands[0])
    position = _until(dealer, start, lambda position: position.phase == "play")
    broken = {position.judge(card).rule for card in position.hands[0]}
    need(("rule-8" in broken) == (dealer.rule == "rule-8"))
    return Decide(position, Advised())


def top_club(dealer: Dealer) -> Exercise:
    """The Mistigri beats the ace of clubs, or would have taken the trick but for a trump."""
    king, is_trumped = favourite(dealer), dealer.kind(False, True)
    position, trick = _first_trick(dealer, king, *([] if is_trumped else [Card("AC")]))
    need(trick[0].suit is king.suit and (position.tricks[0].winning_card is not king) == is_trumped)
    return _who_takes(dealer, position)


def french_order(dealer: Dealer) -> Exercise:
    suit = dealer.any(*Suit)
    picture = Card.of(dealer.any(Rank.JACK, Rank.QUEEN, Rank.KING), suit)
    position, trick = _first_trick(dealer, Card.of(Rank.ACE, suit), picture)
    need(position.taking_rule(trick, position.trump, position.house) == "french-order")
    return _who_takes(dealer, position)


def unbeatable(dealer: Dealer) -> Exercise:
    position, trick = _first_trick(dealer, favourite(dealer))
    need(TrickGame.taker(trick, position.trump, position.house) is not favourite(dealer))
    return Ask(position, Taker(), seat=dealer.seat(position))


def free_favourite(dealer: Dealer) -> Exercise:
    position = _holders_turn(dealer, dealer.deal(dealer.any(3, 4), [favourite(dealer)]))
    need(_is_special(position))
    return MarkLegal(position)


def favourite_led(dealer: Dealer) -> Exercise:
    card = favourite(dealer)
    start = dealer.deal(dealer.any(3, 4), [card])
    need(card in start.hands[0])
    position, _hand = _following(dealer, start, [card])
    need(_is_special(position))
    return MarkLegal(position)


DRILLS: dict[str, Drill] = {
    "follow-suit": follow_suit,
    "highest-card": plain_taker,
    "highest-trump": plain_taker,
    "spades-trump": plain_taker,
    "rule-5": overtaking,
    "rule-7": advised_card,
    "rule-8": advised_card,
    "mistigri-top": top_club,
    "french-order": french_order,
    "pamphile-top": unbeatable,
    "pamphile-free": free_favourite,
    "pamphile-lead": favourite_led,
}
