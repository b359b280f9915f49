// The page's side of the one worker. The build puts WORKER, SPRITES and WORDS before these scripts.

const FILES = new URL(".", document.currentScript.src);
const ROOT = new URL("..", FILES);
const SILENCE_MS = { downloading: 20000, starting: 60000, answering: 8000 };

const wordsNow = () => WORDS[document.documentElement.lang];

function startPython() {
  const waiting = []; // A callback for each request that has no reply yet.
  let state = "downloading";
  let watchdog, worker;

  function tell(trouble) {
    document.documentElement.dataset.trouble = trouble;
    showBanner("lost", { ...wordsNow(), lost: wordsNow().site[trouble] });
  }

  function fail(trouble, cause) {
    console.warn("mushka: Python is not running.", cause);
    if (python.isBroken) return; // The first cause is the true one.
    python.isBroken = true;
    clearTimeout(watchdog);
    hideBanner("lost");
    tell(trouble);
  }

  // A worker that the system has ended, like a download that has hung, just falls silent.
  function listen() {
    clearTimeout(watchdog);
    if (waiting.length) watchdog = setTimeout(tell, SILENCE_MS[state], state === "downloading" ? "cut" : "dead");
  }

  function receive({ data }) {
    if (data.trouble) return fail(data.trouble, data.cause);
    if (python.isBroken) return;
    if (document.documentElement.dataset.trouble) hideBanner("lost");
    delete document.documentElement.dataset.trouble;
    if (data.share) {
      document.documentElement.style.setProperty("--arrived", data.share.toFixed(2));
      if (data.share === 1) state = "starting";
      return listen();
    }
    state = "answering";
    const onReply = waiting.shift();
    listen();
    onReply(JSON.parse(data.reply), data.buffers);
  }

  const python = {
    isBroken: false,
    fail,
    ask(request, onReply, buffers = []) {
      worker.postMessage({ request, buffers });
      if (waiting.push(onReply) === 1 && !python.isBroken) listen();
    },
  };

  let hasModules = false; // A browser that has them asks for the type.
  worker = new Worker(new URL(WORKER, FILES), { get type() { return (hasModules = true) && "module"; } });
  worker.onmessage = receive;
  worker.onerror = ({ message }) => fail(state === "downloading" ? "cut" : "dead", message);
  if (!hasModules) fail("old");
  return python;
}
