"""A whole match against bots, or among people who share a phone."""

from .screen import Play

__all__ = ["Play"]
