/**
 * Keeps one whole version of the site for offline play.
 *
 * The build puts `BUILD` in front of this file: a version, and every file with its hash. Files
 * under assets/ never change, so all versions share one cache of them. The page and the few other
 * files with fixed names have a cache for each version. A path in `BUILD.extras` is kept only once
 * a page on this device has used its extra: see tools/build/extras.py.
 */

/* global BUILD */

const SCOPE = registration.scope;
// Copies of the site in other folders of one host share its list of caches.
const PREFIX = `hangman ${SCOPE} `;
const SHARED = `${PREFIX}assets`;
const USED = `${PREFIX}extras`;
const OWN = PREFIX + BUILD.version;
// Few enough downloads at once that the page's own requests never queue behind them.
const LANES = 3;
const QUIET_MS = 13_000;

addEventListener("install", (event) => event.waitUntil(keepEverything()));
addEventListener("activate", (event) => event.waitUntil(clients.claim()));
addEventListener("message", (event) => {
  event.waitUntil(event.data.type === "activate" ? skipWaiting() : report(event));
});
addEventListener("fetch", (event) => {
  const { method, url } = event.request;
  if (method === "GET" && url.startsWith(SCOPE)) event.respondWith(answer(event));
});

/** Return the name of the cache that holds a path. */
function cacheFor(path) {
  return path.startsWith("assets/") ? SHARED : OWN;
}

