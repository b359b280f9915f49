"""What feedback claims is held against the engine, for every answer to every exercise and many drills."""

import re

import pytest

from mushka import GAMES, Card, Lenturlu, Mistigri, Mushka, Pamphile
from mushka.coach import play_out
from mushka.coach.goals import Advised, CollectNow, Legal, TakeTrick, WriteOff
from mushka.engine.moves import BUY, PASS
from mushka.teaching.exercises import Ask, Decide, FillChips, FillScore, MarkLegal, WhoTakes
from mushka.teaching.exercises.facts import NextToMove
from mushka.teaching.lesson import LESSONS, find_lesson
from mushka.teaching.practice import question, rules
from mushka.teaching.prepared import prepared

CARD = r"[Tt]he (\w+ of \w+)"


def hand(p):
    return p.hands[p.to_move]


def cards(p):
    return [move for move in p.legal_moves if isinstance(move, Card)]


def named(text):
    return set(map(Card, re.findall(CARD, text)))


def is_suit(word, suit):
    return word.lower() == suit.name.lower()


def last(p):
    return p.tricks[-1]


CLAIMS = {
    r"you can only pass or buy": lambda p: set(p.legal_moves) == {PASS, BUY},
    r"fits, so you must pass": lambda p: list(p.legal_moves) == [PASS],
    r"No card of yours fits": lambda p: not cards(p),
    r"let you buy here": lambda p: BUY in p.legal_moves,
    r"so you may pass": lambda p: PASS in p.legal_moves,
    r"its holder may not pass": lambda p: PASS not in p.legal_moves,
    r"so any card will do": lambda p: set(cards(p)) == set(hand(p)),
    r"You lead, so": lambda p: p.phase == "lead" or not p.trick,
    r"You may lead any card but (.*)": lambda p, barred: named(barred) == set(hand(p)) - set(cards(p)),
    rf"^{CARD} may not be played": lambda p, card: Card(card) not in p.legal_moves,
    r"^(\w+) were led, and (.*) follows? suit": lambda p, suit, following: (
        is_suit(suit, p.trick[0].suit) and {card.suit for card in named(following)} == {p.trick[0].suit}
    ),
    r"(\w+) were led and you hold": lambda p, suit: is_suit(suit, p.trick[0].suit),
    r"You have no (\w+), so": lambda p, suit: not any(is_suit(suit, card.suit) for card in hand(p)),
    rf"Apart from {CARD} you have no (\w+)": lambda p, card, suit: (
        [c for c in hand(p) if is_suit(suit, c.suit)] == [Card(card)]
    ),
    r"calls for (\w+)\.$": lambda p, suit: p.trick[0] is p.favourite and is_suit(suit, p.trump),
    r"the next rank, and any (\w+) will do": lambda p, rank: (
        Card(f"{rank} of clubs").rank % 13 == (p.view(0).run[-1].rank + 1) % 13
    ),
    r"The trump ace lies in the trick": lambda p: Card(f"A{p.trump}") in p.trick,
    rf"^{CARD} is neither of the suit led nor": lambda p, card: (
        Card(card).suit not in (last(p).cards[0].suit, p.trump)
    ),
    rf"A higher card of the same suit beats {CARD}": lambda p, card: any(
        p.taker((Card(card), other), p.trump, p.house) is not Card(card)
        for other in last(p).cards
        if other.suit is Card(card).suit
    ),
    rf"^{CARD} is of the suit led, but somebody has trumped": lambda p, card: (
        Card(card).suit is last(p).cards[0].suit is not p.trump and p.trump in {c.suit for c in last(p).cards}
    ),
    r"A special rule of this game": lambda p: (
        p.taking_rule(last(p).cards, p.trump, p.house) not in ("highest-card", "highest-trump")
    ),
    rf"Nobody held {CARD}": lambda p, card: not any(Card(card) in h for at in p.line for h in at.hands),
}


def false_claims(exercise, met):
    said = list(exercise.givens())
    for answer in exercise.answers():
        if "," not in answer:  # Later moves are made in other positions.
            said += [line.text for line in exercise.feedback(answer).lines if line.text != exercise.moral]
    for text in set(said):
        for pattern, holds in CLAIMS.items():
            if claim := re.search(pattern, text):
                met.add(pattern)
                if not holds(exercise.position, *claim.groups()):
                    yield exercise.id, text


def test_every_claim_is_true_of_the_cards():
    exercises = [exercise for name in LESSONS for exercise in find_lesson(name).exercises]
    exercises += [question(game, rule, seed) for game in GAMES for rule in rules(game) for seed in range(6)]
    for game in GAMES.values():
        line = play_out(game.deal(4, 1)).line
        exercises += [
            kind(position)
            for position in line[:-1][:25]
            for kind in (Decide, MarkLegal)
            if kind is Decide or position.phase != "buy"
        ]
    kinds, met = (Decide, FillScore, MarkLegal, WhoTakes), set()
    assert [fault for e in exercises if isinstance(e, kinds) for fault in false_claims(e, met)] == []
    assert met == set(CLAIMS)


