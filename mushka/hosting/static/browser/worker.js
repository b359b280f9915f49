// The worker in which Python runs. The build puts before this LOCK, the names of Pyodide's SCRIPTS, and the PARTS
// and ARCHIVES to download, each file as its name and size.

const TELL_MS = 250;
const WASM = "application/wasm";
const isUnpacked = (response) => response.headers.get("Content-Type") === WASM; // The service worker keeps it so.
const addressOf = (name) => new URL(name, location.href).href;
const sizeOf = (files) => files.reduce((sum, [, size]) => sum + size, 0);

// Pyodide would go on without a file and raise errors of its own, so it is left waiting for this promise.
const halt = (trouble, cause, file) => new Promise(() => postMessage({ trouble, cause: String(cause), file }));
const haltAtWrongSize = (name, size, got) => halt("host", `${name}: ${got} B ≠ ${size} B`, name);

const total = sizeOf(PARTS);
let arrived = 0;
let told = 0;

function tellShare() {
  told = performance.now();
  postMessage({ share: arrived / total });
}

async function download([name, size]) {
  const cut = (error) => halt("cut", error, name);
  const response = await fetch(addressOf(name)).catch(cut);
  if (isUnpacked(response)) {
    arrived += size;
    tellShare();
    return response;
  }
  const chunks = [];
  for (let chunk, reader = response.body.getReader(); (chunk = (await reader.read().catch(cut)).value); ) {
    chunks.push(chunk);
    arrived += chunk.length;
    if (performance.now() >= told + TELL_MS) tellShare();
  }
  tellShare();
  const whole = new Blob(chunks);
  return whole.size === size ? new Response(whole) : haltAtWrongSize(name, size, whole.size);
}

// Python's `import` cannot wait for a promise, and a request that blocks tells no progress. So an archive comes in pieces.
function fetchArchive(files, archive) {
  const path = `/tmp/${archive}.zip`;
  if (files.analyzePath(path).exists) return path;
  const whole = new Uint8Array(sizeOf(ARCHIVES[archive]));
  let done = 0;
  for (const [name, size] of ARCHIVES[archive]) {
    postMessage({ share: done / whole.length });
    const request = Object.assign(new XMLHttpRequest(), { responseType: "arraybuffer" });
    request.open("GET", addressOf(name), false);
    try {
      request.send();
      if (request.response.byteLength !== size) haltAtWrongSize(name, size, request.response.byteLength);
    } catch (error) {
      halt("cut", error, name);
    }
    if (request.response?.byteLength !== size) throw new Error(`${name} did not come`);
    whole.set(new Uint8Array(request.response), done);
    done += size;
  }
  postMessage({ share: 1 });
  files.writeFile(path, whole);
  return path;
}

async function start() {
  const gunzip = new DecompressionStream("gzip");
  const [wasm, core, pack] = PARTS.map(download);
  // A script that cannot be fetched gives a TypeError, and one that cannot be read a SyntaxError.
  const script = (name) => import(addressOf(name)).catch((error) => halt(error instanceof TypeError ? "cut" : "old", error, name));
  // Pyodide is handed its files from here, so neither a host's media types nor its compression matter.
  const unpacked = wasm.then((got) => (isUnpacked(got) ? got : new Response(got.body.pipeThrough(gunzip), { headers: { "Content-Type": WASM } })));
  self.fetch = async (address) => (String(address).endsWith(".wasm") ? unpacked : core);
  const [{ loadPyodide }, { default: createPyodideModule }] = await Promise.all(SCRIPTS.map(script));
  const pyodide = await loadPyodide({
    createPyodideModule,
    indexURL: addressOf("."),
    packageBaseUrl: addressOf("."),
    lockFileContents: LOCK,
    fsInit: async (files) => files.writeFile("/course.pack", new Uint8Array(await (await pack).arrayBuffer())), // For sitecustomize.py.
  });
  const answer = pyodide.pyimport("mushka_widgets.adapters.static.worker").start("/course", (name) => fetchArchive(pyodide.FS, name));
  onmessage = ({ data: { request, buffers } }) => {
    const given = pyodide.toPy(buffers);
    const answered = answer(JSON.stringify(request), given);
    const [reply, ...sent] = answered.toJs();
    for (const proxy of [given, answered]) proxy.destroy();
    postMessage({ reply, buffers: sent });
  };
  postMessage({ isReady: true });
}

addEventListener("securitypolicyviolation", (event) => halt("host", `Content-Security-Policy: ${event.violatedDirective}`));
start().catch((error) => halt(error instanceof ReferenceError ? "old" : "dead", error));
