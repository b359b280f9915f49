"""What the laboratory's notebook leans on: its charts, and the checkers of its exercises."""

from .checkers import check_legal_cards, tournament
from .figures import chart, shown
from .history import History
from .table_checkers import check_my_average, check_pass_rate, check_trump_worth, example_history

__all__ = [
    "History",
    "chart",
    "check_legal_cards",
    "check_my_average",
    "check_pass_rate",
    "check_trump_worth",
    "example_history",
    "shown",
    "tournament",
]
