"""Mending a drill, a bot or the matching of names changes nothing that is stored. The pins are release 1's."""

import json
from dataclasses import replace
from pathlib import Path

import pytest

from mushka import GAMES, Mushka, MushkaError, Suit
from mushka.classroom import Assignment, HandIn, Paper
from mushka.classroom.assignment import hand_in as handin
from mushka.classroom.assignment.name_folding import folded
from mushka.classroom.rosters import names
from mushka.coach import Book, play_out
from mushka.teaching.practice import (
    EDITION,
    Tutor,
    best_exam,
    editions,
    exam,
    question,
    questions,
    trick_drills,
)
from mushka.teaching.progress import Attempt, Progress
from tests.teaching.pinning import DUTIES, HOUSES, heading, section

PINS = Path(__file__).with_name("pins")
HAND_INS = json.loads((PINS / "hand-ins-1.json").read_text("utf-8"))
ALL_ACES = {"mushka_power": "all-aces"}
TABLES = [(game, house) for game, houses in HOUSES.items() for house in houses]


def pinned(game, house, edition):
    lines = {}
    for number in range(1, edition + 1):
        for block in (PINS / f"edition-{number}.txt").read_text("utf-8").split("\n\n"):
            top, *rest = block.split("\n")
            lines |= {line.split()[0]: line for line in rest if top == heading(game, house)}
    return list(lines.values())


@pytest.mark.parametrize("edition", range(1, EDITION + 1))
@pytest.mark.parametrize(("game", "house"), TABLES, ids=str)
def test_a_seed_keeps_its_question_under_every_house_rule(game, house, edition):
    assert section(game, house, edition) == pinned(game, house, edition)


@pytest.mark.parametrize("game", [name for name, game in GAMES.items() if game.has_tricks])
def test_a_seed_keeps_its_question_under_the_duties_and_another_remise(game):
    block = "\n".join([heading(game, DUTIES), *section(game, DUTIES, 2)])
    assert block in (PINS / "duties-2.txt").read_text("utf-8").strip().split("\n\n")


def test_every_house_rule_is_pinned():
    for name, game in GAMES.items():
        houses = [*HOUSES[name], DUTIES if game.has_tricks else {}]
        assert {option for house in houses for option in house} == set(game.options)


def mend_every_drill(monkeypatch):
    def mended(dealer):
        dealer.any(1, 2)  # One more draw, and so other cards.
        return trick_drills.overtaking(dealer)

    monkeypatch.setattr(editions, "MENDED", [*editions.MENDED, dict.fromkeys(Mushka.rules, mended)])
    assert (
        question(Mushka, "rule-5", 1, edition=EDITION + 1).position != question(Mushka, "rule-5", 1).position
    )


def let_the_book_play_otherwise(monkeypatch):
    before = play_out(deal := Mushka.deal(4, 1)).moves
    monkeypatch.setattr(Book, "__call__", lambda _book, view, _chance=None: view.legal_moves[-1])
    monkeypatch.setattr(Book, "chooser", lambda _book: lambda _position, legal: legal[-1])
    assert play_out(deal).moves != before


def match_names_otherwise(monkeypatch):
    """The functions' own code is changed, so that it shows wherever they were imported."""
    monkeypatch.setattr(names.name_key, "__code__", (lambda name: name[:1]).__code__)
    monkeypatch.setattr(names.words.__wrapped__, "__code__", (lambda name: (name[:1],)).__code__)


@pytest.fixture(params=[mend_every_drill, let_the_book_play_otherwise, match_names_otherwise])
def mending(request, monkeypatch):
    caches = questions._question, handin._assignment, names.words, names._without_patronymic
    for cache in caches:
        cache.cache_clear()
    request.param(monkeypatch)
    yield
    for cache in caches:
        cache.cache_clear()


@pytest.mark.usefixtures("mending")
def test_hand_ins_keep_their_seals_and_marks():
    for stored in HAND_INS:
        work = HandIn.loads(stored["hand-in"])
        how = "".join("R" if o.unaided else "M" if o.solved else "W" for o in Paper.of(work).outcomes)
        assert (how, work.assignment.id, folded(work.name)) == (stored["how"], stored["id"], stored["folded"])


@pytest.mark.usefixtures("mending")
def test_links_keep_their_questions():
    assert section("mushka", {}, 1) == pinned("mushka", {}, 1)
    assert section("mushka", ALL_ACES, EDITION) == pinned("mushka", ALL_ACES, EDITION)


def test_progress_keeps_its_results_in_every_edition(monkeypatch):
    def solved(edition):
        asked = [*exam(Mushka, 7, edition), question(Mushka, "pack", 7, edition=edition)]
        return Progress(Attempt(exercise.id, exercise.solution()) for exercise in asked)

    stored = [solved(1), solved(EDITION)]
    mend_every_drill(monkeypatch)
    for progress in (*stored, solved(EDITION + 1)):
        assert (best_exam(progress, Mushka), Tutor(Mushka, progress).results("pack")) == (10, [True])
    questions._question.cache_clear()


def test_new_work_names_its_edition_and_a_newer_one_is_refused():
    old = HandIn.loads(HAND_INS[0]["hand-in"]).assignment
    new = Assignment.loads(replace(old, edition=EDITION).code())
    assert (old.edition, new.edition) == (1, EDITION) and new.id != old.id
    assert [new.question("Ann", n).position for n in range(10)] != [
        old.question("Ann", n).position for n in range(10)
    ]
    with pytest.raises(MushkaError, match="newer version"):
        Assignment.from_dict(new.to_dict() | {"e": EDITION + 1})


def test_under_all_aces_rule_5_is_mostly_asked_about_hearts_and_never_calls_their_ace_safe():
    asked = [question(Mushka, "rule-5", seed, ALL_ACES, edition=2) for seed in range(120)]
    assert 80 <= sum(exercise.position.trump is Suit.HEARTS for exercise in asked) <= 100
    assert all("hearts too" in e.question() and "safe" not in " ".join(e.hint_steps()) for e in asked)


def test_nobody_buys_again_after_the_foul_buy_that_is_to_be_found():
    def is_repeated(asked):
        foul = int(asked.solution()) - 1
        moves = [(at.mover, move) for at, move in zip(asked.moments, asked.moves.split(", "), strict=False)]
        return moves[foul] in moves[foul + 1 :]

    assert any(is_repeated(question("lenturlu", "lenturlu-buy", seed, edition=2)) for seed in range(40))
    for rule in ("lenturlu-buy", "buy-needless", "buy-closed"):
        assert not any(is_repeated(question("lenturlu", rule, seed)) for seed in range(40))
