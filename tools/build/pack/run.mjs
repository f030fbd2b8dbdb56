/**
 * Run pack.py inside Pyodide: `node run.mjs FOLDER`. The folder holds steps.json, and a standard
 * library as either library.zip (source) or runtime.bin (bytecode, much quicker to start from).
 * The archives go to FOLDER/output.
 */

import { existsSync, mkdirSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { gunzipSync } from "node:zlib";
import { loadPyodide } from "pyodide";
import { PYTHONPATH, unpack } from "../../../site/js/archive.js";

const [steps, library, runtime, output] = [
  "steps.json",
  "library.zip",
  "runtime.bin",
  "output",
].map((name) => join(process.argv[2], name));

try {
  mkdirSync(output);
  if (!existsSync(library)) writeFileSync(library, "");
  const pyodide = await loadPyodide({
    stdLibURL: library,
    env: {
      PYTHONPATH,
      // The same bytecode on every build, with line numbers but without the bulky column numbers.
      PYTHONHASHSEED: "0",
      PYTHONNODEBUGRANGES: "1",
      // The page's Python has no library modules built in: tools/build/pyodide/data.py.
      PYTHON_FROZEN_MODULES: "off",
    },
    fsInit: (FS) => existsSync(runtime) && unpack(gunzipSync(readFileSync(runtime)), FS),
  });
  pyodide.mountNodeFS("/output", output);
  pyodide.runPython(readFileSync(new URL("pack.py", import.meta.url), "utf8"));
  pyodide.globals.get("main")(readFileSync(steps, "utf8"));
} catch (error) {
  // Left to itself, Node would print the failing line: a megabyte of minified code.
  console.error(error.message);
  process.exitCode = 1;
}
