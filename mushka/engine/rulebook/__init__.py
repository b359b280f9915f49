"""Every rule once: what the source says, what we ruled where it is silent, and how the referee puts it."""

from . import any_game, favourites, runs, tricks
from .rule import Rule

__all__ = ["ANY_GAME", "RULES", "Rule"]


class OwnId(str):
    """The id of a variant's rule. It carries the rule with it, as another variant may use the same id."""

    rule: Rule


class Rulebook(dict[str, Rule]):
    """It lists our rules alone, but finds those of variants too."""

    def __init__(self, *rules: Rule) -> None:
        super().__init__({rule.id: rule for rule in rules})
        self.own: dict[str, Rule] = {}

    def take_in(self, rule: Rule) -> OwnId:
        own = OwnId(rule.id)
        own.rule = self.own[rule.id] = rule
        return own

    def __missing__(self, rule: str) -> Rule:
        """An id that has not come from a game finds the latest definition."""
        return rule.rule if isinstance(rule, OwnId) else self.own[rule]

    def __contains__(self, rule: object) -> bool:
        return super().__contains__(rule) or rule in self.own


ANY_GAME = tuple(rule.id for rule in any_game.RULES)
RULES = Rulebook(*any_game.RULES, *tricks.RULES, *favourites.RULES, *runs.RULES)
