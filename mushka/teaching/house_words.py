"""House rules in words."""

from ..house import House
from ..i18n import N_, _

LABELS = {
    "mushka_power": N_("The mushka's power"),
    "french_order": N_("French order: K Q J A 10"),
    "opening_king": N_("A king may open"),
    "start": N_("Starting score"),
    "max_deals": N_("Limit of deals"),
    "stake": N_("Stake, in chips"),
    "bonus": N_("Bonus, in chips"),
    "fee": N_("Winner's fee, in chips"),
}
POWERS = {
    "minor-aces": N_("overtakes the trump ace of diamonds or clubs"),
    "all-aces": N_("overtakes any trump ace"),
    "top": N_("takes every trick that it is played to"),
}


def house_lines(house: House) -> list[str]:
    """A phrase for each option that differs from the default."""
    lines = []
    for option, value in house.changes().items():
        label, setting = _(LABELS[option]), _(POWERS[value]) if value in POWERS else value
        lines.append(label if value is True else f"{label}: {setting}")
    return lines
