"""The laboratory's screens: an experiment to predict and run, and the learner's own progress as tables."""

from __future__ import annotations

import math
import os
import time
from collections.abc import Iterator
from typing import TYPE_CHECKING, Any

from mushka.chance import fresh_seed
from mushka.coach.figures import written
from mushka.coach.watching import watching
from mushka.engine.errors import MushkaError
from mushka.i18n import _
from mushka.teaching.laboratory.charts import HEIGHT, WIDTH, Chart, Findings
from mushka.teaching.laboratory.experiments import find_experiment
from mushka.teaching.laboratory.history import History

from ..draw.controls import button, data_table, field, fold
from ..html import Child, h
from ..page import Page
from ..screen import Pause, Screen

if TYPE_CHECKING:
    import pandas as pd

_REDRAW_EVERY = 0.2  # Seconds.


class Bench(Screen):
    """Predict, run the notebook's cells, read. After a run, `table` is the DataFrame behind the chart."""

    table: pd.DataFrame | None = None

    def __init__(self, page: Page, name: str, question: str = "") -> None:
        self._name, self._question = name, question or find_experiment(name).question
        self._findings: Findings | None = None
        self._guess, self._played, self._done, self._due = 0.0, 0, 0, 0.0
        self._is_running = False
        super().__init__(page)

    def do_run(self, _arg: str) -> None:
        if not self._findings:
            self._guess = _number(self.fields.get("guess", ""))
        experiment = find_experiment(self._name)
        if self.page.venue.is_static:
            if not experiment.stored:
                raise MushkaError(_("This experiment has no stored chart. Run it in JupyterLab."))
            self._findings = experiment.stored
        else:
            self._played = self._done = 0
            self.start(self._run(experiment.steps(fresh_seed() if self._findings else None)))

    def _run(self, steps: Iterator[Chart | None]) -> Iterator[Pause]:
        while True:
            yield Pause(0)
            self._is_running = True
            try:
                with watching(self._count):
                    chart = next(steps)
            finally:
                self._is_running = False
            if chart:
                self.table, self._findings = chart.table, chart.findings
                return

    def _count(self, done: int, total: int) -> None:
        """Draw the count from inside the cell, because a cell cannot be run in slices."""
        self._played += done - self._done
        self._done = done % total
        if time.monotonic() > self._due:
            self._due = time.monotonic() + _REDRAW_EVERY
            self.redraw(new_turn=False)

    @property
    def is_busy(self) -> bool:
        return self._is_running or super().is_busy

    def draw(self) -> Child:
        findings = self._findings
        said: Child
        if self.is_busy:
            said = h("p.note", _("Dealing… Games so far: {n}").format(n=self._played), aria_hidden="true")
        else:
            said = findings and self._verdict(findings)
        return h(
            ".bench",
            h("p.kicker", _("Predict, then simulate")),
            h("p.question", self._question),
            not findings and not self.is_busy and self._asking(),
            self.complaint(),
            h(".status", said, role="status", data_key="verdict"),
            findings and self._results(findings),
        )

    def _asking(self) -> Child:
        guess = h(
            "input", name="guess", value=self.fields.get("guess", ""), autocomplete="off", data_enter="run"
        )
        label = _("See the result") if self.page.venue.is_static else _("Run the experiment")
        return h(".fields", field(_("Your prediction"), guess), button(label, "run", look="primary"))

    def _verdict(self, findings: Findings) -> Child:
        words = _("You predicted {guess}. The simulation gives {result}.")
        return h(
            "p", words.format(guess=_figure(self._guess), result=_estimate(findings.rows[findings.answer]))
        )

    def _results(self, findings: Findings) -> Child:
        has_exact = "exact" in findings.rows[0]
        headings = [_("What"), findings.x, findings.y, *([_("Exact")] if has_exact else [])]
        rows = [
            [
                h("th", row["series"], scope="row"),
                h("td", str(row["case"])),
                h("td.unbroken", _estimate(row)),
                has_exact and h("td", _figure(row["exact"])),
            ]
            for row in findings.rows
        ]
        source, alt = f"data:image/png;base64,{findings.png}", _("A chart of the numbers in the table below.")
        return [
            h("img.chart", src=source, alt=alt, width=WIDTH, height=HEIGHT, data_reveal=not self.is_busy),
            fold(_("The numbers"), data_table(self._question, headings, rows), key="numbers"),
            h("p.note", _("This is a stored run. To run it on other cards, open the course in JupyterLab."))
            if self.page.venue.is_static
            else h(".row", button(_("Run it again on other cards"), "run", disabled=self.is_busy)),
        ]

    def caption(self) -> str:
        return f"<Bench: {self._question}>"

    def still(self) -> dict[str, str]:
        return {
            "text/plain": self.caption(),
            "text/markdown": f"**{_('Your prediction')}.** {self._question}",
        }


class MyProgress(Screen):
    """This browser's progress, or that in a progress file, as the DataFrames `matches` and `attempts`."""

    def __init__(self, page: Page, file: str | os.PathLike[str] | None = None) -> None:
        self._from_file = None if file is None else History.read(file)
        super().__init__(page)

    @property
    def _history(self) -> History:
        return self._from_file or History(self.page.progress)

    @property
    def matches(self) -> pd.DataFrame:
        return self._history.matches

    @property
    def attempts(self) -> pd.DataFrame:
        return self._history.attempts

    def draw(self) -> Child:
        if not self._from_file and not self.page.is_loaded:
            return h(
                "p.note",
                _("Your progress arrives once the cells have stopped running. Then run the next one again."),
            )
        return h("p", str(self._history))

    def still(self) -> dict[str, str]:
        return {"text/plain": self.caption()}


def _number(text: str) -> float:
    try:
        number = float(text.strip().removesuffix("%").replace(",", ".").replace("−", "-"))
    except ValueError:
        number = math.nan
    if not abs(number) < 1e9:
        raise MushkaError(_("First write your prediction as a number. A guess will do."))
    return number


def _figure(number: float | None) -> str:
    return (
        ""
        if number is None
        else written(f"{number:.6f}".rstrip("0").rstrip(".") if abs(number) < 0.001 else f"{number:.4g}")
    )


def _estimate(row: dict[str, Any]) -> str:
    """Write a mean with no more digits than the margin can bear."""
    mean, margin = row["mean"], row["margin"]
    if not margin:
        return _figure(mean)
    places = max(0, -math.floor(math.log10(margin / 3)))
    return written(f"{mean:z.{places}f} ± {margin:.{places}f}")
