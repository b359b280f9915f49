"""The end of Today: when to come back, and how the learner's play is going."""

from datetime import date
from typing import NamedTuple

from mushka.engine.games import Game
from mushka.i18n import _, ngettext

from ..html import Child, h
from .controls import button, link
from .stage import stage
from .trend import trend_title


class DayEnding(NamedTuple):
    day: date
    next_day: date | None
    """When something will next be due."""
    trend: Child

    def draw(self, game: Game, *, top: Child, over: Child) -> Child:
        return stage(
            top=top,
            question=_("That is all for today."),
            said=[
                h("p", self._when_to_come_back(), role="status"),
                h("h3", f"{_(game.title)} · {trend_title(game)}"),
                self.trend,
            ],
            buttons=[
                button(_("More practice"), "rule"),
                link(_("Play a match"), f"play.ipynb?game={game.id}", look="primary"),
            ],
            over=over,
            key="today",
        )

    def _when_to_come_back(self) -> str:
        if not self.next_day:
            return _(
                "There is a new puzzle tomorrow. The rules that you learn in the lessons will come here too."
            )
        if (days := (self.next_day - self.day).days) == 1:
            return _("Come back tomorrow for a few more questions and a new puzzle.")
        return ngettext(
            "Come back in {n} day, when the next rule is due. There is a new puzzle every day.",
            "Come back in {n} days, when the next rule is due. There is a new puzzle every day.",
            days,
        ).format(n=days)
