"""Bring each language's catalogue up to date with the code, and compile it: python tools/catalogues.py

Translate what it lists in mushka/locale/LANG/LC_MESSAGES/mushka.po, and run it again. A changed sentence keeps
its old translation, marked "fuzzy" until somebody has reviewed it. The compiled file is committed, so that a
checkout speaks Ukrainian without a build step.
"""

import io
import sys
from pathlib import Path

from babel.messages import Catalog
from babel.messages.extract import extract_from_file
from babel.messages.mofile import write_mo
from babel.messages.pofile import read_po, write_po

from mushka.i18n import LANGUAGES

ROOT = Path(__file__).parent.parent
KEYWORDS = {"_": None, "N_": None, "ngettext": (1, 2), "pgettext": ((1, "c"), 2)}
HEADER = "# Say here who translated this, and whether a native speaker has reviewed it."
TRANSLATED = [lang for lang in LANGUAGES if lang != "en"]


def path_of(lang: str) -> Path:
    return ROOT / "mushka" / "locale" / lang / "LC_MESSAGES" / "mushka.po"


def template() -> Catalog:
    """Every message in the code, file by file."""
    found = Catalog(project="mushka")
    for path in sorted([*ROOT.glob("mushka/**/*.py"), *ROOT.glob("widgets/**/*.py")]):
        for _line, message, _comments, context in extract_from_file("python", path, keywords=KEYWORDS):
            found.add(message, context=context)
    return found


def stored(path: Path, lang: str) -> Catalog:
    if not path.exists():
        return Catalog(lang, None, HEADER, "mushka", fuzzy=False, last_translator="-", language_team="-")
    with path.open("rb") as file:
        return read_po(file, locale=lang)


def save(catalogue: Catalog, path: Path) -> None:
    path.parent.mkdir(parents=True, exist_ok=True)
    with path.open("wb") as file:
        write_po(file, catalogue, width=110, no_location=True, ignore_obsolete=True)


def untranslated(catalogue: Catalog) -> list[str]:
    return [
        message.id[0] if message.pluralizable else message.id
        for message in catalogue
        if message.id and (message.fuzzy or not (message.string and all(message.string)))
    ]


def compiled(catalogue: Catalog) -> bytes:
    write_mo(buffer := io.BytesIO(), catalogue)
    return buffer.getvalue()


def main() -> int:
    missing = []
    for lang in TRANSLATED:
        catalogue = stored(path := path_of(lang), lang)
        catalogue.update(template(), update_creation_date=False)
        save(catalogue, path)
        path.with_suffix(".mo").write_bytes(compiled(stored(path, lang)))
        missing += [f"{lang}: {message}" for message in untranslated(catalogue)]
    print(*missing, f"{len(missing)} messages to translate", sep="\n")
    return 1 if missing else 0


if __name__ == "__main__":
    sys.exit(main())
