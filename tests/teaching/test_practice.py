"""Every rule of every game. A released drill is pinned, so only those of the latest edition are swept."""

import hashlib
import json
from collections import Counter
from datetime import date
from pathlib import Path

import pytest

from mushka import GAMES, Card, Hand, House, Mushka, MushkaError, Record, speaking
from mushka.chance import Chance
from mushka.engine.games import TrickGame
from mushka.teaching.days import local_day
from mushka.teaching.exercises import Ask, Decide, FillChips, FillScore, FindFoul, MarkLegal, WhoTakes
from mushka.teaching.exercises.buying_facts import WorthKeeping
from mushka.teaching.exercises.sum_facts import MostToBuy
from mushka.teaching.practice import EXAM_LENGTH, Tutor, best_exam, exam, main_rules, question, rules
from mushka.teaching.practice.editions import MENDED
from mushka.teaching.progress import Attempt, Progress, now

SEEDS = range(12)
SWEEP = range(200)
SKILLS = [(name, rule) for name, game in GAMES.items() for rule in game.rules]
each_skill = pytest.mark.parametrize(("game", "rule"), SKILLS)
FINGERPRINTS = Path(__file__).with_name("practice-1.json")


def right_answers(exercise):
    return [answer for answer in exercise.answers() if exercise.mark(answer) == "right"]


def places(exercise, answer):
    """Where on the screen the answer is, counted from the left and from the right."""
    position = exercise.position
    if isinstance(exercise, FillScore):
        changes = [new - old for new, old in zip(exercise.numbers(answer), exercise.before, strict=True)]
        return [tuple(changes[exercise.you :] + changes[: exercise.you])]
    if isinstance(exercise, Ask):
        row, chosen = list(exercise.options), [answer]
    elif isinstance(exercise, MarkLegal) or (isinstance(exercise, Decide) and position.phase == "play"):
        row, chosen = position.hands[exercise.you], Hand(answer)
    else:
        row, chosen = list(exercise.answers()), [answer]
    return [tuple(row.index(each) - shift for each in chosen) for shift in (0, len(row))]


@each_skill
def test_questions_are_solvable_and_can_be_failed(game, rule):
    for exercise in (question(game, rule, seed) for seed in SEEDS):
        assert 0 < len(right_answers(exercise)) < len(list(exercise.answers())), exercise.id


@pytest.mark.parametrize(("game", "rule"), [skill for skill in SKILLS if skill[1] in MENDED[-1]])
def test_the_latest_editions_questions_cannot_be_guessed(game, rule):
    guesses, tables = Counter(), set()
    for seed in SWEEP:
        exercise = question(game, rule, seed)
        right = right_answers(exercise)
        assert 0 < len(right) < len(list(exercise.answers())), seed
        guesses.update({guess for a in right for guess in (a, exercise.spell(a), *places(exercise, a))})
        tables.add(exercise.position.dealt)
    assert len(tables) == len(SWEEP)
    assert guesses.most_common(1)[0][1] <= 0.6 * len(SWEEP), guesses.most_common(1)


def rules_at_work(exercise):
    """The rules that the engine itself cites for the right answer, or against the wrong ones."""
    position = exercise.position
    if isinstance(exercise, FindFoul):
        return {exercise.verdicts[int(exercise.solution()) - 1].rule}
    if isinstance(exercise, Ask) and isinstance(exercise.fact, MostToBuy):
        whole_hand = f"buy {position.hands[exercise.you]}" if isinstance(position, TrickGame) else "buy"
        return {exercise.fact.bought_up(position).judge(whole_hand).rule}
    if isinstance(exercise, Ask) and isinstance(exercise.fact, WorthKeeping):
        # A low trump is what a plain card is held against, so there the advice speaks of the rest of the hand.
        cards = exercise.fact.card if exercise.rule == "rule-6" or exercise.solution() == "keep" else None
        return {verdict.rule for verdict in position.advice(f"buy {cards or Hand(position.mover_hand)}")}
    if isinstance(exercise, FillChips | Ask):
        return {event.rule for event in position.events}
    if isinstance(exercise, FillScore):
        return {cause.rule for cause in (*position.score_lines, *position.events)}
    if isinstance(exercise, WhoTakes):
        return {position.taking_rule(exercise.trick.cards, position.trump, position.house)}
    return {position.judge(card).rule for card in position.hands[exercise.you]}


# Under these ids the engine cites a more general rule. The next test covers the special cards.
CITED_AS = {"spades-trump": "highest-trump", "lenturlu-buy": "wrong-phase"}
SPECIAL = {"rule-5", "mistigri-top", "pamphile-free", "pamphile-lead", "pamphile-top", "name-trumps"}
# The question is the rule itself, put to a table: how big is its pack, whose turn is it, who has won?
ASKED_OUTRIGHT = {"pack", "seats", "turn-up", "buying", "rule-9", "deal-limit", "score-sheet"}
ASKED_OUTRIGHT |= {"lenturlu-deal", "three-cards"}


@pytest.mark.parametrize(
    ("game", "rule"), [skill for skill in SKILLS if skill[1] not in SPECIAL | ASKED_OUTRIGHT]
)
def test_the_engine_cites_the_rule(game, rule):
    for exercise in (question(game, rule, seed) for seed in SEEDS):
        assert CITED_AS.get(rule, rule) in rules_at_work(exercise)


