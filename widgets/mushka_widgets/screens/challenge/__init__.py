"""The page of a challenge by link."""

from .screen import ChallengePage

__all__ = ["ChallengePage"]
