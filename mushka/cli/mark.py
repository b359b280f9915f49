"""`mushka mark PATH… [--roster FILE] [--out FILE] [--term]`: mark hand-ins, and print or save the gradebook.

It exits 0 if everything was marked, 1 if something was left out or needs the teacher, and 2 if nothing was.
"""

import argparse
import os
import sys
from collections.abc import Mapping, Sequence
from pathlib import Path

from mushka.classroom import Assignment, Gradebook, Pile, Term
from mushka.classroom.marking.gradebook_tables import Basis, Scale, mark_heading, total_headings
from mushka.classroom.rosters import MAX_BYTES
from mushka.classroom.rosters.tables import read_grid
from mushka.engine.errors import MushkaError, about
from mushka.engine.textfile import read_bytes, write_bytes
from mushka.i18n import LANGUAGES, _, speaking

from .files import add_encoding
from .roster import load_roster


def add_arguments(parser: argparse.ArgumentParser) -> None:
    add = parser.add_argument
    add("paths", nargs="+", type=Path, metavar="PATH", help=_("hand-ins, zips, folders, or a class’s folder"))
    add("--roster", type=Path, metavar="FILE", help=_("the class list, to see who is missing"))
    add_encoding(parser, _("the class list’s encoding, such as cp1250, if its letters come out wrong"))
    add("--out", type=Path, metavar="FILE", help=_("save the marks as .xlsx or .csv"))
    add("--force", action="store_true", help=_("let --out replace a file that is not one of our gradebooks"))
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
    roster = load_roster(args.roster, args.encoding) if args.roster else None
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
        _save(book, args.out, args.by, args.scale, force=args.force)
    return int(bool(book.doubts) or not all(remark.is_marked for remark in remarks))


def _warn(*lines: object) -> None:
    for line in lines:
        print(line, file=sys.stderr)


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


def _save(book: Gradebook | Term, out: Path, basis: Basis, scale: Scale, *, force: bool) -> None:
    data, news = _file_for(book, basis, scale, is_workbook=out.suffix.lower() == ".xlsx")
    is_worksheet = bool(book.roster and book.roster.is_worksheet)
    if os.path.isfile(out) and not force and not _is_ours(out, data, is_worksheet=is_worksheet):
        message = _(
            "{file} already exists, and is not a gradebook that this command saved. "
            "Choose another name, or add --force to replace it."
        )
        raise MushkaError(message.format(file=out))
    try:
        write_bytes(out, data)
    except OSError as error:
        message = _("{file} cannot be saved: {cause}. If it is open in Excel, close it.")
        raise MushkaError(message.format(file=out, cause=error.strerror)) from error
    print("\n" + news.format(file=out))


def _file_for(book: Gradebook | Term, basis: Basis, scale: Scale, *, is_workbook: bool) -> tuple[bytes, str]:
    """Make the file, and the sentence that says what it is. A school system's export is given back."""
    if book.roster and book.roster.kind != "plain":
        data, extension = book.to_roster(basis, scale, workbook=is_workbook)
        if is_workbook:
            _warn(_("Moodle and Canvas import only CSV. For that, end the name after --out in .csv."))
        if (extension == "xlsx") == is_workbook:
            _warn(*book.cautions(scale))
            if book.roster.is_worksheet:
                return data, _("Your worksheet, with the grades filled in, is saved as {file}.")
            return data, _("Your class list, with a column of marks added, is saved as {file}.")
    data = book.to_xlsx(basis, scale) if is_workbook else book.to_csv(basis, scale)
    if book.roster:
        return data, _("The gradebook is saved as {file}. It is a new table, not your own list filled in.")
    return data, _("The gradebook is saved as {file}.")


def _is_ours(path: Path, new: bytes, *, is_worksheet: bool) -> bool:
    """Say whether a file is a gradebook in any language, or this same list as it was given back before."""
    try:
        old = read_bytes(path, MAX_BYTES)
        if old in (b"", new):
            return True
        headings = _headings(old)
    except MushkaError:
        return False
    for language in LANGUAGES:
        with speaking(language):
            if headings[:1] == [_("Pupil")] and {_("First try, %"), _("Mean")} & set(headings):
                return True
    # A worksheet has the same headings with the teacher's own grades in it as with ours.
    return not is_worksheet and len(headings) > 1 and headings == _headings(new)


def _headings(data: bytes) -> list[str]:
    return next(iter(read_grid(data, "", []).rows.values()), [])
