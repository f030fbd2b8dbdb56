/**
 * The parts of Python that play is not expected to need: the cold WebAssembly, and the rest of
 * the library. Once downloaded, they are held until Python asks for one.
 */

import { assets, download, downloadNow, urlOf } from "./downloads.js";

export const REST_OF_WASM = "python-rest.wasm";
export const REST_OF_LIBRARY = "library-rest.bin";
export const SPARES = [REST_OF_WASM, REST_OF_LIBRARY].filter((name) => name in assets.files);

const held = new Map();
const stored = new Map();

/** Return the spares by name. They come one at a time, to leave room for the game's own files. */
export async function downloadSpares() {
  for (const name of SPARES) await downloadSpare(name);
  return held;
}

/** Return one spare, if the build has any. */
export async function downloadSpare(name) {
  if (SPARES.includes(name) && !held.has(name)) held.set(name, await download(name));
  return held.get(name);
}

/**
 * Give each spare that is stored offline a blob address, without reading it. A request that holds
 * up the page can reach that, but not always the service worker.
 */
export async function findStoredSpares() {
  try {
    for (const name of SPARES) {
      const response = await caches.match(urlOf(name), { ignoreVary: true });
      if (response) stored.set(name, URL.createObjectURL(await response.blob()));
    }
  } catch {
    // Storage is blocked, so they come from the network, as on a first visit.
  }
}

/** Return a spare's bytes at once, whether or not it has come. */
export function spare(name) {
  performance.mark("spare needed", { detail: name });
  while (!held.has(name)) {
    try {
      held.set(name, downloadNow(name, stored.get(name)));
    } catch (error) {
      // Python is in mid-call and would not survive an error. Only this kind of dialog can keep
      // it waiting, and with it the player's move, until the network is back.
      if (confirm(document.getElementById("question-spare").textContent)) continue;
      window.hangmanProblem("runtime");
      throw error;
    }
  }
  return held.get(name);
}
