"""The `mushka` command. Each subcommand is a module with `add_arguments(parser)` and `run(args)`."""

import argparse
import contextlib
import io
import os
import sys
from collections.abc import Sequence
from importlib import import_module

from mushka import __version__
from mushka.engine.errors import MushkaError
from mushka.i18n import LANGUAGES, N_, _, speaking

COMMANDS = {
    "serve": N_("open the course in a browser"),
    "lab": N_("copy the notebooks to a folder and open JupyterLab"),
    "build": N_("write the course as a static site"),
    "check": N_("referee deal files"),
    "hint": N_("value each legal move in a deal file"),
    "review": N_("find the costliest decisions in a deal file"),
    "simulate": N_("let bots play many deals"),
    "roster": N_("read a class list"),
    "mark": N_("mark pupils' hand-ins"),
}


def _parser(argv: Sequence[str]) -> argparse.ArgumentParser:
    parser = argparse.ArgumentParser(prog="mushka", description=_("Learn, play and referee Mushka."))
    parser.add_argument("--lang", choices=LANGUAGES, help=_("the language to speak"))
    parser.add_argument("--version", action="version", version=f"mushka {__version__}")
    commands = parser.add_subparsers(dest="command", required=True)
    wanted = next((word for word in argv if word in COMMANDS), None)
    for name, summary in COMMANDS.items():
        command = commands.add_parser(name, help=_(summary), description=_(summary))
        command.add_argument("--lang", choices=LANGUAGES, help=_("the language to speak"))
        if name == wanted:  # The others may import Jupyter or pandas, which takes a second.
            module = import_module(f".{name}", __name__)
            module.add_arguments(command)
            command.set_defaults(run=module.run)
    return parser


def _language(argv: Sequence[str]) -> str:
    early = argparse.ArgumentParser(prog="mushka", add_help=False)
    early.add_argument("--lang", choices=LANGUAGES, default="en")
    return str(early.parse_known_args(argv)[0].lang)


def main(argv: Sequence[str] | None = None) -> int:
    """Run a subcommand. A `MushkaError` becomes its message and the exit code 2."""
    argv = sys.argv[1:] if argv is None else argv
    for stream in (sys.stdout, sys.stderr):
        if isinstance(stream, io.TextIOWrapper):  # A pipe on Windows may have no Cyrillic.
            stream.reconfigure(encoding="utf-8", errors="backslashreplace")
    language = _language(argv)
    with speaking(language):
        args = _parser(argv).parse_args(argv)
        args.lang = language
        try:
            return int(args.run(args))
        except MushkaError as error:
            print(error, file=sys.stderr)
            return 2
        except KeyboardInterrupt:
            return 130
        except BrokenPipeError:
            with contextlib.suppress(OSError):  # Or Python complains again when it flushes at exit.
                os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
            return 141
