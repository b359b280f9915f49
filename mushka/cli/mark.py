"""`mushka mark PATH… [--roster FILE] [--out FILE] [--term]`: mark hand-ins, and print or save the gradebook.

It exits 0 if everything was marked, 1 if something was left out or needs the teacher, and 2 if nothing was.
"""

import argparse
import sys
from collections.abc import Mapping, Sequence
from pathlib import Path

from mushka.classroom import Assignment, Gradebook, Pile, Term
from mushka.classroom.marking.gradebook_tables import Basis, Scale, mark_heading, total_headings
from mushka.classroom.rosters import MAX_BYTES, Roster, read_roster
from mushka.engine.errors import MushkaError, about
from mushka.engine.textfile import read_bytes
from mushka.i18n import _


def add_arguments(parser: argparse.ArgumentParser) -> None:
    add = parser.add_argument
    add("paths", nargs="+", type=Path, metavar="PATH", help=_("hand-ins, zips, folders, or a class’s folder"))
    add("--roster", type=Path, metavar="FILE", help=_("the class list, to see who is missing"))
    add("--out", type=Path, metavar="FILE", help=_("save the marks as .xlsx or .csv"))
    add("--scale", choices=("percent", "12"), default="percent", help=_("marks in percent, or from 1 to 12"))
    add("--by", choices=("first", "final"), default="first", help=_("mark first tries, or final answers"))
    add("--work", metavar="LINK", help=_("the link of the assignment to mark, if there are several"))
    add("--term", action="store_true", help=_("mark every assignment, and give the term’s gradebook"))
    add("--sort", choices=("list", "name", "surname"), default="list", help=_("the order of the pupils"))


def run(args: argparse.Namespace) -> int:
    if args.out:
        _check_out(args.out, [*args.paths, *filter(None, [args.roster])])
    if args.term and args.work:
        raise MushkaError(_("--term marks every assignment, so --work cannot go with it."))
    roster = _roster(args.roster) if args.roster else None
    wanted = _wanted(args.work) if args.work else None
    pile = Pile(*args.paths)
    found = [assignment for assignment, _count in pile.assignments()]
    works, remarks = pile.sorted_for(*([wanted] if wanted else found if args.term else found[:1]))
    _warn(*remarks)
    if not works:
        raise MushkaError(_("There is nothing to mark."))
    if not (wanted or args.term) and pile.current and pile.current.id != found[0].id:
        message = _("Nobody has begun “{current}”, which is set now. These are the marks for “{title}”.")
        _warn(message.format(current=pile.title(pile.current), title=pile.title(found[0])))
    book = (
        pile.term(roster, order=args.sort) if args.term else pile.gradebook(wanted, roster, order=args.sort)
    )
    for doubt in book.doubts:
        names = "; ".join(f"{pupil} {pupil.id or pupil.email}".strip() for pupil in doubt.candidates)
        _warn(f"{doubt.label}: {doubt.question} {names}".strip(), f"  {doubt.paper.told}")
        if doubt.rival:
            _warn("  " + _("The other: {paper}").format(paper=doubt.rival.told))
    if book.doubts:
        _warn(_("Such work has a row of its own. The teacher’s page lets you place it."))
    if isinstance(book, Term):
        _print_term(book, args.by, args.scale)
    else:
        _print(book, args.by, args.scale)
    if args.out:
        _save(book, args.out, args.by, args.scale)
    return int(bool(book.doubts) or not all(remark.is_marked for remark in remarks))


def _warn(*lines: object) -> None:
    for line in lines:
        print(line, file=sys.stderr)


def _roster(path: Path) -> Roster:
    with about(path):
        roster = read_roster(read_bytes(path, MAX_BYTES))
    _warn(*(f"{path}: {note}" for note in roster.notes))
    return roster


def _wanted(link: str) -> Assignment:
    with about("--work"):
        return Assignment.loads(link)


def _check_out(out: Path, inputs: list[Path]) -> None:
    if out.suffix.lower() not in (".xlsx", ".csv"):
        raise MushkaError(_("The name after --out must end in .xlsx or .csv."))
    if out.exists() and any(path.exists() and out.samefile(path) for path in inputs):
        raise MushkaError(_("{file} is one of the files to read. Save under another name.").format(file=out))


def _print_table(heading: str, names: Sequence[str], columns: Mapping[str, Sequence[int | None]]) -> None:
    width = max(map(len, [heading, *names]))
    print(heading.ljust(width), *(top.rjust(3) for top in columns), sep="  ")
    for place, name in enumerate(names):
        cells = (f"{'' if (n := c[place]) is None else n:>{max(len(top), 3)}}" for top, c in columns.items())
        print("  ".join([name.ljust(width), *cells]).rstrip())


def _print(book: Gradebook, basis: Basis, scale: Scale) -> None:
    columns = {mark_heading(scale): book.marks(basis, scale)}
    columns |= {heading: book.column(key) for heading, key in total_headings().items()}
    print(book.assignment.heading, end="\n\n")
    _print_table(_("Pupil"), [row.name for row in book.rows], columns)
    if book.missing:
        print("\n" + _("Nothing from: {names}.").format(names="; ".join(book.missing)))
    if book.missed:
        print("", _("Most missed at the first try"), *book.missed[:3], sep="\n")


def _print_term(term: Term, basis: Basis, scale: Scale) -> None:
    _print_table(_("Pupil"), term.names, term.columns(basis, scale))
    rules = term.rules(basis)
    print()
    columns = {title: [shares[n] for shares in rules.values()] for n, title in enumerate(term.titles)}
    _print_table(_("Right, %"), list(rules), columns)
    if weakest := term.weakest():
        print("\n" + _("Worth setting again: {rules}.").format(rules="; ".join(map(term.label, weakest))))


def _save(book: Gradebook | Term, out: Path, basis: Basis, scale: Scale) -> None:
    is_workbook = out.suffix.lower() == ".xlsx"
    data, news = None, _("The gradebook is saved as {file}.")
    if book.roster and book.roster.kind != "plain":
        given_back, extension = book.to_roster(basis, scale, workbook=is_workbook)
        if (extension == "xlsx") == is_workbook:
            data, news = given_back, _("Your class list, with a column of marks added, is saved as {file}.")
            if book.roster.is_worksheet:
                news = _("Your worksheet, with the grades filled in, is saved as {file}.")
            _warn(*book.cautions(scale))
        if is_workbook:
            _warn(_("Moodle and Canvas import only CSV. For that, end the name after --out in .csv."))
    try:
        out.write_bytes(data or (book.to_xlsx if is_workbook else book.to_csv)(basis, scale))
    except OSError as error:
        message = _("{file} cannot be saved: {cause}. If it is open in Excel, close it.")
        raise MushkaError(message.format(file=out, cause=error.strerror)) from error
    print("\n" + news.format(file=out))
