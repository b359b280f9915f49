"""Finding the names in a table that has no headings we know."""

import re
from collections.abc import Callable

from .headers import cell
from .lines import EMAIL, NUMBERED, is_patronymic, is_remark, is_wordy, split_line
from .roster import Rows


def _is_name(text: str) -> bool:
    name = split_line(text)[0]
    return len(name) > 1 and is_wordy(name)


def _mostly(test: Callable[[str], object], texts: list[str]) -> bool:
    return 2 * sum(bool(test(text)) for text in texts) > len(texts)


def _columns(rows: Rows) -> list[list[str]]:
    """The columns of the table's body, without titles and footers."""
    body = [cells for cells in rows.values() if not is_remark(next(filter(None, cells)))]
    body = body or list(rows.values())
    return [[cell(cells, place) for cells in body] for place in range(max(map(len, body)))]


def guess_columns(rows: Rows) -> tuple[tuple[int, ...], dict[str, int]]:
    """The columns that make up a name, and those of the e-mail addresses and IDs if there are any."""
    columns = _columns(rows)
    others = {}
    for place, texts in reversed(list(enumerate(columns))):
        if _mostly(EMAIL.fullmatch, texts):
            others["email"] = place
        elif _mostly(str.isdecimal, texts) and any(len(text) > 2 for text in texts):
            others["id"] = place
    wordy = [place for place, texts in enumerate(columns) if _mostly(_is_name, texts)]
    varied = [place for place in wordy if 3 * len(set(columns[place])) > len(columns[place]) + 1]
    if not wordy:
        lettered = (n for n, texts in enumerate(columns) if _mostly(_could_be_name, texts))
        return tuple(lettered)[:1], others
    first = (varied or wordy)[0]
    named = [first]
    if first + 1 in (varied or wordy) and _mostly(
        lambda text: " " not in split_line(text)[0], columns[first]
    ):
        named.append(first + 1)
    if named[-1] + 1 in wordy and _mostly(is_patronymic, columns[named[-1] + 1]):
        named.append(named[-1] + 1)
    return tuple(named), others


def _could_be_name(text: str) -> bool:
    is_spoilt = text.startswith("=") or "???" in text  # A formula, or letters that were lost in saving.
    return is_spoilt or (sum(map(str.isalpha, text)) > 1 and not EMAIL.fullmatch(text))


def unknown_header(rows: Rows) -> int | None:
    """The first row of several cells, if it has words where the rows below have numbers or addresses."""
    wide = [(number, cells) for number, cells in rows.items() if sum(map(bool, cells)) > 1]
    if len(wide) < 3:
        return None
    (number, top), *below = wide[:20]
    headings = [
        text
        for place, text in enumerate(top)
        if all(re.search(r"[\d@]", cell(cells, place)) for _number, cells in below[:5])
    ]
    return number if any(headings) and not re.search(r"[\d@]", "".join(headings)) else None


def first_numbered(rows: Rows) -> int:
    """In a list numbered from 1, the row where it starts: what stands above is a title. Otherwise 0."""
    lines = {number: " ".join(cells).strip() for number, cells in rows.items()}
    numbered = [number for number, line in lines.items() if NUMBERED.match(line) and not is_remark(line)]
    if 2 * len(numbered) > len(rows) and re.match(r"\D*1\b", lines[numbered[0]]):
        return numbered[0]
    return 0


def names_across(cells: list[str]) -> bool:
    """Whether a lone row is several pupils, as in “Ann Lee, Bob Ray”, rather than the parts of one."""
    texts = [text for text in cells if text]
    if len(texts) < 2 or not all(map(_is_name, texts)):
        return False
    return all(" " in text for text in texts) or (len(texts) > 2 and not is_patronymic(texts[2]))
