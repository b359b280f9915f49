"""Puzzles and questions of judgement, which come from frozen banks."""

import hashlib
import json
from datetime import date, timedelta
from pathlib import Path

import pytest

from mushka import GAMES, Card, House, Lenturlu, Mushka, MushkaError, Rank, Suit, speaking
from mushka.chance import Chance
from mushka.classroom import Assignment, Gradebook, HandIn, Paper, Skill
from mushka.coach import Book, hint, seasoned, thumb
from mushka.coach.hints import finish, weighing
from mushka.engine.moves import PASS, read_move
from mushka.engine.naming import short_name
from mushka.teaching.exercises import StayOrPass
from mushka.teaching.lesson import find_lesson, read_lesson
from mushka.teaching.lesson.reading import as_in_course, notebook_of
from mushka.teaching.practice import JUDGEMENTS, PUZZLES, daily_puzzle, question, questions, skills
from mushka.teaching.practice.bank import bank, symmetries
from mushka_widgets.screens.classroom.printing import key, worksheet
from mushka_widgets.screens.classroom.work_form import filled, read_form, work_form
from tests.classroom.pupils import did
from tests.teaching.pinning import written
from tools.banks import as_obedient

PINS = Path(__file__).with_name("pins") / "banks-3.json"
TRICK_GAMES = [game for game in GAMES.values() if game.has_tricks]
WORK = Assignment(tuple(Skill("mushka", skill) for skill in JUDGEMENTS), 12, seed=5)


def pin(game):
    """A digest of each skill's entries, and of the questions of two seeds."""
    asked = {skill: [written(question(game, skill, seed)) for seed in (1, 987_654)] for skill in bank(game)}
    return {s: hashlib.sha256(repr((bank(game)[s], asked[s])).encode()).hexdigest()[:8] for s in asked}


@pytest.mark.parametrize("game", GAMES)
def test_a_seed_keeps_its_question_and_its_key_however_the_bots_play(game, monkeypatch):
    questions._question.cache_clear()
    monkeypatch.setattr(Book, "__call__", lambda _bot, view, _chance=None: view.legal_moves[-1])
    monkeypatch.setattr(Book, "chooser", lambda _bot: lambda _position, legal: legal[-1])
    assert pin(GAMES[game]) == json.loads(PINS.read_bytes())[game]


@pytest.mark.parametrize("skill", PUZZLES)
@pytest.mark.parametrize("game", GAMES.values())
def test_only_one_first_card_solves_a_puzzle_in_any_suits(game, skill):
    size = len(bank(game)[skill])
    for seed in range(0, 6 * (size + 1), size + 1):
        puzzle = question(game, skill, seed)
        good = puzzle.search.good_moves(puzzle.position)
        assert len({card.rank for card in good} if game is Lenturlu else good) == 1, seed
        assert len(puzzle.scene().shown) == puzzle.position.players - 1


@pytest.mark.parametrize("game", TRICK_GAMES)
def test_an_entry_comes_again_only_in_other_suits(game):
    size, first = len(bank(game)["judge-card"]), question(game, "judge-card", 0).position
    laps = len(symmetries(first))
    assert len({question(game, "judge-card", lap * size).position.hands for lap in range(laps)}) == laps > 1


@pytest.mark.parametrize("game", TRICK_GAMES)
def test_the_hint_agrees_with_the_keys_in_any_suits(game):
    for seed in (1001, 2002, 3003):
        card = question(game, "judge-card", seed)
        assert card.mark(str(hint(card.position.view(card.you), 80).best.move)) == "right", seed
        stay = question(game, "judge-stay", seed)
        view = stay.position.view(stay.you)
        swap = max((m for m in view.legal_moves if m != PASS), key=lambda move: swap_merit(view, move))
        best = finish(weighing(view, [PASS, swap], 120, Chance(seed))).best.move
        assert stay.solution() == ("pass" if best == PASS else "keep"), seed


def swap_merit(view, move):
    return sum(-1 if card.suit is view.trump or card.rank.name == "ACE" else 1 for card in move.cards)


@pytest.mark.parametrize("skill", JUDGEMENTS)
@pytest.mark.parametrize("game", TRICK_GAMES)
def test_every_judgement_hides_the_hands_can_be_failed_and_has_a_right_answer(game, skill):
    for seed in range(len(bank(game)[skill])):
        asked = question(game, skill, seed)
        allowed = [asked.goal.allows(move) for move in asked.goal.losses]
        assert 0 < sum(allowed) <= len(allowed) / 2 and not asked.scene().shown, seed


def test_the_numbers_of_a_wrong_answer_do_not_give_the_right_one_away():
    asked = question(Mushka, "judge-swap", 1)
    wrong = next(answer for answer in asked.answers() if asked.mark(answer) == "unwise")
    assert [name for name, _loss in asked.feedback(wrong).figures] == [asked.spell(wrong)]
    told = asked.feedback(asked.solution())
    assert len(told.figures) == 5 and "trumps" in told.lines[0].text


