import re
from dataclasses import replace

import pytest

from mushka import GAMES, speaking
from mushka.classroom import Assignment, Skill
from mushka.i18n import LANGUAGES
from mushka.teaching.exercises import FillScore
from mushka.teaching.progress import Note
from mushka_widgets.screens.classroom.printing import key, worksheet
from mushka_widgets.screens.classroom.set_work import SetWork
from mushka_widgets.screens.classroom.worksheets import Worksheets
from tests.classroom.pupils import WORK
from tests.widgets.classroom.browser import Browser, href


def opens_key(browser, link, names="Ann Lee"):
    sheets = browser.open(Worksheets, query=link)
    sheets.tap("make", fields={"names": names, "sheets": 1})
    assert "mk-task" in sheets.html and "key=" not in str(sheets.page.query)
    sheets.tap("show", "key")
    return "mk-key" in sheets.html


def test_only_the_teachers_browser_or_link_opens_the_key():
    setting = (laptop := Browser()).open(SetWork)
    setting.tap("make", fields={"count": "2", "mushka/rule-5": "on"})
    pupils, hers = setting.link, href(setting, "Print worksheets")
    for link in (pupils, f"{pupils}&key=", f"{pupils}&key=0123456789ab"):
        assert not opens_key(Browser(), link) and not opens_key(Browser(), link, names="")
    assert opens_key(laptop, pupils) and opens_key(at_home := Browser(), hers) and opens_key(at_home, pupils)


def test_work_of_release_1_keeps_its_key_where_it_was_set_and_for_numbered_sheets():
    laptop, note = Browser(), Note("set-work", (old := replace(WORK, edition=1)).code())
    laptop.items[f"mushka:1:{note.key}"] = note.to_json()
    laptop.open(SetWork, query="count=1").tap("make", fields={"count": "1", "mushka/rule-5": "on"})
    link = f"work={old.code()}"
    assert opens_key(laptop, link) and opens_key(Browser(), link, names="") and not opens_key(Browser(), link)


def test_a_number_of_sheets_that_was_typed_since_is_the_one_that_prints():
    sheets = Browser().open(Worksheets, query="rules=rule-5&count=1")
    sheets.tap("make", fields={"sheets": 2})
    sheets.tap("print", fields={"sheets": 3})
    assert sheets.html.count("mk-worksheet") == 3


def test_the_key_lists_scores_in_the_order_of_the_sheets_blanks():
    work = Assignment((Skill("mushka", "rule-2"),), 1)
    names = [n for n in map(str, range(20)) if isinstance(q := work.question(n, 0), FillScore) and q.you]
    assert names
    for name in names:
        blanks = re.findall(r'(\w+) <span class="mk-blank">', worksheet(work, name))
        assert blanks == re.findall(r"(\w+): ", re.search("<b>(.*?)</b>", key(work, name))[1])


@pytest.mark.parametrize("language", LANGUAGES)
@pytest.mark.parametrize("game", GAMES)
def test_every_rule_can_be_printed_with_its_key(game, language):
    skills = tuple(Skill(game, rule) for rule in GAMES[game].rules)
    work = Assignment(skills, len(skills), title="<i>")
    with speaking(language):
        sheets = [worksheet(work, name) for name in ("Ann <b>Lee", "Bob Ray")]
        answers = key(work, "Ann <b>Lee")
    assert len({sheet.partition("<tbody>")[2] for sheet in sheets}) == 2
    assert sheets[0].count('class="mk-task"') == answers.count("<tr>") - 1 == len(work)
    assert all("&lt;b&gt;Lee" in html and "<i>" not in html for html in (sheets[0], answers))
