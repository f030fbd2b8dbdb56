/**
 * Runs the lab's own worker under Deno: a job on the first line of standard input, and a line of
 * standard output for each event. sandbox.py puts this beside the worker's files.
 */

/* global Deno, WorkerGlobalScope */

const addressOf = (name) => new URL(name, import.meta.url).href;

/** Read one of the build's archives. */
async function readArchive(name) {
  const gzipped = new Response(await Deno.readFile(name)).body;
  return new Response(gzipped.pipeThrough(new DecompressionStream("gzip"))).bytes();
}

/** Return what site/lab/loader.js hands to a worker. A check needs no words. */
async function readParts() {
  const { archives, lock, isStock } = JSON.parse(await Deno.readTextFile("parts.json"));
  const python = {
    archives: await Promise.all(archives.map(readArchive)),
    scripts: ["pyodide.js", "pyodide.asm.js"].map(addressOf),
    lock,
  };
  if (isStock) {
    const stock = ["pyodide.asm.wasm", "python_stdlib.bin"].map(addressOf);
    return { python: { ...python, stock }, words: "" };
  }
  return {
    python: { ...python, wasm: await WebAssembly.compile(await Deno.readFile("python.wasm")) },
    rest: await Deno.readFile("python-rest.wasm"),
    library: await Deno.readFile("library-rest.bin"),
    words: "",
  };
}

/** Be the worker, with nothing in scope that a browser's lacks. */
async function work(job) {
  const parts = await readParts();
  for (const name of ["Deno", "process", "Buffer", "global"]) delete globalThis[name];
  const { receive } = await import("./worker.js");
  await receive(parts);
  await receive(job);
}

/** Pass the job in and the events out. The end of the input ends a worker that hangs, too. */
async function relay() {
  const worker = new Worker(import.meta.url, { type: "module" });
  worker.onmessage = ({ data }) => console.log("%s", data);
  let job = "";
  for await (const text of Deno.stdin.readable.pipeThrough(new TextDecoderStream())) {
    if ((job += text).endsWith("\n")) worker.postMessage(job);
  }
  Deno.exit();
}

if (typeof WorkerGlobalScope === "undefined") await relay();
else addEventListener("message", ({ data }) => work(data));
