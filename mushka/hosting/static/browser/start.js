// Going from page to page without a reload, so that the worker lives on.

const PARTS = "body > :is(header, nav, main, footer, #drawn)";

const placeOf = ({ pathname, search }) => pathname + search;
const isPage = ({ href, pathname }) => href.startsWith(ROOT) && /^[a-z]+\/[^/]+\.html$/.test(pathname.slice(ROOT.pathname.length));

async function fetchPage({ pathname }) {
  const response = await fetch(pathname);
  return new DOMParser().parseFromString(await response.text(), "text/html");
}

function swapIn(page) {
  for (const part of document.querySelectorAll(PARTS)) part.remove();
  for (const dialog of document.querySelectorAll("dialog[open]")) dialog.close();
  page.querySelector("noscript")?.remove(); // A parsed page believes that there are no scripts.
  document.body.prepend(...page.querySelectorAll(PARTS));
  document.title = page.title;
  document.documentElement.lang = page.documentElement.lang;
  mushkaFrame.enter();
  const main = document.querySelector("main");
  Object.assign(main, { tabIndex: -1 }).focus({ preventScroll: true });
}

function startSite() {
  const { release } = drawnIn(document);
  const python = startPython();
  const site = Object.assign(makeSite({ isOwnPage: true }), { unanswered() {}, answered() {} }); // `python` watches.
  let place, leave, going;
  let hasAnswered = false;

  function enter() {
    leave = beginVisit(python, site, () => {
      place = placeOf(location);
      if (!hasAnswered) setTimeout(keepOffline, 1000, release);
      hasAnswered = true;
    });
    place = placeOf(location);
    tellOffline();
    try {
      localStorage.setItem("language of mushka", document.documentElement.lang);
    } catch {} // The way in then asks the browser.
  }

  // A page of another release is loaded anew, with its own script and its own Python.
  async function go(address, isNew) {
    going = address;
    const page = await fetchPage(address).catch(() => null);
    if (going !== address) return;
    const isOurs = page?.getElementById("drawn") && drawnIn(page).release === release;
    if (!isOurs || document.documentElement.dataset.trouble) return isNew ? location.assign(address) : location.reload();
    leave();
    if (isNew) {
      history.replaceState({ scrollY }, "");
      history.pushState(null, "", address);
    }
    swapIn(page);
    enter();
    scrollTo({ top: history.state?.scrollY ?? 0, behavior: "instant" });
  }

  addEventListener("click", (event) => {
    const link = event.target.closest?.("a[href]");
    const isPlain = !(event.defaultPrevented || event.ctrlKey || event.metaKey || event.shiftKey || event.altKey);
    if (!link || !isPlain || link.target || link.hasAttribute("download") || !isPage(link)) return;
    if (link.href.includes("#") && placeOf(link) === placeOf(location)) return;
    event.preventDefault();
    delete document.documentElement.dataset.ready;
    go(new URL(link.href), true);
  });
  addEventListener("popstate", () => {
    if (placeOf(location) === place) return;
    place = null;
    leave();
    delete document.documentElement.dataset.ready;
    go(new URL(location), false);
  });
  enter();
}

if (window.mushkaLaunched) {
  startSite();
} else if (mushkaIsSupported) { // It has been opened as a file, where no browser starts a worker.
  document.getElementById("dealing").dataset.stalled = wordsNow().site.file;
  mushkaFrame.stall();
}
