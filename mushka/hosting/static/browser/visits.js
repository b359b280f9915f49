// A visit to one page: its screens, joined to the worker.

const MISSED_MS = 5000;

const drawnIn = (page) => JSON.parse(page.getElementById("drawn").textContent);
const isNewcomer = () => Object.entries(storedByOwner()).every(([owner, stored]) => owner === "device" || !Object.keys(stored).length);
const isUnanswered = ({ message, answered }) => message.act && !message.quiet && !answered;

// What was drawn ahead is a newcomer's first screen, and would mislead a reader who is on the way to another.
function isElsewhere({ page, query }) {
  if (!isNewcomer() || (location.hash && !document.getElementById(currentAnchor()))) return true;
  return !page.endsWith("/start") && location.search.slice(1) !== query; // Chats add queries of their own to a link.
}

// Show that the screens take no tap for now, and say why. It gives a way to release them.
function hold(main, reason) {
  const focus = document.activeElement;
  const controls = main.querySelectorAll(".live :enabled");
  for (const control of controls) control.disabled = true;
  main.dataset.held = reason;
  say(reason);
  return () => {
    for (const control of controls) control.disabled = false;
    delete main.dataset.held;
    unsay(reason);
    if (document.activeElement === document.body) focus.focus({ preventScroll: true });
  };
}

// Open a visit's page in Python and make its early taps. Once it `hasLeft`, replies are heard only for what they store.
async function catchUp(python, site, visit, screens = {}) {
  const { page, query = location.search, anchor = currentAnchor() } = visit;
  const ask = ({ buffers = [], ...request }) => python.ask(request, buffers, receive);
  const pageModel = makeModel({ words: wordsNow(), sprites: {} }, (message) =>
    ask({ message: message.open ? { ...message, query, anchor } : message }),
  );

  function receive({ frames, messages, missed }, buffers) {
    const deliver = ({ screen, message, buffers: count }) => {
      if (visit.hasLeft && (screen || "query" in message || "anchor" in message)) return;
      (screen ? screens[screen]?.model : pageModel)?.emit("msg:custom", message, buffers.splice(0, count));
      if (message.write) askToKeepStorage();
    };
    visit.isMissed ||= missed;
    messages.filter(({ message }) => message.more).forEach(deliver); // Python works on while we draw.
    if (!visit.hasLeft) for (const [key, frame] of Object.entries(frames)) screens[key]?.take(frame);
    messages.filter(({ message }) => !message.more).forEach(deliver);
    if (!visit.hasLeft) site.dispatchEvent(new Event("reply"));
  }

  ask({ open: page, query });
  const part = connectPage(pageModel, site);
  await python.idle();
  for (const tap of visit.taps) { // More may be added meanwhile.
    ask(tap);
    await python.idle();
  }
  if (earlyVisits.get(page) === visit && earlyVisits.delete(page)) storeEarlyVisits();
  return { ask, part };
}

let joining = Promise.resolve(); // Python has one page open at a time.

// Mount the screens of the page on show. It gives a way to leave.
function beginVisit(python, site) {
  const drawn = drawnIn(document);
  const { page } = drawn;
  const main = document.querySelector("main");
  const holders = main.querySelectorAll("[data-screen]");
  if (drawn.query && !location.search && isNewcomer()) history.replaceState(null, "", `?${drawn.query}${location.hash}`);
  const isHere = !holders.length || !isElsewhere(drawn);
  const visit = Object.assign((isHere && earlyVisits.get(page)) || { page, taps: [] }, { hasLeft: false });
  const screens = {};
  const partings = [];
  let hasLeft = false;
  let live, release;

  function send(request) {
    if (hasLeft) return;
    if (live) return live.ask(request);
    visit.taps.push(request);
    if (!isHere || request.message.more) return;
    earlyVisits.set(page, Object.assign(visit, { query: visit.query ?? location.search, anchor: visit.anchor ?? currentAnchor() }));
    storeEarlyVisits();
    if (isUnanswered(request)) release ??= hold(main, "kept");
  }

  async function join() {
    await python.idle();
    if (hasLeft) return;
    for (const other of earlyVisits.values()) {
      if (other !== visit) (await catchUp(python, site, Object.assign(other, { hasLeft: true }))).part();
    }
    if (hasLeft) return;
    live = await catchUp(python, site, visit, screens);
    if (hasLeft) return live.part();
    partings.push(live.part);
    release?.();
    const failed = Object.keys(screens).filter((key) => !screens[key].goLive());
    if (failed.length) {
      console.error("mushka cell failed", ...failed);
      python.fail({ trouble: "dead" });
    }
    if (visit.isMissed) {
      say("missed");
      setTimeout(unsay, MISSED_MS, "missed");
    }
    mushkaFrame.ready();
  }

  for (const holder of holders) {
    const screen = holder.dataset.screen;
    const made = visit.taps.filter((tap) => tap.screen === screen);
    screens[screen] = earlyScreen(holder, drawn.steps[screen], made, (request) => send({ screen, ...request }));
    partings.push(site.mount(screens[screen].model, holder));
  }
  if (!isHere || visit.taps.some(isUnanswered)) release = hold(main, isHere ? "kept" : "finding");
  joining = joining.then(join);
  return () => {
    hasLeft = visit.hasLeft = true;
    for (const part of partings.splice(0)) part();
  };
}
