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

// Colab gives each output a frame of its own, where the runtime never comes. Jupyter's pages may merely be slow.
function showStillUnlessMounted(model, el) {
  if (document.getElementById("jupyter-config-data")) return () => {};
  const still = document.createElement("div");
  const timer = setTimeout(() => model.send({ still: true }), 2000);
  model.on("msg:custom", (message) => message.still && (still.innerHTML = message.still));
  el.append(still);
  return () => {
    clearTimeout(timer);
    still.remove();
  };
}

export default {
  render({ model, el }) {
    const slot = (globalThis.mushkaRuntime ??= {});
    slot.ready ??= new Promise((resolve) => (slot.resolve = resolve));
    const hideStill = showStillUnlessMounted(model, el);
    const mounted = slot.ready.then((site) => {
      hideStill();
      const unmount = site.mount(model, el);
      if (model.get("frame").busy) model.send({ more: true }); // Its job began before anybody here listened.
      if (model.get("folds_its_cell")) foldCell(el);
      return unmount;
    });
    return () => mounted.then((unmount) => unmount());
  },
};
