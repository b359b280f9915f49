"""What mounts a screen in a host. Nothing else in this package knows where it runs."""

from contextvars import ContextVar
from importlib import import_module
from typing import Any

chosen: ContextVar[Any] = ContextVar("adapter", default=None)
"""Whoever runs a notebook without Jupyter puts here, meanwhile, something with `begin` and `widget`."""


def adapter() -> Any:
    return chosen.get() or import_module(".jupyter", __name__)
