"""Bots, hints, review and simulation. All of them judge from one seat's view.

>>> from mushka import Mushka
>>> from mushka.chance import Chance
>>> play_out(Mushka.deal(4, seed=1), book, Chance(1)).is_over
True
"""

from .bots import BOTS, Book, Bot, book, play_out, random_bot

__all__ = ["BOTS", "Book", "Bot", "book", "play_out", "random_bot"]
