"""Checkers for the pandas exercises. Each tries a function on several tables, and knows the usual slips."""

from __future__ import annotations

import math
from collections.abc import Callable, Iterable, Mapping
from dataclasses import replace
from numbers import Real
from typing import TYPE_CHECKING, Any

from mushka.coach import book, random_bot, simulate
from mushka.coach.figures import decimal
from mushka.coach.simulation import play_match
from mushka.engine.errors import MushkaError
from mushka.engine.match import Match
from mushka.i18n import _
from mushka.play.saved_match import to_entry

from ..progress import Progress
from ..reports import Report, blank, check_function, failure
from .history import History

if TYPE_CHECKING:
    import pandas as pd

Method = Callable[["pd.DataFrame"], Any]


def example_history(seed: int = 0) -> History:
    """The saved matches of a learner who plays at random, for a reader who has none yet."""
    entries = []
    for number, game in enumerate(("mushka", "vertushka", "mushka", "pamphile"), 10 * seed + 1):
        match = play_match(Match.start(game, 3, number, house={"max_deals": 6}), [random_bot, book, book])
        entries.append(replace(to_entry(match, "book"), time=number))
    return History(Progress(entries))


def check_pass_rate(function: Method) -> Report:
    """Check that `function(deals)` gives the share of deals in which each seat passed."""
    slips: dict[str, Method] = {
        _("That is how often each seat stayed in. Count those who did not."): lambda t: t.groupby(
            "seat"
        ).stayed.mean(),
        _("That is a count. The mean of True and False gives a share."): lambda t: (
            (~t.stayed).groupby(t.seat).sum()
        ),
        _("That is a percentage. Give a share, from 0 to 1."): lambda t: (
            100 - 100 * t.groupby("seat").stayed.mean()
        ),
    }
    return _check(function, _deals(), "seat", lambda t: 1 - t.groupby("seat").stayed.mean(), slips)


def check_trump_worth(function: Method) -> Report:
    """Check that `function(deals)` gives the mean `value` of those who stayed in, for each trump suit."""
    slips: dict[str, Method] = {
        _("Those who passed are counted too. Keep only the rows where “stayed” is true."): lambda t: (
            t.groupby("trump").value.mean()
        ),
        _("That is the total, not the average."): lambda t: t.groupby("trump").value.sum(),
    }
    return _check(function, _deals(), "trump", lambda t: t[t.stayed].groupby("trump").value.mean(), slips)


def check_my_average(function: Method, matches: pd.DataFrame | None = None) -> Report:
    """Check that `function(matches)` gives the learner's mean `value` in each game.

    It is tried on their own `matches` last.
    """
    tables = [example_history(seed).matches for seed in (0, 1)]
    if matches is not None:
        if not {"you", "game", "value"} <= set(getattr(matches, "columns", ())):
            raise MushkaError(_("Give the table of your matches, such as mine.matches."))
        tables += [] if matches.empty else [matches]
    slips: dict[str, Method] = {
        _("The bots are counted too. Keep only the rows where “you” is true."): lambda t: t.groupby(
            "game"
        ).value.mean(),
        _("That is the total, not the average."): lambda t: t[t.you].groupby("game").value.sum(),
    }
    return _check(function, tables, "game", lambda t: t[t.you].groupby("game").value.mean(), slips)


def _deals() -> Iterable[pd.DataFrame]:
    return (simulate("mushka", players, 60, seed="checker") for players in (4, 6))


def _check(
    function: Method, tables: Iterable[pd.DataFrame], by: str, right: Method, slips: Mapping[str, Method]
) -> Report:
    check_function(function)
    for table in tables:
        try:
            result = function(table.copy())
        except Exception as error:
            return Report("wrong", failure(error))
        if result is None:
            return blank()
        given, wanted = _numbers(result), dict(right(table).items())
        if given is None or given.keys() != wanted.keys():
            message = _(
                "Return a Series with one number for each “{column}”: {keys}. Group the table that the function is given by that column."
            )
            return Report("wrong", message.format(column=by, keys=", ".join(map(str, wanted))))
        if wrong := _differing(given, wanted):
            key = wrong[0]
            case = _("For {column} = {key} you give {given}, but it is {wanted}.").format(
                column=by, key=key, given=decimal(given[key], places=3), wanted=decimal(wanted[key], places=3)
            )
            reasons = [reason for reason, slip in slips.items() if not _differing(given, slip(table))]
            return Report("wrong", "\n".join([case, *reasons]))
    figures = [f"{key}: {decimal(number)}" for key, number in wanted.items()]
    return Report("right", "\n".join([_("Right! On the last table that was tried, it gives:"), *figures]))


def _numbers(result: Any) -> dict[Any, float] | None:
    """A Series, a table of one column and a dict are all good answers."""
    if getattr(result, "ndim", 1) == 2 and hasattr(result, "columns"):
        result = result.squeeze(axis="columns")
    pairs = dict(result.items()) if hasattr(result, "items") else {}
    return pairs if pairs and all(isinstance(number, Real) for number in pairs.values()) else None


def _differing(given: Mapping[Any, float], wanted: Mapping[Any, float]) -> list[Any]:
    """Rounding to two places is no mistake."""
    return [key for key, number in wanted.items() if not math.isclose(given[key], number, abs_tol=0.0051)]
