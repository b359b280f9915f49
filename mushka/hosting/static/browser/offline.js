// Keeping the course, and the learner's progress, on the device. Both need https or this computer's own address.

let hasAskedToKeep = false;
let isOffline = false;

// Firefox puts the question to the reader, so it waits until there is something to keep.
function askToKeepStorage() {
  if (hasAskedToKeep || isNewcomer()) return;
  hasAskedToKeep = true;
  navigator.storage?.persist?.().catch(() => {});
}

function tellOffline() {
  if (!isOffline) return;
  document.documentElement.dataset.offline = "";
  document.querySelector("body > footer > span")?.replaceChildren(wordsNow().site.offline);
}

// It downloads the rest of the site, so it waits until Python has arrived.
async function keepOffline(release) {
  const workers = navigator.serviceWorker;
  if (!workers) return;
  const look = () => workers.register(new URL("service.js", ROOT)).then((known) => known.update()).catch(() => {});
  look();
  addEventListener("online", look);
  document.addEventListener("visibilitychange", () => document.hidden || look()); // An app may never be reloaded.
  (await workers.ready).active.postMessage(release);
  isOffline = true;
  tellOffline();
}
