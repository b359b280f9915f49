// The service worker: one cache holds one whole release. The build puts RELEASE and the names of its FILES before this.

const { scope } = registration;
const FAMILY = `mushka ${scope} `; // Other sites may share the origin.
const CACHE = FAMILY + RELEASE;

const addressOf = (name) => new URL(name.split("/").map(encodeURIComponent).join("/"), scope).href;
const isNamedAfterContent = (name) => name.startsWith("files/");

// A host may add to a page, so a page need only name this release. Git or FTP may have changed a text's line ends.
async function isRight(name, blob) {
  if (!isNamedAfterContent(name)) return !name.endsWith(".html") || (await blob.text()).includes(RELEASE);
  const content = /\.(js|css)$/.test(name) ? new Blob([(await blob.text()).replaceAll("\r", "")]) : blob;
  const digest = new Uint8Array(await crypto.subtle.digest("SHA-256", await content.arrayBuffer()));
  return name.includes([...digest.slice(0, 6)].map((byte) => byte.toString(16).padStart(2, "0")).join(""));
}

async function download(name) {
  let response;
  for (const cache of isNamedAfterContent(name) ? ["force-cache", "reload"] : ["reload"]) {
    response = await fetch(addressOf(name), { cache });
    // A clone costs memory, and only a page needs its own response, which knows of the host's redirects.
    const blob = await (isNamedAfterContent(name) ? response : response.clone()).blob();
    if (!response.ok || !(await isRight(name, blob))) continue;
    if (!name.startsWith("files/wasm-")) return response.bodyUsed ? new Response(blob, response) : response;
    // It is kept unpacked, so that the browser can keep what it compiles from it.
    return new Response(blob.stream().pipeThrough(new DecompressionStream("gzip")), { headers: { "Content-Type": "application/wasm" } });
  }
  throw { trouble: "host", cause: response.ok ? name : `${name}: HTTP ${response.status}` };
}

// In a private window, WebKit spoils a cache whenever nothing holds it: it then takes files, and keeps none.
let held;
async function missing() {
  held = await caches.open(CACHE);
  const kept = new Set((await held.keys()).map(({ url }) => url));
  return FILES.filter((name) => !kept.has(addressOf(name)));
}

async function tell(news) {
  for (const page of await pages()) page.postMessage(news);
}

const pages = async () => (await clients.matchAll({ includeUncontrolled: true })).filter(({ url }) => url.startsWith(scope));

// Download what the cache lacks, two files at a time, so that a page's own downloads get their share of a slow line.
async function saveMissing() {
  const names = await missing();
  const work = async () => {
    for (let name; (name = names.pop()); ) {
      const known = isNamedAfterContent(name) && (await caches.match(addressOf(name)));
      await held.put(addressOf(name), known || (await download(name)));
    }
  };
  await Promise.all([work(), work()]);
}

async function fill() {
  try {
    await saveMissing();
    if ((await missing()).length) await caches.delete(CACHE).then(saveMissing); // Only a new cache mends a spoilt one.
    if ((await missing()).length) throw { trouble: "storage" };
  } catch (error) {
    await tell(error.trouble ? error : { trouble: error.name === "QuotaExceededError" ? "storage" : "cut" });
    throw error;
  }
  await tell({ trouble: "" });
}

let mending;
async function mend(pagesRelease) {
  if ((await missing()).length) await (mending ??= fill().finally(() => (mending = null)));
  await tell({ isSaved: !(await missing()).length });
  if (pagesRelease !== RELEASE || (await pages()).length > 1) return; // An open page may need an earlier release.
  const names = (await caches.keys()).filter((name) => name.startsWith(FAMILY)); // The oldest comes first.
  await Promise.all(names.slice(0, Math.max(names.indexOf(CACHE), 0)).map((name) => caches.delete(name)));
}

async function answer(request) {
  const { origin, pathname, search } = new URL(request.url);
  const path = decodeURIComponent(pathname.slice(new URL(scope).pathname.length));
  // A page of an earlier release may still be open, and finds its own files in its own cache.
  if (isNamedAfterContent(path)) return (await caches.match(request, { ignoreVary: true })) ?? fetch(request);
  const name = [path, `${path}.html`, `${path}index.html`].find((name) => FILES.includes(name));
  const kept = name && (await caches.match(addressOf(name), { cacheName: CACHE, ignoreVary: true }));
  if (!kept?.redirected) return kept || fetch(request);
  // Keep to the host's spelling, so that the address may be passed on. What came by a redirect may not answer a navigation.
  return `${kept.url}.html` === origin + pathname ? Response.redirect(kept.url + search) : new Response(kept.body, kept);
}

// If one file fails, so does the install: the old release stays, and the next try goes on from here.
addEventListener("install", (event) => event.waitUntil(fill().then(() => skipWaiting())));
addEventListener("activate", (event) => event.waitUntil(clients.claim()));
addEventListener("message", (event) => event.waitUntil(mend(event.data).catch(() => {}))); // `fill` has told why.
addEventListener("fetch", (event) => {
  if (event.request.method === "GET" && event.request.url.startsWith(scope)) event.respondWith(answer(event.request));
});
