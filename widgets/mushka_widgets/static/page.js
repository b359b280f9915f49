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
  storeUser = model.get("user") ?? "";

  function addSprites() {
    site.words = model.get("words");
    for (const [lang, sprite] of Object.entries(model.get("sprites"))) {
      if (document.getElementById(`mk-sprite-${lang}`)) continue;
      const holder = element("div", { id: `mk-sprite-${lang}`, innerHTML: sprite });
      holder.append(faceRules(holder));
      document.body.append(holder);
    }
  }

  // Pupils' names lie on the shelf, so only a page that asks is given it.
  let wantsShelf = false;
  let shelved = 0;
  function sync() {
    const address = location.origin + location.pathname;
    const texts = storedUnder(shelfPrefix());
    const shelf = wantsShelf || !Object.keys(texts).length ? texts : null;
    model.send({ entries: storedEntries(), shelf, shelved, query: location.search, anchor: currentAnchor(), address });
  }

  let syncing;
  function onStorage({ key }) {
    if (key !== null && !isOurKey(key)) return;
    clearTimeout(syncing);
    syncing = setTimeout(sync, 200);
  }

  const onAnchor = () => site.isOwnPage && model.send({ anchor: currentAnchor() });

  let loaded = false;
  site.hear = (message) => {
    if (message.save && !storeEntries(message.save, message.drop)) showBanner("unsaved", site.words);
    if (message.shelve) shelved += 1;
    if (message.shelve && !shelve(message.shelve, message.text)) model.send({ refused: message.shelve });
    if (message.wantShelf) {
      wantsShelf = true;
      sync();
    }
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
  model.on("change:sprites", addSprites);
  addSprites();
  addEventListener("storage", onStorage);
  addEventListener("hashchange", onAnchor);
  site.loading += 1;
  sync();
  return () => {
    clearTimeout(syncing);
    removeEventListener("storage", onStorage);
    removeEventListener("hashchange", onAnchor);
  };
}
