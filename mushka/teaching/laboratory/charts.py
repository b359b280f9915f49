"""Charts and tables that a notebook can store: small, and the same under every version of pandas."""

from __future__ import annotations

import base64
import io
from typing import TYPE_CHECKING, Any, NamedTuple

from mushka.coach.figures import written
from mushka.engine.errors import MushkaError
from mushka.i18n import _

if TYPE_CHECKING:
    import pandas as pd
    from matplotlib.figure import Figure

# The series differ in their marker as well as their colour.
_STYLES = (("#1d5c45", "o"), ("#c2571a", "s"), ("#3f5fb8", "^"), ("#8a3f8f", "D"), ("#555555", "v"))
WIDTH, HEIGHT = 440, 330
"""Of a chart in CSS pixels. It is drawn half as large again, to stay sharp on a phone."""


class Findings(NamedTuple):
    """A chart and its figures as plain data, which can be shown where there is no pandas."""

    png: str
    """In base 64."""
    x: str
    y: str
    rows: list[dict[str, Any]]
    answer: int
    """The place of the row that the experiment's question asks about."""

    @classmethod
    def stored_in(cls, output: dict[str, Any]) -> Findings | None:
        figures = output.get("metadata", {}).get("findings")
        return cls("".join(output["data"]["image/png"]).strip(), **figures) if figures else None


class Chart(NamedTuple):
    """A figure with the numbers behind it.

    `table` has the columns `series` and `case` in place of its index.
    """

    table: pd.DataFrame
    figure: Figure
    findings: Findings

    def _repr_mimebundle_(self, **_options: object) -> tuple[dict[str, str], dict[str, Any]]:
        figures = self.findings._asdict()
        picture = {"width": WIDTH, "height": HEIGHT, "alt": f"{self.findings.y} / {self.findings.x}"}
        data = {"image/png": figures.pop("png"), "text/plain": repr(self)}
        return data, {"image/png": picture, "findings": figures}

    def __repr__(self) -> str:
        return repr(shown(self.table.set_index(["series", "case"])))


def chart(
    table: pd.DataFrame, x: str, y: str, *, answer: tuple[object, object] | None = None, log: bool = False
) -> Chart:
    """Draw each `mean` with its `margin`, and a dash at any `exact` value.

    The table's index has two levels: the series, which get a colour each, and the cases along the `x` axis.
    `answer` is the row that a bench compares with the prediction.
    """
    if not {"mean", "margin"} <= set(getattr(table, "columns", ())) or table.index.nlevels != 2:
        raise MushkaError(
            _("A chart needs a table grouped by two things, with the columns “mean” and “margin”.")
        )
    if answer is not None and answer not in table.index:
        raise MushkaError(_("The table has no row {row}.").format(row=answer))
    flat = table.rename_axis(["series", "case"]).reset_index()
    rows = [{str(name): _plain(value) for name, value in row.items()} for row in flat.to_dict("records")]
    figure = _drawn(flat, x, y, log)
    place = 0 if answer is None else list(table.index).index(answer)
    return Chart(flat, figure, Findings(_png(figure), x, y, rows, place))


def _plain(value: object) -> object:
    """Drop a number's last digits, which differ from one processor to another."""
    if isinstance(value, float):
        return float(f"{value:.6g}") if value == value else None
    return value if isinstance(value, int) else str(value)


def _drawn(table: pd.DataFrame, x: str, y: str, log: bool) -> Figure:
    from matplotlib import style
    from matplotlib.figure import Figure

    cases = sorted(set(table.case)) if table.case.dtype.kind == "i" else list(table.case.unique())
    groups = list(table.groupby("series", sort=False))
    with style.context(["default", {"font.size": 11}]):  # The same in a notebook as behind a page.
        figure = Figure(figsize=(WIDTH / 100, HEIGHT / 100), layout="constrained")
        axes = figure.subplots()
        for place, (series, rows) in enumerate(groups):
            colour, marker = _STYLES[place % len(_STYLES)]
            across = [cases.index(case) + 0.2 * (place - (len(groups) - 1) / 2) for case in rows.case]
            axes.errorbar(
                across, rows["mean"], rows.margin, fmt=marker, color=colour, capsize=3, label=str(series)
            )
            if "exact" in rows:
                axes.plot(across, rows.exact, "k_", markersize=18, label="" if place else _("Exact"))
        if log:
            axes.set_yscale("log")
        else:
            axes.axhline(0, color="#777", linewidth=0.8)
        axes.yaxis.set_major_formatter(lambda value, _place: written(f"{value:g}"))
        axes.set_xticks(range(len(cases)), [str(case) for case in cases])
        axes.set(xlabel=x, ylabel=y, xlim=(-0.5, len(cases) - 0.5))
        axes.spines[["top", "right"]].set_visible(False)
        axes.grid(axis="y", color="#ddd")
        figure.legend(
            loc="outside upper center",
            ncols=2,
            frameon=False,
            fontsize=10,
            columnspacing=0.8,
            handletextpad=0.2,
        )
    return figure


def _png(figure: Figure) -> str:
    """Encode a figure in few colours, at a quarter of the size, with no word of what drew it or when."""
    from matplotlib import style
    from PIL import Image

    with style.context("default"):
        figure.savefig(full := io.BytesIO(), format="png", dpi=150)
    Image.open(full).convert("RGB").quantize(32, Image.Quantize.MAXCOVERAGE).save(
        small := io.BytesIO(), "png", optimize=True
    )
    return base64.b64encode(small.getvalue()).decode()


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
