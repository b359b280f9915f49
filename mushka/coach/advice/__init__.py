"""What the coach has found, and its words. `hints` and `reviews` do the finding."""

from .decisions import Decision, Review, decision_lines, review_lines, review_summary
from .values import NOISE, Hint, MoveValue, hint_lines, hint_table

__all__ = [
    "NOISE",
    "Decision",
    "Hint",
    "MoveValue",
    "Review",
    "decision_lines",
    "hint_lines",
    "hint_table",
    "review_lines",
    "review_summary",
]
