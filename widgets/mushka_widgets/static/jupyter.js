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
  let leaving = false;
  addEventListener("pagehide", () => (leaving = true));
  kernel?.statusChanged.connect((_, status) => (restarted ||= /dead|restarting|terminating/.test(status)));
  setTimeout(async function poll() {
    const signal = AbortSignal.timeout(POLL_PATIENCE_MS);
    const headers = { "X-XSRFToken": document.cookie.match(/\b_xsrf=([^;]*)/)?.[1] ?? "" }; // For JupyterHub.
    const response = await fetch(address, { cache: "no-store", headers, signal }).catch(() => null);
    const isLost = restarted || !response?.ok || kernel?.connectionStatus === "disconnected";
    if (leaving) return;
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
