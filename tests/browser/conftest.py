"""The course on both its hosts, and a real Chromium. Helpers for a page are in `tests.browser.pages`.

A screen knows no host, so the cases of the tests that use `visit` are shared out between Voila and the static
site. Mark a test `hosts("voila")` or `hosts("site")` to choose one, and `hosts("voila", "site")` where the host
matters. MUSHKA_HOSTS=voila, site or voila,site runs every case on those.
"""

import os
import re
from collections import defaultdict

import pytest
from playwright.sync_api import sync_playwright

from tests.browser.pages import TIMEOUT, ready, run_all_cells
from tests.servers import MUSHKA, Server, launch_chromium, serve
from tests.site.sites import MoodyHost, Site, built_once

OUTSIDE = re.compile(r"(https?|wss?)://(?!(127\.0\.0\.1|localhost)[:/])")
FAILURE = re.compile(r"mushka (handler|cell) failed|\[anywidget\]")
HOSTS = {"voila": "course", "site": "site"}  # With the fixture that serves each.
VOILAS_OWN = {"course", "small_course", "server", "install"}


def pytest_configure(config):
    config.addinivalue_line("markers", "hosts(*names): the hosts on which `visit` opens pages")


def pytest_generate_tests(metafunc):
    if "host" not in metafunc.fixturenames:
        return
    mark = metafunc.definition.get_closest_marker("hosts")
    hosts = mark.args if mark else ["voila"] if VOILAS_OWN & set(metafunc.fixturenames) else list(HOSTS)
    wanted = [host for host in hosts if host in os.environ.get("MUSHKA_HOSTS", host)]
    metafunc.parametrize("host", wanted or hosts)


@pytest.hookimpl(tryfirst=True)
def pytest_collection_modifyitems(items):
    tests = defaultdict(lambda: defaultdict(list))
    for item in items:
        if "visit" in getattr(item, "fixturenames", ()) and not item.get_closest_marker("hosts"):
            tests[item.function][item.callspec.params["host"]].append(item)
    for test, cases in tests.items():
        if len(cases) > 1 and "MUSHKA_HOSTS" not in os.environ:
            for number, pair in enumerate(zip(*cases.values(), strict=False)):
                # Strict turns would give each host one language.
                items.remove(pair[(len(test.__name__) + number.bit_count()) % 2])


@pytest.fixture(scope="session")
def chromium():
    with sync_playwright() as playwright:
        # A test's Python seldom lives long enough to repay the compiling of faster WebAssembly.
        browser = launch_chromium(playwright, "--js-flags=--liftoff-only")
        yield browser
        browser.close()


@pytest.fixture(scope="session")
def course():
    """`mushka serve`, with the real notebooks."""
    with serve() as server:
        yield server


@pytest.fixture(scope="session")
def built(tmp_path_factory):
    """The folder of `mushka build`, which all of a run's processes share."""
    own = tmp_path_factory.getbasetemp()
    return built_once((own.parent if "PYTEST_XDIST_WORKER" in os.environ else own) / "built")


@pytest.fixture(scope="session")
def site(built):
    """`python -m http.server`, with the site under a sub-path."""
    with Site(built) as server:
        yield server


@pytest.fixture
def moody(built):
    with MoodyHost(built) as host:
        yield host


@pytest.fixture
def hosted(request, host):
    """The server of the host on which this test runs. `hosted.address(name, lang, query)` is a page's."""
    return request.getfixturevalue(HOSTS[host])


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
        options.setdefault("service_workers", "block")  # Or each profile would download the whole site.
        # Without a GPU, a flying card costs more than its tap.
        options.setdefault("reduced_motion", "reduce")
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
def visit(request, host, new_context):
    """Open a page and wait for its widgets. Pages share storage only if they share a `context`."""

    def open_page(name, lang="en", width=1280, query="", context=None, server=None, **options):
        server = server or request.getfixturevalue("hosted")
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
