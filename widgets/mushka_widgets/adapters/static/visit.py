"""One page of the static site, from its opening until the reader leaves it."""

import json
import os
from collections.abc import Callable
from functools import partial
from pathlib import Path
from typing import Any

from mushka.i18n import set_language
from mushka.teaching.exercises import Exercise
from mushka.teaching.lesson import Guided, Worked
from mushka.teaching.lesson.what_if import WhatIf

from ...page import Page, Venue
from ...screen import Screen
from .. import chosen
from ..content import on_a_table
from .cell_outputs import Output, run_cell
from .markup import asked, taps


class Visit:
    """Runs a page's cells, and is their adapter meanwhile.

    `plan` is LANG/NAME.json, beside the notebook. It has the `cells`, and the paths of a teacher's `lessons`.
    `outputs` has what each cell shows, with a key of `screens` in the place of each screen.
    """

    def __init__(
        self,
        plan: Path,
        query: str = "",
        send: Callable[[dict[str, Any]], object] = lambda message: None,
    ) -> None:
        folder, planned = plan.parent, json.loads(plan.read_bytes())
        lessons = tuple(folder.parent / path for path in planned["lessons"])
        self.page = Page(send, Venue(is_static=True, lessons=lessons), query)
        self.screens: dict[str, Screen] = {}
        self._names: dict[str, Any] = {"__name__": "__main__"}
        os.chdir(folder)
        set_language(folder.name)
        token = chosen.set(self)
        try:
            self.outputs = [self._run(number, source) for number, source in enumerate(planned["cells"])]
        finally:
            chosen.reset(token)

    def _run(self, number: int, source: str) -> list[str | Output]:
        outputs: list[str | Output] = []
        for place, shown in enumerate(run_cell(source, self._names, self._mount)):
            if isinstance(shown, Screen):
                self.screens[key := f"{number}.{place}"] = shown
            outputs.append(key if isinstance(shown, Screen) else shown)
        return outputs

    def _mount(self, thing: object) -> object:
        return (
            on_a_table(thing, self.widget)
            if isinstance(thing, Exercise | Worked | WhatIf | Guided)
            else thing
        )

    def begin(self) -> None:
        """The page has had its script and its cards from the start."""

    def widget(self, kind: type[Screen]) -> Callable[..., Screen]:
        return partial(kind, self.page)

    def catch_up(self, key: str, tap: dict[str, Any], seen: int | None) -> bool:
        """Make a tap from before Python was there, unless the reader had `seen` another question than this."""
        screen = self.screens[key]
        is_offered = tap.get("quiet") or (tap["act"], tap.get("arg", "")) in taps(screen.html)
        if seen not in (None, asked(screen.html)) or not is_offered:
            screen.files = ()
            return False
        screen.receive({**tap, "rev": screen.frame["rev"]})
        return True

    def close(self) -> None:
        for screen in self.screens.values():
            screen.close()
