"""The page that public widgets are mounted on."""

from mushka_widgets.adapters.jupyter.runtime import runtime


def page():
    return runtime().page
