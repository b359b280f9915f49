"""Exercises are data: a position, a question and a goal. An answer is a short text, and the engine marks it."""

from .ask import Ask
from .decide import Decide, PlayOut
from .exercise import Exercise, Feedback, Standing
from .fill_score import FillChips, FillScore
from .find_foul import FindFoul
from .judge import Judge, StayOrPass
from .tricks import MarkLegal, WhoTakes

__all__ = [
    "Ask",
    "Decide",
    "Exercise",
    "Feedback",
    "FillChips",
    "FillScore",
    "FindFoul",
    "Judge",
    "MarkLegal",
    "PlayOut",
    "Standing",
    "StayOrPass",
    "WhoTakes",
]
