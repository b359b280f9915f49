import re

import pytest

from mushka import GAMES, Card, Match, Mushka, MushkaError, speaking
from mushka.chance import Chance
from mushka.coach import Review, book, play_out, random_bot, review, review_lines, reviewing
from mushka.engine.cards import FULL_PACK

SPADES = ["AS KS 7C 8C 9H", "AD 8D 10H JH 7S", "QC KC 9S 10S 8S"]


def squandered(hands=SPADES):
    return Mushka(hands).play("keep", "keep", "keep", "7C")


def test_letting_the_ten_for_the_mushka_go_is_the_costliest_mistake():
    worst = review(play_out(squandered(), book, Chance(0)), 0, samples=40)[0]
    assert (worst.number, worst.move, worst.better, worst.is_mistake) == (4, Card("7C"), Card("AS"), True)
    assert worst.position == squandered().previous and 7 < worst.gap < 12
    assert (
        "The ace of spades takes this trick in 100%" in worst.why and "earns 10 points in 100%" in worst.why
    )


def test_a_player_is_not_judged_by_cards_that_he_could_not_see():
    other = ["AS KS 7C 8C 9H", "AC QS JS 10C 9C", "7D 8D 9D 10D 8S"]
    assert review_lines(review(squandered(), 0, 20)) == review_lines(review(squandered(other), 0, 20))


def test_moves_that_come_to_the_same_are_no_mistake():
    deal = Mushka(["AH KH QH JH 10H", "AD 8D 10D JD 7S", "QC KC 9S 10S 9H"]).play(
        "keep", "keep", "keep", "10H"
    )
    found = review(deal, 0, 20)
    assert (found, found.examined) == ((), 2)
    assert review_lines(found) == ["The coach weighed 2 decisions and found no clear mistake."]


def test_a_deal_without_moves_has_nothing_to_review():
    assert "nothing to review" in repr(review(Mushka(SPADES)))


@pytest.mark.parametrize("game", GAMES.values())
def test_a_reason_names_only_cards_that_the_seat_held_and_speaks_both_languages(game):
    reviews = [review(play_out(game.deal(4, seed), random_bot, Chance(seed)), samples=6) for seed in range(3)]
    decisions = [decision for found in reviews for decision in found]
    assert decisions and all(len(found) <= 3 for found in reviews)
    for decision in decisions:
        assert decision.is_mistake == (decision.gap > 2.5 * decision.error)
        assert {card for card in FULL_PACK if card.name in decision.why} <= set(decision.view.hand) | {
            getattr(game, "favourite", None)
        }
        with speaking("uk"):
            assert not re.search("[a-z]", repr(decision))


def test_a_match_is_reviewed_for_one_player_as_his_seat_moves_on():
    match = Match.start("mushka", 3, seed=4, house={"max_deals": 3})
    while not (match := match.at(play_out(match.position, random_bot, Chance(1)))).is_over:
        match = match.next_deal()
    *shares, found = reviewing(match, 1, samples=12)
    assert shares == sorted(shares) and shares[-1] <= 1 and isinstance(found, Review)
    assert len({decision.deal for decision in found}) > 1
    for decision in found:
        assert match.player_at(decision.position.to_move, decision.deal - 1) == 1
        assert match.deals[decision.deal - 1].moves[decision.number - 1] == decision.move


def test_a_seat_that_is_not_there_is_refused():
    with pytest.raises(MushkaError, match="no seat 3"):
        review(squandered(), 3)
