"""A live table as somebody with no cards sees it, on a phone or on the projector."""

from collections.abc import Callable

from mushka import Match
from mushka.engine.moves import CONCEAL
from mushka.i18n import _
from mushka.play.live import LiveRound
from mushka.play.opponents import called
from mushka.teaching.scene import Scene
from mushka.words import Voice, narrate

from ...draw.controls import button, icon, place_in, status, stepper
from ...draw.felt import felt
from ...draw.stage import stage
from ...html import Child, h

SECONDS_A_STEP = 1.2


class Onlooker:
    """Plays through the deals that may be shown, a step at each tick, and waits at their end for more."""

    def __init__(self, live: LiveRound, table: int, on_leave: Callable[[], None]) -> None:
        self._live, self._table, self._on_leave = live, table, on_leave
        self._place = 0 if live.round.is_tournament else len(self._steps()) - 1
        self._is_paused = False

    def _steps(self) -> list[Match]:
        """Return the match at each step that may be shown. Keeping quiet about Pamphile is no step."""
        controller, deals = self._live.at(self._table).controller, self._live.deals_to_show(self._table)
        matches = map(controller.match_at, range(controller.number + 1))
        return [m for m in matches if len(m.deals) <= deals and m.position.moves[-1:] != (CONCEAL,)]

    def advance(self) -> None:
        if not self._is_paused and self._place + 1 < len(self._steps()):
            self._place += 1

    def do_step(self, arg: str) -> None:
        self._place, self._is_paused = place_in(arg, len(self._steps())), True

    def do_pause(self, _arg: str) -> None:
        self._is_paused = not self._is_paused

    def do_leave(self, _arg: str) -> None:
        self._on_leave()

    def draw(self) -> Child:
        round, steps = self._live.round, self._steps()
        title = _("Table {n}").format(n=self._table + 1) if round.is_tournament else _("The table")
        back = button([icon("back"), h("span", title)], "leave", look="quiet.title", title=_("Back"))
        if not steps:
            wait = _(
                "All tables have the same cards, so a deal appears here once the others have finished it."
            )
            return stage(top=back, said=h("p.result", wait), key="wait")
        place = min(self._place, len(steps) - 1)
        match, names = steps[place], round.names_at(self._table)
        position, before, seats = match.position, match.position.previous, range(match.players)
        voice = Voice(None, match.players, tuple(called(match.player_at(seat), names) for seat in seats))
        lines = narrate(before.view(None) if before else None, position.view(None), voice)
        return stage(
            top=[
                back,
                h("span.count", _("Deal {n}").format(n=len(match.deals))),
                button(_("Go on") if self._is_paused else _("Pause"), "pause", look="quiet"),
                button(_("Full screen"), look="quiet.wide-only", data_fullscreen=True, data_key="full"),
            ],
            table=felt(Scene.of(position, None, voice=voice)),
            said=h(".loud", status(lines, reveal=False)),
            buttons=stepper(place, len(steps), primary=False),
            key=f"onlooker {len(match.deals)}",
            steady=True,
        )
