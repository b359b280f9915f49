// Make the table give up room until the words above it show whole. The steps are in table_fit.css.

const SQUEEZES = ["", "1", "1 2", "1 2 3"];
const SMALLEST_TABLE = 0.62; // Of a table that takes no taps. Below that, its cards could not be read.

function fitTable(root) {
  const scene = root.querySelector('[data-table="felt"] > .mk-scene');
  if (!scene) return;
  const felt = scene.firstElementChild;
  if (scene.style.cssText) scene.style.cssText = "";
  const room = scene.clientHeight;
  if (!scene.clientWidth) return; // It is not on show.
  const fits = (squeeze) => {
    if ((scene.dataset.squeeze ?? "") !== squeeze) scene.dataset.squeeze = squeeze;
    return felt.offsetHeight <= room + 1;
  };
  if (SQUEEZES.some(fits)) return;
  const height = felt.offsetHeight;
  const scale = "live" in felt.dataset ? 1 : Math.max(room / height, SMALLEST_TABLE);
  scene.style.cssText = `--scale:${scale};min-height:${Math.floor(height * scale)}px`;
}