def said(exercise, answer):
    return [line.text for line in exercise.feedback(answer).lines]


def test_with_a_king_next_nobody_is_told_to_buy():
    position = prepared(Lenturlu, "QH / 2S 2H 2D 2C 3S 3H 3D 3C 4S 4H 4D 4C 5S 5H 5D / KS KH KD KC", "QH")
    assert said(MarkLegal(position), "none")[0] == "No card of yours fits, so you must pass."


def test_right_answers_what_was_asked_before_any_trick():
    position = prepared(Mushka, "AS AC KC KS AH / AD KD QD JD 10D / 7C 8C 7S 8S 7D", "keep, keep")
    escape = Decide(position, WriteOff(0), offer=("pass", "keep"))
    assert said(escape, "pass") == ["You pass, and so escape the remise."]
    assert escape.feedback("pass").sequel[0] == position.play("pass")
    assert said(Decide(position, Legal()), "pass")[0] == "You do not hold the ace of spades, so you may pass."
    assert said(Decide(position.play("keep", "AC"), TakeTrick()), "AD")[0].startswith("You take the trick.")


@pytest.mark.parametrize(("answer", "words"), [("KC", "1 card was"), ("none", "2 cards were")])
def test_marking_says_that_a_card_was_left_unmarked(answer, words):
    position = prepared(Mushka, "7C / AS AC KC KS AH / 10D", "keep, keep, keep, 7C")
    assert said(MarkLegal(position), answer)[0] == f"{words} left unmarked."


def test_pamphile_is_not_said_to_be_a_lead_of_trumps():
    position = prepared(Pamphile, "JC / 8D 7S 8S 9S 10S / 10D", "conceal, keep, keep, keep, JC")
    assert "calls for" in said(MarkLegal(position), "8D")[0]


def test_a_lone_player_is_said_to_hold_the_mushka_that_he_never_played():
    position = prepared(Mushka, "AS / 7C / 10D", "keep, pass, pass")
    assert FillScore(position).givens() == ["You held the ace of spades."]


def test_a_right_marking_names_every_card_that_follows_suit():
    position = prepared(Mushka, "7C / AS AC KC KS AH / 10D", "keep, keep, keep, 7C")
    assert said(MarkLegal(position), "AC KC") == [
        "Clubs were led, and the king of clubs and the ace of clubs follow suit."
    ]


def test_only_the_card_that_would_have_won_is_told_of_the_special_rule():
    position = prepared(Mistigri, "QC / AC / KC 8D", "keep, keep, keep, QC, AC, KC")
    assert said(WhoTakes(position), "QC") == ["A higher card of the same suit beats the queen of clubs."]
    assert said(WhoTakes(position), "AC")[0].startswith("A special rule")


def test_a_payment_is_told_once():
    position = prepared(Pamphile, "JC / 8D / 10D")
    assert " ".join(said(Decide(position, CollectNow()), "announce")).count("2 chips") == 1


def test_the_next_leader_is_given_with_the_reason():
    position = prepared(Mushka, "7C / AC / 8C 10D", "keep, keep, keep, 7C, AC, 8C")
    assert said(Ask(position, NextToMove()), "1") == ["Fox took the trick, and so leads."]


def test_wrong_numbers_are_named_with_the_rule_and_not_the_sum():
    score = FillScore(prepared(Mushka, "7C / 8C / 10D", "pass, keep, pass"))
    assert said(score, "24 25 25") == [
        "Count again for yourself and Fox.",
        "Each trick that you take counts one point. Everybody starts at 25 and writes points off.",
    ]
    assert said(score, "25 20 24") == ["Count again for Owl.", "This deal changes nothing there."]
    short = FillScore(prepared(Mushka, "7C / 8C / 10D", "pass, keep, pass", start=10))
    assert said(short, "9 10 10")[1].endswith("At this table everybody starts at 10.")
    told = said(FillChips(prepared(Lenturlu, "10D / JH QC / KC", "10D, JH, QC, KC")), "-30 -30 85")
    assert told[:2] == ["Count again for Owl.", "Everybody stakes 25 chips on the board."]
    assert "85" not in " ".join(told)


def test_a_move_after_the_end_of_an_answer_makes_it_wrong():
    exercise = Decide(prepared(Lenturlu, "4C / 5D 6D /", "4C"))
    assert [exercise.mark(answer) for answer in ("5D", "5D, 6D")] == ["right", "wrong"]


def test_the_moral_waits_for_a_right_answer():
    exercise = WhoTakes(prepared(Mushka, "7C / AC / 8C 10D", "keep, keep, keep, 7C, AC, 8C"), moral="So.")
    assert [said(exercise, answer)[-1] == "So." for answer in ("AC", "7C")] == [True, False]


def test_advice_that_cost_nothing_is_said_to_have_cost_nothing():
    position = prepared(Mushka, "AH KH QH JH 10H / 7C / 9H", "keep, keep, keep")
    assert said(Decide(position, Advised()), "AH")[-1].endswith("it happens to cost nothing.")
