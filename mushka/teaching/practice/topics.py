"""What can be practised beside the rules: three kinds of judgement, and puzzles of three grades."""

from mushka.engine.rulebook import RULES, Rule
from mushka.i18n import N_

ADVICE = {
    "judge-stay": N_("Count the tricks that you can hope for. Staying in with none costs a remise."),
    "judge-swap": N_("Ask of each card whether a new one is likelier to take a trick."),
    "judge-card": N_("Think of the cards that are still out, and of who plays after you."),
    "puzzle-easy": N_("Only one first card works, and the others never slip."),
    "puzzle-medium": N_("Only one first card works, and it may not be the obvious one."),
    "puzzle-hard": N_("Only one first card works. Plan to the end before you play it."),
}
"""The first hint of each."""
_TITLES = {
    "judge-stay": N_("Judgement: stay or pass"),
    "judge-swap": N_("Judgement: what to swap"),
    "judge-card": N_("Judgement: which card"),
    "puzzle-easy": N_("Easy puzzles"),
    "puzzle-medium": N_("Medium puzzles"),
    "puzzle-hard": N_("Hard puzzles"),
}
JUDGEMENTS = ("judge-stay", "judge-swap", "judge-card")
PUZZLES = ("puzzle-easy", "puzzle-medium", "puzzle-hard")


def topic(skill: str) -> Rule:
    """Return a skill's title and words, whether or not it is a rule of the game."""
    return Rule(skill, _TITLES[skill], ADVICE[skill]) if skill in _TITLES else RULES[skill]
