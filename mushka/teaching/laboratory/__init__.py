"""Experiments for a class in probability or pandas, and the checkers of its programming exercises."""

from .checkers import check_legal_cards, tournament
from .experiments import EXPERIMENTS
from .figures import chart, shown
from .measuring import Experiment

__all__ = ["EXPERIMENTS", "Experiment", "chart", "check_legal_cards", "shown", "tournament"]
