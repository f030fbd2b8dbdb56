/** Fetches the files that the build listed in the page. Each arrives whole and sound, or fails. */

import { checksum } from "./checksum.js";
import { noteUse } from "./extras.js";
import { showProgress } from "./progress.js";
import { noteBytes, unlessStalled } from "./stalls.js";

export const assets = JSON.parse(document.getElementById("assets").textContent);

/** A failure that the player can be told about. `kind` names a section of parts/problems.html. */
export class LoadError extends Error {
  /** Name the problem, and the file at fault. */
  constructor(kind, file, cause) {
    super(`${file}: ${cause?.message ?? cause}`, { cause });
    this.kind = kind;
  }
}

/** Return the absolute address of a listed file. */
export function urlOf(name) {
  if (!assets.files[name]) throw new Error(`The site has no file called ${name}`);
  return new URL(`assets/${assets.files[name].folder}/${name}`, document.baseURI).href;
}

/** Return a file's bytes if they are the build's. They may be cut off, or an error page. */
function checked(name, bytes) {
  if (checksum(bytes) !== assets.files[name].checksum) throw new Error("not the expected content");
  return bytes;
}

/** Name the problem of a file that has not come. */
function problemWith(name) {
  if (assets.files[name].extra === "lab") return "lab";
  return name.endsWith(".txt") ? "words" : "runtime";
}

const underWay = new Map();

/** Download a whole file. `onResponse` may start work on a copy while it still streams in. */
export async function download(name, onResponse) {
  const controller = new AbortController();
  underWay.set(name, controller);
  const attempt = async (cache) => {
    const response = await fetch(urlOf(name), { cache, signal: controller.signal });
    if (!response.ok) throw new Error(`HTTP ${response.status}`);
    onResponse?.(response);
    return checked(name, await readBody(name, response));
  };
  try {
    // The browser would keep a bad copy for a year, so a second attempt goes past its cache.
    const bytes = await unlessStalled(attempt("default").catch(() => attempt("reload")));
    noteUse(assets.files[name].extra);
    return bytes;
  } catch (error) {
    controller.abort();
    throw new LoadError(problemWith(name), name, error);
  } finally {
    underWay.delete(name);
  }
}

/** Read a body into an array of the file's size, reporting each part as it comes. */
async function readBody(name, response) {
  const bytes = new Uint8Array(assets.files[name].size);
  const reader = response.body.getReader();
  let filled = 0;
  for (let part = await reader.read(); !part.done; part = await reader.read()) {
    bytes.set(part.value, filled);
    filled += part.value.length;
    noteBytes();
    showProgress(name, filled);
  }
  return bytes;
}

/**
 * Download a file while the whole page waits, for Python, which cannot pause in mid-call. The
 * address of a `copy` on this device is tried first.
 */
export function downloadNow(name, copy) {
  // The browser's cache would queue this behind a request for the same address, which the page
  // can no longer read, nor even finish cancelling.
  const url = urlOf(name) + (underWay.has(name) ? "?now" : "");
  underWay.get(name)?.abort();
  try {
    return checked(name, readNow(copy ?? url));
  } catch {
    return checked(name, readNow(url, "no-cache"));
  }
}

/** Return the bytes at an address, by a request that holds up the page. */
function readNow(url, cacheControl) {
  const request = new XMLHttpRequest();
  request.open("GET", url, false);
  if (cacheControl) request.setRequestHeader("Cache-Control", cacheControl);
  // Such a request can only give text. In this encoding, each byte is a character's low half.
  request.overrideMimeType("text/plain; charset=x-user-defined");
  request.send();
  const text = request.responseText;
  const bytes = new Uint8Array(text.length);
  for (let place = 0; place < text.length; place++) bytes[place] = text.charCodeAt(place);
  return bytes;
}

/** Download one of the build's archives, and gunzip it. */
export async function downloadArchive(name) {
  const gzipped = new Response(await download(name)).body;
  const archive = new Response(gzipped.pipeThrough(new DecompressionStream("gzip")));
  return new Uint8Array(await archive.arrayBuffer());
}

/** Download and compile WebAssembly, both at once where the server's content type allows it. */
export async function downloadWasm(name) {
  let streamed;
  const bytes = await download(name, (response) => {
    streamed = WebAssembly.compileStreaming(response.clone()).catch(() => null);
  });
  try {
    return (await streamed) ?? (await WebAssembly.compile(bytes));
  } catch (error) {
    throw new LoadError("browser", name, error);
  }
}

const failedImports = new Map();

/** Import a listed module. It is downloaded first, since `import` neither checks nor reports. */
export async function importModule(name) {
  await download(name);
  return importDownloaded(name);
}

/** Import a module that a download has left in the browser's cache. */
export async function importDownloaded(name) {
  const failures = failedImports.get(name) ?? 0;
  try {
    // A browser remembers a failed import by its address.
    return await unlessStalled(import(urlOf(name) + (failures ? `?retry=${failures}` : "")));
  } catch (error) {
    failedImports.set(name, failures + 1);
    throw new LoadError(error instanceof SyntaxError ? "browser" : "runtime", name, error);
  }
}
