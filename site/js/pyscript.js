/** Runs a Python script with PyScript: self-hosted, under a strict CSP, and without storage. */

import { assets, download, importDownloaded } from "./downloads.js";
import { replace } from "./python.js";

// PyScript imports this very module in place of Pyodide, or the bundle that holds it.
export { loadPyodide } from "./interpreter.js";

const PLUGINS = [
  "codemirror",
  "deprecations-manager",
  "donkey",
  "error",
  "py-editor",
  "py-game",
  "py-terminal",
];

/** Run `source`, and resolve when it has finished. Reject if it raises. */
export async function runScript(source) {
  const plugins = PLUGINS.map((name) => `!${name}`);
  const interpreter = import.meta.url;
  // A plugin stays on unless the configs of both of PyScript's interpreters turn it off.
  addToHead("py-config", JSON.stringify({ interpreter, plugins }));
  addToHead("mpy-config", JSON.stringify({ plugins }));
  const restoreDatabases = replace(globalThis, "indexedDB", EMPTY_DATABASES);
  // Left to PyScript, each chunk would be found only after the last, and a failure never reported.
  await Promise.all(assets.pyscriptChunks.map((name) => download(name)));
  const { hooks, stdlib } = await importDownloaded("core.js");
  // PyScript would pass this hook through `Function()`, which the CSP forbids. We use no workers.
  hooks.worker.onBeforeRunAsync.clear();
  await new Promise((resolve, reject) => {
    hooks.main.onReady.add(({ interpreter, io }) => {
      restoreDatabases();
      skipPrelude(interpreter, stdlib.trim());
      io.stderr = reject;
    });
    addEventListener("py:done", resolve, { once: true });
    addToHead("script", source, { type: "py", target: "head" });
  });
}

/** PyScript writes out and compiles its Python package before each script. Ours is bytecode. */
function skipPrelude(pyodide, prelude) {
  const run = pyodide.runPythonAsync;
  replace(pyodide, "runPythonAsync", (code, options) =>
    run(code.replace(prelude, "import pyscript"), options),
  );
}

/**
 * Stands in for IndexedDB while PyScript starts. It waits to open a store of packages, though we
 * have none, and gives up where storage is blocked.
 */
const EMPTY_DATABASES = {
  open: () =>
    succeed({
      transaction: () => ({ objectStore: () => ({ getAllKeys: () => succeed([]) }) }),
      close: () => {},
    }),
};

/** Return an IndexedDB request that is about to succeed with `result`. */
function succeed(result) {
  const request = { result };
  queueMicrotask(() => request.onsuccess({ target: request }));
  return request;
}

/** Add an element that holds `text` to the page's head. */
function addToHead(tag, text, attributes = {}) {
  const element = document.createElement(tag);
  for (const [name, value] of Object.entries(attributes)) element.setAttribute(name, value);
  element.textContent = text;
  document.head.append(element);
}
