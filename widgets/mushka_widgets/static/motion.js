// What travels on the table between one frame and the next: cards to the trick and on to its taker, and chips.

const TRAVEL_MS = 320;
const isStill = () => matchMedia("(prefers-reduced-motion: reduce)").matches;
const all = (root, selector) => [...root.querySelectorAll(selector)];
const box = (node) => node?.getBoundingClientRect();
const faceOf = (felt, seat) => felt.querySelector(`[data-seat="${seat}"] .mk-face`);

// The transform that lays what is at `here` over `there`.
function over(here, there, scale = there.width / here.width) {
  const x = there.x + there.width / 2 - here.x - here.width / 2;
  const y = there.y + there.height / 2 - here.y - here.height / 2;
  return `translate(${x}px, ${y}px) scale(${scale})`;
}

// Send a copy, which is no part of the frame, across the felt.
function fly(felt, copy, from, to, { delay = 0, scale } = {}) {
  const { x, y } = box(felt);
  Object.assign(copy.style, { left: `${from.x - x}px`, top: `${from.y - y}px` });
  copy.setAttribute("aria-hidden", "true");
  copy.dataset.ghost = "";
  felt.append(copy);
  const frames = [{ opacity: 1, transform: "none" }, { opacity: 0.7, transform: over(from, to, scale) }];
  copy.animate(frames, { duration: TRAVEL_MS + 80, delay, easing: "ease-in", fill: "both" }).onfinish = () => copy.remove();
}

const purses = (felt) => new Map(all(felt, "[data-chips]").map((purse) => [purse.closest("[data-seat]").dataset.seat, Number(purse.dataset.chips)]));
const played = (felt) => new Map(all(felt, "[data-from]").map((node) => [node.dataset.key, node]));
const picture = (node) => (node.matches(".mk-card") ? node : node.querySelector(".mk-card"));

function moveChips(felt, before, delay) {
  const changes = [...purses(felt)]
    .filter(([seat, chips]) => chips !== (before.get(seat) ?? 0))
    .map(([seat, chips]) => [box(faceOf(felt, seat)), chips - (before.get(seat) ?? 0)])
    .filter(([place]) => place.width); // A squeezed table may not show every player.
  if (!changes.length) return;
  const board = box(felt.querySelector(".mk-board"));
  const winners = changes.filter(([, change]) => change > 0).map(([place]) => place);
  const payers = changes.filter(([, change]) => change < 0).map(([place]) => place);
  if (board && winners.length) payers.push(board);
  for (const from of payers) {
    for (const to of winners.length ? winners : [board].filter(Boolean)) {
      const start = new DOMRect(from.x + from.width / 2 - 9, from.y + from.height / 2 - 9, 18, 18);
      for (let n = 0; n < 3; n++) fly(felt, element("span", { className: "mk-chip" }), start, to, { delay: delay + n * 110, scale: 1 });
    }
  }
}

// Call it before a frame is drawn, and call what it gives afterwards.
function watchTable(root) {
  const felt = root.querySelector(".mk-scene > .mk-felt");
  if (!felt || isStill()) return () => {};
  const scene = felt.closest("[data-scene]").dataset.scene;
  const held = new Map(all(felt, ":is(.mk-hand, .mk-seat) .mk-card[data-key]").map((card) => [card.dataset.key, box(card.firstChild)]));
  const lay = new Map([...played(felt)].map(([key, node]) => [key, { face: picture(node).firstChild, at: box(picture(node)) }]));
  const taker = felt.querySelector("[data-taker]")?.dataset.taker;
  const stock = box(felt.querySelector("[data-stock], .mk-stock"));
  const chips = purses(felt);
  const middle = felt.querySelector(".mk-middle");
  const middleOf = () => middle?.isConnected && middle.firstChild && box(middle).y + box(middle).height / 2;
  const was = middleOf();

  return () => {
    if (!felt.isConnected || felt.closest("[data-scene]").dataset.scene !== scene) return;
    const now = played(felt);
    const gone = [...lay].filter(([key]) => !now.has(key));
    const isTakenBack = gone.some(([key]) => felt.querySelector(`.mk-card[data-key="${key}"]`));
    const pile = taker && !isTakenBack && box(faceOf(felt, taker));
    for (const [, { face, at }] of pile?.width ? gone : []) {
      const copy = element("span", { className: "mk-card mk-flying" }, face.cloneNode());
      copy.style.setProperty("--card", `${at.width}px`);
      fly(felt, copy, at, pile, { scale: 0.3 });
    }
    const arrived = [...now].filter(([key]) => !lay.has(key));
    const gap = Math.min(260, 1500 / arrived.length);
    // Every place is read before any animation starts, or each would have the styles worked out again.
    function journey(card, from, delay, opacity) {
      const transform = `${getComputedStyle(card).transform.replace("none", "")} ${over(box(card), from)}`;
      return () => card.animate([{ transform, opacity, offset: 0 }], { duration: TRAVEL_MS, delay, easing: "ease-out", fill: "backwards" });
    }
    const laid = arrived.flatMap(([key, node], place) => {
      const from = held.get(key) ?? box(faceOf(felt, node.dataset.from));
      return from?.width ? journey(picture(node), from, place * gap, held.has(key) ? 1 : 0) : [];
    });
    const bought = all(felt, ".mk-hand .mk-card").filter((card) => stock?.width && !held.has(card.dataset.key) && !lay.has(card.dataset.key));
    const rise = was && !felt.matches('[data-live="middle"]') && was - (middleOf() || was); // The table has given up room, or got it back.
    for (const start of [...laid, ...bought.map((card, place) => journey(card.firstChild, stock, place * 120, 0))]) start();
    if (Math.abs(rise) > 1) middle.animate([{ transform: `translateY(${rise}px)`, offset: 0 }], { duration: TRAVEL_MS / 2, easing: "ease-out" });
    moveChips(felt, chips, arrived.length * gap);
  };
}
