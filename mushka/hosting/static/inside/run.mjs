// Run a Python script on Pyodide under Node.js. pyodide.py gives the task.
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { pathToFileURL } from "node:url";

const task = JSON.parse(process.argv[2]);
try {
  const { loadPyodide } = await import(pathToFileURL(join(task.folder, "pyodide.mjs")));
  const pyodide = await loadPyodide({
    indexURL: task.folder,
    stdLibURL: task.library,
    lockFileContents: task.lock,
    packageBaseUrl: task.folder,
    env: { PYTHONHASHSEED: "0", PYTHONDONTWRITEBYTECODE: "1" }, // The same sources give the same bytecode.
  });
  for (const [inside, outside] of Object.entries(task.mounts)) pyodide.mountNodeFS(inside, outside);
  pyodide.pyimport("sys").argv.extend(task.arguments);
  pyodide.runPython(readFileSync(task.script, "utf8"));
} catch (error) {
  console.error(error.message);
  process.exitCode = 1;
}