/** Return an address as BUILD names it. Some hosts drop "index.html" or ".html" from a page's. */
function pathOf(url) {
  const path = url
    .slice(SCOPE.length)
    .replace(/[?#].*/, "")
    .replace(/index\.html$/, "");
  return `${path}.html` in BUILD.files ? `${path}.html` : path;
}

/** Answer from the caches, and from the network for whatever they lack. */
async function answer(event) {
  const path = pathOf(event.request.url);
  const stored = await storedCopy(path);
  if (!stored) return fetch(event.request);
  if (await isSound(path, stored.clone())) {
    // The host may no longer have this version of the extra, so its own page comes first.
    return (await lacksItsExtra(path)) ? fetch(event.request).catch(() => stored) : stored;
  }
  await (await caches.open(cacheFor(path))).delete(SCOPE + path);
  event.waitUntil(keepEverything().catch(() => {}));
  return fetch(event.request);
}

/** Say whether a path is the page of an extra that is not all stored. */
async function lacksItsExtra(path) {
  const needed = Object.keys(BUILD.extras).filter((file) => `${BUILD.extras[file]}.html` === path);
  const stored = needed.length ? await urlsIn(SHARED) : [];
  return needed.some((file) => !stored.includes(SCOPE + file));
}

/** Return what the caches hold for a path, if anything. */
function storedCopy(path) {
  const options = { cacheName: cacheFor(path), ignoreVary: true };
  return caches.match(SCOPE + path, options).catch(() => null);
}

/**
 * Read a stored response, and say whether it is still what it was. Another version's file is taken
 * on trust. Clone only a response that will be used: with many copies left unread, Chromium
 * sometimes aborts the next page's requests.
 */
async function isSound(path, response) {
  if (!(path in BUILD.files)) return true;
  const bytes = await response.arrayBuffer().catch(() => null);
  return bytes && (await hash(bytes)) === (BUILD.files[path] || response.headers.get("Hash"));
}

/** Return a hash in the form that the build writes. */
async function hash(bytes) {
  const digest = new Uint8Array(await crypto.subtle.digest("SHA-256", bytes));
  return `sha256-${btoa(String.fromCharCode(...digest))}`;
}

/** Store what is missing or damaged. A failure fails the install, and the old version stays. */
function keepEverything() {
  return navigator.locks.request(PREFIX, async () => {
    const missing = [];
    for (const path of await wantedPaths()) {
      const stored = await storedCopy(path);
      if (!stored || !(await isSound(path, stored))) missing.push(path);
    }
    const lanes = Array.from({ length: LANES }, async () => {
      while (missing.length) await keep(missing.shift());
    });
    const failure = (await Promise.allSettled(lanes)).find(({ status }) => status === "rejected");
    if (failure) throw failure.reason;
  });
}

/** Remember that this device uses these extras. Only the keys of their cache matter. */
async function noteUsed(extras) {
  const cache = await caches.open(USED);
  for (const extra of extras) await cache.put(SCOPE + extra, new Response());
}

/** Return the paths to keep: all but those of the extras that this device has never used. */
async function wantedPaths() {
  const used = await urlsIn(USED);
  const isWanted = (extra) => !extra || used.includes(SCOPE + extra);
  return Object.keys(BUILD.files).filter((path) => isWanted(BUILD.extras[path]));
}

/** Return the addresses in a cache. */
async function urlsIn(name) {
  return (await (await caches.open(name)).keys()).map((request) => request.url);
}

/** Download, check and store one file, from the browser's own cache if that has a sound copy. */
async function keep(path) {
  const response = BUILD.files[path]
    ? await fetchChecked(path, "force-cache").catch((error) =>
        error.name === "AbortError" ? Promise.reject(error) : fetchChecked(path, "reload"),
      )
    : await fetchPage(path);
  await (await caches.open(cacheFor(path))).put(SCOPE + path, response);
}

/** Fetch a file, and compare it with the build's hash. */
async function fetchChecked(path, cache) {
  const { response, bytes } = await fetchWhole(path, cache);
  if ((await hash(bytes)) !== BUILD.files[path]) throw new Error(`${path} is damaged`);
  return response;
}

/** Fetch a page. Hosts may rewrite HTML, so it is known by its version, and hashed as it came. */
async function fetchPage(path) {
  const { response, bytes } = await fetchWhole(path, "no-cache");
  const html = new TextDecoder().decode(bytes);
  if (!html.includes(BUILD.version) || !html.includes("</html>")) {
    throw new Error(`The page at /${path} is cut short, or belongs to another version`);
  }
  // A new response, because one that was redirected may not answer a navigation.
  return new Response(bytes, { headers: [...response.headers, ["Hash", await hash(bytes)]] });
}

/** Return a response and all of its bytes. Fail if they stop coming, however slowly they came. */
async function fetchWhole(path, cache) {
  const controller = new AbortController();
  let timer;
  const watch = () => {
    clearTimeout(timer);
    timer = setTimeout(() => controller.abort(), QUIET_MS);
  };
  try {
    watch();
    const response = await fetch(SCOPE + path, { cache, signal: controller.signal });
    if (!response.ok) throw new Error(`${path}: HTTP ${response.status}`);
    const reader = response.clone().body.getReader();
    const parts = [];
    for (let part = await reader.read(); !part.done; part = await reader.read()) {
      parts.push(part.value);
      watch();
    }
    return { response, bytes: await new Blob(parts).arrayBuffer() };
  } finally {
    clearTimeout(timer);
  }
}

/** Tell a page how things stand, after replacing any file that is missing or damaged. */
async function report({ data, ports }) {
  const complete = await noteUsed(data.extras ?? [])
    .then(keepEverything)
    .then(
      () => true,
      () => false,
    );
  ports[0].postMessage({ version: BUILD.version, complete });
  if (data.version === BUILD.version) await navigator.locks.request(PREFIX, dropOldVersions);
}

/** Delete other versions' files, unless another tab or a newer worker may still want them. */
async function dropOldVersions() {
  const tabs = await clients.matchAll({ includeUncontrolled: true });
  const ours = tabs.filter((tab) => tab.url.startsWith(SCOPE));
  if (ours.length > 1 || registration.installing || registration.waiting) return;
  for (const name of await caches.keys()) {
    if (name.startsWith(PREFIX) && ![SHARED, USED, OWN].includes(name)) await caches.delete(name);
  }
  const shared = await caches.open(SHARED);
  for (const url of await urlsIn(SHARED)) {
    if (!(url.slice(SCOPE.length) in BUILD.files)) await shared.delete(url);
  }
}
