"""Telling a programmer that an argument is of the wrong kind."""

from types import UnionType

from mushka.i18n import _

from .errors import MushkaError


def expect(name: str, value: object, kind: type | UnionType, example: str) -> None:
    if not isinstance(value, kind):
        given = value.__name__ if isinstance(value, type) else type(value).__name__
        message = _("“{name}” should be like {example}, but it is {given}.")
        raise MushkaError(message.format(name=name, example=example, given=given))
