"""Measured numbers in the reader's notation."""

from ..games import TrickView, View
from ..i18n import _, pgettext


def decimal(number: float, *, signed: bool = False, places: int = 2) -> str:
    return written(f"{number:{'+' if signed else ''}z.{places}f}")


def written(text: str) -> str:
    """With the reader's decimal mark, and a true minus sign."""
    return text.replace(".", pgettext("decimal mark", ".")).replace("-", "−")


def percent(share: float) -> str:
    return f"{share:.0%}"


def amount(view: View, number: float, error: float = 0) -> str:
    """An average with its unit: "1.25 ± 0.10 points"."""
    figure = f"{decimal(number)} ± {decimal(error)}" if error else decimal(number)
    return (_("{figure} points") if isinstance(view, TrickView) else _("{figure} chips")).format(
        figure=figure
    )
