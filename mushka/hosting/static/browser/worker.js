// The worker in which Python runs. It answers requests in order, and those that come early wait for it.
// The build puts PYODIDE, LOCK, CORE, COURSE, SHELVES and SIZES before this.

const HOME = "/course";
const addressOf = (name) => new URL(name, location.href).href;
const troubled = (trouble, error) => postMessage({ trouble, cause: String(error) });

// Pyodide says nothing of how its download goes, and hangs if it breaks, so we read along.
function watchDownloads() {
  const names = Object.keys(SIZES).filter((name) => !(name in SHELVES));
  const total = names.reduce((sum, name) => sum + SIZES[name], 0);
  let done = 0;
  async function count(response, size) {
    const reader = response.body.getReader();
    for (let part; !(part = await reader.read()).done; size -= part.value.length) {
      postMessage({ share: (done += part.value.length) / total });
    }
    if (size) throw new Error(`${response.url} is not whole`);
  }
  const plainFetch = fetch;
  self.fetch = (address, options) => {
    const response = plainFetch(address, options);
    const size = SIZES[names.find((name) => addressOf(name) === String(address))];
    response.then((got) => count(got.clone(), size)).catch((error) => troubled("cut", error));
    return response;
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
  const course = fetch(addressOf(COURSE)).then((response) => response.arrayBuffer());
  course.catch(() => {}); // `watchDownloads` tells of it.
  const { loadPyodide } = await import(addressOf(`${PYODIDE}pyodide.mjs`));
  const indexURL = addressOf(PYODIDE);
  const pyodide = await loadPyodide({ indexURL, packageBaseUrl: indexURL, stdLibURL: addressOf(CORE), lockFileContents: LOCK });
  pyodide.globals.set("packed", await course);
  const answer = pyodide.runPython(`
    import gc, marshal, os, sys
    from compression import zstd
    gc.set_threshold(50_000)
    files = marshal.loads(zstd.decompress(packed.to_bytes()))
    for folder in {os.path.dirname(name) for name in files}:
        os.makedirs(f"${HOME}/{folder}", exist_ok=True)
    while files:
        name, data = files.popitem()
        with open(f"${HOME}/{name}", "wb", buffering=0) as file:
            file.write(data)
    sys.path[:1] = ["${HOME}"]
    from mushka_widgets.adapters.static.worker import start
    start
  `)(`${HOME}/mushka_course`, JSON.stringify(SHELVES), (name) => fetchShelf(pyodide.FS, name));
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
