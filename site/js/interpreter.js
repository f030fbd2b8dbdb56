/** Starts Pyodide from our own downloads. PyScript's config names this module as its interpreter. */

import { assets, downloadArchive, downloadWasm, importModule } from "./downloads.js";

const CODE = "/lib/code";
let started;

/** Begin to download and start Python, once. PyScript calls this and finds it under way. */
export function loadPyodide() {
  return (started ??= start());
}

/** Start Python with the boot archives in place. */
async function start() {
  const [wasm, library, code, pyodideModule, emscripten] = await Promise.all([
    downloadWasm("pyodide.asm.wasm"),
    downloadArchive("library.bin"),
    downloadArchive("code.bin"),
    importModule("pyodide.mjs"),
    importModule("pyodide.asm.mjs"),
  ]);
  const { fetch } = globalThis;
  const { instantiateStreaming } = WebAssembly;
  globalThis.fetch = async (url, options) =>
    String(url).includes("/handed-over/") ? new Response(library) : fetch(url, options);
  WebAssembly.instantiateStreaming = async (_, imports) => ({
    module: wasm,
    instance: await WebAssembly.instantiate(wasm, imports),
  });
  try {
    const pyodide = await pyodideModule.loadPyodide({
      indexURL: "/handed-over/",
      createPyodideModule: emscripten.default,
      lockFileContents: assets.lock,
    });
    pyodide.FS.writeFile(`${CODE}.zip`, code);
    pyodide.runPython(`import sys; sys.path[0] = "${CODE}.zip"`);
    return pyodide;
  } finally {
    globalThis.fetch = fetch;
    WebAssembly.instantiateStreaming = instantiateStreaming;
  }
}

/** Download the late archives and make their modules importable. */
export async function addLateArchives() {
  const names = ["library-late", "code-late"];
  const archives = await Promise.all(names.map((name) => downloadArchive(`${name}.bin`)));
  const pyodide = await loadPyodide();
  names.forEach((name, i) => pyodide.FS.writeFile(`/lib/${name}.zip`, archives[i]));
  pyodide.runPython(`
import sys, zipimport
for late in ("/lib/library-late.zip", "/lib/code-late.zip"):
    sys.path.append(late)
    for name, module in list(sys.modules.items()):
        if (getattr(module, "__file__", None) or "").endswith("__init__.pyc"):
            module.__path__.append(late + "/" + name.replace(".", "/"))
`);
}
