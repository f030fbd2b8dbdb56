/** The page's one Python interpreter. */

import { unpack } from "./archive.js";
import {
  assets,
  download,
  downloadArchive,
  downloadWasm,
  importModule,
  urlOf,
} from "./downloads.js";
import { startPython } from "./python.js";
import { forgetSnapshots, makeSnapshot, readSnapshot } from "./snapshot.js";
import { downloadSpare, findStoredSpares, REST_OF_LIBRARY, REST_OF_WASM, spare } from "./spares.js";

const WASM = "python.wasm";
// A build on stock Pyodide has these in its place, and no spares or snapshot.
const STOCK = WASM in assets.files ? undefined : ["pyodide.asm.wasm", "python_stdlib.bin"];
const SCRIPTS = ["pyodide.js", "pyodide.asm.js"];
const ARCHIVES = ["runtime.bin", "library.bin", "code.bin"];

export const PYTHON_FILES = [...(STOCK ?? [WASM]), ...SCRIPTS, ...ARCHIVES];

let parts;
let interpreter;

/** Download what Python is made of, once. */
export function downloadPython() {
  return (parts ??= Promise.all([
    STOCK ? Promise.all(STOCK.map((name) => download(name))) : downloadWasm(WASM),
    Promise.all(ARCHIVES.map(downloadArchive)),
    ...SCRIPTS.map(importModule),
  ]).then(([wasm, archives]) => ({
    ...(STOCK ? { stock: STOCK.map(urlOf) } : { wasm }),
    archives,
    scripts: SCRIPTS.map(urlOf),
    lock: assets.lock,
  })));
}

/** Start Python, once, when its parts are here and any `lull` has come. PyScript calls this later. */
export function loadPyodide({ lull } = {}) {
  return (interpreter ??= start(lull).then((pyodide) => {
    // tools/build/pack/sitecustomize.py calls this for a module that no archive holds.
    pyodide.registerJsModule("spares", { library: () => spare(REST_OF_LIBRARY) });
    return pyodide;
  }));
}

/** Resume from this device's snapshot if it has a sound one, and otherwise start afresh. */
async function start(lull) {
  const [parts, snapshot] = await Promise.all([
    downloadPython(),
    readSnapshot(),
    findStoredSpares(),
  ]);
  await lull?.();
  const readRest = () => spare(REST_OF_WASM);
  if (snapshot) {
    try {
      const pyodide = await startPython(parts, readRest, { _loadSnapshot: snapshot });
      performance.mark("python resumed");
      return pyodide;
    } catch (error) {
      console.warn("Starting without the snapshot:", error);
      await forgetSnapshots();
    }
  }
  return startPython(parts, readRest);
}

/** Make the next visit start sooner. */
export async function prepareNextStart() {
  if (STOCK) return;
  await makeSnapshot({ ...(await downloadPython()), rest: await downloadSpare(REST_OF_WASM) });
}

/** Return the names of the archives of the "late" code, or of an extra's. */
export function archivesOf(part) {
  return [`library-${part}.bin`, `code-${part}.bin`];
}

/** Make the modules of downloaded archives importable. */
export async function addArchives(archives) {
  const pyodide = await loadPyodide();
  archives.forEach((archive) => unpack(archive, pyodide.FS));
  pyodide.runPython(`
import sys
for finder in sys.path_importer_cache.values():
    if finder: finder.invalidate_caches()`);
}
