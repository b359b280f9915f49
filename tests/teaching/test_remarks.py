"""The coach speaks with one voice, and what it says is true of the cards."""

import pytest

from mushka import GAMES, Card, LenturluOut, Mushka, Pamphile, speaking
from mushka.chance import Chance
from mushka.coach import book, hint, hint_lines, play_out, random_bot
from mushka.coach.advice.old_advice import bearing
from mushka.coach.sampling import possible_deals
from mushka.engine.moves import PASS, read_move
from mushka.teaching.remarks import remarking


def remark(position, move, answer=None):
    steps = remarking(position, read_move(move), answer)
    while True:
        try:
            next(steps)
        except StopIteration as stop:
            return stop.value


def moments(game, seeds):
    for seed in range(seeds):
        end = play_out(game.deal(3 + seed % 5, seed), random_bot if seed % 2 else book, Chance(seed))
        for position, move in zip(end.line, end.moves, strict=False):
            yield position, position.view(position.to_move), move


def test_the_hinted_buy_is_never_called_unwise_even_against_the_old_advice():
    against = 0
    for seed in range(20):
        deal = Mushka.deal(4, seed)
        answer = hint(deal.view(0), 12)
        said = remark(deal, answer.best.move, answer)
        against += deal.judge(answer.best.move).standing == "unwise"
        assert not said.is_unwise and said.line.text.startswith("I would do the same.")
    assert against > 2


def test_a_costly_move_is_unwise_and_the_better_one_is_named():
    deal = Mushka(["AS KS 7C 8C 9H", "AD 8D 10H JH 7S", "QC KC 9S 10S 8S"]).play("keep", "keep", "keep")
    said = remark(deal, "7C")
    assert said.is_unwise and said.line.text.startswith("“Play the ace of spades” was better.")
    assert (
        said.line.rule is None
    )  # Rule 7 is about an ace that the mushka can overtake, and this is the mushka.


@pytest.mark.parametrize(
    ("hand", "turn_up", "moves", "applies"),
    [
        ("AD 9S 7C 8C 9H", "9D", ["buy 9S"], ["rule-6"]),
        ("KD 9S 7C 8C 9H", "9D", ["buy 9S"], []),  # No ace to protect.
        ("AD 9S AS 8C 9H", "9D", ["buy 9S"], []),  # The mushka is his own.
        ("AD 9S 8S 8C 9H", "9D", ["buy 9S"], []),  # He still has a spade to lead.
        ("AH 9S 7C 8C 9H", "7H", ["buy 9S"], []),  # The ace of hearts is safe.
        ("KD 9S 7C 8C 9H", "9D", ["buy KD"], ["keep-trumps"]),
        ("KD 9S 7C 8C 9H", "9D", ["keep"] * 3 + ["7C"], ["rule-7"]),
        ("KH 9S 7C 8C 9H", "7H", ["keep"] * 3 + ["7C"], []),
        ("AD KD 7C 8C 9H", "9D", ["keep"] * 3 + ["AD"], ["rule-8"]),
        ("AD KD AS 8C 9H", "9D", ["keep"] * 3 + ["AD"], []),
    ],
)
def test_old_advice_is_mentioned_only_where_its_reason_applies(hand, turn_up, moves, applies):
    deal = Mushka([hand, "QS 8D 10H JH 7S", f"QC KC JS 10S {turn_up}"], "JD").play(*moves[:-1])
    assert deal.judge(moves[-1]).standing == "unwise"
    assert [verdict.rule for verdict in bearing(deal.view(0), deal.advice(moves[-1]))] == applies


def test_a_last_card_that_is_led_is_not_said_to_fit_the_run():
    leads = [
        (position, move)
        for position, view, move in moments(LenturluOut, 12)
        if view.phase == "lead" and len(view.hand) == 1
    ]
    assert {remark(*lead).line.text for lead in leads} == {"That was your last card."}


@pytest.mark.parametrize("game", GAMES.values())
def test_what_is_said_of_a_forced_move_is_true(game):
    forced = [moment for moment in moments(game, 10) if len(moment[1].legal_moves) == 1]
    assert forced
    for position, view, move in forced:
        text = remark(position, move).line.text
        if "last card" in text:
            assert list(view.hand) == [move]
        elif "fits the run" in text:
            assert position.play(move).run == (*position.run, move)
        elif "suit led" in text:
            other = next(card for card in view.hand if card is not move)
            assert position.judge(other).suit is move.suit
        elif "passing" in text:
            assert move == PASS and not any(position.judge(card).is_legal for card in view.hand)
        else:
            assert text == "That was your only legal move."


@pytest.mark.parametrize("game", GAMES.values())
def test_a_hints_reason_is_true_of_the_real_deal_and_of_any_other_that_the_seat_cannot_tell_from_it(game):
    checked = 0
    for position, view, _move in moments(game, 10 if "first-king" in game.rules else 5):
        if len(view.legal_moves) == 1:
            continue
        answer = hint(view, 8 if "first-king" in game.rules else 3)
        move, reason, seat, number = answer.best.move, answer.reason, view.seat, len(position.tricks)
        others = possible_deals(view, Chance(1))
        afters = [deal.play(move) for deal in (position, next(others), next(others))]
        ends = [play_out(after, random_bot, Chance(2)) for after in afters]
        if "will take this trick" in reason:
            assert {end.tricks[number].winner for end in ends} == {seat}
        elif "cannot take this trick" in reason:
            tried = [play_out(position.play(card), random_bot) for card in view.legal_moves]
            assert seat not in {end.tricks[number].winner for end in tried}
        elif "no trump, and the stock" in reason:
            assert view.trump not in {card.suit for card in view.hand}
        elif "keep your trump" in reason:
            assert view.trump not in {card.suit for card in move.cards}
        elif "you can go on with" in reason:
            assert afters[0].to_move == seat
            assert any(isinstance(card, Card) and card.name in reason for card in afters[0].legal_moves)
        elif "on the board" in reason:
            assert afters[0].chips[seat] > position.chips[seat] and afters[0].to_move == seat
        else:
            continue
        checked += 1
        with speaking("uk"):
            assert answer.reason != reason
    assert checked


def test_chips_are_not_called_points():
    deal = Pamphile(["JC AD KD QD JD", "AS 8D 10H JH 7S", "QC KC 9S 10S 9D"])
    answer = hint(deal.view(0), 10)
    assert answer.best.value == 7
    assert "write off 5.00 points in this deal. You can expect to gain 2.00 chips." in hint_lines(answer)[1]
