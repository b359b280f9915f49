// Make the table give up room until the words above it show whole. The steps are in table_fit.css.

const SQUEEZES = [1, 2, 3, 4].map((step) => `mk-squeeze-${step}`);
const SMALLEST_TABLE = 0.6; // The scale of a table that takes no taps. Any smaller, its cards could not be read.

// Call it whenever a frame has been drawn, or its room has changed.
function fitTable(root) {
  const scene = root.querySelector('[data-table="felt"] > .mk-scene');
  if (!scene) return;
  const [body, felt] = [scene.parentElement, scene.firstElementChild];
  body.classList.remove("mk-newest-only");
  for (const node of [scene, felt]) node.removeAttribute("style");
  const fits = () => felt.offsetHeight <= scene.clientHeight + 1;
  function squeeze(steps) {
    body.classList.remove(...SQUEEZES);
    return fits() || steps.some((step) => (body.classList.add(step), fits()));
  }
  if (body.querySelector(".mk-older")) {
    if (squeeze(SQUEEZES.slice(0, 2))) return;
    body.classList.add("mk-newest-only");
  }
  if (squeeze(SQUEEZES)) return;
  const height = felt.offsetHeight;
  const scale = "live" in felt.dataset ? 1 : Math.min(1, Math.max(scene.clientHeight / height, SMALLEST_TABLE));
  felt.style.transform = `scale(${scale})`;
  scene.style.minHeight = `${Math.floor(height * scale)}px`;
}
