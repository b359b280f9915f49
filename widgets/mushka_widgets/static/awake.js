// Keep the screen on while something with `data-awake` is drawn, where the browser allows it.

let wakeLock = null; // A promise of it.

function keepAwake() {
  const isWanted = !document.hidden && document.querySelector(".mk [data-awake]");
  if (isWanted) {
    wakeLock ??= navigator.wakeLock?.request("screen").catch(() => null); // A low battery is one reason to refuse.
  } else {
    wakeLock?.then((lock) => lock?.release());
    wakeLock = null;
  }
}
