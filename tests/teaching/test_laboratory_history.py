from dataclasses import replace
from pathlib import Path

import pytest

from mushka import GAMES, Match, Mushka, MushkaError
from mushka.coach import book, play_out
from mushka.coach.simulation import play_match
from mushka.play.saved_match import to_entry
from mushka.teaching.laboratory.history import History
from mushka.teaching.practice import exam, question
from mushka.teaching.progress import Attempt, Progress


@pytest.mark.parametrize("game", GAMES)
def test_the_rows_of_a_match_are_its_score_sheet(game):
    match = play_match(Match.start(game, 4, 3, house={"max_deals": 3}), [book] * 4)
    table = History(Progress([to_entry(match, "book")])).matches
    sheet = table.pivot_table("score" if match.scores else "chips", "deal", "player")
    assert sheet.to_numpy().tolist() == [list(row) for row in match.sheet]
    assert table[table.you].seat.tolist() == [match.seat_of(0, n) for n in range(len(match.deals))]


def test_an_unfinished_deal_and_a_damaged_match_have_no_rows():
    match = Match.start("mushka", 3, 1)
    entry = to_entry(match.at(play_out(match.position)).next_deal(), "book")
    table = History(Progress([entry, replace(entry, id="other", moves="nonsense")])).matches
    assert table.deal.tolist() == [1, 1, 1]


def test_attempts_are_marked_again_and_an_unknown_one_leaves_gaps():
    exercise = question("pamphile", "follow-suit", 4)
    attempts = [Attempt(exercise.id, hints=1), Attempt(exercise.id, exercise.solution(), 1)]
    table = History(Progress([*attempts, Attempt("no/such", "AS", time=2**53 - 1)])).attempts
    assert table.standing[:2].tolist() == ["blank", "right"] and table.standing.isna()[2]
    assert table.loc[1, ["game", "rule", "hints"]].tolist() == ["pamphile", "follow-suit", 1]


def test_a_test_of_the_latest_edition_is_known_too():
    exercise = exam(Mushka, 7)[2]
    row = History(Progress([Attempt(exercise.id, exercise.solution())])).attempts.loc[0]
    assert (row.game, row.rule, row.standing) == ("mushka", exercise.rule, "right")


def test_every_attempt_in_a_file_of_version_1_is_known_and_marked():
    history = History.read(Path(__file__).parent / "progress-1.json")
    assert len(history.attempts) > 150 and history.attempts.standing.notna().all()
    assert history.matches.you.any()


def test_no_progress_gives_empty_tables_that_can_still_be_asked():
    history = History(Progress())
    assert history.matches.query("you").groupby("game").value.mean().empty
    assert history.attempts.groupby("rule").size().empty


def test_a_file_that_is_no_progress_is_named(tmp_path):
    (path := tmp_path / "notes.json").write_text("{}")
    with pytest.raises(MushkaError, match=r"notes\.json: This is not a progress file"):
        History.read(path)
