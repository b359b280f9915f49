"""`mushka build`: the course as plain files for any static host."""

import argparse
import sys
from pathlib import Path
from urllib.parse import quote

from mushka.engine.errors import MushkaError
from mushka.hosting.course import Course, course_folder
from mushka.hosting.static.folder import earlier_files, publish
from mushka.hosting.static.site import build
from mushka.i18n import _


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("folder", type=Path, metavar="FOLDER", help=_("where to write the site"))
    parser.add_argument(
        "--lessons", type=Path, metavar="FOLDER", help=_("also show your own notebooks, from this folder")
    )
    parser.add_argument(
        "--pyodide", type=Path, metavar="FILE", help=_("Pyodide’s tarball, if npm cannot be asked for it")
    )


def run(args: argparse.Namespace) -> int:
    course = Course(course_folder(), args.lessons)
    try:
        earlier_files(args.folder)
        print(_("Building the site. The first time, this takes a minute or two."), flush=True)
        files = build(course, args.lang, args.pyodide, lambda warning: print(warning, file=sys.stderr))
        publish(files, args.folder)
    except OSError as error:
        message = _("The site cannot be built: {file}: {cause}.")
        raise MushkaError(message.format(file=error.filename or args.folder, cause=error.strerror)) from error
    print(
        _("The site is in {folder}. Copy that folder to any static host, or try it here:").format(
            folder=args.folder
        )
    )
    print(f'python -m http.server --bind 127.0.0.1 --directory "{args.folder}"')
    for name in course.added(args.lang):
        print(_("Your notebook {name} is at {url}").format(name=name, url=f"{args.lang}/{quote(name)}.html"))
    return 0
