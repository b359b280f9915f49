"""A bench runs the notebook's own cells."""

import subprocess
import sys

import nbformat
import pytest
from nbformat.v4 import new_code_cell, new_notebook

from mushka import Match, MushkaError
from mushka.coach import play_out
from mushka.play.saved_match import to_entry
from mushka.teaching.progress import Progress
from mushka_widgets.page import Page
from mushka_widgets.screens.laboratory import Bench, MyProgress

SHARED = "from mushka.coach import simulate\nfrom mushka.teaching.laboratory import chart\nseed = 0"
DEALS = "deals = simulate(deals={}, seed=seed)"
CHART = """table = deals.groupby(["bot", "seat"]).value.agg(mean="mean", margin="sem", count="count")
chart(table, "Seat", "Points", answer=("book", 3))"""


@pytest.fixture
def save(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)

    def notebook(*cells):
        made = [new_code_cell(c, metadata={"tags": [] if "Bench" in c else ["lab-only"]}) for c in cells]
        nbformat.write(new_notebook(cells=made), "laboratory.ipynb")

    return notebook


def test_the_button_runs_the_cells_as_they_were_last_saved(save):
    cells = [SHARED, 'Bench("mine", "How much?")', DEALS.format(20), CHART, "1 / 0", "%magic"]
    save(*cells)
    bench, frames = Bench(Page(), "mine"), []
    bench.connect(frames.append, lambda *message: None)
    assert "How much?" in bench.html and bench.table is None
    bench.tap("run", fields={"guess": "1,5"})
    first = bench.table
    assert first["count"].tolist() == [20] * 4 and list(first)[:4] == ["series", "case", "mean", "margin"]
    assert f"You predicted 1.5. The simulation gives {first['mean'][3]:.1f} ±" in bench.html
    assert any("Games so far: 20" in frame["html"] for frame in frames)
    assert all(frame["busy"] for frame in frames[:-1]) and not frames[-1]["busy"]
    bench.tap("run")
    assert not bench.table.equals(first)
    save(*cells[:2], DEALS.format(7), CHART)
    bench.tap("run")
    assert bench.table["count"].tolist() == [7] * 4


def test_a_cells_complaint_is_shown_and_the_bench_can_be_tried_again(save):
    save(SHARED, 'Bench("mine", "How much?")', DEALS.format(0), CHART)
    bench = Bench(Page(), "mine")
    bench.tap("run", fields={"guess": "1"})
    assert "must be a whole number" in bench.html and 'name="guess"' in bench.html and not bench.is_busy


def test_a_notebook_of_release_1_borrows_the_courses_cells(save):
    save('Bench("seats")', SHARED)
    bench = Bench(Page(), "seats")
    bench.tap("run", fields={"guess": "many"})
    assert "First write your prediction" in bench.html and bench.table is None
    bench.tap("run", fields={"guess": "1"})
    assert 1.4 < bench.table.set_index(["series", "case"])["mean"]["5 players", 4] < 2
    with pytest.raises(MushkaError, match="Choose from: chances, passing"):
        Bench(Page(), "sets")


def test_the_static_site_shows_the_stored_chart_after_the_prediction_and_needs_no_pandas(tmp_path):
    script = """
import sys
sys.modules.update(pandas=None, matplotlib=None, nbformat=None, PIL=None)
from mushka_widgets.page import Page, Venue
from mushka_widgets.screens.laboratory import Bench
bench = Bench(Page(venue=Venue(is_static=True)), "opening-king")
before = bench.html
bench.tap("run", fields={"guess": "50"})
print(ascii(before), ascii(bench.html), sep="\\n")
"""
    before, after = subprocess.check_output(
        [sys.executable, "-c", script], cwd=tmp_path, text=True
    ).splitlines()
    assert "Out of 100 deals" in before and "<img" not in before and "75.6" not in before
    assert "data:image/png;base64,iVBOR" in after and "<td>75.6</td>" in after and "You predicted 50" in after


def test_my_progress_follows_the_browser_or_reads_a_file(tmp_path):
    match = Match.start("mushka", 3, 1)
    entry = to_entry(match.at(play_out(match.position)), "book")
    mine = MyProgress(page := Page())
    assert mine.matches.empty and "Your progress arrives" in mine.html
    page.load({entry.key: entry.to_json()})
    assert len(mine.matches) == 3 and "Saved matches: 1." in mine.html
    (path := tmp_path / "mushka-progress.json").write_text(Progress([entry]).dumps())
    assert MyProgress(Page(), path).matches.equals(mine.matches)
