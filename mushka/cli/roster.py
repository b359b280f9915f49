"""`mushka roster FILE [--json] [--encoding NAME]`: print the pupils of a class list. Notes go to standard error."""

import argparse
import json
import sys
from pathlib import Path

from mushka.classroom.rosters import MAX_BYTES, Roster, read_roster
from mushka.classroom.rosters.signatures import kind_of_file
from mushka.engine.errors import about
from mushka.engine.textfile import read_bytes
from mushka.i18n import _, ngettext

from .files import add_encoding, choose_encoding


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument(
        "file", type=Path, metavar="FILE", help=_("a class list: xlsx, CSV, or one name on each line")
    )
    parser.add_argument("--json", action="store_true", help=_("print the pupils as JSON"))
    add_encoding(parser)


def load_roster(path: Path, encoding: str | None) -> Roster:
    """Read a class list. What was assumed or left out is named on standard error."""
    with about(path):
        data = read_bytes(path, MAX_BYTES)
        roster = read_roster(
            data, encoding="" if kind_of_file(data) else choose_encoding(path, data, encoding)
        )
    for note in roster.notes:
        print(f"{path}: {note}", file=sys.stderr)
    return roster


def _print(roster: Roster) -> None:
    names, ids = (max(len(getattr(pupil, field)) for pupil in roster) for field in ("name", "id"))
    for number, pupil in enumerate(roster, 1):
        print(f"{number:>3}. {pupil.name:{names}}  {pupil.id:{ids}}  {pupil.email}".rstrip())
    count = ngettext("{count} pupil", "{count} pupils", len(roster)).format(count=len(roster))
    print(count if roster.kind == "plain" else f"{count} ({roster.kind.capitalize()})")


def run(args: argparse.Namespace) -> int:
    roster = load_roster(args.file, args.encoding)
    if args.json:
        pupils = [{"name": pupil.name, "id": pupil.id, "email": pupil.email} for pupil in roster]
        print(json.dumps(pupils, ensure_ascii=False, indent=2))
    else:
        _print(roster)
    return 0
