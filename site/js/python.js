/** Starts Pyodide from parts that are already downloaded, in the page or in a worker. */

import { PYTHONPATH, unpack } from "./archive.js";
import { instantiate } from "./linker.js";

// A whole address, since none can be relative to a worker's blob.
const NOWHERE = new URL("/never-fetched/", import.meta.url).href;

/** Give `object[name]` another value, and return a function that undoes this. */
export function replace(object, name, value) {
  const original = Object.getOwnPropertyDescriptor(object, name);
  Object.defineProperty(object, name, { value, configurable: true, writable: true });
  return () => (original ? Object.defineProperty(object, name, original) : delete object[name]);
}

/**
 * Start an interpreter from `archives`, Pyodide's two `scripts`, and either our compiled `wasm` or
 * the addresses of its `stock` files. `readRest` gives the rest of ours, if Python needs it.
 */
export async function startPython(
  { wasm, stock, archives, scripts, lock },
  readRest,
  options = {},
) {
  // Given JSPI, Pyodide runs each task on a stack of its own. Chromium's stack tracer now and then
  // reads past the end of such a stack, which kills the tab. Our Python never suspends.
  delete WebAssembly.Suspending;
  const [{ loadPyodide }, emscripten] = await Promise.all(scripts.map((url) => import(url)));
  const load = (indexURL, stdLibURL) =>
    loadPyodide({
      indexURL,
      stdLibURL,
      createPyodideModule: emscripten.default,
      lockFileContents: lock,
      env: { PYTHONPATH },
      fsInit: (FS) => archives.forEach((archive) => unpack(archive, FS)),
      ...options,
    });
  if (stock) return load(new URL(".", stock[0]).href, stock[1]);
  const { fetch } = globalThis;
  // Pyodide has no option to accept these parts. Left to fetch them itself, it would show no
  // progress, and wait for ever after a failure.
  let fail;
  const failure = new Promise((_, reject) => (fail = reject));
  const undo = [
    replace(globalThis, "fetch", async (url, init) =>
      String(url).includes(NOWHERE) ? new Response() : fetch(url, init),
    ),
    replace(WebAssembly, "instantiateStreaming", (_, imports) =>
      instantiate(wasm, imports, readRest)
        .then(({ instance, link }) => {
          // Restoring a snapshot overwrites all data, and the rest may be linked by then.
          if (options._makeSnapshot) link();
          return { instance, module: wasm };
        })
        .catch(fail),
    ),
  ];
  try {
    return await Promise.race([load(NOWHERE), failure]);
  } finally {
    undo.forEach((restore) => restore());
  }
}
