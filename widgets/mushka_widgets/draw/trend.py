"""Points given away in a deal: the figure, how sure it is, and a chart of it over time."""

from mushka.coach.figures import decimal
from mushka.engine.games import Game
from mushka.i18n import _, ngettext
from mushka.teaching.days import local_day
from mushka.teaching.trend import FEWEST_DECISIONS, Period, Trend

from ..html import Child, h


def trend_title(game: Game) -> str:
    return _("Points given away in a deal") if game.unit == "points" else _("Chips given away in a deal")


def trend_box(trend: Trend, utc_offset: int) -> Child:
    if not trend.can_tell:
        few = _(
            "There are too few decisions to tell: the coach has weighed {n}, and needs {needed}. Play against the bots without taking hints, and it will weigh more."
        )
        return h("p.note", few.format(n=trend.decisions, needed=FEWEST_DECISIONS))
    recent, periods = trend.recent, trend.periods
    span = ngettext("in your last {n} deal", "in your last {n} deals", len(recent.deals))
    changes = {
        "less": _("That is clearly less than when you began."),
        "more": _("That is more than when you began."),
        "unclear": _("So far, the change could be chance."),
        None: _("It takes 40 deals to see a change."),
    }
    highest = max(0.5, *(period.mean.total for period in periods))
    return h(
        ".trend",
        h(
            "p",
            h("b.result", _figure(recent.mean.total)),
            f" ± {_figure(recent.error)} ",
            span.format(n=len(recent.deals)),
        ),
        h(
            "p.legend",
            h("span", h("i.buying"), _("Buying"), " ", _figure(recent.mean.buying)),
            h("span", h("i.playing"), _("Card play"), " ", _figure(recent.mean.play)),
        ),
        len(periods) > 1 and h("ol.bars", [_bar(period, highest, utc_offset) for period in periods]),
        h("p.note", _("Lower is better."), " ", changes[trend.change]),
    )


def _figure(number: float) -> str:
    return decimal(number, places=2)


def _bar(period: Period, highest: float, utc_offset: int) -> Child:
    mean, day = period.mean, local_day(period.deals[-1].time, utc_offset)
    parts = f"{_('Buying')} {_figure(mean.buying)}, {_('Card play')} {_figure(mean.play)}"
    return h(
        "li",
        h("span", _figure(mean.total)),
        h("span.unseen", parts),
        h("i.playing", style=f"--share:{mean.play / highest:.3f}"),
        h("i.buying", style=f"--share:{mean.buying / highest:.3f}"),
        h("time", _("{day}/{month}").format(day=day.day, month=f"{day.month:02}"), datetime=day),
        title=parts,
    )
