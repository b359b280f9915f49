"""The score keeper for real cards."""

from .screen import ScoreKeeper

__all__ = ["ScoreKeeper"]
