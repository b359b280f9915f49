"""What one cell of a class list holds: a name with its trimmings, or a title, a total or a signature."""

import re

from ..assignment.name_folding import tidy
from .names import CYRILLIC, PATRONYMIC

EMAIL = re.compile(r"(?<![\w.+'-])[\w.+'-]+@[\w-]+(?:\.[\w-]+)+")
NUMBERED = re.compile(r"[№#]? ?\d{1,4}(?:[.)]\)? ?(?:[-–—] )?| [-–—] | )(?=[^\d\s+*/-])")
POINTS = r"(points possible|можлив\w+ (кількість )?бал)"
_BULLET = re.compile(r"[-*–—] |[•·▪●◦] ?")
_WORDY = re.compile(r"[^\W\d_](?:[^\W\d_]|[\s.,'’‘`´\"()\u0301\u2010-\u2015-])*")
TOTAL = re.compile(
    r"((grand |sub)?totals?|(overall |class |group )?average|(в|у)сього|разом|итого|всего|підсумок"
    r"|середн(ій|є|я)|кількість|number of)\b|(sum|count|mean|median|сума)\W*(\d.*)?$",
    re.IGNORECASE,
)
_REMARK = re.compile(
    r"^(#|//|\*\S* )|:( |$)|_{3}|\d{1,4}[./-]\d\d?[./-]\d{2,4}|\b20\d\d ?[/–-] ?(20)?\d\d\b"
    r"|\b(список|журнал|відомість|клас(у|ний)?|(під)?груп[аи]|школа|ліцей|гімназія|вчитель(ка)?|учитель(ка)?"
    r"|директор|підпис|учнів|roster|class list|list of|school|exported|generated|printed|end of)\b"
    rf"|^(boys|girls|хлопці|хлопчики|юнаки|дівчатк?а)[\W\d]*$|^{POINTS}|^(team|group|table|row|section|команда) \S+$"
    r"|^(class|grade|year|form|group|period|page|сторінка) \d|^\d+ (pupils|students|rows|records|учні|учень)\b"
    r"|^\d\d?[ -]?[^\W\d_]$|^\d+[.)]$|^(?!.*\?{3})[\W_]+$",
    re.IGNORECASE,
)
# Surnames that are also words of titles and totals: «Школа Ігор» is a pupil, «Середній бал» is not.
_TITLE_SURNAMES = {"школа", "середній", "середня"}
_SUFFIX = re.compile(r"(jr|sr|ii|iii|iv)\.?", re.IGNORECASE)


def _is_capitalised(text: str) -> bool:
    return is_wordy(text) and all(w[0].isupper() and w[1:2].islower() for w in text.replace("'", "").split())


def is_wordy(text: str) -> bool:
    """Say whether the text is only letters and the signs that names have."""
    return bool(_WORDY.fullmatch(text.strip()))


def is_name(text: str) -> bool:
    return len(name := split_line(text)[0]) > 1 and is_wordy(name)


def is_whole_name(text: str) -> bool:
    return " " in (name := split_line(text)[0]) and _is_capitalised(name)


def has_title_surname(name: str) -> bool:
    parts = name.split()
    others = " ".join(part for part in parts if part.casefold() not in _TITLE_SURNAMES)
    return len(parts) == len(others.split()) + 1 <= 3 and _is_capitalised(others)


def is_remark(text: str) -> bool:
    """Say whether the text is a title, a date, a signature, a rule or a sentence."""
    return bool(_REMARK.search(text)) or len(text.split()) > 8


def is_patronymic(word: str) -> bool:
    return bool(PATRONYMIC.fullmatch(word.casefold()))


def join_name(surname: str, given: str, patronymic: str = "") -> str:
    """Join a name as a register does: «Коваль Олена Петрівна», but “Ada Mary Lovelace”."""
    cyrillic = CYRILLIC.search(surname + given)
    return tidy(" ".join((surname, given, patronymic) if cyrillic else (given, patronymic, surname)))


def unquoted(text: str) -> str:
    """Drop the apostrophe or the `="…"` that keeps a cell from being read as a formula or a number."""
    return re.sub(r"^'([=+@-].*|\d+)$|^=\"([^\"]*)\"$", r"\1\2", text)


def split_line(text: str) -> tuple[str, str]:
    """Return the name and the e-mail address in a line such as `3. Lee, Ann <ann@example.org>`."""
    if start := NUMBERED.match(text) or _BULLET.match(text):
        text = text[start.end() :]
    email = EMAIL.search(text)
    if email and (rest := text[: email.start()].rstrip(" <(,;–—-")) and not text[email.end() :].strip(">),;"):
        text = rest
    if is_wordy(bare := text.rstrip(" ,;")):
        surname, comma, given = bare.partition(",")
        turned = comma and "," not in given and not _SUFFIX.fullmatch(given.strip())
        text = join_name(surname, given) if turned else bare
    return text, email[0] if email else ""
