"""A teacher's own lesson in JupyterLab."""

from playwright.sync_api import expect

from tools.notebooks import from_source, write

DEAL = 'prepared(Mushka, "AD / AS 8D 10H JH 7S / 9D", "keep, keep, keep, AD")'
LESSON = f"""# %%
from mushka_widgets.lesson import *
begin()
# %%
Decide({DEAL}, TakeTrick(), hints=["Try the fly"])
# %%
Decide({DEAL.replace("AS", "KS")}, TakeTrick())
# %%
Decide({DEAL.replace("AD / ", "KD / ")}, TakeTrick())
"""


def test_code_folds_away_an_impossible_goal_is_explained_and_a_slip_gets_one_sentence(lab, tmp_path):
    (folder := tmp_path / "notebooks" / "en").mkdir(parents=True)
    write(from_source(LESSON), folder / "monday.ipynb")
    page = lab("monday")
    _imports, exercise, impossible, slip = (page.locator(".jp-CodeCell").nth(n) for n in range(4))

    expect(exercise.locator("[data-question]")).to_be_visible()
    expect(exercise.locator(".jp-InputPlaceholder")).to_be_visible()
    assert "Try the fly" not in exercise.inner_text() and "AS 8D" not in exercise.inner_text()
    exercise.locator(".jp-InputPlaceholder .jp-Placeholder-content").click()
    expect(exercise.locator(".cm-content")).to_contain_text("Try the fly")
    exercise.locator(".cm-content").press("Control+Enter")
    expect(exercise.locator(".jp-InputArea-prompt")).to_have_text("[5]:")
    expect(exercise.locator("[data-question]")).to_be_visible()
    expect(exercise.locator(".cm-content")).to_be_visible()

    impossible.scroll_into_view_if_needed()
    expect(impossible.locator(".mk-status").last).to_contain_text("no move does it")
    slip.scroll_into_view_if_needed()
    expect(slip.locator(".jp-OutputArea-output")).to_have_text(
        "Move 4, “AD”, does not fit these cards: You do not hold the ace of diamonds."
    )
