// Draw a screen, and pass its taps on to Python. No rule of any game lives here.

const SETTLE_MS = 300; // The second half of a double tap falls on nothing.
const PRIVATE_MS = 1000; // Nor does a slow one reach a `data-private` button, which shows somebody's cards.
const ANSWER_MS = 8000;
const AHEAD_MS = 150; // By then a frame is on the screen, and the next may be asked for.
const FINGER_PX = 43.5;
const FOCUS = ["[data-focus]", ".mk-hand button", ".mk-primary:not(:disabled)", ".mk-buttons button:enabled", "button:enabled", "a"];
const CLICKER = { ArrowRight: "on", PageDown: "on", ArrowLeft: "back", PageUp: "back" };

function saveFile(name, data, type) {
  const href = URL.createObjectURL(new Blob([data], { type }));
  Object.assign(document.createElement("a"), { href, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(href), 60000);
}

function fieldsOf(root) {
  const fields = {};
  for (const input of root.querySelectorAll("input[name]:not([type=file]), select[name], textarea[name]")) {
    if (!input.matches("[type=checkbox], [type=radio]") || input.checked) fields[input.name] = input.value;
    if (input.validity.badInput) fields[input.name] = "?"; // Or letters in a number field would pass for an empty one.
  }
  return fields;
}

async function copyText(button, field) {
  field.select();
  // A classroom's address is not a secure one, and has no `navigator.clipboard`.
  await (navigator.clipboard?.writeText(field.value) ?? Promise.reject()).catch(() => document.execCommand("copy"));
  button.textContent = button.dataset.done;
}

// A stage comes into view whole, and its news to the top of its own place. Elsewhere the page scrolls to the news.
function reveal(root, mayScrollPage) {
  const news = [...root.querySelectorAll("[data-reveal]")].at(-1);
  const stage = root.querySelector(".mk-stage");
  const said = stage?.querySelector(".mk-said");
  if (said) said.scrollTop = said.contains(news) ? news.offsetTop : 0;
  if (mayScrollPage) (stage ?? news)?.scrollIntoView({ block: "nearest" });
}

// In a hand so full that less than a finger's width of each card shows, the first tap only lifts one.
function needsSecondTap(card) {
  const hand = card.parentElement;
  if (!("again" in hand.dataset) || "lifted" in card.dataset || hand.children.length < 2) return false;
  const [first, second] = [...hand.children].map((each) => each.getBoundingClientRect().x);
  return Math.abs(second - first) < FINGER_PX;
}

function mount(model, el, site) {
  const root = Object.assign(document.createElement("div"), { className: "mk" });
  let waiting = null; // A timer, while a tap is on its way.
  let tapped = false;
  let wasBusy = false;
  let willPrint = false;
  let ahead; // What the `data-next` button leads to. It is shown at the tap, and takes taps once Python has caught up.
  let settling, shielding, ticking, pausing, asking;

  const markBusy = () => root.setAttribute("aria-busy", Boolean(waiting || model.get("frame").busy || site.loading));

  function paint(html, keepInput) {
    const hadFocus = root.contains(document.activeElement);
    const animate = watchTable(root);
    morph(root, Object.assign(document.createElement("template"), { innerHTML: html }).content, keepInput);
    fitTable(root);
    animate();
    if (hadFocus && (!root.contains(document.activeElement) || document.activeElement.disabled)) {
      FOCUS.map((choice) => root.querySelector(choice)).find(Boolean)?.focus({ preventScroll: true });
    }
  }

  function draw() {
    const { html, rev, lang, every, busy, leads } = model.get("frame");
    const isAnswer = root.dataset.rev !== String(rev);
    if (root.lang !== lang) root.lang = lang; // Even the same one would have everything styled again.
    if (isAnswer) root.classList.remove("mk-early");
    paint(html, !isAnswer);
    queueMicrotask(keepAwake); // A first frame is not in the document yet.
    ahead = clearTimeout(asking);
    if (leads && !busy) asking = setTimeout(() => model.send({ ahead: true }), AHEAD_MS);
    const hasNews = (isAnswer && waiting) || (tapped && wasBusy && !busy); // A long job's result comes later.
    if (hasNews || busy) reveal(root, hasNews);
    wasBusy = busy;
    if (isAnswer && waiting) {
      waiting = clearTimeout(waiting);
      site.answered();
      root.classList.add("mk-shielding");
      clearTimeout(shielding);
      shielding = setTimeout(() => root.classList.remove("mk-shielding"), PRIVATE_MS);
    }
    root.dataset.rev = rev;
    clearInterval(ticking);
    if (every) ticking = setInterval(() => model.send({ act: "tick", quiet: true }), every * 1000);
    markBusy();
    if (willPrint && !waiting && !busy) {
      willPrint = false;
      if (!root.querySelector(".mk-problem")) print();
    }
  }

  function send({ act, arg = "" }, quiet = false) {
    // While a sheet covers the hand, Python keeps the marks that it was last sent.
    const pressed = [...root.querySelectorAll("[data-pick][aria-pressed=true]")];
    const picked = root.querySelector("[data-pick]") && pressed.map((card) => card.dataset.card);
    model.send({ act, arg, picked, fields: fieldsOf(root), rev: Number(root.dataset.rev), quiet });
    if (quiet) return;
    tapped = true;
    waiting ||= setTimeout(site.unanswered, ANSWER_MS);
    markBusy();
  }

  const sendDraft = () => root.querySelector("[data-draft]") && send({ act: "draft" }, true);

  function press(button, byPointer) {
    const { dataset } = button;
    if ("private" in dataset && root.matches(".mk-shielding")) return;
    if ("pick" in dataset) {
      button.setAttribute("aria-pressed", button.getAttribute("aria-pressed") !== "true");
      sendDraft();
    } else if (byPointer && needsSecondTap(button)) {
      for (const card of button.parentElement.children) card.toggleAttribute("data-lifted", card === button);
      button.parentElement.dataset.asking = "";
    } else if (dataset.nudge) {
      const input = button.parentElement.querySelector("input");
      input.value = (Number(input.value) || 0) + Number(dataset.nudge);
      sendDraft();
    } else if (dataset.copy) {
      copyText(button, root.querySelector(`[name="${dataset.copy}"]`));
    } else if ("print" in dataset && !dataset.act) {
      print();
    } else if ("fullscreen" in dataset) {
      if (document.fullscreenElement) document.exitFullscreen();
      else root.requestFullscreen?.();
    } else if ("saveProgress" in dataset) {
      site.saveProgress();
    } else if (dataset.act && !waiting) {
      willPrint = "print" in dataset; // What was just typed must reach the paper first.
      send(dataset);
      if ("next" in dataset && ahead) {
        root.classList.add("mk-early");
        paint(ahead, false);
        reveal(root, true);
      }
      if ("repeat" in dataset) return;
      root.classList.add("mk-settling");
      clearTimeout(settling);
      settling = setTimeout(() => root.classList.remove("mk-settling"), "private" in dataset ? 2 * SETTLE_MS : SETTLE_MS);
    }
  }

  async function upload(input) {
    // One byte past the limit is enough for Python to refuse a file by name.
    const limit = Number(input.dataset.limit) + 1;
    for (const file of input.files) {
      const bytes = await file.slice(0, limit).arrayBuffer().catch(() => new ArrayBuffer(0));
      model.send({ file: file.name }, undefined, [bytes]);
    }
    input.value = "";
    send(input.dataset);
  }

  root.addEventListener("click", ({ target, detail }) => target.closest("button") && press(target.closest("button"), detail > 0));
  // What is typed is sent at once: neither a reload nor the browser's own Print waits for the field to be left.
  root.addEventListener("input", ({ target }) => target.matches("[type=number], input:not([type])") && target.dataset.act && send(target.dataset, true));
  root.addEventListener("input", sendDraft);
  root.addEventListener("change", ({ target }) => {
    if (target.type === "file") upload(target);
    else if (target.dataset.act) send(target.dataset, true);
  });
  root.addEventListener("keydown", (event) => {
    const { key, target } = event;
    if (key === "Enter" && event.repeat) event.preventDefault();
    else if (key === "Escape") root.querySelector("[data-close]")?.click();
    else if (key === "Enter" && target.dataset.enter && !waiting) send({ act: target.dataset.enter });
    else if (key in CLICKER && root.querySelector("[data-clicker]") && !target.matches("select, textarea, input")) {
      event.preventDefault();
      root.querySelector(`[data-key=${CLICKER[key]}]`)?.click();
    } else if (key.startsWith("Arrow") && target.matches("button[data-card]")) {
      const cards = [...target.closest("[role=group]").querySelectorAll("button[data-card]")];
      const step = { ArrowLeft: -1, ArrowRight: 1 }[key];
      if (step) cards.at((cards.indexOf(target) + step) % cards.length).focus();
    }
    event.stopPropagation(); // Or Lab takes the key for a command.
  });

  function receive(message, buffers) {
    if (message.ahead) warmFaces((ahead = message.ahead));
    if (message.download) saveFile(message.download, buffers[0], message.type);
    if (message.failure) console.error("mushka handler failed", message.failure);
    if (!message.more) return;
    clearTimeout(pausing);
    if (message.after) pausing = setTimeout(() => model.send({ more: true }), message.after * 1000);
    else model.send({ more: true });
  }

  function takeFrame() {
    model.get("frame").told?.splice(0).forEach(site.hear); // Once, however many views there are.
    draw();
  }

  model.on("change:frame", takeFrame);
  model.on("msg:custom", receive);
  site.addEventListener("loaded", markBusy);
  // In Lab a cell may be much narrower than the window.
  const measuring = new ResizeObserver(() => {
    if (root.clientWidth) root.style.setProperty("--room", `${root.clientWidth}px`);
    fitTable(root);
  });
  root.addEventListener("toggle", () => fitTable(root), true);
  measuring.observe(root);
  draw();
  el.append(root);
  return () => {
    model.off("change:frame", takeFrame);
    model.off("msg:custom", receive);
    site.removeEventListener("loaded", markBusy);
    measuring.disconnect();
    for (const timer of [waiting, settling, shielding, ticking, pausing, asking]) clearTimeout(timer);
  };
}
