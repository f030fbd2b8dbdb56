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
const RUNTIME = "runtime.bin";
const OUR_CODE = ["library.bin", "code.bin"];

export const PYTHON_FILES = [...(STOCK ?? [WASM]), ...SCRIPTS, RUNTIME, ...OUR_CODE];

let parts;
let ourCode;
let interpreter;

/** Download what the interpreter needs in order to start, once. */
export function downloadRuntime() {
  return (parts ??= Promise.all([
    STOCK ? Promise.all(STOCK.map((name) => download(name))) : downloadWasm(WASM),
    downloadArchive(RUNTIME),
    ...SCRIPTS.map(importModule),
  ]).then(([wasm, runtime]) => ({
    ...(STOCK ? { stock: STOCK.map(urlOf) } : { wasm }),
    archives: [runtime],
    scripts: SCRIPTS.map(urlOf),
    lock: assets.lock,
  })));
}

/** Download our first code, once. It follows the runtime, and so arrives while that starts. */
function downloadOurCode() {
  return (ourCode ??= downloadRuntime().then(() => Promise.all(OUR_CODE.map(downloadArchive))));
}

/** Download all that a worker's Python is made of. */
export async function downloadPython() {
  const [runtime, archives] = await Promise.all([downloadRuntime(), downloadOurCode()]);
  return { ...runtime, archives: [...runtime.archives, ...archives] };
}

/** Start Python, once, when its parts are here and any `lull` has come. PyScript calls this later. */
export function loadPyodide({ lull } = {}) {
  return (interpreter ??= Promise.all([start(lull), downloadOurCode()]).then(([pyodide, code]) => {
    install(pyodide, code);
    // tools/build/pack/sitecustomize.py calls this for a module that no archive holds.
    pyodide.registerJsModule("spares", { library: () => spare(REST_OF_LIBRARY) });
    return pyodide;
  }));
}

/** Resume from this device's snapshot if it has a sound one, and otherwise start afresh. */
async function start(lull) {
  const [parts, snapshot] = await Promise.all([
    downloadRuntime(),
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
  install(await loadPyodide(), archives);
}

/** Unpack archives into an interpreter that may have looked for modules already. */
function install(pyodide, archives) {
  archives.forEach((archive) => unpack(archive, pyodide.FS));
  pyodide.runPython(`
import sys
for finder in sys.path_importer_cache.values():
    if finder: finder.invalidate_caches()`);
}
