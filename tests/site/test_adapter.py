"""The site's adapter, bare."""

import json
from functools import partial

import pytest

from mushka import speaking
from mushka.i18n import set_language
from mushka_widgets.adapters.static.ahead import draw_page
from mushka_widgets.adapters.static.cell_outputs import run_cell
from mushka_widgets.adapters.static.markup import linked
from mushka_widgets.adapters.static.worker import Worker

QUIZ = """
from mushka import Mushka
from mushka.teaching.exercises import Decide
from mushka.teaching.prepared import prepared
from mushka_widgets import Quiz

hands = "AD KD 7C 8C 9H / {} 8D 10H JH 7S / QC KC 9S 10S 7H"
deals = [prepared(Mushka, hands.format(card), "keep, keep, keep, AD") for card in ("AS", "KS")]
Quiz(*(Decide(deal, id=f"mine/{number}") for number, deal in enumerate(deals)))
"""


@pytest.fixture(autouse=True)
def plan(tmp_path, monkeypatch):
    """A visit changes the working folder and the language, as it may in a worker of its own."""
    (tmp_path / "en").mkdir()
    (tmp_path / "en" / "quiz.json").write_text(json.dumps({"cells": [QUIZ], "lessons": []}))
    (tmp_path / "en" / "quiz.ipynb").write_text(json.dumps({"cells": []}))
    monkeypatch.chdir(tmp_path)
    with speaking("en"):
        yield tmp_path / "en" / "quiz.json"
    set_language("en")


def opened(plan, entries):
    worker = Worker(plan.parent.parent)

    def ask(**request):
        return json.loads(worker.answer(json.dumps(request))[0])

    ask(open="en/quiz", query="")
    ask(message={"open": {"learner": entries}})
    return ask


def saved(reply):
    return {key: text for sent in reply["messages"] for key, text in sent["message"].get("save", {}).items()}


def test_what_was_drawn_ahead_is_what_the_worker_answers(plan):
    steps = draw_page(plan, first_taps=12)["steps"]["0.0"]
    for card in ("AS", "8D", "10H"):
        tap = {"act": "move", "arg": card}
        reply = opened(plan, {})(screen="0.0", message=tap, seen=steps[0]["asked"], answered=True)
        assert (
            reply["frames"]["0.0"]["html"]
            == steps[steps[0]["next"][f"move {card}"]]["html"]
            != steps[0]["html"]
        )
        assert len(saved(reply)) == 1


def test_an_early_tap_never_lands_on_another_question_though_its_card_is_there_too(plan):
    seen = draw_page(plan)["steps"]["0.0"][0]["asked"]
    early = {"screen": "0.0", "message": {"act": "move", "arg": "8D"}, "seen": seen, "answered": False}
    first = opened(plan, {})(**early)
    assert saved(first) and not first["missed"]
    again = opened(plan, saved(first))(**early)
    assert again["missed"] and not saved(again)


def test_a_cell_shows_what_a_notebook_would():
    run = partial(run_cell, names={}, mount=lambda thing: thing)
    shown = run("from mushka import Hand\nprint('one')\ndisplay(Hand('AS'))\n2 + 2")
    assert shown[0]["text"] == "one\n"
    assert shown[1]["data"]["image/svg+xml"].startswith("<svg")
    assert shown[2]["data"] == {"text/plain": "4"}
    assert run("Hand('AS');") == []
    assert run("1 / 0") == [{"output_type": "error", "evalue": "ZeroDivisionError: division by zero"}]


@pytest.mark.parametrize(
    ("html", "on_site"),
    [
        ('<a href="play.ipynb?next=a.ipynb#b">', '<a href="play.html?next=a.ipynb#b">'),
        ('<a class="x" href="../uk/play.ipynb">', '<a class="x" href="../uk/play.html">'),
        ('<a href="https://example.org/mine.ipynb">', None),
        ('<p>&lt;a href="play.ipynb"&gt;</p>', None),
    ],
)
def test_only_links_to_our_notebooks_lead_to_pages(html, on_site):
    assert linked(html) == (on_site or html)
