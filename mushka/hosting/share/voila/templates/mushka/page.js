// The page around the widgets. index.html.j2 calls begin(), fill() for each code cell, and end().
window.voila_heartbeat = () => {};
window.mushkaPage = (() => {
  const PATIENCE_MS = 120000;
  const root = document.documentElement;
  const main = document.querySelector("main");
  const dealing = document.getElementById("dealing");

  // Phones close a page without the `beforeunload` that Voila waits for.
  function endKernelOnLeaving({ baseUrl, kernelId }) {
    addEventListener("pagehide", () => {
      const form = new FormData();
      form.append("_xsrf", document.cookie.match(/\b_xsrf=([^;]*)/)?.[1] ?? "");
      navigator.sendBeacon(`${baseUrl}voila/api/shutdown/${kernelId}`, form);
    });
    addEventListener("pageshow", (event) => event.persisted && location.reload());
  }

  // Widgets may change the address at any time, so it is read when the link is about to be used.
  function keepPlaceAcrossLanguages() {
    for (const link of document.querySelectorAll("a.language")) {
      const update = () => Object.assign(link, { search: location.search, hash: location.hash });
      for (const type of ["pointerdown", "focus", "click"]) link.addEventListener(type, update);
      update();
    }
  }

  function anchored(hash) {
    try {
      return document.getElementById(decodeURIComponent(hash.slice(1)));
    } catch {
      return null;
    }
  }

  // Widgets arrive after the prose and push it down. Hold the anchor in view until the reader moves.
  function holdAnchor() {
    let held = true;
    const hold = () => held && anchored(location.hash)?.scrollIntoView();
    new ResizeObserver(hold).observe(main);
    for (const type of ["wheel", "touchmove", "keydown", "pointerdown", "click"]) {
      addEventListener(type, () => (held = false), { passive: true, capture: true });
    }
    addEventListener("hashchange", () => (held = true));
  }

  function followContents() {
    const details = document.querySelector(".contents details");
    if (!details) return;
    const rail = matchMedia("(min-width: 78rem)");
    (rail.onchange = () => (details.open = rail.matches))();
    const links = [...details.querySelectorAll("a")];
    const mark = () => {
      const current = links.findLast((link) => anchored(link.hash).getBoundingClientRect().top < innerHeight / 3);
      for (const link of links) link.ariaCurrent = link === current ? "location" : null;
    };
    addEventListener("scroll", () => rail.matches && mark(), { passive: true });
  }

  function stall() {
    dealing.textContent = dealing.dataset.stalled;
    dealing.className = "stalled";
  }

  function whenDrawn(deadline) {
    const waiting = [...main.querySelectorAll(".live")].some((slot) => !slot.querySelector(":scope > div > *"));
    if (!waiting && window.jupyterapp) {
      dealing.remove();
      root.dataset.ready = "";
      return;
    }
    if (performance.now() > deadline && !dealing.className) stall();
    setTimeout(whenDrawn, 50, deadline);
  }

  let ended = false;
  addEventListener("DOMContentLoaded", () => ended || stall());
  keepPlaceAcrossLanguages();
  holdAnchor();
  followContents();

  return {
    begin() {
      const config = JSON.parse(document.getElementById("jupyter-config-data").textContent);
      endKernelOnLeaving(config);
      const src = `${config.fullStaticUrl}/voila.js`;
      document.head.append(Object.assign(document.createElement("script"), { src, onerror: stall }));
    },
    fill(number) {
      const outputs = document.currentScript.previousElementSibling;
      if (outputs.content.querySelector(".failure")) console.error("mushka cell failed", number);
      document.getElementById(`slot-${number}`).append(outputs.content);
      outputs.remove();
    },
    end() {
      ended = true;
      whenDrawn(performance.now() + PATIENCE_MS);
    },
  };
})();
