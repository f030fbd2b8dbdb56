/**
 * A copy of Python's memory with its imports done, made on the device and kept for later visits.
 * It only saves time: whatever goes wrong here, the game starts without it.
 */

import { assets } from "./downloads.js";
import { expand, fingerprint } from "./sparse.js";
import { startWorker } from "./workers.js";

const CACHE = `hangman-snapshot ${new URL(".", document.baseURI)}`;
const KEY = `snapshot-${assets.version}`;

/** Return this version's snapshot, or nothing. */
export async function readSnapshot() {
  try {
    const response = await caches.match(KEY, { cacheName: CACHE });
    if (!response) return undefined;
    // Pyodide adapts to what the browser supports, so a snapshot may not suit its next version.
    if (response.headers.get("Browser") !== navigator.userAgent) throw new Error("Out of date");
    const layout = JSON.parse(response.headers.get("Layout"));
    const blocks = new Uint8Array(await response.arrayBuffer());
    // Python would run on damaged memory, and hang or go wrong at any later time.
    if ((await fingerprint(blocks)) !== layout.fingerprint) throw new Error("Damaged");
    return expand(blocks, layout);
  } catch {
    await forgetSnapshots();
    return undefined;
  }
}

/** Delete the snapshots of all versions. */
export async function forgetSnapshots() {
  try {
    await caches.delete(CACHE);
  } catch {
    // Storage is blocked, so there are none.
  }
}

/** Make and keep a snapshot unless there is one, in a worker so that play is not held up. */
export async function makeSnapshot(parts) {
  if (await caches.match(KEY, { cacheName: CACHE })) return;
  const worker = startWorker("snapshot-worker.js", parts);
  try {
    const { data } = await new Promise((resolve, reject) => {
      Object.assign(worker, { onmessage: resolve, onerror: reject, onmessageerror: reject });
    });
    if (data.error) throw new Error(data.error);
    await forgetSnapshots();
    const headers = { Browser: navigator.userAgent, Layout: JSON.stringify(data.layout) };
    await (await caches.open(CACHE)).put(KEY, new Response(data.blob, { headers }));
  } finally {
    worker.terminate();
  }
}
