"""`mushka mark PATH… [--roster FILE] [--out FILE]`: mark hand-ins, and print or save the gradebook.

It exits 0 if everything was marked, 1 if something was left out or needs the teacher, and 2 if nothing was.
"""

import argparse
import sys
from pathlib import Path

from ..classroom import Assignment, Gradebook, Paper, Pile
from ..classroom.gradebook import Basis, Scale, mark_heading, total_headings, whole
from ..classroom.rosters import MAX_BYTES, Roster, read_roster
from ..errors import MushkaError, about
from ..i18n import _
from ..textfile import read_bytes


def add_arguments(parser: argparse.ArgumentParser) -> None:
    add = parser.add_argument
    add("paths", nargs="+", type=Path, metavar="PATH", help=_("hand-ins, zips, folders, or a class’s folder"))
    add("--roster", type=Path, metavar="FILE", help=_("the class list, to see who is missing"))
    add("--out", type=Path, metavar="FILE", help=_("save the marks as .xlsx or .csv"))
    add("--scale", choices=("percent", "12"), default="percent", help=_("marks in percent, or from 1 to 12"))
    add("--by", choices=("first", "final"), default="first", help=_("mark first tries, or final answers"))
    add("--work", metavar="LINK", help=_("the link of the assignment to mark, if there are several"))


def run(args: argparse.Namespace) -> int:
    if args.out:
        _check_out(args.out, [*args.paths, *filter(None, [args.roster])])
    roster = _roster(args.roster) if args.roster else None
    wanted = _wanted(args.work) if args.work else None
    pile = Pile()
    for path in args.paths:
        pile.add_path(path)
    wanted = wanted or next((assignment for assignment, _count in pile.assignments()), None)
    works, remarks = pile.sorted_for(wanted)
    for remark in remarks:
        print(remark, file=sys.stderr)
    if wanted is None or not works:
        raise MushkaError(_("There is nothing to mark."))
    book = Gradebook(wanted, map(Paper.of, works), roster, remarks=remarks)
    for doubt in book.doubts:
        names = "; ".join(f"{pupil} {pupil.id or pupil.email}".strip() for pupil in doubt.candidates)
        print(f"{doubt.label}: {doubt.question} {names}".strip(), file=sys.stderr)
    if book.doubts:
        print(_("Such work has a row of its own. The teacher’s page lets you place it."), file=sys.stderr)
    _print(book, args.by, args.scale)
    if args.out:
        _save(book, args.out, args.by, args.scale)
    return int(bool(book.doubts) or not all(remark.is_marked for remark in remarks))


def _roster(path: Path) -> Roster:
    with about(path):
        roster = read_roster(read_bytes(path, MAX_BYTES))
    for note in roster.notes:
        print(f"{path}: {note}", file=sys.stderr)
    return roster


def _wanted(link: str) -> Assignment:
    with about("--work"):
        return Assignment.loads(link)


def _check_out(out: Path, inputs: list[Path]) -> None:
    if out.suffix.lower() not in (".xlsx", ".csv"):
        raise MushkaError(_("The name after --out must end in .xlsx or .csv."))
    if out.exists() and any(path.exists() and out.samefile(path) for path in inputs):
        raise MushkaError(_("{file} is one of the files to read. Save under another name.").format(file=out))


def _print(book: Gradebook, basis: Basis, scale: Scale) -> None:
    columns = {mark_heading(scale): book.marks(basis, scale)}
    columns |= {heading: whole(book.totals[key]) for heading, key in total_headings().items()}
    width = max(len(name) for name in [_("Pupil"), *(row.name for row in book.rows)])
    print(book.assignment.heading, end="\n\n")
    print(_("Pupil").ljust(width), *columns, sep="  ")
    for place, row in enumerate(book.rows):
        cells = (
            f"{'' if (n := column[place]) is None else n:>{len(top)}}" for top, column in columns.items()
        )
        print("  ".join([row.name.ljust(width), *cells]).rstrip())
    if book.missing:
        print("\n" + _("Nothing from: {names}.").format(names="; ".join(book.missing)))
    if missed := book.questions.query("missed > 0").head(3).to_dict("records"):
        print("\n" + _("Most missed at the first try"))
    for line in missed:
        print(_("Question {question}, {skill}: {missed} of {tried}").format_map(line))


def _save(book: Gradebook, out: Path, basis: Basis, scale: Scale) -> None:
    is_workbook = out.suffix.lower() == ".xlsx"
    data, news = None, _("The gradebook is saved as {file}.")
    if book.roster and book.roster.kind != "plain":
        given_back, extension = book.to_roster(basis, scale)
        if (extension == "xlsx") == is_workbook:
            data, news = given_back, _("Your class list, with a column of marks added, is saved as {file}.")
    try:
        out.write_bytes(data or (book.to_xlsx if is_workbook else book.to_csv)(basis, scale))
    except OSError as error:
        message = _("{file} cannot be saved: {cause}. If it is open in Excel, close it.")
        raise MushkaError(message.format(file=out, cause=error.strerror)) from error
    print("\n" + news.format(file=out))
