// The worker in which Python runs. It answers requests in order, and those that come early wait for it.
// The build puts PYODIDE, LOCK, CORE, COURSE, SHELVES and SIZES before this.

const TELL_MS = 250;
const DOWNLOAD_SHARE = 0.7; // Of the bar.
const addressOf = (name) => new URL(name, location.href).href;
const troubled = (trouble, error) => postMessage({ trouble, cause: String(error) });

// Pyodide says nothing of how its download goes, and hangs if it breaks, so we read along.
function watchDownloads() {
  const names = Object.keys(SIZES).filter((name) => !(name in SHELVES));
  const total = names.reduce((sum, name) => sum + SIZES[name], 0);
  let done = 0;
  let told = 0;
  async function count(response, size) {
    const reader = response.body.getReader();
    for (let part; !(part = await reader.read()).done; size -= part.value.length) {
      done += part.value.length;
      if (done < total && performance.now() < told + TELL_MS) continue;
      told = performance.now();
      postMessage({ share: (DOWNLOAD_SHARE * done) / total, state: done < total ? "downloading" : "starting" });
    }
    if (size) throw new Error(`${response.url} is not whole`);
  }
  // Pyodide would go on without the file, and raise errors of its own, so it is left waiting.
  const halt = (error) => new Promise(() => troubled("cut", error));
  const plainFetch = fetch;
  self.fetch = (address, options) => {
    const response = plainFetch(address, options);
    const size = SIZES[names.find((name) => addressOf(name) === String(address))];
    const whole = response.then((got) => count(got.clone(), size).then(() => got)).catch(halt);
    return String(address).endsWith(".wasm") ? response : whole; // That one is compiled as it comes.
  };
}

// Python's `import` cannot wait for a promise.
function fetchShelf(files, name) {
  const path = `/tmp/${name}`;
  if (files.analyzePath(path).exists) return path;
  try {
    const request = Object.assign(new XMLHttpRequest(), { responseType: "arraybuffer" });
    request.open("GET", addressOf(name), false);
    request.send();
    if (request.response.byteLength !== SIZES[name]) throw new Error(`${name} is not whole`);
    files.writeFile(path, new Uint8Array(request.response));
  } catch (error) {
    troubled("cut", error);
    throw error;
  }
  return path;
}

async function start() {
  watchDownloads();
  const pack = fetch(addressOf(COURSE)).then((response) => response.arrayBuffer());
  const indexURL = addressOf(PYODIDE);
  import(`${indexURL}pyodide.asm.mjs`).catch(() => {}); // Pyodide would ask for it only later.
  const { loadPyodide } = await import(`${indexURL}pyodide.mjs`);
  const pyodide = await loadPyodide({
    indexURL,
    packageBaseUrl: indexURL,
    stdLibURL: addressOf(CORE),
    lockFileContents: LOCK,
    fsInit: async (files) => files.writeFile("/course.pack", new Uint8Array(await pack)), // For sitecustomize.py.
  });
  postMessage({ share: 0.9, state: "starting" });
  const worker = pyodide.pyimport("mushka_widgets.adapters.static.worker");
  const answer = worker.start("/course/mushka_course", JSON.stringify(SHELVES), (name) => fetchShelf(pyodide.FS, name));
  return ({ request, buffers }) => {
    const given = pyodide.toPy(buffers);
    const answered = answer(JSON.stringify(request), given);
    const [reply, ...sent] = answered.toJs();
    for (const proxy of [given, answered]) proxy.destroy();
    postMessage({ reply, buffers: sent });
  };
}

// A script that cannot be fetched gives a TypeError, and one that cannot be read a SyntaxError.
const causeOf = (error) => ({ TypeError: "cut", SyntaxError: "old", ReferenceError: "old" })[error.name] ?? "dead";

const ready = start();
ready.catch((error) => troubled(causeOf(error), error));
onmessage = ({ data }) => ready.then((answer) => answer(data), () => {}).catch((error) => troubled("dead", error));
