"""`mushka check`: referee deal files."""

import argparse
import json
from typing import Any

from mushka.engine.errors import MushkaError
from mushka.engine.record import Ruling
from mushka.engine.verdict import Verdict
from mushka.i18n import _
from mushka.words import report

from .files import add_encoding, load_record


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("files", nargs="+", metavar="FILE", help=_("a deal file"))
    parser.add_argument("--json", action="store_true", help=_("print one line of JSON for each file"))
    add_encoding(parser)


def _cited(number: int, verdict: Verdict) -> dict[str, Any]:
    return {"move": number, "rule": verdict.rule}


def _summary(ruling: Ruling) -> dict[str, Any]:
    position = ruling.position
    return {
        "illegal": _cited(*ruling.illegal) if ruling.illegal else None,
        "reason": str(ruling.illegal[1]) if ruling.illegal else None,
        "advice": [_cited(*item) for item in ruling.advice],
        "to_move": position.to_move,
        "legal": [str(move) for move in position.legal_moves],
        "tricks": [trick.winner for trick in position.tricks],
        "score": position.score,
        "chips": position.chips,
        "winner": position.winner,
    }


def run(args: argparse.Namespace) -> int:
    status = 0
    for name in args.files:
        try:
            record = load_record(name, args.encoding)
            ruling = record.check()
        except MushkaError as error:
            status = 2
            print(json.dumps({"error": f"{name}: {error}"}) if args.json else f"{name}: {error}")
            continue
        status = max(status, 1 if ruling.illegal else 0)
        if args.json:
            print(json.dumps({"file": name, "names": record.names, **_summary(ruling)}))
        else:
            print(f"{name}: " + "\n  ".join(report(ruling, record.names)))
    return status
