/** The page's one Python interpreter. PyScript's config names this module in place of Pyodide. */

import { unpack } from "./archive.js";
import { assets, downloadArchive, downloadWasm, importModule, urlOf } from "./downloads.js";
import { startPython } from "./python.js";
import { forgetSnapshots, makeSnapshot, readSnapshot } from "./snapshot.js";

const SCRIPTS = ["pyodide.mjs", "pyodide.asm.mjs"];
const BOOT_ARCHIVES = ["runtime.bin", "library.bin", "code.bin"];
const LATE_ARCHIVES = ["library-late.bin", "code-late.bin"];

let parts;
let interpreter;

/** Download what Python is made of, once. */
export function downloadPython() {
  return (parts ??= Promise.all([
    downloadWasm("pyodide.asm.wasm"),
    Promise.all(BOOT_ARCHIVES.map(downloadArchive)),
    ...SCRIPTS.map(importModule),
  ]).then(([wasm, archives]) => ({
    wasm,
    archives,
    scripts: SCRIPTS.map(urlOf),
    lock: assets.lock,
  })));
}

/** Start Python, once. By the time that PyScript calls this, it is under way. */
export function loadPyodide() {
  return (interpreter ??= start());
}

/** Resume from this device's snapshot if it has a sound one, and otherwise start afresh. */
async function start() {
  const [parts, snapshot] = await Promise.all([downloadPython(), readSnapshot()]);
  if (snapshot) {
    try {
      const pyodide = await startPython(parts, { _loadSnapshot: snapshot });
      performance.mark("python resumed");
      return pyodide;
    } catch (error) {
      console.warn("Starting without the snapshot:", error);
      await forgetSnapshots();
    }
  }
  return startPython(parts);
}

/** Make the next visit start sooner. */
export async function prepareNextStart() {
  await makeSnapshot(await downloadPython());
}

/** Download the late archives and make their modules importable. */
export async function addLateArchives() {
  const archives = await Promise.all(LATE_ARCHIVES.map(downloadArchive));
  const pyodide = await loadPyodide();
  archives.forEach((archive) => unpack(archive, pyodide.FS));
  pyodide.runPython(`
import sys
for finder in sys.path_importer_cache.values():
    if finder: finder.invalidate_caches()`);
}
