// Going from page to page without a reload, so that the worker lives on.

const PARTS = "body > :is(header, nav, main, footer, #drawn)";
const DOUBLE_TAP_MS = 500;
const PAGE_PATIENCE_MS = 15000;

const placeOf = ({ pathname, search }) => pathname + search;
const isPage = ({ href, pathname }) => href.startsWith(ROOT) && /^[a-z]+\/[^/]+\.html$/.test(pathname.slice(ROOT.pathname.length));

// Some hosts redirect to an address without ".html", and drop the query on the way. So `address` takes the host's spelling.
async function fetchPage(address) {
  const response = await fetch(address.pathname);
  if (response.url.startsWith(ROOT)) address.pathname = new URL(response.url).pathname.replace(/\/$/, "");
  const page = new DOMParser().parseFromString(await response.text(), "text/html");
  if (!mushkaLanguages[page.documentElement.lang]) {
    const src = page.getElementById("words").getAttribute("src");
    await new Promise((onload, onerror) => document.head.append(element("script", { src, onload, onerror })));
  }
  return page;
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

function startSite(python) {
  const { release } = drawnIn(document);
  const site = Object.assign(makeSite({ isOwnPage: true }), { unanswered() {}, answered() {} }); // `python` watches.
  let place, leave, going, followed;

  function enter() {
    language = drawnIn(document).page.split("/")[0];
    site.words = wordsNow();
    addSprites({ [language]: mushkaLanguages[language].sprite });
    bar.setAttribute("aria-label", site.words.site.fetching);
    say("");
    leave = beginVisit(python, site);
    place = placeOf(location);
    if (document.getElementById("saving")) fillFooter(release);
    try {
      localStorage.setItem("language of mushka", language);
    } catch {} // The way in then asks the browser.
  }

  // A page of another release is loaded anew, with its own script and its own Python.
  async function go(address, isNew) {
    going = address;
    delete document.documentElement.dataset.ready;
    say("opening");
    const patience = setTimeout(() => going === address && say("hanging"), PAGE_PATIENCE_MS);
    const page = await fetchPage(address).catch(() => null);
    clearTimeout(patience);
    if (going !== address) return;
    const isOurs = page?.getElementById("drawn") && drawnIn(page).release === release;
    if (!isOurs || document.documentElement.dataset.trouble) return isNew ? location.assign(address) : location.reload();
    leave();
    if (isNew && address.href !== location.href) {
      history.replaceState({ scrollY }, "");
      history.pushState(null, "", address);
    }
    swapIn(page);
    enter();
    scrollTo({ top: isNew ? 0 : (history.state?.scrollY ?? 0), behavior: "instant" });
  }

  addEventListener("click", (event) => {
    const link = event.target.closest?.("a[href]");
    const isPlain = !(event.defaultPrevented || event.ctrlKey || event.metaKey || event.shiftKey || event.altKey);
    if (!link || !isPlain || link.target || link.hasAttribute("download") || !isPage(link)) return;
    if (link.href.includes("#") && placeOf(link) === placeOf(location)) return;
    event.preventDefault();
    if (followed?.href === link.href && event.timeStamp < followed.time + DOUBLE_TAP_MS) return;
    followed = { href: link.href, time: event.timeStamp };
    go(new URL(link.href), true);
  });
  addEventListener("popstate", () => {
    if (placeOf(location) === place) return;
    place = followed = null;
    leave();
    go(new URL(location), false);
  });
  addEventListener("pageshow", () => unsay("opening", "hanging")); // Back may revive a page that handed over.
  site.addEventListener("reply", () => (place = placeOf(location))); // A screen may have changed the address.
  note.setAttribute("role", "status");
  document.body.append(bar, note);
  enter();
  python.idle().then(() => setTimeout(keepOffline, 1000, release));
}

// This runs in the page's head, after all else that the first screen needs. Python then has the line to itself.
if (mushkaIsSupported && location.protocol !== "file:") {
  const python = startPython();
  parsed.then(() => startSite(python));
} else if (mushkaIsSupported) { // No browser starts a worker for a file.
  parsed.then(() => mushkaFrame.stall(Object.values(mushkaLanguages)[0].words.site.file));
}
