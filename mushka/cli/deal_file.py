"""What the coach's commands on one deal file share."""

import argparse
import json

from mushka.engine.errors import MushkaError
from mushka.i18n import _

from .files import add_encoding


def add_deal_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("file", metavar="FILE", help=_("a deal file"))
    parser.add_argument("--json", action="store_true", help=_("print one line of JSON"))
    parser.add_argument(
        "--samples", type=int, metavar="N", help=_("try each move on this many possible deals")
    )
    add_encoding(parser)


def refuse(args: argparse.Namespace, error: MushkaError) -> int:
    """Name the file with the cause. With `--json` that is the answer, and goes where answers go."""
    if not args.json:
        raise MushkaError(f"{args.file}: {error}") from None
    print(json.dumps({"error": f"{args.file}: {error}"}))
    return 2
