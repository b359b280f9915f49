"""Practice without end: for every rule of every game, a fresh question from a seed.

Links, saved progress and hand-ins hold only a seed and an edition, which must give the same question in
every release. That is why no bot takes part in making or marking one: see `editions`.
"""

from .editions import EDITION, read_edition, read_seed
from .exam import EXAM_LENGTH, PASS_MARK, exam
from .questions import daily_puzzle, main_rules, question, rules, skills
from .results import best_exam, unfinished_exam
from .today import Planner
from .topics import JUDGEMENTS, PUZZLES, topic
from .tutor import Tutor

__all__ = [
    "EDITION",
    "EXAM_LENGTH",
    "JUDGEMENTS",
    "PASS_MARK",
    "PUZZLES",
    "Planner",
    "Tutor",
    "best_exam",
    "daily_puzzle",
    "exam",
    "main_rules",
    "question",
    "read_edition",
    "read_seed",
    "rules",
    "skills",
    "topic",
    "unfinished_exam",
]
