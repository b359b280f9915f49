"""Bring the Ukrainian catalogues up to date with the source, and compile them.

    python tools/catalogues.py [DOMAIN...]

Run it, translate what it lists as missing in mushka/locale/uk/LC_MESSAGES/DOMAIN.po, and run it again.
The compiled files are committed, so that a checkout speaks Ukrainian without a build step.
"""

import io
import sys
from fnmatch import fnmatch
from pathlib import Path

from babel.messages import Catalog
from babel.messages.extract import extract_from_file
from babel.messages.mofile import write_mo
from babel.messages.pofile import read_po, write_po

ROOT = Path(__file__).parent.parent
FOLDER = ROOT / "mushka/locale/uk/LC_MESSAGES"
KEYWORDS = {"_": None, "N_": None, "ngettext": (1, 2), "pgettext": ((1, "c"), 2)}
HEADER = "# The Ukrainian of the Mushka course. Written by a model; no native speaker has reviewed it."

# The first pattern that fits a source file names its catalogue. Each lesson has one of its own.
DOMAINS = {
    "site": ["mushka/hosting/static*", "mushka/cli/build.py", "*/adapters/static*"],
    "server": ["mushka/cli/serve.py", "mushka/cli/lab.py", "mushka/hosting/*", "*/adapters/*", "*/assets.py"],
    "classes": [
        "*/screens/classroom/*",
        *(f"mushka/classroom/{name}.py" for name in ("desk", "folder", "links", "live", "own_deal")),
        "mushka/classroom/room/*",
    ],
    "marking": [
        "mushka/classroom/*",
        "mushka/cli/mark.py",
        "mushka/cli/roster.py",
        "mushka/textfile.py",
        "mushka/teaching/packing.py",
        "mushka/teaching/practice/*",
    ],
    "laboratory": ["mushka/teaching/laboratory/*", "*/screens/laboratory*"],
    "play": [
        "*/screens/play/*",
        "*/draw/advice.py",
        "mushka/teaching/remarks.py",
        "mushka/teaching/saved_match.py",
        *(f"mushka/coach/{name}.py" for name in ("hints", "reviews", "reasons", "wording", "ranking")),
        "mushka/coach/advice/*",
        "mushka/cli/hint.py",
        "mushka/cli/review.py",
    ],
    "tabletop": ["*/tabletop/*"],
    "steps": [
        "mushka/teaching/lesson*",
        "mushka/teaching/glossary.py",
        "*/screens/lesson*",
        "*/screens/path.py",
        "*/screens/keeper.py",
        "*/screens/start*",
        "*/chapter.py",
    ],
    "game": ["mushka/teaching/house_words.py", "mushka/teaching/choices.py", "*/draw/options.py"],
    "pages": ["widgets/*", "mushka/teaching/*", "mushka/art/*", "mushka/cli/__init__.py"],
}


def domain_of(path: Path) -> str:
    name = path.relative_to(ROOT).as_posix()
    if name.startswith("mushka/teaching/lessons/") and not path.name.startswith("_"):
        return f"lesson_{path.stem}"
    return next(
        (domain for domain, patterns in DOMAINS.items() if any(fnmatch(name, p) for p in patterns)), "game"
    )


def templates(only: list[str] | None = None) -> dict[str, Catalog]:
    """Every message in the source, by domain."""
    found: dict[str, Catalog] = {}
    for path in sorted([*ROOT.glob("mushka/**/*.py"), *ROOT.glob("widgets/**/*.py")]):
        domain = domain_of(path)
        if only and domain not in only:
            continue
        for _line, message, _comments, context in extract_from_file("python", path, keywords=KEYWORDS):
            found.setdefault(domain, Catalog(project="mushka")).add(message, context=context)
    return found


def stored(domain: str) -> Catalog:
    path = FOLDER / f"{domain}.po"
    if not path.exists():
        return Catalog("uk", domain, HEADER, "mushka", fuzzy=False, last_translator="-", language_team="-")
    with path.open("rb") as file:
        return read_po(file, locale="uk")


def untranslated(catalogue: Catalog) -> list[str]:
    return [
        message.id[0] if message.pluralizable else message.id
        for message in catalogue
        if message.id and (message.fuzzy or not (message.string and all(message.string)))
    ]


def compiled(catalogue: Catalog) -> bytes:
    buffer = io.BytesIO()
    write_mo(buffer, catalogue)
    return buffer.getvalue()


def save(domain: str, catalogue: Catalog) -> None:
    with (FOLDER / f"{domain}.po").open("wb") as file:
        write_po(file, catalogue, width=110, no_location=True, ignore_obsolete=True)
    (FOLDER / f"{domain}.mo").write_bytes(compiled(stored(domain)))


def main(domains: list[str]) -> int:
    missing = 0
    known = {
        (m.id, m.context): m.string
        for path in FOLDER.glob("*.po")
        for m in stored(path.stem)
        if m.id and m.string and not m.fuzzy and all(m.string)
    }
    for domain, template in templates(domains).items():
        catalogue = stored(domain)
        for message in template:
            if (
                message.id
                and not catalogue.get(message.id, message.context)
                and (message.id, message.context) in known
            ):
                catalogue.add(message.id, known[message.id, message.context], context=message.context)
        catalogue.update(template, update_creation_date=False)
        save(domain, catalogue)
        for message in untranslated(catalogue):
            missing += 1
            print(f"{domain}: {message}")
    print(f"{missing} messages to translate")
    return 1 if missing else 0


if __name__ == "__main__":
    sys.exit(main(sys.argv[1:]))
