"""A lesson, one step to a screen."""

from .steps import Steps

__all__ = ["Steps"]
