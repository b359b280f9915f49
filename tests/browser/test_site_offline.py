"""The static site on a device with no network, and a new release over an old one."""

import json

import nbformat
import pytest
from playwright.sync_api import expect

from mushka.hosting.static import cache, pyodide
from tests.browser.pages import TIMEOUT, ready, tap
from tests.servers import wait_until
from tests.site.sites import build
from tools.notebooks import from_source, write

HER_PAGE = """
# %% [markdown]
# # Granny's table

# %%
from mushka import Mushka
from mushka.teaching.exercises import MarkLegal
from mushka_widgets import Table, begin

begin()
MarkLegal(Mushka.deal(3, seed=1).play("keep", "keep", "keep"))

# %%
import pandas
"""
HER_LESSON = """
# %% [markdown]
# # Following, our way

# %%
from mushka import Mushka
from mushka.teaching.exercises import Decide

# %%
Decide(Mushka.deal(3, seed=1).play("keep", "keep", "keep"))
"""
RELEASE = "JSON.parse(document.getElementById('drawn').textContent).release"
UPDATE = """async () => {
    const registration = await navigator.serviceWorker.ready;
    const found = new Promise((resolve) => (registration.onupdatefound = resolve));
    await registration.update();
    await (registration.installing ? null : found);
    const worker = registration.installing;
    while (!["activated", "redundant"].includes(worker.state)) await new Promise((resolve) => (worker.onstatechange = resolve));
    return worker.state;
}"""

# The page's own look may still be failing on the cut file, and the old worker gives way only while it is idle.
LOOK_AGAIN = """async () => {
    await (await navigator.serviceWorker.ready).update().catch(() => {});
    await new Promise((resolve) => setTimeout(resolve, 3000));
    return (await fetch("start.html")).text();
}"""


@pytest.fixture
def installed(moody, new_context):
    """The start page, after one visit."""
    context = new_context(375, 553, service_workers="allow")
    context.add_init_script(
        "navigator.storage && (navigator.storage.persist = async () => (window.wasAsked = true))"
    )
    page = context.new_page()
    page.goto(moody.url + "en/start.html")
    page.get_by_text("works without the internet").wait_for(timeout=TIMEOUT)
    return page


def test_after_one_visit_every_page_works_with_no_network(installed, moody, built):
    page, moody.is_down = installed, True
    tap(page.locator("button[data-card]").first)
    assert page.evaluate("wasAsked")
    for path in sorted(built.glob("*/*.html")):
        address = f"../{path.parent.name}/{path.name}"
        page.evaluate(
            "href => document.body.appendChild(Object.assign(document.createElement('a'), {href})).click()",
            address,
        )
        expect(ready(page).locator("html")).to_have_attribute("lang", path.parent.name)
        assert page.locator("[data-screen]").count() == page.locator("[data-screen] [data-rev]").count()
        assert page.locator(".mk-banner, main > .slot .failure").count() == 0, address
    page.goto(moody.url)
    page.wait_for_url("**/uk/start.html")
    page.goto(moody.url + "en/teacher")  # Some hosts drop the suffix.
    tap(ready(page).get_by_role("button", name="Make the link"))
    expect(page.get_by_role("img", name="The link as a QR code")).to_be_visible()


def test_it_can_be_put_on_a_home_screen(installed):
    session = installed.context.new_cdp_session(installed)
    manifest = session.send("Page.getAppManifest")
    assert not manifest["errors"]
    assert json.loads(manifest["data"])["display"] == "standalone"
    errors = session.send("Page.getInstallabilityErrors")["installabilityErrors"]
    assert [error for error in errors if error["errorId"] != "in-incognito"] == []


@pytest.fixture
def next_release(tmp_path):
    """With a teacher's lesson, a page of hers in English alone, and Pyodide from a file."""
    notebook = from_source(HER_PAGE)
    notebook.cells[-1].outputs = [nbformat.v4.new_output("stream", text="As it was stored")]
    (tmp_path / "hers" / "en").mkdir(parents=True)
    write(notebook, tmp_path / "hers" / "en" / "наша гра.ipynb")
    write(from_source(HER_LESSON), tmp_path / "hers" / "ours.ipynb")
    tarball = cache.FOLDER / f"pyodide-{pyodide.VERSION}" / "pyodide.tgz"
    done = build(tmp_path / "next", "--lessons", tmp_path / "hers", "--pyodide", tarball)
    assert done.returncode == 0, done.stderr
    assert "наша гра.ipynb: a cell cannot run in a browser" in done.stderr and "pandas" in done.stderr
    return tmp_path / "next"


def test_a_new_release_comes_whole_or_not_at_all_and_keeps_progress(installed, moody, next_release):
    page, old = installed, installed.evaluate(RELEASE)
    page.goto(moody.url + "en/play.html?seed=5")
    tap(ready(page).locator("[data-act=start]"))
    hand = page.locator(".mk-hand").inner_html()

    moody.folder, moody.cut = next_release, "/course-"
    assert page.evaluate(UPDATE) == "redundant"
    page.reload()
    assert ready(page).evaluate(RELEASE) == old

    moody.cut, moody.asked = "", []
    wait_until(lambda: old not in page.evaluate(LOOK_AGAIN), "the new release")
    assert not [path for path in moody.asked if "pyodide" in path]
    moody.is_down = True
    with page.expect_event("load"):  # The old page hands over to the new.
        page.locator("header nav a[href^=play]").click()
    assert ready(page).evaluate(RELEASE) != old
    assert page.locator(".mk-hand").inner_html() == hand
    page.wait_for_selector("html[data-offline]", state="attached")
    wait_until(
        lambda: page.evaluate("caches.keys().then(names => names.length)") == 1, "the old release to go"
    )

    page.locator(".brand").click()
    ready(page).locator("a[href^='ours.html']").first.click()
    page.wait_for_url("**/ours.html*")
    expect(ready(page).locator(".mk-top")).to_contain_text("Following, our way")
    page.goto(moody.url + "uk/наша гра.html")
    expect(page.get_by_role("heading", name="Granny's table")).to_be_visible()
    expect(page.get_by_text("As it was stored")).to_be_visible()
    tap(ready(page).get_by_role("button", name="Check my cards"))
