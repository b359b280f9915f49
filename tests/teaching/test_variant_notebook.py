"""The exercises of "Make your own variant": blank is not attempted, the solution passes, a wrong answer fails."""

import re
from html import unescape
from pathlib import Path

import nbformat
import pytest

from mushka import Card, Mistigri, MushkaError, variants
from mushka.teaching.laboratory import check_duty_to_trump, check_queen_of_hearts, same_game

COURSE = Path(__file__).parents[2] / "course"
CHECKERS = {
    "Trumping": check_duty_to_trump,
    "Queen": check_queen_of_hearts,
    "Rebuilt": lambda game: same_game(game, Mistigri),
}


def written(name, lang="en"):
    """The class as the learner finds it, and as the solution has it."""
    text = "\n\n\n".join(cell.source for cell in nbformat.read(COURSE / lang / "variant.ipynb", 4).cells)
    blank, solution = re.findall(rf"class {name}\(.*?(?=\n\n\n|</pre>)", text, re.DOTALL)
    return blank, unescape(solution)


def report(name, code):
    names = {**vars(variants), "__name__": __name__, "Card": Card}
    exec(code, names)
    return CHECKERS[name](names[name])


@pytest.mark.parametrize("name", CHECKERS)
def test_blank_is_not_attempted_and_the_solution_passes_in_both_languages(name):
    assert report(name, written(name)[0]).standing == "blank"
    assert [report(name, written(name, lang)[1]).standing for lang in ("en", "uk")] == ["right", "right"]


@pytest.mark.parametrize(
    ("name", "right", "wrong", "said"),
    [
        ("Trumping", "if trick:", "if True:", "legal_moves: Your game gives"),
        ("Trumping", 'yield "must-trump"', 'yield "must-tramp"', "breaks a law.*must-tramp"),
        ("Queen", 'Card("QH")', 'Card("QD")', "not yet the queen of hearts"),
        ("Queen", "in trick:", "is trick[0]:", "tricks: Your game gives"),
        ("Rebuilt", 'is Card("AC")', "is not None", "tricks: Your game gives"),
        ("Rebuilt", 'is Card("AC")', "is None", "tricks: Your game gives"),
        ("Rebuilt", "else 5", "else 10", "score: Your game gives"),
        ("Rebuilt", "chips=1", "chips=2", "chips: Your game gives"),
        ("Rebuilt", "== 1", "== 0", "is_over: Your game gives False"),
    ],
)
def test_a_wrong_answer_fails_with_its_case(name, right, wrong, said):
    solution = written(name)[1]
    assert right in solution
    found = report(name, solution.replace(right, wrong))
    assert found.standing == "wrong" and re.search(said, found.text)


def test_a_checker_wants_a_trick_game():
    with pytest.raises(MushkaError, match="needs a trick game"):
        check_duty_to_trump("lenturlu")