def test_the_coach_measures_a_lessons_question_whose_cards_were_changed(tmp_path):
    original = find_lesson("play-well")["stay"].exercises[0]
    text = notebook_of("play-well").read_text("utf-8")
    assert "losses=" not in text and original.solution() == "pass"
    notebook = json.loads(text)
    for cell in notebook["cells"]:
        cell["source"] = "".join(cell["source"]).replace("KC QC KD QD JS", "AH KH QH JH 10H")
    (copy := tmp_path / "play-well.ipynb").write_text(json.dumps(notebook))
    served = read_lesson(copy)["stay"].exercises[0]
    in_lab = as_in_course(StayOrPass(served.position, id=original.id))
    assert served.solution() == in_lab.solution() == "keep" and served.mark("pass") == "unwise"
    assert as_in_course(StayOrPass(original.position, id=original.id)).losses == original.losses


def test_the_count_is_worked_out_after_an_answer_but_not_in_a_hint():
    asked = find_lesson("play-well")["stay"].exercises[2]
    assert asked.feedback("keep").lines[0].text.endswith("Here it is 4 against 6, so pass.")
    assert "against" not in " ".join(asked.hint_steps())


def test_a_right_answer_that_departs_from_the_rule_of_thumb_is_told_so():
    for asked in (question(Mushka, "judge-swap", seed) for seed in range(20)):
        usual = seasoned(asked.position.view(asked.you))
        for move in filter(asked.goal.allows, asked.goal.losses):
            assert ("gives another move" in asked.feedback(str(move)).lines[0].text) == (move != usual)


def test_judgement_is_marked_from_a_hand_in_however_the_bots_play(monkeypatch):
    code = did("Ann Lee", "RRW" * 4, WORK).code()
    questions._question.cache_clear()
    monkeypatch.setattr(Book, "__call__", lambda _bot, view, _chance=None: view.legal_moves[-1])
    assert Gradebook(WORK, [Paper.of(HandIn.loads(code))], None).marks("first", "percent") == [67]


def test_the_days_puzzle_is_new_each_day_and_has_a_link():
    days = [date(2027, 1, 1) + timedelta(number) for number in range(28)]
    assert len({daily_puzzle(day).position.hands for day in days}) == 28
    _practice, game, skill, stamp = daily_puzzle(days[0]).id.split("/")
    assert question(game, skill, int(stamp.partition("e")[0])).position is daily_puzzle(days[0]).position


def test_house_rules_that_change_a_deal_leave_the_banks_out():
    assert set(JUDGEMENTS + PUZZLES) <= set(skills(Mushka, House(stake=2)))
    with pytest.raises(MushkaError, match=r"Judgement: stay or pass.*under these house rules"):
        Assignment(WORK.skills, 3, house=House(remise=3))


def test_a_teacher_sets_judgement_on_the_form_and_prints_it_with_its_key():
    assert 'name="mushka/judge-swap"' in str(work_form(filled(WORK), [], None, has_added=False))
    assert Assignment.loads(read_form(filled(WORK), [], []).code()).skills == WORK.skills
    assert len({WORK.question("Ann", place).position.hands for place in range(12)}) == 12
    assert str(worksheet(WORK, "Ann")).count("Stay in") == 4
    swap = WORK.question("Ann", next(n for n in range(12) if WORK.question("Ann", n).rule == "judge-swap"))
    assert f"<b>{swap.spell(str(seasoned(swap.position.view(swap.you))))}.</b>" in key(WORK, "Ann")
    with speaking("uk"):
        first = WORK.question("Ann", 0)
        assert first.spell(first.solution()) in str(key(WORK, "Ann"))


@pytest.mark.parametrize("game", TRICK_GAMES)
def test_whoever_obeys_the_words_of_a_rule_of_thumb_is_right(game):
    for seed in range(len(bank(game)["judge-card"])):
        asked = question(game, "judge-card", seed)
        assert all(map(asked.goal.allows, as_obedient(asked.position, read_move(asked.solution())))), seed
        gone = [short_name(card) for trick in asked.position.tricks for card in trick.cards]
        assert all(name in "".join(asked.givens()) for name in gone), seed
    for seed in range(len(bank(game)["judge-swap"])):
        asked = question(game, "judge-swap", seed)
        said, view = asked.feedback(asked.solution()).lines[0].text, asked.position.view(asked.you)
        assert said == thumb(view).sentence, seed
        if said.startswith("Keep"):
            kept = {c for c in view.hand if c.suit is view.trump or (c.rank is Rank.ACE and "aces" in said)}
            kept -= {Card("AC")} if "other three suits" in said and view.trump is not Suit.CLUBS else set()
            kept |= {game.favourite} if "Mistigri" in said or "Pamphile" in said else set()
            swapped = set(view.hand) - kept
            assert len(swapped) > view.stock_size or set(read_move(asked.solution()).cards) == swapped, seed
