/** Run a job of pack.py inside Pyodide: `node run.mjs JOB.json OUTPUT_FOLDER`. */

import { mkdirSync, readFileSync } from "node:fs";
import { loadPyodide } from "pyodide";

const [jobFile, output] = process.argv.slice(2);
mkdirSync(output);

// A fixed hash seed keeps the bytecode the same from one build to the next.
const pyodide = await loadPyodide({ env: { PYTHONHASHSEED: "0" } });
pyodide.runPython("import sys; at_start = sorted(sys.modules)");
pyodide.mountNodeFS("/output", output);
pyodide.runPython(readFileSync(new URL("pack.py", import.meta.url), "utf8"));
try {
  pyodide.globals.get("main")(readFileSync(jobFile, "utf8"), pyodide.globals.get("at_start"));
} catch (error) {
  console.error(error.message);
  process.exitCode = 1;
}
