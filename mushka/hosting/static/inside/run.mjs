// Run Python scripts on Pyodide under Node.js. pyodide.py gives the task.
import crypto from "node:crypto";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { pathToFileURL } from "node:url";

// The same sources must give the same release, so the clock stands still and chance repeats itself.
let draws = 0;
Date.now = () => Date.UTC(2026, 0, 1);
crypto.randomFillSync = (view) => view.set(crypto.createHash("shake256", { outputLength: view.length }).update(`${draws++}`).digest());

const task = JSON.parse(process.argv[2]);
try {
  const { loadPyodide } = await import(pathToFileURL(join(task.folder, "pyodide.mjs")));
  const env = { PYTHONHASHSEED: "0", PYTHONDONTWRITEBYTECODE: "1" };
  const pyodide = await loadPyodide({ indexURL: task.folder, packageBaseUrl: task.folder, lockFileContents: task.lock, env });
  for (const [inside, outside] of Object.entries(task.mounts)) pyodide.mountNodeFS(inside, outside);
  pyodide.pyimport("sys").argv.extend(task.arguments);
  for (const script of task.scripts) pyodide.runPython(readFileSync(script, "utf8"));
} catch (error) {
  console.error(error.message);
  process.exitCode = 1;
}
