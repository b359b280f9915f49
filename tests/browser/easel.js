// The easel's side of easel.py. It mounts one screen, whose frames come from the test.
{
  const frame = { html: "", rev: 0, lang: document.documentElement.lang };
  let redraw;
  const model = { get: () => frame, send() {}, on: (event, listener) => event === "change:frame" && (redraw = listener) };
  document.body.append(faceRules(document.getElementById("sprite")));
  makeSite({ isOwnPage: true }).mount(model, document.querySelector(".staged").appendChild(element("div", { className: "live" })));
  mushkaFrame.ready();

  const root = document.querySelector(".mk");
  const shown = (selector) => all(root, selector).filter((node) => node.checkVisibility({ visibilityProperty: true }));
  const within = (inner, outer) =>
    inner.top >= outer.top - 1.5 && inner.bottom <= outer.bottom + 1.5 && inner.left >= outer.left - 1.5 && inner.right <= outer.right + 1.5;
  const overlap = (a, b) => Math.min(a.right, b.right) - Math.max(a.left, b.left) > 2 && Math.min(a.bottom, b.bottom) - Math.max(a.top, b.top) > 2;
  const named = (node) => `${node.className} “${node.ariaLabel ?? node.textContent.slice(0, 40)}”`;

  function clipped() {
    const said = root.querySelector(".mk-said");
    const hidden = said.scrollHeight - said.clientHeight;
    return hidden > 1 ? [`${hidden} px of the words are hidden: ${said.textContent}`] : [];
  }

  function outside() {
    const screen = new DOMRect(0, 0, innerWidth, innerHeight);
    const parts = shown("[data-question], .mk-trump, .mk-name, .mk-felt :is(.mk-card, input), :is(.mk-top, .mk-buttons) :is(button, a)");
    const lost = parts.filter((node) => ![screen, box(node.closest(".mk-scene, .mk-stage"))].every((room) => within(box(node), room)));
    const sideways = document.documentElement.scrollWidth > innerWidth ? ["the page scrolls sideways"] : [];
    return [...sideways, ...lost.map((node) => `out of view: ${named(node)}`)];
  }

  function overlapping() {
    const parts = shown(".mk-felt :is(.mk-bar > *, .mk-name, .mk-figures > *, .mk-tag, .mk-pile, .mk-fan, .mk-board, .mk-laid, .mk-middle > figure > .mk-card, .mk-middle figcaption > *, .mk-hand, .mk-counter)");
    const boxes = parts.map(box);
    return parts.flatMap((a, n) => parts.slice(0, n).filter((_b, m) => overlap(boxes[n], boxes[m])).map((b) => `${named(a)} lies on ${named(b)}`));
  }

  // Cards of the hand and the trick, each with something else lying on its rank.
  function covered() {
    const isCovered = (card) => !card.contains(document.elementFromPoint(box(card).x + box(card).width * 0.14, box(card).y + box(card).width * 0.25));
    return shown(":is(.mk-hand, .mk-middle > .mk-played) > .mk-card").filter(isCovered).map((card) => `covered: ${named(card)}`);
  }

  const tableless = () => (root.querySelector(".mk-felt") && !shown(".mk-felt").length ? ["the words have pushed the table out"] : []);

  const small = () =>
    shown("button, summary, input, .mk-button").filter((node) => Math.min(node.offsetWidth, node.offsetHeight) < 44).map((node) => `too small: ${named(node)}`);

  // Where each card and field that takes a tap is laid out, and each answer to choose from.
  function targets() {
    // Cards slide along the hand when one of them is played, so of those only the size and the hand's foot count.
    const place = (node) => (node.closest(".mk-hand") ? new DOMRect(0, box(node.parentElement).bottom, node.offsetWidth, node.offsetHeight) : box(node));
    return new Map(shown(".mk-felt :is(button, input), .mk-choices > button").map((node) => [named(node), place(node)]));
  }

  function moved(before) {
    const isMoved = (now, then) => then && ["x", "y", "width", "height"].some((side) => Math.abs(now[side] - then[side]) > 1);
    return [...targets()].filter(([name, now]) => isMoved(now, before.get(name))).map(([name]) => `moved under the finger: ${name}`);
  }

  window.easel = {
    ready: document.fonts.load("1rem Phone").then(() => new Promise((painted) => requestAnimationFrame(() => setTimeout(painted)))),
    show(html) {
      Object.assign(frame, { html, rev: frame.rev + 1 });
      redraw();
    },
    // Of the words above a table, all laid out in one go where those on show stand.
    heights(talks) {
      const { width } = box(root.querySelector(".mk-talk"));
      const bench = element("div", { className: "mk-body mk-newest-only", innerHTML: talks.join("") });
      bench.style.cssText = `position: absolute; display: block; width: ${width}px`;
      root.querySelector(".mk-stage").append(bench);
      const heights = [...bench.children].map((talk) => talk.lastChild.offsetTop + talk.lastChild.offsetHeight - talk.offsetTop);
      bench.remove();
      return heights;
    },
    faults(frames) {
      let first;
      const found = frames.flatMap((html) => {
        easel.show(html);
        first ??= targets();
        return [...clipped(), ...outside(), ...overlapping(), ...covered(), ...tableless(), ...small(), ...moved(first)];
      });
      return [...new Set(found)];
    },
  };
}
