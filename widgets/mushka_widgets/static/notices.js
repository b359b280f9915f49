// What the page says by itself: that its server has gone, that nothing can be saved, or what a word means.

function element(tag, properties, ...children) {
  const made = Object.assign(document.createElement(tag), properties);
  made.append(...children);
  return made;
}

const noticeButton = (label, onclick, look = "") => element("button", { className: `mk-button ${look}`, onclick }, label);

// A messenger's browser saves no file, so the progress is offered as a code too.
function progressButtons(words) {
  const code = noticeButton(words.code, async () => {
    const field = element("textarea", { value: await progressCode(), readOnly: true, rows: 2, translate: false });
    const copy = noticeButton(words.copy, () => copyText(copy, field));
    field.setAttribute("aria-label", words.yourCode);
    copy.dataset.done = words.copied;
    code.replaceWith(field, copy);
    copy.focus();
  });
  return [noticeButton(words.save, saveProgress), code];
}

// Progress does not hold what was refused of another `owner`, so its buttons are for the learner alone.
function showBanner(kind, words, owner = "learner") {
  if (document.querySelector(`.mk-banner[data-kind=${kind}]`)) return;
  document.querySelector(".mk-banner")?.remove();
  const isLost = kind === "lost";
  const [title, ...text] = isLost ? [...words.lost, ...(isStoring() ? [words.safe] : words.unsaved.learner)] : words.unsaved[owner];
  const onward = isLost ? noticeButton(words.reload, () => location.reload(), "mk-primary") : noticeButton(words.close, () => banner.remove());
  const banner = element(
    "div",
    { className: "mk-banner" },
    element("p", {}, element("strong", {}, title), " ", text.join(" ")),
    element("div", { className: "mk-row" }, onward, ...(owner === "learner" ? progressButtons(words) : [])),
  );
  banner.setAttribute("role", "alert");
  banner.dataset.kind = kind;
  document.body.append(banner);
}

const hideBanner = (kind) => document.querySelector(`.mk-banner[data-kind=${kind}]`)?.remove();

function explainWords(currentWords) {
  const dialog = element("dialog", { className: "mk-word", onclick: () => dialog.close() });
  dialog.setAttribute("aria-labelledby", "mk-word");
  document.body.append(dialog);
  const onClick = (event) => {
    const name = event.target.closest?.("a[href*='#glossary-']")?.getAttribute("href").split("#glossary-")[1];
    const words = currentWords();
    if (!words.glossary[name]) return;
    event.preventDefault();
    event.stopPropagation();
    const [word, meaning] = words.glossary[name];
    dialog.replaceChildren(
      element("strong", { id: "mk-word" }, word),
      element("p", {}, meaning),
      noticeButton(words.close),
    );
    dialog.showModal();
  };
  document.addEventListener("click", onClick, true);
}
