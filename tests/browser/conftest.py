"""A served course and a real Chromium. Helpers for a page are in `tests.browser.pages`."""

import re

import pytest
from playwright.sync_api import sync_playwright

from tests.browser.pages import TIMEOUT, ready, run_all_cells
from tests.servers import MUSHKA, Server, launch_chromium, serve

OUTSIDE = re.compile(r"(https?|wss?)://(?!(127\.0\.0\.1|localhost)[:/])")
FAILURE = re.compile(r"mushka (handler|cell) failed|\[anywidget\]")


@pytest.fixture(scope="session")
def chromium():
    with sync_playwright() as playwright:
        browser = launch_chromium(playwright)
        yield browser
        browser.close()


@pytest.fixture(scope="session")
def course():
    """`mushka serve`, with the real notebooks."""
    with serve() as server:
        yield server


@pytest.fixture
def faults():
    """Outside requests, script errors and failed cells or handlers. A test that expects one clears it."""
    found = []
    yield found
    assert not found


@pytest.fixture
def new_context(chromium, faults):
    """Make a watched browser profile of its own. Options are Playwright's, such as `color_scheme`."""
    contexts = []

    def make(width=1280, height=800, **options):
        context = chromium.new_context(viewport={"width": width, "height": height}, **options)
        context.set_default_timeout(TIMEOUT / 2)
        context.on("request", lambda request: OUTSIDE.match(request.url) and faults.append(request.url))
        context.on("weberror", lambda error: faults.append(f"{error.error} {error.error.stack}"))
        context.on("console", lambda message: FAILURE.search(message.text) and faults.append(message.text))
        contexts.append(context)
        return context

    yield make
    for context in contexts:
        for page in context.pages:  # Leaving a page ends its kernel; closing a whole context may not.
            page.goto("about:blank")
        context.close()


@pytest.fixture
def visit(request, new_context):
    """Open a page and wait for its widgets. Pages share storage only if they share a `context`."""

    def open_page(name, lang="en", width=1280, query="", context=None, server=None, **options):
        server = server or request.getfixturevalue("course")
        page = (context or new_context(width, **options)).new_page()
        page.set_viewport_size({**page.viewport_size, "width": width})
        logged = len(server.output)
        response = page.goto(server.address(name, lang, query), timeout=TIMEOUT)
        print(server.output[logged:], end="")  # Why a cell failed, for pytest to show.
        assert response.ok, f"{response.status} from {page.url}"
        return ready(page)

    return open_page


@pytest.fixture
def lab(tmp_path, new_context):
    """Open a notebook in `mushka lab` and run all its cells: `lab("start", lang="en")` gives the page."""
    servers = []

    def open_notebook(name="start", lang="en"):
        command = [*MUSHKA, "lab", tmp_path / "notebooks", "--no-browser", "--port", "0", "--lang", lang]
        settings = {f"JUPYTERLAB_{kind}_DIR": tmp_path / kind for kind in ("SETTINGS", "WORKSPACES")}
        servers.append(server := Server(command, env=settings))
        page = new_context(height=1000).new_page()
        page.goto(server.links[0].replace("start.ipynb", f"{name}.ipynb"), timeout=TIMEOUT)
        return run_all_cells(page)

    yield open_notebook
    for server in servers:
        server.stop()
