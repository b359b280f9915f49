// Whether this browser is new enough for the cards. It is written in the JavaScript of 2009, so that any can read it.
// What it asks for came with iOS 15.4, Chrome 100 and Firefox 98.
window.mushkaIsSupported = Boolean(window.HTMLDialogElement && window.AbortSignal && AbortSignal.prototype.throwIfAborted);
