/**
 * A copy of Python's memory with its imports done, made on the device and kept for later visits.
 * It only saves time: whatever goes wrong here, the game starts without it.
 */

import { assets } from "./downloads.js";

const CACHE = `hangman-snapshot ${new URL(".", document.baseURI)}`;
const KEY = `snapshot-${assets.version}`;

/** Return this version's snapshot, or nothing. */
export async function readSnapshot() {
  try {
    const response = await caches.match(KEY, { cacheName: CACHE });
    return response && new Uint8Array(await response.arrayBuffer());
  } catch {
    return undefined;
  }
}

/** Delete the snapshots of all versions. */
export async function forgetSnapshots() {
  await caches.delete(CACHE).catch(console.warn);
}

/** Make and keep a snapshot unless there is one, in a worker so that play is not held up. */
export async function makeSnapshot(parts) {
  if (await caches.match(KEY, { cacheName: CACHE })) return;
  const worker = new Worker(new URL("snapshot-worker.js", import.meta.url), { type: "module" });
  try {
    const { data } = await new Promise((resolve, reject) => {
      Object.assign(worker, { onmessage: resolve, onerror: reject, onmessageerror: reject });
      worker.postMessage(parts);
    });
    if (data.error) throw new Error(data.error);
    await forgetSnapshots();
    await (await caches.open(CACHE)).put(KEY, new Response(data.snapshot));
  } finally {
    worker.terminate();
  }
}
