"""`mushka roster FILE [--json]`: print the pupils of a class list. Notes go to standard error."""

import argparse
import json
import sys

from mushka.classroom.rosters import MAX_BYTES, Roster, read_roster
from mushka.engine.errors import about
from mushka.engine.textfile import read_bytes
from mushka.i18n import _, ngettext


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("file", metavar="FILE", help=_("a class list: xlsx, CSV, or one name on each line"))
    parser.add_argument("--json", action="store_true", help=_("print the pupils as JSON"))


def _print(roster: Roster) -> None:
    names, ids = (max(len(getattr(pupil, field)) for pupil in roster) for field in ("name", "id"))
    for number, pupil in enumerate(roster, 1):
        print(f"{number:>3}. {pupil.name:{names}}  {pupil.id:{ids}}  {pupil.email}".rstrip())
    count = ngettext("{count} pupil", "{count} pupils", len(roster)).format(count=len(roster))
    print(count if roster.kind == "plain" else f"{count} ({roster.kind.capitalize()})")


def run(args: argparse.Namespace) -> int:
    with about(args.file):
        roster = read_roster(read_bytes(args.file, MAX_BYTES))
    if args.json:
        pupils = [{"name": pupil.name, "id": pupil.id, "email": pupil.email} for pupil in roster]
        print(json.dumps(pupils, ensure_ascii=False, indent=2))
    else:
        _print(roster)
    for note in roster.notes:
        print(note, file=sys.stderr)
    return 0
