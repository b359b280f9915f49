"""A match in progress: whose turn it is, who may move, and what each seat sees. Nothing here draws."""

from .controller import Controller, MoveLog
from .cursor import Cursor

__all__ = ["Controller", "Cursor", "MoveLog"]
