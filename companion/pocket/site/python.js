// Start Pyodide from the kept files.

import { PYODIDE } from "./edition.js";
import * as files from "./files.js";
import "./ipad.js"; // before Pyodide, which looks as it loads
import createPyodideModule from "./pyodide.asm.js"; // a service worker may not use import()
import { loadPyodide } from "./pyodide.js";

const HOME = "https://pyodide.invalid/";
const PATIENCE = 60000; // Pyodide never answers if the browser refuses its WebAssembly
const TAR_BLOCK = 512;

// Pyodide fetches its own parts, and a worker's fetches go past its handler. Its library is in python.tar.
globalThis.fetch = (url) => (`${url}` === `${HOME}pyodide.asm.wasm` ? files.open("pyodide.asm.wasm") : new Response());

const bytesOf = async (name) => new Uint8Array(await (await files.open(name)).arrayBuffer());

/** Each file is a view of the archive, so nothing is copied. Python's tarfile would add a second to a launch. */
function untar(FS, archive) {
  const decoder = new TextDecoder();
  for (let at = 0; archive[at]; ) {
    const field = (start, length) => decoder.decode(archive.subarray(at + start, at + start + length)).split("\0")[0];
    const path = `/${field(345, 155)}/${field(0, 100)}`;
    const size = parseInt(field(124, 12), 8);
    at += TAR_BLOCK;
    FS.mkdirTree(path.slice(0, path.lastIndexOf("/")));
    FS.writeFile(path, archive.subarray(at, at + size), { canOwn: true });
    at += Math.ceil(size / TAR_BLOCK) * TAR_BLOCK;
  }
}

export async function unpack(FS, names) {
  for (const archive of await Promise.all(names.map(bytesOf))) untar(FS, archive);
}

export function start() {
  return new Promise((resolve, reject) => {
    setTimeout(() => reject(new Error("Python did not start in this browser.")), PATIENCE);
    const options = {
      indexURL: HOME,
      createPyodideModule,
      env: { PYTHONPATH: `/lib/python${PYODIDE.python.split(".", 2).join(".")}` },
      lockFileContents: { info: PYODIDE, packages: {} },
      fsInit: (FS) => unpack(FS, ["python.tar", "app.tar", "templates.tar"]).catch(reject),
    };
    files.open("pyodide.asm.wasm").then(() => loadPyodide(options)).then(resolve, reject);
  });
}
