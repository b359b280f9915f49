// The service worker: one cache holds one whole release. The build puts RELEASE and FILES before this.

const { scope } = registration;
const FAMILY = `mushka ${scope} `; // Other sites may share the origin.
const CACHE = FAMILY + RELEASE;

const addressOf = (name) => new URL(name.split("/").map(encodeURIComponent).join("/"), scope).href;

// A host may add to a page, so a page has no checksum. It must name this release instead.
async function download(name) {
  const integrity = FILES[name];
  const ask = (cache) => fetch(addressOf(name), { integrity, cache });
  const response = await (integrity ? ask("default").catch(() => ask("reload")) : ask("reload"));
  const isWrong = name.endsWith(".html") && !(await response.clone().text()).includes(RELEASE);
  if (!response.ok || isWrong) throw new Error(`${name} is not of the release ${RELEASE}`);
  // What came by a redirect may not answer a navigation.
  return response.redirected ? new Response(await response.blob(), response) : response;
}

// If one file fails, so does the install: the old release stays, and the next try goes on from here.
async function install() {
  const cache = await caches.open(CACHE);
  const names = Object.keys(FILES);
  async function work() {
    for (let name; (name = names.pop()); ) {
      const address = addressOf(name);
      if (await cache.match(address)) continue;
      await cache.put(address, (FILES[name] && (await caches.match(address))) || (await download(name)));
    }
  }
  await Promise.all([work(), work(), work(), work()]);
  await skipWaiting();
}

// A page of an earlier release may still be open, and finds its own files in its own cache.
async function answer(request) {
  const path = decodeURIComponent(new URL(request.url).pathname.slice(new URL(scope).pathname.length));
  const name = [path, `${path}.html`, `${path}index.html`].find((name) => name in FILES);
  const kept = name ? caches.match(addressOf(name), { cacheName: CACHE, ignoreVary: true }) : null;
  return (await kept) ?? (path.startsWith("files/") ? await caches.match(request) : null) ?? fetch(request);
}

async function dropEarlierReleases() {
  const pages = await clients.matchAll({ includeUncontrolled: true });
  if (pages.filter(({ url }) => url.startsWith(scope)).length > 1) return;
  const names = (await caches.keys()).filter((name) => name.startsWith(FAMILY)); // The oldest comes first.
  await Promise.all(names.slice(0, Math.max(names.indexOf(CACHE), 0)).map((name) => caches.delete(name)));
}

addEventListener("install", (event) => event.waitUntil(install()));
addEventListener("activate", (event) => event.waitUntil(clients.claim()));
addEventListener("message", (event) => event.data === RELEASE && event.waitUntil(dropEarlierReleases()));
addEventListener("fetch", (event) => {
  if (event.request.method === "GET" && event.request.url.startsWith(scope)) event.respondWith(answer(event.request));
});
