// What the page says by itself: that its server has gone, that nothing can be saved, or what a word means.

function element(tag, properties, ...children) {
  const made = Object.assign(document.createElement(tag), properties);
  made.append(...children);
  return made;
}

// A progress file would not hold what was refused of another `owner`, so the button is for the learner alone.
function showBanner(kind, words, owner = "learner") {
  if (document.querySelector(`.mk-banner[data-kind=${kind}]`)) return;
  document.querySelector(".mk-banner")?.remove();
  const [title, text] = kind === "unsaved" ? words.unsaved[owner] : words[kind];
  const onward =
    kind === "lost"
      ? element("button", { className: "mk-button mk-primary", onclick: () => location.reload() }, words.reload)
      : element("button", { className: "mk-button", onclick: () => banner.remove() }, words.close);
  const save = element("button", { className: "mk-button", onclick: saveProgress }, words.save);
  const banner = element(
    "div",
    { className: "mk-banner" },
    element("p", {}, element("strong", {}, title), " ", text),
    element("div", { className: "mk-row" }, onward, owner === "learner" ? save : ""),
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
      element("button", { className: "mk-button" }, words.close),
    );
    dialog.showModal();
  };
  document.addEventListener("click", onClick, true);
}
