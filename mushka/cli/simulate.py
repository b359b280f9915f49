"""`mushka simulate`: let bots play many deals."""

import argparse
import codecs
import csv
import json
import os
from collections.abc import Iterator
from contextlib import contextmanager
from typing import Any

from tqdm import tqdm

from mushka.chance import fresh_seed
from mushka.coach import BOTS, Totals, play_deals, summarize
from mushka.coach.figures import decimal
from mushka.coach.rows import deal_rows
from mushka.coach.simulation import Played
from mushka.coach.watching import watching
from mushka.engine.errors import MushkaError
from mushka.engine.games import GAMES, find_game
from mushka.engine.textfile import replacing
from mushka.i18n import _
from mushka.words import Voice


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("game", metavar="GAME", help=", ".join(GAMES))
    parser.add_argument("--players", type=int, default=4, metavar="N", help=_("3 to 7; 4 if left out"))
    parser.add_argument("--deals", type=int, default=1000, metavar="N", help=_("1000 if left out"))
    bots = _("{names}; book if left out. For a mixed table, name one for each seat, with commas between")
    parser.add_argument("--bot", default="book", metavar="NAME", help=bots.format(names=", ".join(BOTS)))
    parser.add_argument("--seed", type=int, metavar="N", help=_("the same seed gives the same deals"))
    house = _("a house rule, such as mushka_power=top")
    parser.add_argument("--house", action="append", default=[], metavar="RULE=VALUE", help=house)
    parser.add_argument("--json", action="store_true", help=_("print one line of JSON"))
    parser.add_argument("--out", metavar="FILE.csv", help=_("write a row for each seat in each deal"))


def _house(settings: list[str]) -> dict[str, Any]:
    house: dict[str, Any] = {}
    for setting in settings:
        option, _sign, value = (part.strip().casefold() for part in setting.partition("="))
        try:
            house[option.replace("-", "_")] = json.loads(value[:40])
        except ValueError:
            house[option.replace("-", "_")] = value
    return house


@contextmanager
def _writing(name: str) -> Iterator[codecs.StreamWriter]:
    """Open the file for the rows, and turn a failure to write it into a message."""
    try:
        with replacing(name or os.curdir) as file:
            yield codecs.getwriter("utf-8")(file)
    except BrokenPipeError:
        raise
    except OSError as error:
        raise MushkaError(f"{name or os.curdir}: {_why_unwritable(name, error)}") from None


def _why_unwritable(name: str, error: OSError) -> str:
    if os.path.isdir(name or "."):
        return _("This is a folder. Name a file to write.")
    if isinstance(error, FileNotFoundError | NotADirectoryError):
        return _("There is no such folder to write the file in.")
    if isinstance(error, PermissionError):
        return _("The file cannot be written: it is read-only, or open in another program.")
    return _("The file cannot be written: {cause}.").format(cause=error.strerror)


def _save(played: Iterator[Played], players: int, name: str) -> Totals:
    summary = Totals(players)
    with _writing(name) as file:
        writer = csv.writer(file)
        for deal in played:
            rows = list(deal_rows(*deal))
            if deal.deal == 1:
                writer.writerow(rows[0])
            writer.writerows(row.values() for row in rows)
            summary.add(deal.end, len(deal.end.moves))
    return summary


def run(args: argparse.Namespace) -> int:
    game, seed = find_game(args.game), fresh_seed() if args.seed is None else args.seed
    bots = args.bot.split(",") if "," in args.bot else args.bot
    table, house = (game, args.players, args.deals, bots, seed), _house(args.house)
    bar = tqdm(total=args.deals, leave=False, disable=None)  # It shows only on a terminal.
    with bar, watching(lambda done, total: bar.update(done - bar.n)):
        if args.out is None:
            summary = summarize(*table, house=house)
        else:
            summary = _save(play_deals(*table, house=house), args.players, args.out)
    unit = game.unit
    if args.json:
        seats = [{"value": round(mean, 4), "error": round(error, 4)} for mean, error in summary.values]
        asked = {"game": game.id, "players": args.players, "bot": args.bot, "seed": seed}
        counts = {"deals": summary.deals, "decisions": summary.decisions}
        print(json.dumps(asked | counts | {"unit": unit, "seats": seats}))
        return 0
    heading = _("{game}. Players: {players}, deals: {deals}, decisions: {decisions}, seed: {seed}.")
    counts = {"players": args.players, "deals": summary.deals, "decisions": summary.decisions, "seed": seed}
    print(heading.format(game=_(game.title), **counts))
    if unit == "points":
        print(_("Points written off in a deal, less remises, with the standard error:"))
    else:
        print(_("Chips gained in a deal, with the standard error:"))
    for seat, (mean, error) in enumerate(summary.values):
        print(f"  {Voice().name(seat)}  {decimal(mean, signed=True):>7} ± {decimal(error)}")
    return 0
