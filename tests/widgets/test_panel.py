"""The messages between a panel and the browser."""

import gc
import re
from types import SimpleNamespace

import ipywidgets
import pytest
import traitlets
from ipywidgets.widgets.widget import _instances

import mushka_widgets
from mushka import Hand, Match, Mushka, speaking
from mushka.teaching.exercises import WhoTakes
from mushka_widgets import Chapter, HandPicker, Quiz, Replay, ScoreSheet, Table
from mushka_widgets.adapters.jupyter.runtime import runtime
from mushka_widgets.html import h
from mushka_widgets.page import Page
from mushka_widgets.screen import Screen
from tests.widgets.kernel import page

DEAL = Mushka(["AD KD 7C 8C 9H", "AS 8D 10H JH 7S", "QC KC 9S 10S 9D"]).play("keep", "keep", "keep")


def from_browser(panel, message):
    panel._handle_custom_msg(message, [])


def test_a_tap_aimed_at_an_old_picture_is_dropped():
    table = Table(DEAL)
    rev = table.frame["rev"]
    from_browser(table, {"act": "move", "arg": "KD", "rev": rev})
    from_browser(table, {"act": "move", "arg": "8D", "rev": rev})
    assert table.position == DEAL.play("KD")


def test_what_a_tap_saves_travels_with_its_frame(monkeypatch):
    quiz, sent = Quiz(WhoTakes(DEAL.play("KD", "8D", "9D"), id="own/trick")), []
    monkeypatch.setattr(runtime(), "send", sent.append)
    from_browser(quiz, {"act": "answer", "arg": "KD", "rev": quiz.frame["rev"]})
    ((attempt,), (told,)) = (page().progress, quiz.frame["told"])
    assert (list(told["save"]), sent) == ([attempt.key], [])
    quiz.tap("retry")
    page().note("game", "mushka")
    assert "told" not in quiz.frame and len(sent) == 1


@pytest.mark.parametrize(
    "message", [None, [], {"act": ["x"]}, {"act": "move", "arg": {}}, {"picked": [1], "fields": 3}]
)
def test_a_strange_message_changes_nothing(message):
    table = Table(DEAL)
    from_browser(table, message and {**message, "rev": table.frame["rev"]})
    assert table.position is DEAL
    assert "went wrong" not in table.html


class Broken(Screen):
    def draw(self):
        return "table"

    def do_fail(self, _arg):
        raise KeyError("secret")


def test_a_failing_handler_tells_the_learner_plainly_and_fails_a_test(capsys):
    broken, sent = Broken(Page()), []
    broken.send = lambda message, _buffers: sent.append(message)
    broken.receive({"act": "fail", "rev": broken.frame["rev"]})
    assert "Something went wrong" in broken.html
    assert "secret" not in broken.html
    assert "KeyError" in sent[0]["failure"]
    assert "KeyError" in capsys.readouterr().err
    with pytest.raises(KeyError):
        broken.tap("fail")


def test_taps_make_no_new_widgets():
    table = Table(DEAL)
    count = len(_instances)
    for _ in range(100):
        table.tap("move", "KD")
        table.tap("undo")
    assert len(_instances) == count


def test_a_cell_run_again_closes_the_widgets_of_its_last_run(monkeypatch):
    def run_cell(run):
        request = {"metadata": {"cellId": "the cell"}, "header": {"msg_id": run}}
        shell = SimpleNamespace(kernel=SimpleNamespace(get_parent=lambda: request))
        monkeypatch.setattr("mushka_widgets.adapters.jupyter.reruns.get_ipython", lambda: shell)
        Table(DEAL), Chapter("basics").exercises("suits")
        gc.collect()
        return len(_instances), len(page().screens)

    assert {run_cell(run) for run in range(5)} == {(len(_instances), 2)}


def test_a_widget_keeps_the_language_it_was_made_in():
    with speaking("uk"):
        table = Table(DEAL)
    table.tap("move", "AS")
    assert "туза пік" in table.html
    assert "uk" in runtime().sprites


def test_widgets_compose_with_ipywidgets():
    replay, slider = Replay(DEAL.play("KD", "8D")), ipywidgets.IntSlider(max=9)
    ipywidgets.VBox([replay, slider])
    ipywidgets.link((slider, "value"), (replay, "step"))
    slider.value = 4
    assert "You lead the king of diamonds" in replay.html
    replay.tap("step", 5)
    assert slider.value == 5


def test_a_hand_reports_what_is_selected():
    picker, heard = HandPicker("AS KD 7C"), []
    picker.observe(lambda change: heard.append(change.new), "selected")
    picker.tap("toggle", "KD")
    picker.cards = "KD 9H"
    assert heard == [Hand("KD")]
    assert 'data-card="9H"' in picker.html


def test_a_table_for_one_seat_shows_no_other_hand_and_moves_for_nobody_else():
    table = Table(DEAL, seat=1)
    table.tap("move", "KD")
    assert table.position is DEAL
    assert "king of diamonds" not in table.html
    assert "king of diamonds" in Table(DEAL, seat=0).html


def test_the_score_sheet_has_tricks_left_of_the_stem_and_remises_right():
    match = Match.start("mushka", 3, seed=2).play("keep", "keep", "keep")
    while not match.position.is_over:
        match = match.play(match.position.legal_moves[0])
    columns = ScoreSheet(match).html.split("mk-sheet-name")[1:]
    assert {change > 0 for change in match.sheet[0]} == {True, False}
    for column, change in zip(columns, match.sheet[0], strict=True):
        assert re.search(f"{'Losses' if change > 0 else 'Gains'}:</span><div[^>]*>{abs(change)}<", column)
        assert f"= </span>{25 + change}<" in column


def test_text_stays_text():
    assert h("p", "<b>", title='"><i>') == '<p title="&quot;&gt;&lt;i&gt;">&lt;b&gt;</p>'


def test_every_public_name_exists():
    assert all(callable(getattr(mushka_widgets, name)) for name in mushka_widgets.__all__)


def test_observers_hear_only_the_value_that_a_trait_takes():
    replay, heard = Replay(DEAL.play("KD"), step=1), []
    replay.observe(lambda change: heard.append((change.old, change.new, change.owner.html)), "step")
    replay.step = 99
    assert heard == [(1, replay.step, Replay(DEAL.play("KD"), step=replay.step).html)]
    assert 1 < replay.step < 99


def test_traits_can_be_given_as_keywords_and_set_together():
    picker = HandPicker("AS KD", selected="KD", layout={"width": "20em"})
    assert (picker.screen.selected, picker.layout.width) == (Hand("KD"), "20em")
    with picker.hold_trait_notifications():
        picker.cards, picker.selected = "7C 8C", "8C"
    assert (picker.cards, picker.selected) == (Hand("7C 8C"), Hand("8C"))
    assert picker.html == HandPicker("7C 8C", selected="8C").html
    with pytest.raises(traitlets.TraitError):
        Table(DEAL).position = "AS"


def test_a_subclass_has_its_own_arguments_traits_and_observers():
    class Counting(Table):
        moves = traitlets.Int()

        def __init__(self, name):
            self.name = name
            super().__init__(DEAL, seat=0)

        @traitlets.observe("position")
        def count(self, change):
            self.moves = len(change.new.moves)

    table = Counting("mine")
    table.tap("move", "KD")
    assert isinstance(table, Table)
    assert (table.name, table.moves) == ("mine", 4)


def test_a_screens_attribute_is_set_through_its_widget():
    table = Table(DEAL)
    table.problem = "Mind the trumps."
    table.redraw()
    assert "Mind the trumps." in table.html
