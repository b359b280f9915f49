// What is kept in localStorage, by owner. `KEYS` comes from mushka/storage/keys.py, and store.py is the other half.

// A hub's users share one origin, so each has keys of their own.
let storeUser = "";
const prefixOf = (owner) =>
  owner === "learner" && !storeUser ? KEYS.noUser : KEYS.prefixes[owner].replace("{user}", encodeURIComponent(storeUser));

// Among the learner's keys, with or without a user, an old browser has entries of every owner. They stay where they
// are, since a full store could not move them, and are sorted as they are read.
const mixedPrefixes = () => [KEYS.noUser, prefixOf("learner")];
const MIXED_IN = Object.entries(KEYS.mixedIn).map(([owner, pattern]) => [owner, new RegExp(pattern)]);
const ownerOf = (entry) => MIXED_IN.find(([, pattern]) => pattern.test(entry))?.[0] ?? "learner";
const itemsOf = (owner, key) => [prefixOf(owner), ...mixedPrefixes()].map((prefix) => prefix + key);

// It gives a function from an item of localStorage to its owner and its key, or to nothing if it is not ours.
function sorter() {
  const prefixes = [...mixedPrefixes().map((prefix) => [prefix]), ...Object.keys(KEYS.prefixes).map((owner) => [prefixOf(owner), owner])];
  return (item, text) => {
    const [prefix, owner] = prefixes.find(([prefix]) => item.startsWith(prefix)) ?? [];
    return prefix ? [owner ?? ownerOf(text), item.slice(prefix.length)] : [];
  };
}

function storedByOwner() {
  const stored = Object.fromEntries(Object.keys(KEYS.prefixes).map((owner) => [owner, {}]));
  const sort = sorter();
  try {
    for (const [item, text] of Object.entries(localStorage)) {
      const [owner, key] = sort(item, text);
      if (owner) stored[owner][key] = text;
    }
  } catch {
    // Storage is switched off.
  }
  return stored;
}

const storedEntries = () => storedByOwner().learner;

function storedAt(owner, keys) {
  const read = (key) => itemsOf(owner, key).reduce((text, item) => text ?? localStorage.getItem(item), null);
  try {
    return Object.fromEntries([...keys].map((key) => [key, read(key)]));
  } catch {
    return {};
  }
}

const unsaved = {}; // The learner's entries that the browser refused can still go into a file.

// Make all of a write or none of it, and say which. What is dropped goes only once what is saved is in.
function storeTexts({ owner, save, drop }) {
  const before = [];
  for (const key of drop) delete unsaved[key];
  try {
    for (const [key, text] of Object.entries(save)) {
      const item = prefixOf(owner) + key;
      const old = localStorage.getItem(item);
      localStorage.setItem(item, text);
      before.push([item, old]);
    }
    for (const key of drop) for (const item of itemsOf(owner, key)) localStorage.removeItem(item);
    return true;
  } catch {
    for (const [item, old] of before.reverse()) {
      if (old === null) localStorage.removeItem(item);
      else localStorage.setItem(item, old);
    }
    if (owner === "learner") Object.assign(unsaved, save);
    return false;
  }
}

// Join the storage to Python's `Page`, which is first told `opening` and what is stored. It gives `hear`, for the
// page's messages, and a way to part them.
function connectStore(model, opening, onRefused) {
  storeUser = model.get("user") ?? "";
  const given = new Set(["learner", "device"]); // The others hold people's names, and go only to a page that asks.
  const heard = {};
  let changed = {};
  let telling;

  const tell = (report) => model.send({ ...report, heard: { ...heard } });

  function tellWhole(owners) {
    const all = storedByOwner();
    tell({ stored: Object.fromEntries([...owners].map((owner) => [owner, all[owner]])), whole: true });
  }

  function tellChanges() {
    tell({ stored: Object.fromEntries(Object.entries(changed).map(([owner, keys]) => [owner, storedAt(owner, keys)])) });
    changed = {};
  }

  function onStorage({ key: item, newValue, oldValue }) {
    if (item === null) return tellWhole(given);
    const [owner, key] = sorter()(item, newValue ?? oldValue);
    if (!given.has(owner)) return;
    (changed[owner] ??= new Set()).add(key);
    clearTimeout(telling);
    telling = setTimeout(tellChanges, 20); // One write is many events.
  }

  const onShow = ({ persisted }) => persisted && tellWhole(given); // A page that Back has revived heard no events.

  function hear({ want, write, owner, save, drop }) {
    if (want) {
      for (const wanted of want) given.add(wanted);
      tellWhole(want);
    }
    if (write) {
      heard[owner] = write;
      if (storeTexts({ owner, save, drop })) return;
      tell({ stored: { [owner]: given.has(owner) ? storedAt(owner, drop) : {} }, refused: Object.keys(save) });
      onRefused(owner);
    }
  }

  const { learner, device, ...others } = storedByOwner();
  const withheld = Object.keys(others).filter((owner) => Object.keys(others[owner]).length);
  model.send({ ...opening, open: { learner, device }, withheld });
  addEventListener("storage", onStorage);
  addEventListener("pageshow", onShow);
  return {
    hear,
    part() {
      clearTimeout(telling);
      removeEventListener("storage", onStorage);
      removeEventListener("pageshow", onShow);
    },
  };
}

// Whether all of the learner's progress is in the browser's storage.
function isStoring() {
  try {
    return localStorage.length >= 0 && !Object.keys(unsaved).length;
  } catch {
    return false;
  }
}

// The progress as a file's text and as a code. They need no Python, so they work when the page has lost its server.
function progressText() {
  const { learner, pupils } = storedByOwner();
  const handIn = document.querySelector("[data-own-work]")?.dataset.ownWork; // The work that a pupil has open.
  const own = Object.values(pupils).filter((text) => handIn && ownerOf(text) === "pupils" && text.includes(`/${handIn}`));
  const entries = [...Object.values({ ...learner, ...unsaved }), ...own].flatMap((text) => {
    try {
      return [JSON.parse(text)];
    } catch {
      return [];
    }
  });
  return JSON.stringify({ format: "mushka-progress", version: 2, entries });
}

const saveProgress = () => saveFile("mushka-progress.json", progressText(), "application/json");

// As `pack` makes it in Python. A browser that cannot compress gives the file's text, which may be pasted too.
async function progressCode() {
  const Compression = window.CompressionStream;
  if (!Compression) return progressText();
  const packed = await new Response(new Blob([progressText()]).stream().pipeThrough(new Compression("deflate"))).arrayBuffer();
  const bits = Array.from(new Uint8Array(packed), (byte) => byte.toString(2).padStart(8, "0")).join("");
  return `MUSHKA2.${bits.replace(/.{1,5}/g, (five) => parseInt(five.padEnd(5, "0"), 2).toString(32)).toUpperCase()}`;
}
