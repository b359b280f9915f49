"""An experiment to predict and run."""

from __future__ import annotations

import base64
import io
import math
from collections.abc import Iterator
from typing import TYPE_CHECKING

from mushka.chance import fresh_seed
from mushka.coach.figures import written
from mushka.errors import MushkaError, quoted
from mushka.i18n import _
from mushka.teaching.laboratory import EXPERIMENTS, chart
from mushka.teaching.laboratory.measuring import Reading

from ..draw.controls import button, data_table, field, fold, meter
from ..html import Child, h
from ..page import Page
from ..screen import Screen

if TYPE_CHECKING:
    import pandas as pd


class Bench(Screen):
    """Predict, simulate, plot. After a run, `table` is the DataFrame behind the chart."""

    table: pd.DataFrame | None = None

    def __init__(self, page: Page, name: str) -> None:
        if name not in EXPERIMENTS:
            message = _("There is no experiment “{name}”. Choose from: {known}.")
            raise MushkaError(message.format(name=quoted(name), known=", ".join(EXPERIMENTS)))
        self._experiment = EXPERIMENTS[name]
        self._guess, self._share, self._chart = 0.0, 0.0, ""
        super().__init__(page)

    def do_run(self, _arg: str) -> None:
        if self.table is None:
            self._guess = _number(self.fields.get("guess", ""))
        self._share = 0
        self.start(self._run(0 if self.table is None else fresh_seed()))

    def _run(self, seed: int) -> Iterator[None]:
        experiment, readings = self._experiment, list[Reading]()
        for done, step in enumerate(experiment.steps(experiment.trials, seed)):
            readings += step
            self._share = done / experiment.trials
            yield
        table = experiment.averages(readings)
        yield
        chart(experiment, table).savefig(picture := io.BytesIO(), format="svg")
        self.table, self._chart = table, base64.b64encode(picture.getvalue()).decode()

    def draw(self) -> Child:
        experiment, table = self._experiment, None if self.is_busy else self.table
        guess = h(
            "input", name="guess", value=self.fields.get("guess", ""), autocomplete="off", data_enter="run"
        )
        asking = h(
            ".fields",
            field(_("Your prediction"), guess),
            button(_("Run the experiment"), "run", look="primary"),
        )
        return [
            h("p.kicker", _("Predict, then simulate")),
            h("p.question", _(experiment.question)),
            self.table is None and not self.is_busy and asking,
            self.is_busy and h("p.note", _("Dealing…"), meter(self._share), data_key="busy"),
            h(".status", table is not None and self._verdict(table), role="status"),
            table is not None and self._results(table),
        ]

    def _verdict(self, table: pd.DataFrame) -> Child:
        series, case = self._experiment.asked
        row = table[(table.series == series) & (table.case == case)].iloc[0]
        words = _("You predicted {guess}. The simulation gives {result}.")
        return h("p", words.format(guess=_figure(self._guess), result=_estimate(row["mean"], row.margin)))

    def _results(self, table: pd.DataFrame) -> Child:
        experiment, has_exact = self._experiment, "exact" in table
        headings = [_("What"), _(experiment.case_label), _(experiment.value_label), *[_("Exact")] * has_exact]
        rows = [
            [
                h("th", _(row["series"]), scope="row"),
                h("td", str(row["case"])),
                h("td.whole", _estimate(row["mean"], row["margin"])),
                has_exact and h("td", _figure(row["exact"])),
            ]
            for row in table.to_dict("records")
        ]
        alt = _("A chart of the numbers in the table below.")
        return [
            h("img.chart", src=f"data:image/svg+xml;base64,{self._chart}", alt=alt),
            fold(_("The numbers"), data_table(_(experiment.question), headings, rows), key="numbers"),
            h(".row", button(_("Run it again on other cards"), "run")),
        ]

    def caption(self) -> str:
        return f"<Bench: {_(self._experiment.question)}>"


def _number(text: str) -> float:
    try:
        number = float(text.strip().removesuffix("%").replace(",", ".").replace("−", "-"))
    except ValueError:
        number = math.nan
    if not abs(number) < 1e9:
        raise MushkaError(_("First write your prediction as a number. A guess will do."))
    return number


def _figure(number: float) -> str:
    return (
        ""
        if math.isnan(number)
        else written(f"{number:.6f}".rstrip("0").rstrip(".") if abs(number) < 0.001 else f"{number:.4g}")
    )


def _estimate(mean: float, margin: float) -> str:
    """With no more digits than the margin can bear."""
    places = max(0, -math.floor(math.log10(margin / 3))) if margin > 0 else 0
    return written(f"{mean:.{places}f} ± {margin:.{places}f}")
