// In the page's head, so that Python starts while the page is still being drawn. python.js hears the rest.
if (mushkaIsSupported && location.protocol !== "file:") {
  const heard = [];
  let hasModules = false; // A browser that has them asks for the type.
  const worker = new Worker(document.currentScript.dataset.worker, { get type() { return (hasModules = true) && "module"; } });
  worker.onmessage = worker.onerror = (event) => heard.push(event);
  window.mushkaLaunched = { worker, hasModules, heard };
}
