// The page's side of the one worker, and what the reader is told of it.

const WORKER = "@worker@"; // The build names it.
const FILES = new URL(".", document.currentScript.src);
const ROOT = new URL("..", FILES);
const SILENCE_MS = { downloading: 30000, starting: 60000, answering: 8000 };

const parsed = new Promise((resolve) => addEventListener("DOMContentLoaded", resolve));
let language; // Of the page on show. A browser's translator may change `<html lang>`.
const wordsNow = () => mushkaLanguages[language].words;

const bar = element("progress", { id: "arrived", value: 0 });
const note = element("p", { id: "waiting" });

// Say what the reader is waiting for. `unsay` takes back only the reasons that it is given.
function say(reason) {
  note.dataset.reason = reason;
  note.textContent = wordsNow().site[reason] ?? "";
}
const unsay = (...reasons) => reasons.includes(note.dataset.reason) && say("");

// What the host does wrong with a file: "" if nothing, and null if it cannot be reached.
async function hostsFault(name) {
  const response = await fetch(new URL(name, FILES), { method: "HEAD", cache: "no-store" }).catch(() => null);
  if (!response?.ok) return response && `${name}: HTTP ${response.status}`;
  const type = response.headers.get("Content-Type");
  return name.endsWith(".js") && !/(java|ecma)script/.test(type) ? `${name}: Content-Type ${type}` : "";
}

function startPython() {
  let hasModules = false; // A browser that has them asks for the type.
  const worker = new Worker(new URL(WORKER, FILES), { get type() { return (hasModules = true) && "module"; } });
  const waiting = []; // A callback for each request that has no reply yet.
  const idlers = [];
  let isReady = false;
  let isBroken = false;
  let share = 0;
  let watchdog;

  function tell(trouble, cause) {
    document.documentElement.dataset.trouble = trouble;
    const [title, text] = wordsNow().site[trouble];
    showBanner("lost", { ...wordsNow(), lost: [title, text.replace("{cause}", () => cause)] });
  }

  async function fail({ trouble, cause, file }) {
    console.warn("mushka: Python is not running.", cause);
    if (isBroken) return; // The first cause is the true one.
    isBroken = true;
    clearTimeout(watchdog);
    const fault = file && trouble !== "old" && (await hostsFault(file));
    hideBanner("lost");
    tell(fault ? "host" : trouble, fault || cause);
  }

  // A worker that the system has ended, like a download that has hung, just falls silent.
  function listen() {
    clearTimeout(watchdog);
    if (isBroken || (isReady && !waiting.length)) return;
    const state = share < 1 ? "downloading" : isReady ? "answering" : "starting";
    watchdog = setTimeout(tell, SILENCE_MS[state], share < 1 ? "cut" : "dead");
  }

  function receive(data) {
    if (data.trouble) return fail(data);
    if (isBroken) return;
    if (document.documentElement.dataset.trouble) hideBanner("lost");
    delete document.documentElement.dataset.trouble;
    isReady ||= data.isReady;
    bar.value = share = data.share ?? 1;
    bar.hidden = isReady && share === 1;
    note.dataset.share = share < 1 ? ` ${Math.floor(100 * share)}%` : "";
    if (bar.hidden) unsay("fetching");
    else if (isReady && !note.textContent) say("fetching");
    if (data.reply) waiting.shift()(JSON.parse(data.reply), data.buffers);
    listen();
    if (isReady && !waiting.length) for (const resolve of idlers.splice(0)) resolve();
  }

  const hear = (data) => parsed.then(() => receive(data));
  worker.onmessage = ({ data }) => hear(data);
  worker.onerror = ({ message }) => hear(isReady ? { trouble: "dead", cause: message } : { trouble: "cut", cause: message, file: WORKER });
  if (!hasModules) hear({ trouble: "old" });
  listen();
  return {
    fail,
    // Wait until Python has started, and has answered all that it was asked.
    idle: () => new Promise((resolve) => (isReady && !waiting.length ? resolve() : idlers.push(resolve))),
    ask(request, buffers, onReply) {
      worker.postMessage({ request, buffers });
      if (waiting.push(onReply) === 1) listen();
    },
  };
}
