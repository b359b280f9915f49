"""The static site on a device with no network, and a new release over an old one."""

import json
import re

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
from mushka_widgets import *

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

# %%
import pandas

# %% [markdown]
# ![Granny](granny.png)
"""
FOLLOW = "href => document.body.appendChild(Object.assign(document.createElement('a'), {href})).click()"
# As a neighbour on the same origin may, while the reader is in its tab.
CLEAR_CACHES = """async () => {
    for (const name of await caches.keys()) await caches.delete(name);
    dispatchEvent(new Event("focus"));
}"""
# Only from such a response can a browser keep what it has compiled, which takes a third off the next start.
COMPILES_FROM_CACHE = """async () => {
    const cache = await caches.open((await caches.keys())[0]);
    const request = (await cache.keys()).find(({url}) => url.includes("/files/wasm-"));
    return (await WebAssembly.compileStreaming(fetch(request))) instanceof WebAssembly.Module;
}"""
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

LOOK_AGAIN = """async () => {
    const registration = await navigator.serviceWorker.ready;
    await registration.update().catch(() => {});
    await new Promise((resolve) => setTimeout(resolve, 500));
    return registration.installing ? "installing" : registration.waiting ? "waiting" : (await fetch("start.html")).text();
}"""
SAVED = "The course is saved on this device"


@pytest.fixture
def device(new_context):
    context = new_context(375, 553, service_workers="allow", user_agent="Mozilla/5.0 (iPhone)")
    context.add_init_script(
        "navigator.storage && (navigator.storage.persist = async () => (window.wasAsked = true))"
    )
    return context.new_page()


def test_one_visit_to_an_awkward_host_saves_every_page_and_the_footer_never_lies(device, moody, built):
    page, footer = device, device.locator("body > footer")
    moody.is_awkward, moody.lost = True, "/segno-"
    page.goto(moody.url.removesuffix("/"))
    expect(footer).to_contain_text(re.compile("not saved on this device.*segno-.*HTTP 404"), timeout=TIMEOUT)
    expect(footer).to_contain_text("an app on the home screen starts with no progress")
    moody.lost = ""
    page.evaluate("dispatchEvent(new Event('online'))")
    expect(footer).to_contain_text(SAVED)
    assert page.evaluate(COMPILES_FROM_CACHE)

    session = page.context.new_cdp_session(page)
    manifest = session.send("Page.getAppManifest")
    assert not manifest["errors"] and json.loads(manifest["data"])["display"] == "standalone"
    errors = session.send("Page.getInstallabilityErrors")["installabilityErrors"]
    assert [error for error in errors if error["errorId"] != "in-incognito"] == []

    moody.is_down = True
    page.evaluate(CLEAR_CACHES)
    expect(footer).to_contain_text(re.compile("not saved on this device.*broke off"))
    moody.is_down = False
    page.evaluate("dispatchEvent(new Event('online'))")
    expect(footer).to_contain_text(SAVED)

    moody.is_down = True
    page.goto(moody.url)
    tap(ready(page).locator("button[data-card]").first)
    assert page.evaluate("wasAsked")
    for path in sorted(built.glob("*/*.html")):
        page.evaluate(FOLLOW, f"../{path.parent.name}/{path.name}")
        expect(ready(page).locator("html")).to_have_attribute("lang", path.parent.name)
        assert page.locator("[data-screen]").count() == page.locator("[data-screen] [data-rev]").count()
        assert page.locator(".mk-banner, main > .slot .failure").count() == 0, path

    # This host would drop the work from a link with ".html", for a pupil who has not saved the course.
    page.evaluate(FOLLOW, "../en/teacher.html")
    tap(ready(page).get_by_role("button", name="Make the link"))
    expect(page.get_by_role("img", name="The link as a QR code")).to_be_visible()
    assert page.locator("[name=link]").input_value().startswith(f"{moody.url}en/assignment?work=")


def test_a_store_that_takes_files_and_keeps_none_is_named(device, moody):
    device.goto(moody.url + "en/start.html")
    footer = device.locator("body > footer")
    expect(footer).to_contain_text(SAVED, timeout=TIMEOUT)
    device.context.service_workers[0].evaluate("Cache.prototype.put = async () => {}, null")
    device.evaluate(CLEAR_CACHES)
    expect(footer).to_contain_text(re.compile("not saved on this device.*storage is full or switched off"))


@pytest.fixture
def next_release(tmp_path):
    """With a teacher's lesson, a page of hers in English alone, and Pyodide from a file."""
    notebook = from_source(HER_PAGE)
    notebook.cells[-1].outputs = [nbformat.v4.new_output("stream", text="As it was stored")]
    (tmp_path / "hers" / "en").mkdir(parents=True)
    write(notebook, tmp_path / "hers" / "en" / "наша гра.ipynb")
    write(from_source(HER_LESSON), tmp_path / "hers" / "Lesson #2%.ipynb")
    tarball = cache.FOLDER / f"pyodide-{pyodide.VERSION}" / "pyodide.tgz"
    done = build(tmp_path / "next", "--lessons", tmp_path / "hers", "--pyodide", tarball)
    assert done.returncode == 0, done.stderr
    assert re.search("en/наша гра.ipynb: cell 4 cannot run in a browser.*pandas", done.stderr)
    assert re.search("en/Lesson #2%.ipynb: Cell 5 .*pandas", done.stderr)
    assert "en/Lesson #2%.ipynb: cell 6 shows the picture granny.png" in done.stderr
    assert len(done.stderr.splitlines()) == 5  # The lesson is in both languages.
    return tmp_path / "next"


def has_given_way(page, old):
    """Look for a release again, since the page's own look may have failed on a cut file.

    A browser stops an idle service worker, and so lets the next one in. It does not while a test is attached to it.
    """
    found = page.evaluate(LOOK_AGAIN)
    if found == "waiting":
        tools = page.context.new_cdp_session(page)
        tools.send("ServiceWorker.enable")
        tools.send("ServiceWorker.stopAllWorkers")
        tools.detach()
    return "<html" in found and old not in found


def test_a_new_release_comes_whole_or_not_at_all_and_keeps_progress(device, moody, built, next_release):
    # A page that has not changed is drawn as before, though its cards are dealt by chance.
    before, after = ((site / "en/practice.html").read_text("utf-8") for site in (built, next_release))
    assert re.search(r'"query":"[^"]*seed=[^"]*', before)[0] in after

    page = device
    page.goto(moody.url + "en/play.html?seed=5")
    page.wait_for_selector("html[data-offline]", state="attached", timeout=TIMEOUT)
    old = page.evaluate(RELEASE)
    tap(ready(page).locator("[data-act=start]"))
    hand = page.locator(".mk-hand").inner_html()

    moody.folder, moody.cut = next_release, "/pack-"
    assert page.evaluate(UPDATE) == "redundant"
    page.reload()
    assert ready(page).evaluate(RELEASE) == old

    moody.cut, moody.asked = "", []
    wait_until(lambda: has_given_way(page, old), "the new release")
    assert not [path for path in moody.asked if "pyodide" in path or "wasm" in path]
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
    ready(page).locator("a[href^='Lesson']").first.click()
    page.wait_for_url("**/Lesson%20%232%25.html*")
    expect(ready(page).locator(".mk-top")).to_contain_text("Following, our way")
    page.goto(moody.url + "uk/наша гра.html")
    expect(page.get_by_role("heading", name="Granny's table")).to_be_visible()
    expect(page.get_by_text("As it was stored")).to_be_visible()
    tap(ready(page).get_by_role("button", name="Check my cards"))
