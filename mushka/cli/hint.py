"""`mushka hint`: value each legal move of the seat to move."""

import argparse
import json
from typing import Any

from mushka.coach import Hint, hint, hint_lines
from mushka.coach.advice import hint_table
from mushka.engine.errors import MushkaError
from mushka.i18n import _
from mushka.words import Voice

from .deal_file import add_deal_arguments, refuse
from .files import load_record


def add_arguments(parser: argparse.ArgumentParser) -> None:
    add_deal_arguments(parser)


def _summary(answer: Hint) -> dict[str, Any]:
    moves = [
        {
            "move": str(valued.move),
            "value": round(valued.value, 4),
            "error": round(valued.error, 4),
            "gap": round(valued.gap, 4),
            "gap_error": round(valued.gap_error, 4),
            "advice": [verdict.rule for verdict in valued.advice],
        }
        for valued in answer.moves
    ]
    head = {"seat": answer.view.seat, "unit": answer.unit, "samples": answer.samples}
    return head | {"book": str(answer.book), "moves": moves}


def run(args: argparse.Namespace) -> int:
    try:
        position = load_record(args.file, args.encoding).replay()
        answer = hint(position.view(position.to_move), args.samples)
    except MushkaError as error:
        return refuse(args, error)
    if args.json:
        print(json.dumps(_summary(answer)))
    else:
        view = answer.view
        heading = _("{game}. {who} is to move, holding {hand}.")
        print(heading.format(game=_(view.game.title), who=Voice().name(view.mover), hand=view.hand))
        print(*hint_lines(answer), "", *hint_table(answer), sep="\n")
    return 0
