// Voila's side of a page. index.html.j2 calls begin(), fill() for each code cell, and end().
window.mushkaPage = (() => {
  const WIDGET = "application/vnd.jupyter.widget-view+json";
  const RELOADS = 3;
  const LOOK_MS = 10;
  const PATIENCE_SECONDS = 30; // Doubled at each reload, so that the slowest phone gets through in the end.
  const { baseUrl, kernelId, fullStaticUrl } = JSON.parse(document.getElementById("jupyter-config-data").textContent);
  const sleep = (ms) => new Promise((resolve) => setTimeout(resolve, ms));
  const reloads = history.state?.mushkaReloads ?? 0;
  let watch;
  let ended = false;
  let recovering = false;
  let waited = 0; // Seconds since anything arrived. They are counted one by one, so a pause adds just one.
  window.voila_heartbeat = () => (waited = 0); // A cell is still running.

  // Phones close a page without the `beforeunload` that Voila waits for.
  function endKernelOnLeaving() {
    addEventListener("pagehide", () => {
      const form = new FormData();
      form.append("_xsrf", document.cookie.match(/\b_xsrf=([^;]*)/)?.[1] ?? "");
      navigator.sendBeacon(`${baseUrl}voila/api/shutdown/${kernelId}`, form);
    });
    addEventListener("pageshow", (event) => event.persisted && location.reload());
  }

  // Nothing has been done on a page that never loaded, so nothing is lost by loading it again.
  async function recover() {
    if (recovering || "ready" in document.documentElement.dataset) return;
    recovering = true;
    if (reloads >= RELOADS) return mushkaFrame.stall();
    await sleep(1000 * reloads);
    // Without a server, a reload would swap the lesson's text for the browser's error page.
    while (!(await fetch(`${baseUrl}api/kernels/${kernelId}`, { cache: "no-store" }).catch(() => null))) {
      mushkaFrame.stall();
      await sleep(3000);
    }
    history.replaceState({ mushkaReloads: reloads + 1 }, "");
    location.reload();
  }

  function watchForFailure() {
    watch = setInterval(() => ++waited > PATIENCE_SECONDS * 2 ** reloads && recover(), 1000);
    const isOurScript = ({ target }) => target.parentNode === document.head && target.src?.startsWith(location.origin);
    document.addEventListener("load", (event) => isOurScript(event) && (waited = 0), true);
    document.addEventListener("error", (event) => isOurScript(event) && recover(), true);
    addEventListener("DOMContentLoaded", () => ended || recover());
  }

  async function until(condition) {
    while (!condition()) await sleep(LOOK_MS);
    waited = 0;
  }

  // Voila would ask for each model at once, and give up on one that takes two seconds. We ask when it is there.
  async function draw(slot, manager) {
    const { model } = slot.dataset;
    await until(() => manager.has_model(model) || manager.restoredStatus);
    if (!manager.has_model(model)) return; // The notebook has closed it.
    const view = manager.rendermime.createRenderer(WIDGET);
    await view.renderModel({ data: { [WIDGET]: { model_id: model } }, metadata: {}, trusted: true });
    if (!view.node.firstElementChild) throw new Error(`The widget ${model} has no view`);
    view.constructor.attach(view, slot);
    if ((await manager.get_model(model)).has("frame")) await until(() => slot.querySelector(".mk"));
  }

  async function drawAll() {
    await until(() => window.jupyterapp);
    const manager = window.jupyterapp.widgetManager;
    await Promise.all([...document.querySelectorAll(".live")].map((slot) => draw(slot, manager)));
    clearInterval(watch);
    history.replaceState(null, "");
    mushkaFrame.ready();
  }

  return {
    begin() {
      document.body.dataset.voila = "voila";
      endKernelOnLeaving();
      if (!mushkaIsSupported) return;
      watchForFailure();
      document.head.append(Object.assign(document.createElement("script"), { src: `${fullStaticUrl}/voila.js` }));
    },
    fill(number) {
      waited = 0;
      const outputs = document.currentScript.previousElementSibling;
      if (outputs.content.querySelector(".failure")) console.error("mushka cell failed", number);
      document.getElementById(`slot-${number}`).append(outputs.content);
      outputs.remove();
    },
    end() {
      ended = true;
      if (mushkaIsSupported) drawAll().catch(recover);
    },
  };
})();
