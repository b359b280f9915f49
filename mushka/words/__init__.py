"""Plain words about the actual cards, made from verdicts, tricks, score lines and events."""

from .endings import explain_ending
from .house_notes import with_house_notes
from .narration import Line, narrate, report, result_lines, story, told
from .outcomes import explain_event, explain_score, explain_trick, why_not_taken, why_taken
from .verdicts import explain, why_allowed
from .voice import Voice, move_name

__all__ = [
    "Line",
    "Voice",
    "explain",
    "explain_ending",
    "explain_event",
    "explain_score",
    "explain_trick",
    "move_name",
    "narrate",
    "report",
    "result_lines",
    "story",
    "told",
    "why_allowed",
    "why_not_taken",
    "why_taken",
    "with_house_notes",
]
