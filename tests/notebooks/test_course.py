"""What nbval does not check in the course's notebooks."""

import json
import re
from functools import cache
from html import unescape
from pathlib import Path
from urllib.parse import unquote, urlsplit

import nbformat
import pytest

from mushka.hosting.notebook_page import headings
from mushka.i18n import LANGUAGES, speaking
from mushka.teaching.lesson import LESSONS, find_lesson
from mushka.teaching.prose import to_html
from tools.catalogues import untranslated
from tools.notebooks import catalogue_of, edition

COURSE = Path(__file__).parents[2] / "course"
PAGES = sorted(path.relative_to(COURSE).as_posix() for path in COURSE.glob("*/*.ipynb"))
NAMES = sorted({Path(page).name for page in PAGES})
# The server and the page's header lead to these by name.
KNOWN_TO_THE_SERVER = [
    "start",
    "play",
    "practice",
    "assignment",
    "teacher",
    "worksheets",
    "guide",
    "projector",
    "together",
]


@cache
def read(page):
    return nbformat.read(COURSE / page, 4)


def cells(page, kind):
    return [cell for cell in read(page).cells if cell.cell_type == kind]


def attributes(page, name):
    prose = "".join(to_html(cell.source) for cell in cells(page, "markdown"))
    outputs = [output.get("data", {}) for cell in cells(page, "code") for output in cell.outputs]
    html = prose + "".join(output.get("text/html", "") for output in outputs)
    return [unescape(value) for value in re.findall(rf'\s(?:{name})="([^"]*)"', html)]


def leads_somewhere(page, link):
    address = urlsplit(link)
    target = (Path(page).parent / unquote(address.path)).as_posix() if address.path else page
    target = re.sub(r"^\w+/\.\./", "", target)
    if target not in PAGES:  # Nothing else is served, or copied for Lab.
        return False
    anchors = {"", *(heading.anchor for heading in headings(read(target))), *attributes(target, "id")}
    return unquote(address.fragment) in anchors


def test_all_languages_have_the_same_pages():
    wanted = {*NAMES, *(f"{name}.ipynb" for name in KNOWN_TO_THE_SERVER)}
    assert sorted(f"{lang}/{name}" for lang in LANGUAGES for name in wanted) == PAGES


@pytest.mark.parametrize("page", PAGES)
def test_every_notebook_is_built_from_its_source_and_wholly_translated(page):
    lang, source = Path(page).parent.name, COURSE / "source" / f"{Path(page).stem}.py"
    catalogue = None if lang == "en" else catalogue_of(source, lang)
    assert not (catalogue and untranslated(catalogue))
    built, stored = (
        [(c.source, c.metadata) for c in n.cells] for n in (edition(source, catalogue), read(page))
    )
    assert built == stored


@pytest.mark.parametrize("name", NAMES)
def test_headings_are_parallel_and_translated(name):
    found = {lang: headings(read(f"{lang}/{name}")) for lang in LANGUAGES}
    (levels,) = {tuple(heading.level for heading in each) for each in found.values()}
    assert levels[0] == 1
    assert levels.count(1) == 1
    assert re.search("[а-яіїєґ]", found["uk"][0].text)


@pytest.mark.parametrize("page", PAGES)
def test_every_relative_link_and_anchor_resolves(page):
    links = [link for link in attributes(page, "href") if not urlsplit(link).scheme]
    assert [link for link in links if not leads_somewhere(page, link)] == []


@pytest.mark.parametrize("page", PAGES)
def test_prose_loads_nothing(page):
    assert [source for source in attributes(page, "src") if not source.startswith("data:")] == []


@pytest.mark.parametrize("page", PAGES)
def test_every_cell_is_stored_as_run_so_that_nbval_compares_it(page):
    code = cells(page, "code")
    assert [cell.execution_count for cell in code] == list(range(1, len(code) + 1))
    assert not [cell.source for cell in code if re.search("nbval|raises", f"{cell.metadata}")]
    assert not [cell.source for cell in code if "NBVAL" in cell.source]


@pytest.mark.parametrize("page", PAGES)
def test_stored_outputs_hold_no_error_or_trace_of_a_computer(page):
    outputs = [output for cell in cells(page, "code") for output in cell.outputs]
    assert not [output for output in outputs if "stderr" in output.values() or "traceback" in output]
    assert not re.findall(r"(?<!\w)/(?:home|Users|root|tmp|work)/\w+| at 0x\w+", json.dumps(outputs))
    assert "widgets" not in read(page).metadata


@pytest.mark.parametrize("name", LESSONS)
def test_a_stored_lesson_shows_its_questions_and_narration_and_is_small(name):
    outputs = [output for cell in cells(f"en/{name}.ipynb", "code") for output in cell.outputs]
    shown = "\n".join(output.get("data", {}).get("text/markdown", "") for output in outputs)
    lesson = find_lesson(name)
    notes = [note for part in lesson.parts for deal in part.worked for note in deal.notes.values()]
    assert [text for text in [*notes, *(e.question() for e in lesson.exercises)] if text not in shown] == []
    assert shown.count("<img ") >= len(lesson.exercises)
    assert shown.count("<summary>Answer</summary>") == len(lesson.exercises)
    assert max((COURSE / lang / f"{name}.ipynb").stat().st_size for lang in LANGUAGES) < 500_000


@pytest.mark.parametrize("name", LESSONS)
@pytest.mark.parametrize("lang", LANGUAGES)
def test_no_hint_or_moral_of_a_stored_lesson_shows_until_it_is_unfolded(name, lang):
    code = [cell for cell in cells(f"{lang}/{name}.ipynb", "code") if "tags" not in cell.metadata]
    outputs = [output.get("data", {}).get("text/markdown", "") for cell in code for output in cell.outputs]
    in_sight = re.sub(r"(?s)<details>.*?</details>", "", "".join([*outputs, *(c.source for c in code)]))
    with speaking(lang):
        exercises = find_lesson(name).exercises
    words = [text for exercise in exercises for text in (*exercise.hints, exercise.moral) if len(text) > 30]
    assert len(words) >= len(exercises) / 2 and all(exercise.hints for exercise in exercises)
    assert [text for text in words if text in in_sight] == []
    assert code[0].source == "from mushka_widgets.lesson import *\n\nbegin()"
    assert all(cell.metadata.jupyter.source_hidden for cell in code[1:])


def test_a_stored_picture_has_its_captions():
    pictures = [
        o.get("data", {}).get("image/svg+xml", "")
        for c in cells("en/mushka.ipynb", "code")
        for o in c.outputs
    ]
    assert any(">In danger</text>" in picture and ">Always safe</text>" in picture for picture in pictures)
