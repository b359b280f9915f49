"""How many deals, samples or trials may be asked for."""

from mushka.engine.errors import MushkaError
from mushka.i18n import _


def check_count(name: str, count: object, low: int, high: int) -> None:
    if type(count) is not int or not low <= count <= high:
        message = _("“{name}” must be a whole number from {low} to {high}.")
        raise MushkaError(message.format(name=name, low=low, high=high))
