// The runtime that all panels of a page share. page.py joins it to the files that it uses.

const isVoila = () => Boolean(document.getElementById("jupyter-config-data")?.textContent.includes('"kernelId"'));

function makeSite() {
  const site = Object.assign(new EventTarget(), {
    loading: 0,
    saveProgress,
    mount: (model, el) => mount(model, el, site),
    unanswered: () => isVoila() && showBanner("lost", site.words),
    answered: () => hideBanner("lost"),
    deal(cards) {
      if (matchMedia("(prefers-reduced-motion: reduce)").matches) return;
      const gap = Math.min(260, 3000 / cards.length);
      const from = { opacity: 0, transform: "translateY(-14px) scale(1.12)", offset: 0 };
      cards.forEach((card, place) => card.animate([from], { duration: 200, delay: place * gap, fill: "backwards" }));
    },
  });
  explainWords(() => site.words);
  return site;
}

export default {
  initialize({ model }) {
    const slot = (globalThis.mushkaRuntime ??= {});
    slot.ready ??= new Promise((resolve) => (slot.resolve = resolve));
    const site = (slot.site ??= makeSite());

    function addSprites() {
      site.words = model.get("words");
      for (const [lang, sprite] of Object.entries(model.get("sprites"))) {
        if (document.getElementById(`mk-sprite-${lang}`)) continue;
        const holder = element("div", { id: `mk-sprite-${lang}`, innerHTML: sprite });
        holder.append(faceRules(holder));
        document.body.append(holder);
      }
    }

    let syncing;
    const sync = () => model.send({ entries: storedEntries(), query: location.search, address: location.origin + location.pathname });
    function onStorage({ key }) {
      if (key !== null && !key.startsWith(PREFIX)) return;
      clearTimeout(syncing);
      syncing = setTimeout(sync, 200);
    }

    let loaded = false;
    model.on("msg:custom", (message) => {
      if (message.save && !storeEntries(message.save, message.drop)) showBanner("unsaved", site.words);
      if (message.failure) console.error("mushka handler failed", message.failure);
      if ("query" in message && isVoila()) history.replaceState(null, "", `?${message.query}${location.hash}`);
      if (message.loaded && !loaded) {
        loaded = true;
        site.loading -= 1;
        site.dispatchEvent(new Event("loaded"));
      }
    });
    model.on("change:sprites", addSprites);
    addSprites();
    addEventListener("storage", onStorage);
    site.loading += 1;
    sync();
    if (isVoila()) watchKernel(model.widget_manager?.kernel, site.unanswered, site.answered);
    slot.resolve(site);
    return () => removeEventListener("storage", onStorage);
  },
};
