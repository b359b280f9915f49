"""`mushka review`: the decisions of a deal that cost most."""

import argparse
import json
from typing import Any

from mushka.coach import Decision, review, review_lines
from mushka.engine.errors import MushkaError
from mushka.i18n import _

from .deal_file import add_deal_arguments, refuse
from .files import load_record


def add_arguments(parser: argparse.ArgumentParser) -> None:
    add_deal_arguments(parser)
    parser.add_argument("--seat", type=int, metavar="N", help=_("review only this seat, counted from 0"))


def _summary(decision: Decision) -> dict[str, Any]:
    return {
        "number": decision.number,
        "seat": decision.position.to_move,
        "move": str(decision.move),
        "better": str(decision.better),
        "gap": round(decision.gap, 4),
        "error": round(decision.error, 4),
        "mistake": decision.is_mistake,
        "why": decision.why,
    }


def run(args: argparse.Namespace) -> int:
    try:
        found = review(load_record(args.file, args.encoding).replay(), args.seat, args.samples)
    except MushkaError as error:
        return refuse(args, error)
    if args.json:
        print(json.dumps({"examined": found.examined, "decisions": list(map(_summary, found))}))
    else:
        print(*review_lines(found), sep="\n")
    return 0
