/**
 * Keeps one whole version of the site for offline play.
 *
 * The build puts `BUILD` in front of this file: a version, and every file with its hash. Files
 * under assets/ never change, so all versions share one cache of them. The page and the few other
 * files with fixed names have a cache for each version.
 */

/* global BUILD */

const SCOPE = registration.scope;
// Copies of the site in other folders of one host share its list of caches.
const PREFIX = `hangman ${SCOPE} `;
const SHARED = `${PREFIX}assets`;
const OWN = PREFIX + BUILD.version;
const PAGE = "";

addEventListener("install", (event) => event.waitUntil(keepEverything()));
addEventListener("activate", (event) => event.waitUntil(clients.claim()));
addEventListener("message", (event) => {
  event.waitUntil(event.data.type === "activate" ? skipWaiting() : report(event));
});
addEventListener("fetch", (event) => {
  const { method, url } = event.request;
  if (method === "GET" && url.startsWith(SCOPE)) event.respondWith(answer(event.request));
});

/** Return the name of the cache that holds a path. */
function cacheFor(path) {
  return path.startsWith("assets/") ? SHARED : OWN;
}

/** Answer from the caches, and from the network for whatever they lack. */
async function answer(request) {
  const [path] = request.url.slice(SCOPE.length).split(/[?#]/);
  const key = SCOPE + (path === "index.html" ? PAGE : path);
  const options = { cacheName: cacheFor(path), ignoreVary: true };
  return (await caches.match(key, options).catch(() => null)) ?? fetch(request);
}

/** Store what this version lacks. A failure fails the install, and the old version stays. */
function keepEverything() {
  return navigator.locks.request(PREFIX, async () => {
    const stored = new Set([...(await urlsIn(SHARED)), ...(await urlsIn(OWN))]);
    const missing = [PAGE, ...Object.keys(BUILD.files)].filter((path) => !stored.has(SCOPE + path));
    const results = await Promise.allSettled(missing.map(keep));
    const failure = results.find((result) => result.status === "rejected");
    if (failure) throw failure.reason;
  });
}

/** Return the addresses in a cache. */
async function urlsIn(name) {
  return (await (await caches.open(name)).keys()).map((request) => request.url);
}

/** Download, check and store one file. */
async function keep(path) {
  const response = await (path === PAGE ? fetchPage() : fetchChecked(path));
  if (!response.ok) throw new Error(`${path}: HTTP ${response.status}`);
  await (await caches.open(cacheFor(path))).put(SCOPE + path, response);
}

/** Fetch a file, from the browser's own cache if the page has left a sound copy there. */
function fetchChecked(path) {
  const integrity = BUILD.files[path];
  return fetch(path, { integrity, cache: integrity ? "force-cache" : "no-cache" }).catch(() =>
    fetch(path, { integrity, cache: "reload" }),
  );
}

/** Fetch the page. Hosts may add to HTML, so it is known by its version rather than its hash. */
async function fetchPage() {
  const response = await fetch(SCOPE, { cache: "no-cache" });
  const html = await response.clone().text();
  if (!html.includes(BUILD.version) || !html.includes("</html>")) {
    throw new Error("The page is cut short, or belongs to another version");
  }
  return response;
}

/** Tell a page how things stand, after replacing any file that has gone missing. */
async function report({ data, ports }) {
  const complete = await keepEverything().then(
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
    if (name.startsWith(PREFIX) && name !== SHARED && name !== OWN) await caches.delete(name);
  }
  const shared = await caches.open(SHARED);
  for (const url of await urlsIn(SHARED)) {
    if (!(url.slice(SCOPE.length) in BUILD.files)) await shared.delete(url);
  }
}
