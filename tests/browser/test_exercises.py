"""One exercise of each kind, in Voila and in Lab."""

import nbformat
import pytest
from playwright.sync_api import expect

from mushka.teaching.exercises import Ask, Decide, FillScore, FindFoul, MarkLegal, PlayOut, WhoTakes
from mushka.teaching.lesson import find_lesson
from tests.browser.pages import run_all_cells, tap
from tests.browser.playing import give
from tests.servers import ROOT

KINDS = {
    "play a card": lambda e: type(e) is Decide and e.position.phase == "play",
    "pass, keep or buy": lambda e: type(e) is Decide and e.position.phase == "buy",
    "mark every legal card": lambda e: type(e) is MarkLegal,
    "who takes this trick": lambda e: type(e) is WhoTakes,
    "fill in the score": lambda e: type(e) is FillScore,
    "find the foul": lambda e: type(e) is FindFoul,
    "choose an answer": lambda e: type(e) is Ask,
    "play it out": lambda e: type(e) is PlayOut,
}


def test_each_kind_of_exercise_refuses_a_wrong_answer_and_passes_a_right_one(visit):
    page, lesson = visit("mushka"), find_lesson("mushka")
    quiz = page.locator(".mk-stage")
    for kind, fits in KINDS.items():
        anchor, exercise, _section = next(step for step in lesson.steps if fits(step.content))
        page.goto(f"{page.url.partition('#')[0]}#{anchor}")
        expect(page.locator("[data-question]")).to_contain_text(exercise.question())
        wrong = next(a for a in exercise.answers() if exercise.mark(a) != "right" and a != "none")
        give(quiz, exercise, wrong)
        verdict = quiz.get_by_role("status")
        assert verdict.get_attribute("data-standing") == exercise.mark(wrong), kind
        expect(verdict).to_contain_text(exercise.feedback(wrong).lines[0].text)
        if quiz.locator("[data-act=retry]").count():
            tap(quiz.locator("[data-act=retry]"))
        give(quiz, exercise, exercise.solution())
        expect(verdict).to_contain_text("Right!")


@pytest.mark.parametrize(
    ("lang", "name", "reason"),
    [("en", "king of spades", "the same sign"), ("uk", "король пік", "такий самий значок")],
)
def test_the_first_card_is_on_a_phones_first_screen_and_an_illegal_one_is_refused(visit, lang, name, reason):
    page = visit("start", lang, width=375, height=553)
    expect(page.locator("button[data-card=KH]")).to_be_in_viewport(ratio=1)
    tap(page.get_by_role("button", name=name))
    expect(page.get_by_role("status").first).to_contain_text(reason)


@pytest.mark.hosts("voila")
def test_the_solution_does_not_reach_the_browser_until_it_is_asked_for(visit, new_context):
    received, context = [], new_context()
    context.on(
        "page",
        lambda page: page.on(
            "websocket", lambda socket: socket.on("framereceived", lambda frame: received.append(str(frame)))
        ),
    )
    page = visit("start", context=context)
    tap(page.get_by_role("button", name="Hint"))
    assert "Look for the red" in "".join(received)
    assert "Play the king of hearts" not in "".join(received) + page.content()
    tap(page.get_by_role("button", name="Show the solution"))
    expect(page.get_by_text("Play the king of hearts")).to_be_visible()


def test_a_glossary_word_explains_itself(visit):
    page = visit("basics", "uk")
    page.get_by_role("link", name="руки").click()
    expect(page.get_by_role("dialog")).to_contain_text("Карти, які ви тримаєте")
    page.keyboard.press("Escape")
    expect(page.get_by_role("link", name="руки")).to_be_focused()


def test_in_lab_one_tap_is_one_attempt_even_after_the_cells_are_run_again(lab):
    page = lab("start")
    first = page.locator("button[data-card=KS]").element_handle()
    run_all_cells(page).wait_for_function("old => !old.isConnected", arg=first)
    tap(page.locator("button[data-card=KS]"))
    expect(page.get_by_text("the same sign")).to_be_visible()
    assert page.evaluate("Object.keys(localStorage).filter(key => key.startsWith('mushka:1:')).length") == 1


def test_in_lab_a_changed_card_makes_a_new_exercise_that_is_judged_and_not_saved(lab):
    page = lab("basics")
    cells = nbformat.read(ROOT / "course/en/basics.ipynb", 4).cells
    place, source = next(
        (n, each.source) for n, each in enumerate(cells) if "basics/begin/mark" in each.source
    )
    cell = page.locator(".jp-Cell").nth(place)
    # Tables arrive after their cells have run, and move the page. A cell is folded once it comes into view.
    last = max(n for n, each in enumerate(cells) if each.source.startswith("Guided("))
    page.locator(".jp-Cell").nth(last).locator(".mk[data-rev]").wait_for(state="attached")
    cell.scroll_into_view_if_needed()
    expect(cell).to_have_attribute("data-mk-folded", "")
    cell.locator(".jp-InputPlaceholder .jp-Placeholder-content").click()
    editor = cell.locator(".cm-content")
    editor.fill(source.replace("8C KC AH", "8C KD AH"))
    editor.press("Control+Enter")
    cell.locator("button[data-card=KD]").wait_for()
    cell.locator("button[data-card='8C']").click()
    tap(cell.locator("[data-act=cards]"))
    expect(cell.get_by_role("status")).to_contain_text("Right!")
    assert page.evaluate("Object.keys(localStorage).filter(key => key.startsWith('mushka:1:'))") == []
