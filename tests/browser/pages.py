"""Doing things on a page of the course."""

from contextlib import contextmanager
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


def follow(page, address):
    """Open another page as a link does. On the static site that keeps Python, which saves its start."""
    with page.expect_navigation(url=lambda url: url.startswith(address.partition("?")[0]), timeout=TIMEOUT):
        page.evaluate(
            """(href) => {
                delete document.documentElement.dataset.ready;
                const link = document.body.appendChild(Object.assign(document.createElement("a"), {href}));
                link.click();
                link.remove();
            }""",
            address,
        )
    return ready(page)


@contextmanager
def answered(target):
    """After the block, wait until the widget that holds this locator has answered and finished its job."""
    root = target.locator("xpath=ancestor-or-self::*[@data-rev][1]").element_handle()
    before = root.get_attribute("data-rev")
    yield target
    target.page.wait_for_function(
        "([root, before]) => root.dataset.rev !== before && root.ariaBusy !== 'true'", arg=[root, before]
    )


def tap(target, press=None):
    """Click a locator inside a widget, or press a key on it, and wait for the widget's answer."""
    with answered(target):
        target.press(press) if press else target.click()


def upload(field, files):
    with answered(field):
        field.set_input_files(files)


def at_rest(page):
    """Bring whatever flies or fades to its end, so that no measure depends on the moment when it is taken."""
    page.evaluate("""() => document.getAnimations()
        .filter((each) => each.effect.getComputedTiming().endTime < Infinity)
        .forEach((each) => each.finish())""")
    return page


OUT_OF_VIEW = """() => {
    const stage = document.querySelector(".mk-stage");
    if (!stage) return ["there is no stage"];
    const within = (inner, outer) => inner.top >= outer.top - 1 && inner.bottom <= outer.bottom + 1
        && inner.left >= outer.left - 1 && inner.right <= outer.right + 1;
    const screen = {top: 0, left: 0, right: innerWidth, bottom: innerHeight};
    const boxOf = (node) => node.getBoundingClientRect();
    const needed = [...stage.querySelectorAll(
        "[data-question], [data-next], .mk-trump, .mk-name, .mk-felt :is(.mk-card:not([data-ghost]), input), .mk-buttons :is(button, a)"
    )].filter((node) => node.checkVisibility() || !node.closest(".mk-seat, .mk-recap, [data-runs] > .mk-bar")); // See table_fit.css.
    const hidden = needed.filter((node) => !within(boxOf(node), screen)
        || !within(boxOf(node), boxOf(node.closest(".mk-felt, .mk-asking, .mk-stage"))));
    const verdict = stage.querySelector(".mk-said :is(.mk-problem, .mk-heading)");
    if (verdict && !stage.querySelector(".mk-hints[data-reveal]")) {
        if (![screen, boxOf(verdict.closest(".mk-said"))].every((room) => within(boxOf(verdict), room))) hidden.push(verdict);
    }
    const focus = document.activeElement;
    if (stage.contains(focus) && !within(boxOf(focus), screen)) hidden.push(focus);
    return hidden.map((node) => node.outerHTML.slice(0, 160));
}"""


def out_of_view(page):
    """What of the question, trumps, cards, buttons, verdict and focus cannot be seen whole without scrolling."""
    return at_rest(page).evaluate(OUT_OF_VIEW)


def tap_in_view(target):
    """Tap where a person sees the target, never scrolling to it, and check that all is in view afterwards."""
    page, box = target.page, target.bounding_box()
    assert box and 0 <= box["y"] <= page.viewport_size["height"] - box["height"] + 1, target
    tap(target)
    assert not (hidden := out_of_view(page)), hidden


def run_all_cells(page):
    """Do so in the notebook that JupyterLab has open, and wait for the last. Lab is idle between cells too."""
    page.get_by_text("| Idle").wait_for()
    page.locator(".jp-CodeCell .jp-InputArea-prompt").last.evaluate("""(prompt) => {
        window.hasRun = false;
        new MutationObserver(() => (hasRun = /[0-9]/.test(prompt.textContent))).observe(prompt, {childList: true});
    }""")
    page.get_by_role("menuitem", name="Run", exact=True).click()
    page.locator(".lm-Menu").get_by_text("Run All Cells", exact=True).click()
    page.wait_for_function("hasRun", timeout=TIMEOUT)
    return page


def axe(page, impacts=("serious", "critical")):
    """What axe-core finds wrong with the page, a line for each fault."""
    at_rest(page).evaluate((files("axe_playwright_python") / "axe.min.js").read_text("utf-8"))
    violations = page.evaluate("axe.run({resultTypes: ['violations']}).then(result => result.violations)")
    return [
        f"{violation['id']}: {node['html'][:200]} {node['failureSummary']}"
        for violation in violations
        if violation["impact"] in impacts
        for node in violation["nodes"]
    ]


def scrolls_sideways(page):
    return at_rest(page).locator("html").evaluate("root => root.scrollWidth > root.clientWidth")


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
