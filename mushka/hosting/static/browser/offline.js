// Keeping the course, and the learner's progress, on the device. Both need https or this computer's own address.

let hasAskedToKeep = false;
let saving = null; // What the service worker has said: `isSaved`, and the `trouble` and `cause` of its last download.

// Firefox puts the question to the reader, so it waits until there is something to keep.
function askToKeepStorage() {
  if (hasAskedToKeep || isNewcomer()) return;
  hasAskedToKeep = true;
  navigator.storage?.persist?.().catch(() => {});
}

function tellSaving(news) {
  const { isSaved, trouble, cause } = Object.assign(saving, news);
  const words = wordsNow().site.saving;
  const failure = trouble ? `${isSaved ? words.noUpdate : words.failed} ${words[trouble].replace("{cause}", () => cause)}` : "";
  document.documentElement.toggleAttribute("data-offline", Boolean(isSaved));
  document.getElementById("saving")?.replaceChildren(isSaved ? `${words.saved} ${failure}` : failure);
}

// Any page of the origin may clear the caches, so the service worker looks anew each time, and mends what it lacks.
async function askIfSaved(release) {
  if (!saving) return;
  tellSaving({ isSaved: false, trouble: saving.isSaved ? "" : saving.trouble });
  try {
    const registration = await navigator.serviceWorker.register(new URL("service.js", ROOT));
    registration.active?.postMessage(release);
    registration.update().catch(() => {}); // Without the internet there is none.
  } catch {
    if (!isSecureContext) return tellSaving({ trouble: "http" });
    const cause = await hostsFault("../service.js");
    tellSaving({ trouble: cause ? "host" : cause === null ? "cut" : "storage", cause });
  }
}

function fillFooter(release) {
  const isIPhone = /iPhone|iPad/.test(navigator.userAgent) || ("standalone" in navigator && navigator.maxTouchPoints > 0);
  if (isIPhone) document.querySelector("body > footer").prepend(element("p", {}, wordsNow().site.iPhone));
  askIfSaved(release);
}

// It downloads the rest of the site, so it waits until Python has arrived.
function keepOffline(release) {
  const look = () => askIfSaved(release);
  saving = {};
  look();
  for (const type of ["online", "focus"]) addEventListener(type, look);
  document.addEventListener("visibilitychange", () => document.hidden || look()); // An app may never be reloaded.
  try {
    navigator.serviceWorker.onmessage = ({ data }) => tellSaving(data);
    navigator.serviceWorker.oncontrollerchange = look;
  } catch {} // There is none to be had, and `look` says why.
}
