// The runtime that all screens of a page share, in any host.
// A `model` is anywidget's, or whatever else has its `get`, `on`, `off` and `send`.

// `isOwnPage` is false in Lab, where the address is not ours to change.
function makeSite({ isOwnPage }) {
  const site = Object.assign(new EventTarget(), {
    isOwnPage,
    loading: 0,
    saveProgress,
    mount: (model, el) => mount(model, el, site),
    unanswered: () => isOwnPage && showBanner("lost", site.words),
    answered: () => hideBanner("lost"),
  });
  document.addEventListener("visibilitychange", keepAwake);
  explainWords(() => site.words);
  return site;
}

function currentAnchor() {
  try {
    return decodeURIComponent(location.hash.slice(1));
  } catch {
    return "";
  }
}

// Join the browser to Python's `Page`. The model also has `words`, `sprites` and `user`. It gives a way to part them.
function connectPage(model, site) {
  function takeLanguages() {
    site.words = model.get("words");
    addSprites(model.get("sprites"));
  }

  const onAnchor = () => site.isOwnPage && model.send({ anchor: currentAnchor() });

  const opening = { query: location.search, anchor: currentAnchor(), address: location.origin + location.pathname, utc_offset: -new Date().getTimezoneOffset() };
  const onRefused = (owner) => owner !== "device" && showBanner("unsaved", site.words, owner);

  let loaded = false;
  site.hear = (message) => {
    store.hear(message);
    if (message.failure) console.error("mushka handler failed", message.failure);
    if ("query" in message && site.isOwnPage) history.replaceState(null, "", `?${message.query}${location.hash}`);
    if ("anchor" in message && site.isOwnPage) history[message.push ? "pushState" : "replaceState"](null, "", `#${message.anchor}`);
    if (message.loaded && !loaded) {
      loaded = true;
      site.loading -= 1;
      site.dispatchEvent(new Event("loaded"));
    }
  };
  model.on("msg:custom", site.hear);
  model.on("change:sprites", takeLanguages);
  takeLanguages();
  addEventListener("hashchange", onAnchor);
  site.loading += 1;
  const store = connectStore(model, opening, onRefused);
  return () => {
    store.part();
    removeEventListener("hashchange", onAnchor);
  };
}
