"""Charts of experiments, and tables that show the same under every version of pandas."""

from __future__ import annotations

from typing import TYPE_CHECKING, Any

from ...i18n import _
from .measuring import Experiment

if TYPE_CHECKING:
    import pandas as pd
    from matplotlib.figure import Figure

# The series differ in their marker as well as their colour.
_STYLES = (("#1d5c45", "o"), ("#c2571a", "s"), ("#3f5fb8", "^"))


def chart(experiment: Experiment, table: pd.DataFrame) -> Figure:
    """Each mean with its 95% interval, and a dash at each exact value."""
    from matplotlib.figure import Figure
    from matplotlib.ticker import FormatStrFormatter

    figure = Figure(figsize=(4.6, 3.4), layout="constrained")
    axes = figure.subplots()
    cases = list(
        table.sort_values("case").case.unique() if table.case.dtype.kind == "i" else table.case.unique()
    )
    groups = list(table.groupby("series", sort=False))
    for place, ((series, rows), (colour, marker)) in enumerate(zip(groups, _STYLES, strict=False)):
        across = [cases.index(case) + 0.16 * (place - (len(groups) - 1) / 2) for case in rows.case]
        axes.errorbar(
            across, rows["mean"], rows.margin, fmt=marker, color=colour, capsize=3, label=_(str(series))
        )
        if "exact" in rows:
            axes.plot(
                across, rows.exact, "_", color="black", markersize=16, label="" if place else _("Exact")
            )
    if experiment.is_logarithmic:
        axes.set_yscale("log")
        axes.yaxis.set_major_formatter(FormatStrFormatter("%g"))
    else:
        axes.axhline(0, color="#777", linewidth=0.8)
    axes.set_xticks(range(len(cases)), [str(case) for case in cases])
    axes.set(xlabel=_(experiment.case_label), ylabel=_(experiment.value_label), xlim=(-0.5, len(cases) - 0.5))
    axes.spines[["top", "right"]].set_visible(False)
    axes.grid(axis="y", color="#ddd")
    figure.legend(loc="outside upper center", ncols=2, frameon=False)
    return figure


class shown:
    """A DataFrame or Series for a notebook. Its text is its values, so a stored output outlives a pandas upgrade."""

    def __init__(self, table: pd.DataFrame | pd.Series[Any]) -> None:
        self._table = table.to_frame() if table.ndim == 1 else table  # type: ignore[operator]

    def _repr_html_(self) -> str:
        return str(self._table.to_html(na_rep="", float_format=_cell, border=0))

    def __repr__(self) -> str:
        rows = [("", *self._table.columns), *self._table.itertuples(name=None)]
        return "\n".join(" | ".join(map(_cell, row)) for row in rows)


def _cell(value: object) -> str:
    if isinstance(value, tuple):
        return " ".join(map(_cell, value))
    if value is None or value != value:
        return ""
    return f"{value:.4g}" if isinstance(value, float) else str(value)
