/**
 * Runs a student's code, for the page and for hangman/lab/sandbox.js. The first message brings
 * Python's parts, and each later one a job. Each answer is an event of hangman/lab/events.py.
 */

import { startPython } from "../js/python.js";

// A worker has no localStorage, where the saves are. These would reach other stores or the network.
const WITHHELD = [
  "BroadcastChannel",
  "caches",
  "EventSource",
  "fetch",
  "importScripts",
  "indexedDB",
  "navigator",
  "WebSocket",
  "WebSocketStream",
  "WebTransport",
  "Worker",
  "XMLHttpRequest",
];
const MEMORY_BYTES = 512 << 20;
const WRITTEN_BYTES = 128 << 20;
const PAGE_BYTES = 1 << 16;

/** Remove a global, wherever among the scope's prototypes the browser keeps it. */
function withhold(name) {
  for (let owner = globalThis; owner; owner = Object.getPrototypeOf(owner)) delete owner[name];
}

/** Make Python raise MemoryError well before a phone would close the tab. */
function limitMemory() {
  const { grow } = WebAssembly.Memory.prototype;
  WebAssembly.Memory.prototype.grow = function (pages) {
    if (this.buffer.byteLength + pages * PAGE_BYTES > MEMORY_BYTES) throw new RangeError();
    return grow.call(this, pages);
  };
}

/** Make the disk full, likewise, since its files are in memory too. Return a way to start again. */
function limitWriting({ FS, ERRNO_CODES }) {
  const { write } = FS;
  let written = 0;
  FS.write = (stream, bytes, offset, length, ...rest) => {
    if ((written += length) > WRITTEN_BYTES) throw new FS.ErrnoError(ERRNO_CODES.ENOSPC);
    return write(stream, bytes, offset, length, ...rest);
  };
  return () => (written = 0);
}

/** Start Python, and return a function that does a job in it. */
async function prepare({ python, rest, library, words }) {
  limitMemory();
  // Python's `js` module would otherwise be this worker's whole scope.
  const options = { jsglobals: Object.create(null), stdout() {}, stderr() {} };
  const pyodide = await startPython(python, () => rest, options);
  const emptyDisk = limitWriting(pyodide);
  pyodide.registerJsModule("spares", { library: () => library });
  const { serve } = pyodide.pyimport("hangman.lab.jobs");
  WITHHELD.forEach(withhold);
  const post = (event) => postMessage(event);
  return (job) => {
    emptyDisk();
    serve(job, words, post);
  };
}

let prepared;

/** Take a message from the page. */
export async function receive(data) {
  if (prepared) (await prepared)(data);
  else await (prepared = prepare(data));
}
