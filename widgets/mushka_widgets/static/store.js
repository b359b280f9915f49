// What is kept in localStorage. Progress has an entry under each key, so that two tabs never overwrite each other.
// The shelf holds a teacher's marking, which is no part of anybody's progress.

const PREFIX = "mushka:1:";

// A hub's users share one origin, so each has keys of their own. What release 1 left there names no user, and
// stays open to all of them.
let storeUser = "";
const ownPrefix = () => (storeUser ? `mushka:user:${encodeURIComponent(storeUser)}:` : PREFIX);
const shelfPrefix = () => `mushka:shelf:${encodeURIComponent(storeUser)}:`;
const isOurKey = (key) => [PREFIX, ownPrefix(), shelfPrefix()].some((prefix) => key.startsWith(prefix));

function storedUnder(prefix) {
  try {
    const keys = Object.keys(localStorage).filter((key) => key.startsWith(prefix));
    return Object.fromEntries(keys.map((key) => [key.slice(prefix.length), localStorage.getItem(key)]));
  } catch {
    return {};
  }
}

const storedEntries = () => ({ ...storedUnder(PREFIX), ...storedUnder(ownPrefix()) });

const unsaved = {}; // What the browser refused to store can still go into a file.

// Gives false if the browser is full or stores nothing. Old entries go only once the new ones are in.
function storeEntries(entries, dropped) {
  for (const key of dropped) delete unsaved[key];
  try {
    for (const [key, entry] of Object.entries(entries)) localStorage.setItem(ownPrefix() + key, entry);
    for (const key of dropped) for (const prefix of [PREFIX, ownPrefix()]) localStorage.removeItem(prefix + key);
    return true;
  } catch {
    Object.assign(unsaved, entries);
    return false;
  }
}

// Gives false likewise. The old text is then gone too, since it would come back as if it were the latest.
function shelve(name, text) {
  try {
    localStorage.removeItem(shelfPrefix() + name);
    if (text) localStorage.setItem(shelfPrefix() + name, text);
    return true;
  } catch {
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
