import pytest

from mushka_widgets.page import page


@pytest.fixture(autouse=True)
def fresh_page():
    """Every test is a newly opened page, with no progress."""
    page.cache_clear()
    yield
    for panel in list(page().panels):
        panel.close()
    page().close()
    page.cache_clear()


@pytest.fixture
def reload():
    """Open the page anew with what the old one had saved, as a browser does. It gives the new widget."""

    def reopen(make):
        stored = {entry.key: entry.to_json() for entry in page().progress}
        query = "&".join(f"{name}={value}" for name, value in page().query.items())
        page.cache_clear()
        widget = make()
        page().load(stored, query)
        return widget

    return reopen
