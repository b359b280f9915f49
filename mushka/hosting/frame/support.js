// Tell a browser that is too old for the cards. It is written in the JavaScript of 2009, so that any can read it.
// What it asks for came with iOS 15.4, Chrome 100 and Firefox 98.
window.mushkaIsSupported = Boolean(window.HTMLDialogElement && window.AbortSignal && AbortSignal.prototype.throwIfAborted);
if (!window.mushkaIsSupported) {
  document.getElementById("too-old").removeAttribute("hidden");
  document.getElementById("dealing").style.display = "none";
}
