"""Where a table's house rules depart from the rulebook's text."""

from mushka.engine.games import Game
from mushka.engine.house import DEFAULT, House
from mushka.engine.rulebook import HOUSE_DUTIES, RULES
from mushka.i18n import _


def with_house_notes(text: str, rule: str, game: Game, house: House) -> str:
    """Follow a rule's text with what the duties, the starting score or the remise of this table change in it."""
    notes, remise = [], game.house_rule(house, "remise")
    if rule == "follow-suit":
        notes = [RULES[duty].ruling for duty in game.rules_in_force(house) if duty in HOUSE_DUTIES]
    elif rule == "rule-1" and house.start != DEFAULT.start:
        notes = [_("At this table everybody starts at {n}.").format(n=house.start)]
    elif rule in ("rule-2", "rule-3") and remise != DEFAULT.remise:
        notes = [_("At this table the remise is {n}.").format(n=remise)]
    elif rule == "mistigri-remise" and remise != DEFAULT.remise:
        doubled = _("At this table the remise is {n}, and {double} for the Mistigri's holder.")
        notes = [doubled.format(n=remise, double=2 * remise)]
    return " ".join(filter(None, [text, *notes]))
