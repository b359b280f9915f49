"""Every rule once: what the source says, what we ruled where it is silent, and how the referee puts it."""

from . import any_game, favourites, runs, tricks
from .rule import Rule

__all__ = ["ANY_GAME", "HOUSE_DUTIES", "RULES", "Rule"]


class OwnId(str):
    """The id of a variant's rule. It carries the rule with it, as another variant may use the same id."""

    rule: Rule


class Rulebook(dict[str, Rule]):
    """The rules by id. It lists ours alone, but finds those of variants too."""

    def __init__(self, *rules: Rule) -> None:
        super().__init__({rule.id: rule for rule in rules})
        self.own: dict[str, Rule] = {}

    def take_in(self, rule: Rule) -> OwnId:
        """Register a variant's rule, and return the id that leads to it."""
        own = OwnId(rule.id)
        own.rule = self.own[rule.id] = rule
        return own

    def __getitem__(self, rule: str) -> Rule:
        """Find a rule. An id that has not come from a variant finds ours, or else the latest definition."""
        return rule.rule if isinstance(rule, OwnId) else self.get(rule) or self.own[rule]

    def __contains__(self, rule: object) -> bool:
        return super().__contains__(rule) or rule in self.own


ANY_GAME = tuple(rule.id for rule in any_game.RULES)
HOUSE_DUTIES = ("must-trump", "must-beat")
"""The rules that only a house rule puts in force. A variant may name them, or word its own under these ids."""
RULES = Rulebook(*any_game.RULES, *tricks.RULES, *favourites.RULES, *runs.RULES)
