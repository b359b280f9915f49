// Every panel's own script. The page's runtime is loaded once, and does the work for all of them.

// A lesson's cell holds its hints and hidden hands, so Lab folds it. A reader who opens it again keeps it open.
function foldCell(el) {
  const watcher = new ResizeObserver(() => {
    if (!el.isConnected) return;
    watcher.disconnect();
    const cell = el.closest(".jp-CodeCell");
    if (!cell || "mkFolded" in cell.dataset) return;
    cell.dataset.mkFolded = "";
    if (!cell.querySelector(".jp-InputPlaceholder")) cell.querySelector(".jp-InputCollapser > *")?.click();
  });
  watcher.observe(el);
}

export default {
  async render({ model, el }) {
    const slot = (globalThis.mushkaRuntime ??= {});
    slot.ready ??= new Promise((resolve) => (slot.resolve = resolve));
    const unmount = (await slot.ready).mount(model, el);
    if (model.get("frame").busy) model.send({ more: true }); // Its job began before anybody here listened.
    if (model.get("folds_its_cell")) foldCell(el);
    return unmount;
  },
};
