"""What the tinkerer's notebooks lean on: their charts, and the checkers of their exercises."""

from .charts import chart, shown
from .checkers import check_legal_cards, tournament
from .history import History
from .table_checkers import check_my_average, check_pass_rate, check_trump_worth, example_history
from .variant_checkers import check_duty_to_trump, check_queen_of_hearts, same_game

__all__ = [
    "History",
    "chart",
    "check_duty_to_trump",
    "check_legal_cards",
    "check_my_average",
    "check_pass_rate",
    "check_queen_of_hearts",
    "check_trump_worth",
    "example_history",
    "same_game",
    "shown",
    "tournament",
]
