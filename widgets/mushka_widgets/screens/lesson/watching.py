"""A worked deal that plays by itself from one thing worth saying to the next."""

from collections.abc import Iterator

from mushka.i18n import _
from mushka.teaching.lesson import Worked

from ...draw.controls import button, icon, icon_button
from ...draw.walk import Walk
from ...html import Child
from ...screen import Pause

PACE = Pause(0.7)


class Watching(Walk):
    """Plays a worked deal, stopping wherever there is something to say."""

    def __init__(self, deal: Worked) -> None:
        super().__init__(deal.end, deal.seat, deal.start, deal.face_up, deal.notes)

    def _is_stop(self) -> bool:
        """Whether this step is a note, a trick taken, a payment, or either end."""
        now, turned = self.position, self._turned
        before = now.previous
        if self.is_over or not self.step or not before:
            return True
        has_news = self._cursor.has_ended_trick or now.events != before.events
        return not turned and (has_news or len(now.moves) in self._notes)

    def onward(self) -> Iterator[Pause]:
        """Make one move at once, and return the job that plays on to the next stop."""
        self.go(self.step + 1)
        return self._to_the_stop()

    def _to_the_stop(self) -> Iterator[Pause]:
        while not self._is_stop():
            yield PACE
            self.go(self.step + 1)

    def back(self) -> None:
        self.go(self.step - 1)
        while not self._is_stop():
            self.go(self.step - 1)

    def buttons(self) -> Child:
        return [
            icon_button("undo", _("Step back"), "rewind", disabled=not self.step),
            not self.is_over and play_on(_("Play on")),
        ]


def play_on(label: str) -> Child:
    return button([label, icon("turn")], "play_on", look="primary", data_focus=True)
