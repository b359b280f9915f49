"""Teaching a class: work goes out in a link, answers come back, and marking replays them.

Only a gradebook's DataFrames load pandas. The formats are described in docs/formats.md.
"""

from .assignment.assignment import Assignment, Skill
from .assignment.hand_in import HandIn
from .intake.submissions import Pile
from .marking.gradebook import Gradebook
from .marking.paper import Paper
from .marking.term import Term

__all__ = ["Assignment", "Gradebook", "HandIn", "Paper", "Pile", "Skill", "Term"]
