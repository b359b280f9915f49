"""The score sheet as the source draws it: tricks to the left of the stem, remises to the right."""

from collections.abc import Container, Iterable

from mushka.engine.naming import signed
from mushka.engine.standings import Standings
from mushka.i18n import _
from mushka.words import Voice

from ..html import Child, Html, h
from .names import name_tag


def score_sheet(match: Standings, voice: Voice, away: Container[int] = ()) -> Html:
    """Draw the sheet, with the names struck out of players who are `away`. The voice names players, not seats."""
    start = match.house.start if match.scores else 0
    tags = [name_tag(voice, player) for player in range(match.players)]
    columns = [
        _filled(match, player, h("s", tag) if player in away else tag, start)
        for player, tag in enumerate(tags)
    ]
    digits = max((len(str(abs(change))) for row in match.sheet for change in row), default=1)
    return _sheet(columns, start, digits)


def blank_sheet(players: int, start: int) -> Html:
    """Draw a score sheet to fill in with a pencil. A game for chips starts at 0."""
    return _sheet([_column("", start, (), (), None)] * players, start)


def _sheet(columns: list[Html], start: int, digits: int = 1) -> Html:
    legend = (
        _("Points written off go to the left of the stem, remises to the right.")
        if start
        else _("Chips won go to the left of the stem, chips lost to the right.")
    )
    return h(
        ".stack.scoring",
        h(".sheet", columns, style=f"--players:{len(columns)};--digits:{digits}"),
        h("p.note", legend),
    )


def _filled(match: Standings, player: int, name: Child, start: int) -> Html:
    gains = [-row[player] if start else row[player] for row in match.sheet]
    total = str(match.scores[player]).replace("-", "−") if start else signed(sum(gains))
    foot = [
        h("b.total", h("span", "= "), total),
        bool(start)
        and any(match.chips)
        and h(".note", _("Chips"), " ", h("span", signed(match.chips[player]))),
    ]
    return _column(
        name,
        match.start_of(player) if start else 0,
        [n for n in gains if n > 0],
        [-n for n in gains if n < 0],
        foot,
    )


def _column(name: Child, start: int, left: Iterable[int], right: Iterable[int], foot: Child) -> Html:
    stem = h(".stem", _side(_("Gains:"), left), _side(_("Losses:"), right))
    return h("", h(".sheet-name", name), h("", start), stem, foot)


def _side(label: str, numbers: Iterable[int]) -> Html:
    written = [h("", number, style=f"order:{-place}") for place, number in enumerate(numbers)]
    return h("", bool(written) and h("span.unseen", label), written)
