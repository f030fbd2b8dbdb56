/**
 * Keeps one whole version of the site for offline play.
 * The build puts `BUILD` in front of this file: a version, and every file with its hash.
 */

/* global BUILD */

const SCOPE = registration.scope;
// Sites in other folders of the same host share its caches.
const PREFIX = `hangman ${SCOPE} `;
const CACHE = PREFIX + BUILD.version;

addEventListener("install", (event) => event.waitUntil(keepEverything()));
addEventListener("activate", (event) => event.waitUntil(clients.claim()));
addEventListener("message", (event) => {
  if (event.data === "activate") event.waitUntil(skipWaiting());
});
addEventListener("fetch", (event) => {
  if (event.request.method === "GET" && event.request.url.startsWith(SCOPE)) {
    event.respondWith(answer(event.request));
  }
});

/** Store this version. Any failure fails the install, which leaves the old version in charge. */
async function keepEverything() {
  const cache = await caches.open(CACHE);
  for (const [path, integrity] of Object.entries(BUILD.files)) {
    await cache.put(path, await fetch(path, { integrity }));
  }
  await cache.put(SCOPE, await fetch(SCOPE));
}

/** Answer from the caches, and from the network for whatever they lack. */
async function answer(request) {
  const cached = await caches.match(request, { ignoreSearch: true, cacheName: CACHE });
  return cached ?? fetch(request);
}
