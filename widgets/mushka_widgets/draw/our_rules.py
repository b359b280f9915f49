"""The line that says whose rules are in force."""

from mushka.i18n import _

from ..html import Child, h
from .controls import button


def rules_switch(name: str, phrases: list[str], act: str, *, are_ours: bool) -> Child:
    """Draw the house rules in force, and a button that calls `act` with `standard` or `ours` to change over."""
    if are_ours:
        words = _("“{name}”: {rules}.").format(name=name, rules="; ".join(phrases))
        other = button(_("Use the standard rules"), act, "standard")
    else:
        words = "; ".join(phrases) or _("The standard rules are in force.")
        other = button(_("Use “{name}”").format(name=name), act, "ours")
    return h(".our-rules", h("p.note", words), other, data_key="our rules")
