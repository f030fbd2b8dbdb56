/** Starts workers that follow the page's policy and its choice of WebAssembly, on any host. */

const starters = new Map();

/** Return the address of a script that makes a worker like the page, and then runs `url`. */
function starterFor(url) {
  // Pyodide keeps wasm-gc off iOS by these. A worker cannot count touch points, so on an iPad it
  // would take itself for a Mac.
  const { userAgent, platform, maxTouchPoints } = navigator;
  const device = JSON.stringify({ userAgent, platform, maxTouchPoints });
  // Chromium starts no module worker in a sandboxed frame, so this is a classic one that imports
  // modules. Pyodide takes it for a module worker once `importScripts` is gone.
  const source = `
    self.importScripts = undefined;
    for (const [name, value] of Object.entries(${device})) {
      Object.defineProperty(navigator, name, { value });
    }
    const fail = (error) => postMessage({ error: String(error) });
    const loaded = import(${JSON.stringify(url)});
    onmessage = ({ data }) => loaded.then(({ receive }) => receive(data)).catch(fail);
    onmessageerror = () => fail("Cannot share Python's parts");`;
  return URL.createObjectURL(new Blob([source], { type: "text/javascript" }));
}

/**
 * Run one of our scripts, whose `receive` gets `parts` and any later message. If that fails, the
 * worker answers `{ error }`. A worker made from a blob inherits the page's Content Security
 * Policy, where one made from an address has only what the host sends with it.
 */
export function startWorker(script, parts) {
  if (!starters.has(script)) starters.set(script, starterFor(new URL(script, import.meta.url)));
  const worker = new Worker(starters.get(script));
  worker.postMessage(parts);
  return worker;
}
