// The page's side of the one worker. The build puts SPRITES and WORDS before these scripts.

const ROOT = new URL("..", document.currentScript.src);
const SILENCE_MS = { downloading: 20000, starting: 60000, answering: 8000 };

const wordsNow = () => WORDS[document.documentElement.lang];

function startPython() {
  const { worker, hasModules, heard } = mushkaLaunched;
  const waiting = []; // A callback for each request that has no reply yet.
  const arrived = document.head.appendChild(element("style"));
  let state = "downloading";
  let watchdog;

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
      arrived.textContent = `header.site::after, #dealing { --arrived: ${data.share} }`; // Not for the whole page to inherit.
      state = data.state;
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

  worker.onmessage = receive;
  worker.onerror = ({ message }) => fail(state === "downloading" ? "cut" : "dead", message);
  if (!hasModules) fail("old");
  for (const event of heard) worker[`on${event.type}`](event);
  return python;
}
