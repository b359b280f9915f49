"""An exercise whose cards have been changed until no answer is right."""

from dataclasses import replace

from mushka.teaching.exercises import Exercise

from ..draw.controls import status
from ..html import Child
from ..page import Page
from .quiz import Quiz


class Unsolvable(Quiz):
    """Shows the exercise's table and says what stands in the way. Every move can still be tried."""

    def __init__(self, page: Page, exercise: Exercise) -> None:
        self._obstacle = exercise.obstacle()
        super().__init__(page, replace(exercise, id="#0"))

    def aside(self) -> Child:
        return status(self._obstacle, reveal=False)

    def hint_steps(self) -> list[str]:
        return []

    def may_see_solution(self) -> bool:
        return False
