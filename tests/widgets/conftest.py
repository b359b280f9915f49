from urllib.parse import urlencode

import pytest
from ipywidgets import Widget

from mushka_widgets.adapters.jupyter.runtime import runtime
from tests.widgets.kernel import page


@pytest.fixture(autouse=True)
def fresh_page():
    """Every test is a newly opened page, with no progress."""
    runtime.cache_clear()
    yield
    Widget.close_all()
    runtime.cache_clear()


@pytest.fixture
def reload():
    """Open the page anew with what the old one had saved, as a browser does. It gives the new widget."""

    def reopen(make):
        old = page()
        runtime.cache_clear()
        widget = make()
        page().load({entry.key: entry.to_json() for entry in old.progress}, urlencode(old.query), old.anchor)
        return widget

    return reopen
