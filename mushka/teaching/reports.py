"""What a checker says about a learner's own Python."""

from dataclasses import dataclass
from typing import Literal

from mushka.engine.errors import MushkaError
from mushka.i18n import _


@dataclass(frozen=True, repr=False)
class Report:
    """A checker's verdict. It shows as its text, and is true if the answer is right."""

    standing: Literal["blank", "wrong", "right"]
    text: str

    def __bool__(self) -> bool:
        return self.standing == "right"

    def __repr__(self) -> str:
        return self.text


def check_function(function: object) -> None:
    if not callable(function):
        raise MushkaError(_("Give the function itself, with no brackets after its name."))


def blank() -> Report:
    return Report("blank", _("Not attempted yet: the function returns nothing."))


def failure(error: Exception) -> str:
    return _("It stopped with an error: {error}").format(error=f"{type(error).__name__}: {error}")