@pytest.mark.parametrize(
    ("game", "rule"),
    [
        ("mushka", "rule-5"),
        ("mistigri", "mistigri-top"),
        *(("pamphile", f"pamphile-{r}") for r in ("top", "free", "lead")),
    ],
)
def test_a_special_card_changes_the_answer_or_meets_the_limit_of_its_power(game, rule):
    for exercise in (question(game, rule, seed) for seed in SEEDS):
        position = exercise.position
        law = position.trump, position.house
        if isinstance(exercise, MarkLegal):
            plain = TrickGame.following(position.hands[exercise.you], position.trick, position.trump)
            assert set(Hand(exercise.solution())) != set(plain)
        else:
            trick = position.tricks[-1]
            assert position.favourite in trick.cards
            if trick.winning_card is position.favourite:
                assert TrickGame.taker(trick.cards, *law) is not position.favourite
            else:
                assert trick.winning_card.suit is position.trump


@each_skill
def test_every_answer_is_explained_in_both_languages(game, rule):
    for language, seed in [(language, seed) for language in ("en", "uk") for seed in range(6)]:
        exercise = question(game, rule, seed)
        with speaking(language):
            said = [exercise.question(), *exercise.hint_steps()]
            said += [exercise.feedback(answer).lines[0].text for answer in exercise.answers()]
        assert all(text and "{" not in text for text in said)


@pytest.mark.parametrize(
    ("game", "house"),
    [
        ("mushka", House(mushka_power="top", start=1)),
        ("mushka", House(mushka_power="all-aces", stake=0, max_deals=1)),
        ("mistigri", House(french_order=True, bonus=0, start=1000)),
        ("pamphile", House(bonus=3, start=10)),
        ("lenturlu", House(opening_king=True, fee=0)),
    ],
)
def test_house_rules_are_kept(game, house):
    for rule, seed in [(rule, seed) for rule in rules(game, house) for seed in range(12)]:
        exercise = question(game, rule, seed, house)
        assert exercise.position.house == house
        assert right_answers(exercise)


def fingerprint(exercises):
    texts = [
        [Record.of(e.position).dumps(), getattr(e, "moves", ""), e.you, list(e.answers()), right_answers(e)]
        for e in exercises
    ]
    return hashlib.sha256(json.dumps(texts).encode()).hexdigest()[:12]


def fingerprints():
    drills = {
        f"{g} {rule}": fingerprint(question(g, rule, seed, edition=1) for seed in range(24))
        for g, rule in SKILLS
    }
    return drills | {f"{name} test": fingerprint(exam(game, 1, edition=1)) for name, game in GAMES.items()}


def test_seeds_give_the_questions_that_links_and_hand_ins_rely_on():
    assert json.loads(FINGERPRINTS.read_text("utf-8")).items() <= fingerprints().items()


def test_a_variant_is_drilled_on_the_rules_that_it_inherits():
    class Family(Mushka):
        pass

    assert [exercise.rule in rules(Mushka) for exercise in exam(Family, 1)] == [True] * EXAM_LENGTH
    assert Tutor(Family, Progress()).next_rule(date.min, Chance(1)) in rules(Family)
    assert type(question(Family, "rule-5", 1).position) is Family


def test_a_rule_of_another_game_is_refused():
    with pytest.raises(MushkaError, match="Mushka has no rule “flush”"):
        question("mushka", "flush", 1)


def answered(exercises, right):
    return [Attempt(e.id, next(a for a in e.answers() if (e.mark(a) == "right") == right)) for e in exercises]


def test_practice_returns_to_the_rule_that_was_missed():
    progress = Progress()
    for rule in rules(Mushka):
        asked = [question(Mushka, rule, seed) for seed in range(3)]
        progress.add(
            *answered(asked, right=rule != "rule-5"), *answered(asked, right=True) if rule == "rule-5" else ()
        )
    tutor, today = Tutor(Mushka, progress), local_day(now(), 0)
    chosen = Counter(tutor.next_rule(today, Chance(seed)) for seed in range(100))
    assert chosen["rule-5"] > 80
    assert "rule-5" not in {tutor.next_rule(today, Chance(seed), after="rule-5") for seed in range(100)}
    assert (tutor.is_sure("rule-5"), tutor.is_sure("rule-1")) == (False, True)


def test_a_damaged_name_in_the_progress_is_passed_over():
    names = [
        "practice/mushka/flush/1",
        "practice/mushka/rule-1/x",
        "test/mushka/-1/1",
        "test/mushka/1/99",
        "",
    ]
    progress = Progress(Attempt(name, str(Card("AS"))) for name in names)
    assert not any(map(Tutor(Mushka, progress).results, rules(Mushka)))
    assert best_exam(progress, Mushka) is None


@pytest.mark.parametrize("game", GAMES.values())
def test_a_test_covers_the_main_rules_and_counts_only_first_tries(game):
    questions = exam(game, 7)
    assert len(questions) == EXAM_LENGTH
    assert len({e.rule for e in questions} & set(main_rules(game))) == min(EXAM_LENGTH, len(main_rules(game)))
    progress = Progress(answered(questions[:3], right=False) + answered(questions[:-1], right=True))
    assert best_exam(progress, game) is None
    progress.add(*answered(questions[-1:], right=True))
    assert best_exam(progress, game) == EXAM_LENGTH - 3
