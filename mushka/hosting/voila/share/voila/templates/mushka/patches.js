// The browser's half of voila/private.py: where we lean on how Voila's and anywidget's scripts work inside.
(() => {
  // anywidget gives each widget two seconds by the clock to load, and then leaves it blank for ever.
  // So nothing that begins while the page loads has a deadline. iOS 15 lacks this function and the next.
  AbortSignal.timeout = (ms) => {
    const controller = new AbortController();
    const expire = () => controller.abort(new DOMException("Timed out", "TimeoutError"));
    if ("ready" in document.documentElement.dataset) setTimeout(expire, ms);
    return controller.signal;
  };

  AbortSignal.any ??= (signals) => {
    const controller = new AbortController();
    for (const signal of signals) {
      if (signal.aborted) controller.abort(signal.reason);
      signal.addEventListener("abort", () => controller.abort(signal.reason), { signal: controller.signal });
    }
    return controller.signal;
  };

  // Voila disposes of its connection when the reader sets out to leave, and Jupyter then throws at any message.
  function hush(event) {
    if (["Cannot send", "Kernel connection is disposed"].includes((event.reason ?? event.error)?.message)) event.preventDefault();
  }
  for (const type of ["error", "unhandledrejection"]) addEventListener(type, hush);

  // Voila starts on the `load` event. That comes only when the last cell has run, and if it came before
  // Voila listened, it would never start. We start it at once, and hold back its first word to the kernel.
  const [listen, fetchNow] = [addEventListener, fetch];
  const cellsHaveRun = new Promise((resolve) => listen("DOMContentLoaded", resolve));
  window.addEventListener = (type, listener, options) => {
    if (type !== "load" || listener.constructor.name !== "AsyncFunction") return listen(type, listener, options);
    window.addEventListener = listen;
    setTimeout(listener);
  };
  window.fetch = async (request, options) => {
    if (request.url?.includes("/api/kernels/")) await cellsHaveRun;
    return fetchNow(request, options);
  };
})();
