"""An experiment: the same trial again and again, and the averages with their uncertainty."""

from __future__ import annotations

from collections.abc import Callable, Iterable, Iterator
from dataclasses import dataclass
from typing import TYPE_CHECKING, NamedTuple

from ...chance import Chance
from ...coach.counts import check_count
from ...coach.simulation import Progress

if TYPE_CHECKING:
    import pandas as pd

MAX_TRIALS = 1_000_000


class Reading(NamedTuple):
    """One measurement. Its labels are marked with `N_`, or are numbers."""

    series: str
    case: str | int
    value: float


@dataclass(frozen=True)
class Experiment:
    """Texts are marked with `N_`. `question` asks for a prediction of the mean at `asked`."""

    trial: Callable[[Chance], Iterable[Reading]]
    trials: int
    """Enough for the answer to stand clear of the noise."""
    question: str
    asked: tuple[str, str | int]
    case_label: str
    value_label: str
    exact: Callable[[str, int], float | None] | None = None
    is_logarithmic: bool = False

    def steps(self, trials: int, seed: int | str) -> Iterator[list[Reading]]:
        check_count("trials", trials, 2, MAX_TRIALS)
        chance = Chance("laboratory", seed)
        return (list(self.trial(chance)) for _trial in range(trials))

    def run(
        self, trials: int | None = None, seed: int | str = 0, progress: Progress | None = None
    ) -> pd.DataFrame:
        """The table of `averages` after so many trials."""
        total, readings = trials or self.trials, []
        for done, step in enumerate(self.steps(total, seed), 1):
            readings += step
            if progress and (done % (total // 100 or 1) == 0 or done == total):
                progress(done, total)
        return self.averages(readings)

    def averages(self, readings: Iterable[Reading]) -> pd.DataFrame:
        """A row for each `series` and `case`: the `mean`, its 95% `margin`, the `count`, and any `exact` value."""
        import pandas as pd

        values = (
            pd.DataFrame(readings, columns=list(Reading._fields))
            .groupby(["series", "case"], sort=False)
            .value
        )
        table = values.agg(mean="mean", margin="sem", count="count").reset_index()
        table["margin"] *= 1.96
        if self.exact:
            exact = [self.exact(series, case) for series, case in zip(table.series, table.case, strict=True)]
            table["exact"] = pd.Series(exact, dtype=float)
        first_seen = {series: place for place, series in enumerate(table.series.unique())}
        table = table.sort_values("case", kind="stable") if table.case.dtype.kind == "i" else table
        return table.sort_values(
            "series", key=lambda names: names.map(first_seen), kind="stable", ignore_index=True
        )
