"""Questions on the score of a trick game. Edition 1: frozen."""

from mushka.engine.cards import Card, Suit
from mushka.engine.games import Position, TrickGame

from ..exercises import Ask, Exercise, FillScore
from ..exercises.facts import Winner
from ..exercises.sum_facts import SheetEntry, TotalAfterDeal, WinnerAtTheLimit
from .deal_drills import favourite
from .dealer import Dealer, Drill, need

_IN_EVERY_DEAL = ("rule-1", "vertushka-eight", "vertushka-four")


def _played_out(dealer: Dealer, start: Position, *eager: Card) -> TrickGame:
    end = dealer.play(start, eager=eager, passing=0.2 if start.players > 3 else 0)
    assert isinstance(end, TrickGame)
    need(len(end.staying) > 1 and end.tricks)
    return end


def _scored_by(dealer: Dealer, end: TrickGame, *beside: str) -> Exercise:
    rules = {line.rule for line in end.score_lines}
    need(dealer.rule in rules and rules <= {dealer.rule, *_IN_EVERY_DEAL, *beside})
    return FillScore(end, seat=dealer.seat(end))


def plain_score(dealer: Dealer) -> Exercise:
    return _scored_by(dealer, _played_out(dealer, dealer.deal(dealer.any(3, 3, 4))))


def holders_score(dealer: Dealer) -> Exercise:
    return _scored_by(
        dealer, _played_out(dealer, dealer.deal(dealer.any(3, 4), [favourite(dealer)])), "rule-2"
    )


def doubled_score(dealer: Dealer) -> Exercise:
    mushka = favourite(dealer)
    start = dealer.deal(dealer.any(3, 4), [mushka], trump=Suit.SPADES)
    return _scored_by(dealer, _played_out(dealer, start, *dealer.kind([mushka], [])), "rule-2")


def caught_queen(dealer: Dealer) -> Exercise:
    queen, king = favourite(dealer), Card("KS")
    end = _played_out(dealer, dealer.deal(dealer.any(3, 4), [queen], [king]), queen, king)
    return _scored_by(dealer, end, "rule-2")


def _after_passes(dealer: Dealer, passing: float) -> Position:
    end = dealer.play(
        dealer.deal(dealer.any(3, 4)), lambda p: p.is_over or p.phase == "play", passing=passing
    )
    need(dealer.rule in [event.rule for event in end.events])
    return end


def lone_player(dealer: Dealer) -> Exercise:
    end = _after_passes(dealer, 0.7)
    return FillScore(end, seat=dealer.seat(end))


def all_pass(dealer: Dealer) -> Exercise:
    end = _after_passes(dealer, 1)
    seat = dealer.seat(end)
    return Ask(end, TotalAfterDeal(seat, tuple(dealer.some((-5, -2, -1, 1, 5, 10), 3))), seat=seat)


def match_winner(dealer: Dealer) -> Exercise:
    is_won = dealer.kind(True, True, True, False)
    end = _played_out(dealer, dealer.deal(dealer.any(3, 4), scores=range(1, 7) if is_won else range(3, 13)))
    need((end.winner is not None) == is_won)
    return Ask(end, Winner(), seat=dealer.seat(end))


def winner_at_the_limit(dealer: Dealer) -> Exercise:
    end = _played_out(dealer, dealer.deal(dealer.any(3, 4, 5), scores=range(18, 30)))
    left = [before + change for before, change in zip(end.dealt.scores, end.score or (), strict=True)]
    need(end.winner is None and left.count(min(left)) == 1)
    return Ask(end, WinnerAtTheLimit(), seat=dealer.seat(end))


def sheet_entry(dealer: Dealer) -> Exercise:
    end = _played_out(dealer, dealer.deal(dealer.any(3, 4)))
    seat = dealer.seat(end)
    rules = [line.rule for line in end.score_lines if line.seat == seat and not line.cards]
    need(rules == [dealer.kind("rule-1", "rule-1", "rule-2")])
    need(favourite(dealer) not in [t.cards[t.seats.index(seat)] for t in end.tricks])
    return Ask(end, SheetEntry(seat), seat=seat)


DRILLS: dict[str, Drill] = {
    "rule-1": plain_score,
    "rule-2": plain_score,
    "rule-3": doubled_score,
    "mistigri-bonus": holders_score,
    "mistigri-remise": holders_score,
    "vertushka-eight": holders_score,
    "vertushka-four": caught_queen,
    "lone-player": lone_player,
    "all-pass": all_pass,
    "rule-9": match_winner,
    "deal-limit": winner_at_the_limit,
    "score-sheet": sheet_entry,
}
