"""A whole match against bots."""

from .screen import Play

__all__ = ["Play"]
