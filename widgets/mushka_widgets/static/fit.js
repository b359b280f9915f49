// Make the table give up room until the words above it show whole. The steps are in table_fit.css.

const SQUEEZES = [1, 2, 3, 4].map((step) => `mk-squeeze-${step}`);
const SMALLEST_TABLE = 0.6; // The scale of a table that takes no taps. Any smaller, its cards could not be read.
const SHORT_STAGE = 560; // Pixels. In a deal played on a lower one, the players would change their shape at every move.
const CLOSING_VERDICT = '[data-standing="right"], [data-standing="unwise"]'; // With very large text it may take all the room.
const keptLow = new WeakSet();

// Call it whenever a frame has been drawn, or its room has changed.
function fitTable(root) {
  const scene = root.querySelector('[data-table="felt"] > .mk-scene');
  if (!scene) return;
  const [body, felt] = [scene.parentElement, scene.firstElementChild];
  const fits = () => felt.offsetHeight <= scene.clientHeight + 1;
  function squeeze(most) {
    for (let steps = Number(keptLow.has(felt)); steps <= most; steps++) {
      SQUEEZES.forEach((name, place) => body.classList.toggle(name, place < steps));
      if (fits()) return true;
    }
    return false;
  }
  function dropOlderWords() {
    body.classList.add("mk-newest-only");
    return squeeze(SQUEEZES.length);
  }

  body.classList.remove("mk-newest-only");
  for (const node of [scene, felt]) node.removeAttribute("style");
  if (!(body.querySelector(".mk-older") && squeeze(2)) && !dropOlderWords()) {
    const height = felt.offsetHeight;
    const scale = "live" in felt.dataset ? 1 : Math.max(scene.clientHeight / height, SMALLEST_TABLE);
    const isClosed = !("live" in felt.dataset) && body.querySelector(CLOSING_VERDICT);
    if (isClosed && height * scale > scene.clientHeight + 1) felt.style.visibility = "hidden";
    else scene.style.minHeight = `${Math.floor(height * scale)}px`; // What is left of the words will scroll.
    felt.style.transform = `scale(${scale})`;
  }
  const isShortDeal = body.querySelector("[data-steady]") && body.parentElement.clientHeight < SHORT_STAGE;
  if (!isShortDeal) keptLow.delete(felt);
  else if (body.classList.contains(SQUEEZES[0])) keptLow.add(felt);
}
