"""Doing things on a page of the course."""

from importlib.resources import files

from playwright.sync_api import expect

from tests.servers import PATIENCE

TIMEOUT = PATIENCE * 1000
expect.set_options(timeout=60_000)


def ready(page):
    """Wait until every widget has drawn. Call it after a reload, Back or a followed link."""
    page.wait_for_selector("html[data-ready]", state="attached", timeout=TIMEOUT)
    page.wait_for_function("!document.querySelector('.mk[aria-busy=true]')", timeout=TIMEOUT)
    return page


def tap(target, press=None):
    """Click a locator inside a widget, or press a key on it, and wait for the widget's answer."""
    root = target.locator("xpath=ancestor-or-self::*[@data-rev][1]").element_handle()
    before = root.get_attribute("data-rev")
    if press:
        target.press(press)
    else:
        target.click()
    target.page.wait_for_function(
        "([root, before]) => root.dataset.rev !== before && root.ariaBusy !== 'true'", arg=[root, before]
    )


def run_all_cells(page):
    """Do so in the notebook that JupyterLab has open."""
    page.get_by_text("| Idle").wait_for()
    page.get_by_role("menuitem", name="Run", exact=True).click()
    page.locator(".lm-Menu").get_by_text("Run All Cells", exact=True).click()
    return page


def axe(page, impacts=("serious", "critical")):
    """What axe-core finds wrong with the page, a line for each fault."""
    page.evaluate((files("axe_playwright_python") / "axe.min.js").read_text("utf-8"))
    violations = page.evaluate("axe.run({resultTypes: ['violations']}).then(result => result.violations)")
    return [
        f"{violation['id']}: {node['html'][:200]} {node['failureSummary']}"
        for violation in violations
        if violation["impact"] in impacts
        for node in violation["nodes"]
    ]


def scrolls_sideways(page):
    return page.evaluate("document.documentElement.scrollWidth > document.documentElement.clientWidth")


def kernel_status(page):
    """The HTTP status with which the server answers a page that asks after its kernel."""
    return page.evaluate("""async () => {
        const {baseUrl, kernelId} = JSON.parse(document.getElementById("jupyter-config-data").textContent);
        return (await fetch(`${baseUrl}api/kernels/${kernelId}?no_track_activity=1`)).status;
    }""")


SMALL_TARGETS = """() => [...document.querySelectorAll(
        ".mk :is(button, select, summary, textarea, label.mk-tick, .mk-button, input:not([type=checkbox], [type=radio]))"
    )]
    .filter(target => target.checkVisibility())
    .filter(target => Math.min(target.offsetWidth, target.offsetHeight) < 44)
    .map(target => target.outerHTML.slice(0, 120))"""
EMOJI_SUITS = r"() => document.body.innerText.match(/.{0,20}[♠♣♥♦](?!\ufe0e)/g) ?? []"


def faults_of(page):
    """What would trouble somebody on a phone or with a screen reader, with every fold open."""
    page.evaluate("document.querySelectorAll('.mk details').forEach(fold => (fold.open = true))")
    sideways = ["the page scrolls sideways"] if scrolls_sideways(page) else []
    return [*sideways, *page.evaluate(SMALL_TARGETS), *page.evaluate(EMOJI_SUITS), *axe(page)]
