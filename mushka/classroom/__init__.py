"""Teaching a class: work goes out in a link, answers come back, and marking replays them.

Only a gradebook's DataFrames load pandas. The formats are described in docs/formats.md.
"""

from .assignment import Assignment, Skill
from .gradebook import Gradebook
from .handin import HandIn
from .marking import Paper
from .pile import Pile
from .term import Term

__all__ = ["Assignment", "Gradebook", "HandIn", "Paper", "Pile", "Skill", "Term"]
