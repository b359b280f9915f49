"""Measured numbers in the reader's notation."""

from mushka.i18n import pgettext


def decimal(number: float, *, signed: bool = False, places: int = 2) -> str:
    return written(f"{number:{'+' if signed else ''}z.{places}f}")


def written(text: str) -> str:
    """Write a number with the reader's decimal mark and a true minus sign."""
    return text.replace(".", pgettext("decimal mark", ".")).replace("-", "−")


def percent(share: float) -> str:
    return f"{share:.0%}"
