// The script of the hidden widget that joins the shared runtime to Lab or Voila.

const POLL_MS = 2500;
const POLL_PATIENCE_MS = 5000;

const isVoila = () => Boolean(document.getElementById("jupyter-config-data")?.textContent.includes('"kernelId"'));

// The poll does not count as activity, so an abandoned page's kernel is still culled.
function watchKernel(kernel, onLost, onBack) {
  const config = JSON.parse(document.getElementById("jupyter-config-data").textContent);
  const address = `${config.baseUrl}api/kernels/${config.kernelId}?no_track_activity=1`;
  let restarted = false;
  let wasLost = false;
  let unanswered = 0; // One poll may fail only because the phone was paused.
  let leaving = false;
  addEventListener("pagehide", () => (leaving = true));
  kernel?.statusChanged.connect((_, status) => (restarted ||= /dead|restarting|terminating/.test(status)));
  setTimeout(async function poll() {
    const patience = new AbortController();
    setTimeout(() => patience.abort(), POLL_PATIENCE_MS);
    const headers = { "X-XSRFToken": document.cookie.match(/\b_xsrf=([^;]*)/)?.[1] ?? "" }; // For JupyterHub.
    const response = await fetch(address, { cache: "no-store", headers, signal: patience.signal }).catch(() => null);
    if (leaving) return;
    unanswered = response ? 0 : unanswered + 1;
    const isLost = restarted || (response ? !response.ok : unanswered > 1);
    // Jupyter tries a dropped connection at longer and longer intervals, and then never again.
    const isDown = kernel?.connectionStatus === "disconnected" || (wasLost && kernel?.connectionStatus === "connecting");
    if (response?.ok && isDown && !kernel.isDisposed) kernel.reconnect().catch(() => {});
    if (isLost) onLost();
    else if (wasLost) onBack();
    wasLost = isLost;
    if (!restarted && response?.status !== 404) setTimeout(poll, POLL_MS);
  }, POLL_MS);
}

export default {
  initialize({ model }) {
    const slot = (globalThis.mushkaRuntime ??= {});
    slot.ready ??= new Promise((resolve) => (slot.resolve = resolve));
    const site = (slot.site ??= makeSite({ isOwnPage: isVoila() }));
    const disconnect = connectPage(model, site);
    if (isVoila()) watchKernel(model.widget_manager?.kernel, site.unanswered, site.answered);
    slot.resolve(site);
    return disconnect;
  },
};
