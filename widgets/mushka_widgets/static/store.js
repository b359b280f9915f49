// Progress in localStorage: an entry under each key, so that two tabs never overwrite each other.

const PREFIX = "mushka:1:";

function storedEntries() {
  try {
    const keys = Object.keys(localStorage).filter((key) => key.startsWith(PREFIX));
    return Object.fromEntries(keys.map((key) => [key.slice(PREFIX.length), localStorage.getItem(key)]));
  } catch {
    return {};
  }
}

const unsaved = {}; // What the browser refused to store can still go into a file.

// Gives false if the browser is full or stores nothing. Old entries go only once the new ones are in.
function storeEntries(entries, dropped) {
  for (const key of dropped) delete unsaved[key];
  try {
    for (const [key, entry] of Object.entries(entries)) localStorage.setItem(PREFIX + key, entry);
    for (const key of dropped) localStorage.removeItem(PREFIX + key);
    return true;
  } catch {
    Object.assign(unsaved, entries);
    return false;
  }
}

// It needs no Python, so it works when the page has lost its server.
function saveProgress() {
  const entries = Object.values({ ...storedEntries(), ...unsaved }).flatMap((text) => {
    try {
      return [JSON.parse(text)];
    } catch {
      return [];
    }
  });
  const file = JSON.stringify({ format: "mushka-progress", version: 1, entries });
  saveFile("mushka-progress.json", file, "application/json");
}
