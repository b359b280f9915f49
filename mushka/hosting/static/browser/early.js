// What a screen does before Python is there, and the taps that wait for it.

const EARLY_TAPS = "early taps of mushka";

// By page, its `query`, `anchor` and `taps`. Those that `last` are stored, because a verdict may have been shown for them.
const earlyVisits = new Map();
try {
  for (const visit of JSON.parse(localStorage.getItem(EARLY_TAPS)) ?? []) earlyVisits.set(visit.page, visit);
} catch {} // Storage is switched off.

function storeEarlyVisits() {
  const lasting = [...earlyVisits.values()]
    .map((visit) => ({ ...visit, taps: visit.taps.filter((tap) => tap.lasts) }))
    .filter((visit) => visit.taps.length);
  try {
    if (lasting.length) localStorage.setItem(EARLY_TAPS, JSON.stringify(lasting));
    else localStorage.removeItem(EARLY_TAPS);
  } catch {
    if (lasting.length) showBanner("unsaved", wordsNow());
  }
}

// A model for the shared runtime, as anywidget would give it.
function makeModel(values, send) {
  const listeners = {};
  return {
    get: (name) => values[name],
    on: (event, listener) => (listeners[event] ??= new Set()).add(listener),
    off: (event, listener) => listeners[event]?.delete(listener),
    send: (message, _callbacks, buffers) => send(message, buffers),
    emit: (event, ...details) => listeners[event]?.forEach((listener) => listener(...details)),
  };
}

// `steps` are the frames that were drawn at build time. Taps are answered from them as far as they go, beginning with
// those `made` before a reload. Each is sent with the question that the reader saw, for Python to make it only there.
function earlyScreen(holder, steps, made, send) {
  const values = {};
  const after = ({ act, arg }) => steps[step.next[`${act} ${arg ?? ""}`]];
  let step = steps[0];
  let rev = 0;
  let latest = null; // Python's frame.
  let offset = null; // From Python's `rev` to ours, once its frames are on show.
  let isTouched = false;
  let isKept = false;
  let isAhead = false; // Whether a tap has led past the drawn frames.

  function show(frame) {
    values.frame = frame;
    model.emit("change:frame");
  }

  const showStep = () => show({ html: step.html, rev: ++rev, lang: language });

  const model = makeModel(values, (message, buffers) => {
    if (offset !== null) return send({ message: { ...message, rev: message.rev - offset }, buffers });
    if (!message.act) return send({ message, buffers });
    const next = message.quiet ? null : after(message);
    send({ message, seen: isAhead ? null : step.asked, answered: Boolean(next), lasts: steps.length > 1 });
    isKept ||= !next && !message.quiet;
    isAhead ||= !next;
    if (!next) return;
    step = next;
    queueMicrotask(showStep);
  });

  step.html = holder.firstChild.innerHTML;
  holder.replaceChildren();
  for (const { message, answered } of made) if (answered) step = after(message) ?? step;
  showStep();
  for (const type of ["input", "click"]) holder.addEventListener(type, () => (isTouched = true));

  return {
    model,
    take(frame) {
      latest = frame;
      if (offset !== null) show({ ...frame, rev: frame.rev + offset });
    },
    // Python has caught up. While `rev` stays the same, so does what the reader has typed or marked.
    // It gives false if Python has no such screen.
    goLive() {
      if (!latest) return false;
      offset = rev + (isTouched && !isKept && latest.asked === step.asked ? 0 : 1) - latest.rev;
      this.take(latest);
      if (latest.busy) model.send({ more: true }); // Its job may have begun before anybody listened.
      return true;
    },
  };
}
