"""A whole match against bots."""

from .panel import Play

__all__ = ["Play"]
