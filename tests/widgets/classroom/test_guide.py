"""The guide's ready links lead where they say, and ask only about what has been shown."""

import re
from html import unescape
from urllib.parse import parse_qsl

import nbformat
import pytest

from mushka import speaking
from mushka.classroom import Assignment
from mushka.i18n import LANGUAGES
from mushka_widgets.screens.classroom.projector import Projector
from mushka_widgets.screens.classroom.set_work import SetWork
from tests.servers import ROOT
from tests.widgets.classroom.browser import Browser

SHOWN_WITH = {
    "deal": ["turn-up"],
    "play": ["follow-suit", "highest-card", "highest-trump"],
    "must-lay": ["three-cards"],
}
"""The rules that a worked deal teaches, beside the one that it is named after."""


def weeks(language):
    guide = nbformat.read(ROOT / "course" / language / "guide.ipynb", 4).cells[0].source
    return guide.split("\n## ")[2:6]


def queries(week, page):
    return re.findall(rf"\({page}\.ipynb\?([^)]*)\)", week)


@pytest.mark.parametrize("language", LANGUAGES)
def test_each_week_fills_45_minutes_and_sets_work_on_what_it_has_shown(language):
    taught = set()
    for week in weeks(language):
        times = [tuple(map(int, span)) for span in re.findall(r"\| (\d+)–(\d+) \|", week)]
        assert [0, *(end for _start, end in times)] == [*(start for start, _end in times), 45]
        for query in queries(week, "projector"):
            deal, projector = dict(parse_qsl(query))["deal"], Browser().open(Projector, query=query)
            projector.tap("step", 1)
            assert projector.page.query["deal"] == deal
            taught |= {deal, *SHOWN_WITH.get(deal, ())}
        assert len(queries(week, "teacher")) >= 2
        for query in queries(week, "teacher"):
            with speaking(language):
                setting = Browser().open(SetWork, query=query)
            ticked = re.findall(r'type="checkbox" name="([^"]*)" checked', setting.html)
            typed = re.findall(r'name="(title|count)" value="([^"]*)"', unescape(setting.html))
            setting.tap("make", fields=dict.fromkeys(ticked, "on") | dict(typed))
            work, asked = Assignment.loads(setting.link), dict(parse_qsl(query))
            assert {skill.rule for skill in work.plan} == set(asked["rules"].split(",")) <= taught
            assert (work.title, len(work)) == (asked["title"], int(asked["count"]))
