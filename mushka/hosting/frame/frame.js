// The page around the screens, on any host. The host starts Python only if `mushkaIsSupported`.
window.mushkaFrame = (() => {
  const root = document.documentElement;

  function anchored(hash) {
    try {
      return document.getElementById(decodeURIComponent(hash.slice(1)));
    } catch {
      return null;
    }
  }

  // Screens may change the address at any time, so it is read when the link is about to be used.
  function keepPlaceAcrossLanguages() {
    for (const link of document.querySelectorAll("a.language")) {
      const update = () => Object.assign(link, { search: location.search, hash: location.hash });
      for (const type of ["pointerdown", "focus", "click"]) link.addEventListener(type, update);
      update();
    }
  }

  // Screens arrive after the prose and push it down. Hold the anchor in view until the reader moves.
  function holdAnchor(signal) {
    let held = true;
    new ResizeObserver(() => held && anchored(location.hash)?.scrollIntoView()).observe(document.querySelector("main"));
    for (const type of ["wheel", "touchmove", "keydown", "pointerdown", "click"]) {
      addEventListener(type, () => (held = false), { passive: true, capture: true, signal });
    }
    addEventListener("hashchange", () => (held = true), { signal });
  }

  function followContents(signal) {
    const details = document.querySelector(".contents details");
    if (!details) return;
    const rail = matchMedia("(min-width: 78rem)");
    (rail.onchange = () => (details.open = rail.matches))();
    const links = [...details.querySelectorAll("a")];
    const mark = () => {
      const current = links.filter((link) => anchored(link.hash).getBoundingClientRect().top < innerHeight / 3).at(-1);
      for (const link of links) link.removeAttribute("aria-current");
      current?.setAttribute("aria-current", "location");
    };
    addEventListener("scroll", () => rail.matches && mark(), { passive: true, signal });
  }

  let visit;
  const frame = {
    // A host that puts another page's body in place of this one calls it again.
    enter() {
      visit?.abort();
      visit = new AbortController();
      delete root.dataset.ready;
      keepPlaceAcrossLanguages();
      holdAnchor(visit.signal);
      followContents(visit.signal);
    },
    // Every screen has been drawn.
    ready() {
      document.getElementById("dealing")?.remove();
      root.dataset.ready = "";
    },
    // The screens will not come.
    stall(why) {
      const dealing = document.getElementById("dealing");
      if (dealing) Object.assign(dealing, { textContent: why ?? dealing.dataset.stalled, className: "stalled" });
    },
  };
  frame.enter();
  return frame;
})();
