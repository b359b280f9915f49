"""What the headings of a class list mean, and which row holds them."""

import re
from functools import lru_cache
from itertools import islice

from .cells import Kind, Rows, cell
from .names import words

Columns = dict[str, int]
"""The first column of each role."""
NAME_ROLES = ("full", "surname", "given", "patronymic")
_SEARCHED_ROWS = 30

# Patterns are matched against a whole heading: lower case, no apostrophes, single spaces.
_WHO = "(students?|pupils?|learners?|participants?|childs?)"
_WHOSE = "( (учня|учениці|учнів|студента|студентки|учасника|дитини|ученика|здобувача( освіти)?))*"
_SURNAME = "(last ?name|surname|family ?name|прізвище|фамилия)"
_GIVEN = "(first ?names?|given ?names?|forenames?|власне імя)"
_NAME = "(names?|імя|имя)"
_PATRONYMIC = "(patronymic|middle ?name|по ?батькові|отчество)"
_PART = f"({_SURNAME}|{_GIVEN}|{_NAME}|{_PATRONYMIC}|ініціали|first|last)"
_ROLES = {
    "surname": f"({_WHO} ?)?{_SURNAME}{_WHOSE}|last",
    "given": f"({_WHO} ?)?{_GIVEN}{_WHOSE}|first",
    "patronymic": f"(імя )?{_PATRONYMIC}{_WHOSE}",
    "name": f"{_NAME}{_WHOSE}",
    "full": (
        f"({_WHO} ?)?(full|display|sortable) ?name|{_WHO}( ?names?)?|names? of (the )?{_WHO}"
        f"|(п ?і ?[бп]|п ?і|ф ?и ?о|повне імя){_WHOSE}"
        "|учень( учениця| ця)?|учениця|учні|студент(ка|и)?|учасник|дитина|ученик|здобувач освіти"
        f"|({_WHO} )?{_PART}( (та |і |й |and )?{_PART})+{_WHOSE}"
    ),
    "email": f"({_WHO} )?(e ?)?mail( address)?|(адреса )?(електронн\\w+ |ел |е )?(пошт[аи]|скринька)|"
    f"(електронна|ел) адреса|[еі]мейл",
    "id": f"({_WHO} ?|user ?)?id( ?number)?{_WHOSE}|{_WHO} (number|no)|код{_WHOSE}|ідентифікатор|"
    "(ідентифікаційний|індивідуальний|id) номер|номер id",
    "login": "user ?name|login|sis (user|login) id|логін|імя (користувача|входу)",
    "institution": "institution|department|заклад|установа|організація|відділ|підрозділ",
    "number": "no|no ?[зп] п|n|nr|#|номер",
    "section": "section",
    "grade": "grade|оцінка",
    "maximum": "maximum grade|(максимальна|найвища) оцінка",
    "scale": "scale|шкала",
}
_PATTERNS = {role: re.compile(pattern) for role, pattern in _ROLES.items()}


@lru_cache(maxsize=4096)
def role_of(heading: str) -> str | None:
    if len(heading) > 100:
        return None
    for text in (heading, re.sub(r"\(.*?\)|\[.*?\]", " ", heading)):
        plain = " ".join(words(re.sub(r"[/\\:*()&]", " ", text)))
        for role, pattern in _PATTERNS.items():
            if pattern.fullmatch(plain):
                return role
    return None


def kind_of(columns: Columns) -> Kind:
    roles = columns.keys()
    if {"id", "section"} <= roles and ("login" in roles or columns.get("full") == 0):
        return "canvas"
    is_in_order = (columns.get("given"), columns.get("surname")) == (0, 1) and {"id", "email"} <= roles
    is_export = is_in_order or {"given", "surname", "email", "institution"} <= roles
    return "moodle" if is_export or is_worksheet(columns) else "plain"


def is_worksheet(columns: Columns) -> bool:
    """Say whether these head a Moodle assignment's grading worksheet, which has its own column for marks."""
    return "grade" in columns and ("maximum" in columns or "scale" in columns)


def _columns(cells: list[str]) -> Columns:
    columns: Columns = {}
    for place, heading in enumerate(cells):
        if role := role_of(heading):
            columns.setdefault(role, place)
    if "name" in columns:  # "Name" is the whole name, unless a surname stands beside it.
        columns.setdefault("given" if "surname" in columns else "full", columns.pop("name"))
    return columns


def find_header(rows: Rows) -> tuple[int, Columns]:
    """Find the row near the top that heads the names and has most known headings, or give row 0."""
    top = list(islice(rows.items(), _SEARCHED_ROWS))
    found: list[tuple[int, int, int, Columns]] = [(0, 0, 0, {})]
    for place, (number, cells) in enumerate(top):
        columns = _columns(cells)
        if named := [columns[role] for role in ("full", "surname", "given") if role in columns]:
            # One word is weak evidence: "Student" may be a pupil's role, or a footer.
            alike = sum(cell(other, named[0]) == cells[named[0]] for _number, other in top)
            is_weak = alike > max(1, len(top) / 2) or place > max(2, len(rows) - place - 1)
            if len(columns) > 1 or not is_weak:
                found.append((len(columns), sum(map(bool, cells)), -number, columns))
    *_rank, number, columns = max(found)
    return -number, columns
