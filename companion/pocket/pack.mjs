// node pack.mjs PYODIDE JOB NAME=FOLDER ...
// Runs a job of packing.py inside Pyodide, with each folder at /NAME.

import { readFileSync } from "node:fs";
import { pathToFileURL } from "node:url";

const [home, job, ...folders] = process.argv.slice(2);
const { loadPyodide } = await import(pathToFileURL(`${home}/pyodide.mjs`));
// The same source must give the same bytes, or phones would fetch an edition that is not new.
const pyodide = await loadPyodide({ env: { PYTHONHASHSEED: "0", PYTHONDONTWRITEBYTECODE: "1" } });
for (const folder of folders) {
  const [, name, path] = folder.match(/^(\w+)=(.*)$/s);
  pyodide.mountNodeFS(`/${name}`, path);
}
try {
  pyodide.runPython(readFileSync(new URL("packing.py", import.meta.url), "utf8"));
  pyodide.runPython(`${job}()`);
} catch (error) {
  console.error(error.message);
  process.exitCode = 1;
}
