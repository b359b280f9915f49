// A visit to one page: its screens, joined to the worker.

const MISSED_MS = 5000;

const drawnIn = (page) => JSON.parse(page.getElementById("drawn").textContent);
const isNewcomer = () => !Object.keys(storedEntries()).length;

// What was drawn ahead is a newcomer's first screen, and would mislead a reader who is on the way to another.
function isElsewhere({ page, steps, query }) {
  if (location.hash && !document.getElementById(currentAnchor())) return true;
  if (!isNewcomer() && (query || Object.values(steps).some((frames) => frames.length > 1))) return true;
  return !page.endsWith("/start") && location.search.slice(1) !== query; // Chats add queries of their own to a link.
}

function sayWaiting(why) {
  const dealing = document.getElementById("dealing");
  if (dealing) Object.assign(dealing, { textContent: wordsNow().site[why], className: "said" });
}

function sayMissed() {
  const note = element("p", { className: "missed" }, wordsNow().site.missed);
  note.setAttribute("role", "status");
  document.querySelector("main").append(note);
  setTimeout(() => note.remove(), MISSED_MS);
}

// It gives a way to leave. `onReply` is called after each reply, which may have changed the address.
function beginVisit(python, site, onReply) {
  const drawn = drawnIn(document);
  const { lang } = document.documentElement;
  const main = document.querySelector("main");
  const screens = {};
  let unanswered = 0;
  let isLive = false;
  let isMissed = false;
  let hasLeft = false;

  function receive({ frames, messages, missed }, buffers) {
    if (hasLeft) return keepSaves(messages);
    isMissed ||= missed;
    const deliver = ({ screen, message, buffers: count }) => {
      (screen ? screens[screen]?.model : pageModel)?.emit("msg:custom", message, buffers.splice(0, count));
      if (message.save) askToKeepStorage();
    };
    messages.filter(({ message }) => message.more).forEach(deliver); // Python works on while we draw.
    for (const [key, frame] of Object.entries(frames)) screens[key]?.take(frame);
    messages.filter(({ message }) => !message.more).forEach(deliver);
    if (--unanswered === 0 && !isLive) goLive();
    onReply();
  }

  // An answer given just before leaving still counts, and the next page hears of it as from another tab.
  function keepSaves(messages) {
    const saves = messages.filter(({ screen, message }) => !screen && message.write);
    for (const { message } of saves) pageModel.emit("msg:custom", message);
    if (saves.length) dispatchEvent(new StorageEvent("storage"));
  }

  function goLive() {
    isLive = true;
    const failed = Object.keys(screens).filter((key) => !screens[key].goLive());
    if (failed.length) {
      console.error("mushka cell failed", ...failed);
      python.fail("dead");
    }
    main.classList.remove("elsewhere");
    if (isMissed) sayMissed();
    mushkaFrame.ready();
  }

  function ask(request, buffers) {
    if (hasLeft) return;
    unanswered += 1;
    python.ask(request, receive, buffers);
  }

  if (drawn.query && !location.search && isNewcomer()) history.replaceState(null, "", `?${drawn.query}${location.hash}`);
  ask({ open: drawn.page, query: location.search });
  const pageModel = makeModel({ words: wordsNow(), sprites: { [lang]: SPRITES[lang] } }, (message) => ask({ message }));
  site.loading = 0;
  const partings = [connectPage(pageModel, site)];
  for (const holder of main.querySelectorAll("[data-screen]")) {
    const key = holder.dataset.screen;
    screens[key] = earlyScreen(holder, drawn.steps[key], {
      ask: (request, buffers) => ask({ screen: key, ...request }, buffers),
      onKept: () => sayWaiting("kept"),
    });
    partings.push(site.mount(screens[key].model, holder));
  }
  if (partings.length === 1) {
    document.getElementById("dealing").hidden = true;
  } else if (isElsewhere(drawn)) {
    main.classList.add("elsewhere");
    sayWaiting("finding");
  }
  return () => {
    hasLeft = true;
    for (const part of partings.splice(0)) part();
  };
}
