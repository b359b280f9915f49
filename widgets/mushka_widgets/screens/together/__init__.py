"""The live table, at which each person plays on his own phone, and a class's tournament."""

from .screen import LiveTable

__all__ = ["LiveTable"]
