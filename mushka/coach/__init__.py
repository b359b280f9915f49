"""Bots, hints, review and simulation. Whatever chooses or judges a move does so from one seat's view.

>>> from mushka import Mushka
>>> deal = Mushka(["AD KD 7C 8C 9H", "AS 8D 10H JH 7S", "QC KC 9S 10S 9D"]).play("keep", "keep", "keep", "AD")
>>> hint(deal.view(1)).best.move
Card('AS')
"""

from .advice import (
    Decision,
    Hint,
    MoveValue,
    Review,
    decision_lines,
    hint_lines,
    review_lines,
    review_summary,
)
from .bots import BOTS, Bot, play_out, random_bot
from .by_the_book import Book, book
from .hints import hint, hinting
from .reviews import review, reviewing
from .rows import DEAL_COLUMNS, MATCH_COLUMNS
from .seasoned_bot import seasoned
from .simulation import Comparison, Totals, compare, play_deals, simulate, simulate_matches, summarize
from .thumbs import THUMBS, Thumb, staying_thumb, thumb

__all__ = [
    "BOTS",
    "DEAL_COLUMNS",
    "MATCH_COLUMNS",
    "THUMBS",
    "Book",
    "Bot",
    "Comparison",
    "Decision",
    "Hint",
    "MoveValue",
    "Review",
    "Thumb",
    "Totals",
    "book",
    "compare",
    "decision_lines",
    "hint",
    "hint_lines",
    "hinting",
    "play_deals",
    "play_out",
    "random_bot",
    "review",
    "review_lines",
    "review_summary",
    "reviewing",
    "seasoned",
    "simulate",
    "simulate_matches",
    "staying_thumb",
    "summarize",
    "thumb",
]
