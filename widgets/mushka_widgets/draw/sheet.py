"""The score sheet as the source draws it: tricks to the left of the stem, remises to the right."""

from mushka import Match
from mushka.i18n import _
from mushka.naming import signed
from mushka.words import Voice

from ..html import Html, h


def sheet(match: Match, voice: Voice) -> Html:
    """The voice names players, not seats. In Lenturlu, chips won go left and chips lost go right."""
    legend = (
        _("Points written off go to the left of the stem, remises to the right.")
        if match.scores
        else _("Chips won go to the left of the stem, chips lost to the right.")
    )
    columns = [_column(match, player, voice.name(player)) for player in range(match.players)]
    return h(".stack", h(".sheet", columns), h("p.note", legend))


def _column(match: Match, player: int, name: str) -> Html:
    sign = -1 if match.scores else 1
    gains = [sign * row[player] for row in match.sheet]
    left, right = [n for n in gains if n > 0], [-n for n in gains if n < 0]
    start = match.deals[0].dealt.scores[match.seat_of(player, 0)] if match.scores else 0
    total = str(match.scores[player]).replace("-", "−") if match.scores else signed(sum(gains))
    return h(
        "",
        h(".sheet-name", name),
        h("", start),
        h(".stem", _side(_("Gains:"), left), _side(_("Losses:"), right)),
        h("b", "= ", total),
        bool(match.scores) and any(match.chips) and h(".note", _("Chips"), " ", signed(match.chips[player])),
    )


def _side(label: str, numbers: list[int]) -> Html:
    return h("", bool(numbers) and h("span.unseen", label), [h("", number) for number in numbers])
