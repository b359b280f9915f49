"""The kinds of house rule. Each checks its own values, reads them from a form, and says them in words."""

from abc import ABC, abstractmethod
from collections.abc import Mapping
from typing import Any

from mushka.i18n import _

from .arguments import expect
from .errors import DealError, MushkaError


class Option(ABC):
    """A house rule that a table can set. Its `name` is for files and code, and its `label` for people."""

    def __init__(self, name: str, label: str, default: Any) -> None:
        self.name, self._label, self.default = name, label, default
        self.check(default)

    @property
    def label(self) -> str:
        return _(self._label)

    @abstractmethod
    def check(self, value: object) -> None:
        """Refuse a value that a file or a program gave."""

    @abstractmethod
    def read(self, typed: str | None) -> Any:
        """Return the value of a form's field, which is `None` if the form did not send it."""

    def phrase(self, value: Any) -> str:
        return f"{self.label}: {value}"

    def __repr__(self) -> str:
        return f"<{type(self).__name__} {self.name} = {self.default!r}>"


class Switch(Option):
    """A house rule that is on or off."""

    def __init__(self, name: str, label: str, default: bool = False) -> None:
        super().__init__(name, label, default)

    def check(self, value: object) -> None:
        if not isinstance(value, bool):
            raise DealError(_("The house rule “{option}” must be true or false.").format(option=self.name))

    def read(self, typed: str | None) -> bool:
        return bool(self.default) if typed is None else typed != "off"

    def phrase(self, value: bool) -> str:
        return self.label if value else _("{rule}: no").format(rule=self.label)


class Number(Option):
    """A whole number. With a default of `None` it may be left open. `zero` is a better phrase for 0, if there is one."""

    def __init__(
        self, name: str, label: str, default: int | None, low: int = 0, high: int = 1000, *, zero: str = ""
    ) -> None:
        self.low, self.high, self._zero = low, high, zero
        super().__init__(name, label, default)

    def check(self, value: object) -> None:
        if not (type(value) is int and self.low <= value <= self.high) and not value is self.default is None:
            message = _("The house rule “{option}” must be a whole number from {low} to {high}.")
            raise DealError(message.format(option=self.name, low=self.low, high=self.high))

    def read(self, typed: str | None) -> Any:
        if not (text := (typed or "").strip()):
            return self.default
        if not (text.removeprefix("-").isdecimal() and len(text) < 10 and self.low <= int(text) <= self.high):
            message = _("“{option}” must be a whole number from {low} to {high}.")
            raise MushkaError(message.format(option=self.label, low=self.low, high=self.high))
        return int(text)

    def phrase(self, value: int | None) -> str:
        return _(self._zero) if value == 0 and self._zero else super().phrase(value)


class Choice(Option):
    """One of a few values, each with its words. The first is the default."""

    def __init__(self, name: str, label: str, values: Mapping[str, str]) -> None:
        expect("values", values, Mapping, '{"low": "aces are low", "high": "aces are high"}')
        self._values = dict(values)
        super().__init__(name, label, next(iter(values), None))

    @property
    def values(self) -> dict[str, str]:
        return {value: _(words) for value, words in self._values.items()}

    def check(self, value: object) -> None:
        if not isinstance(value, str) or value not in self._values:
            message = _("The house rule “{option}” must be one of: {values}.")
            raise DealError(message.format(option=self.name, values=", ".join(self._values)))

    def read(self, typed: str | None) -> Any:
        self.check(value := (typed or "").strip() or self.default)
        return value

    def phrase(self, value: str) -> str:
        return super().phrase(self.values[value])
