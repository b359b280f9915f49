// Models for the shared runtime, as anywidget would give it, and what a screen does before Python is there.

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

// `steps` are the frames that were drawn at build time. Taps are answered from them as far as they go, and then one
// is kept. Python is sent each with the question that the reader saw, and makes it only if it asks the same.
function earlyScreen(holder, steps, { ask, onKept }) {
  const values = {};
  let step = steps[0];
  let rev = 0;
  let latest = null; // Python's frame.
  let offset = null; // From Python's `rev` to ours, once its frames are on show.
  let isKept = false;
  let isTouched = false;

  function show(frame) {
    values.frame = frame;
    model.emit("change:frame");
  }

  const showStep = () => show({ html: step.html, rev: ++rev, lang: document.documentElement.lang });

  const model = makeModel(values, (message, buffers) => {
    if (offset !== null) return ask({ message: { ...message, rev: message.rev - offset } }, buffers);
    if (!message.act) return ask({ message }, buffers);
    const next = isKept || message.quiet ? null : steps[step.next[`${message.act} ${message.arg ?? ""}`]];
    ask({ message, seen: step.asked, answered: Boolean(next) });
    if (next) {
      step = next;
      queueMicrotask(showStep);
    } else if (!message.quiet) {
      isKept = true;
      onKept();
    }
  });

  step.html = holder.firstChild.innerHTML;
  holder.replaceChildren();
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
