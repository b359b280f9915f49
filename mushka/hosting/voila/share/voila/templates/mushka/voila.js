// Voila's side of a page. index.html.j2 calls begin(), fill() for each code cell, and end().
window.voila_heartbeat = () => {};
window.mushkaPage = (() => {
  const PATIENCE_MS = 120000;

  // Phones close a page without the `beforeunload` that Voila waits for.
  function endKernelOnLeaving({ baseUrl, kernelId }) {
    addEventListener("pagehide", () => {
      const form = new FormData();
      form.append("_xsrf", document.cookie.match(/\b_xsrf=([^;]*)/)?.[1] ?? "");
      navigator.sendBeacon(`${baseUrl}voila/api/shutdown/${kernelId}`, form);
    });
    addEventListener("pageshow", (event) => event.persisted && location.reload());
  }

  function whenDrawn(deadline) {
    const waiting = [...document.querySelectorAll(".live")].some((slot) => !slot.querySelector(":scope > div > *"));
    if (!waiting && window.jupyterapp) return mushkaFrame.ready();
    if (performance.now() > deadline) mushkaFrame.stall();
    setTimeout(whenDrawn, 50, deadline);
  }

  let ended = false;
  addEventListener("DOMContentLoaded", () => ended || mushkaFrame.stall());

  return {
    begin() {
      const config = JSON.parse(document.getElementById("jupyter-config-data").textContent);
      document.body.dataset.voila = "voila";
      endKernelOnLeaving(config);
      if (!mushkaIsSupported) return;
      const src = `${config.fullStaticUrl}/voila.js`;
      document.head.append(Object.assign(document.createElement("script"), { src, onerror: mushkaFrame.stall }));
    },
    fill(number) {
      const outputs = document.currentScript.previousElementSibling;
      if (outputs.content.querySelector(".failure")) console.error("mushka cell failed", number);
      document.getElementById(`slot-${number}`).append(outputs.content);
      outputs.remove();
    },
    end() {
      ended = true;
      whenDrawn(performance.now() + PATIENCE_MS);
    },
  };
})();
