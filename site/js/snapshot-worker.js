/** Starts a second Python, imports every module that holds no part of the page, and copies it. */

import { filesOf } from "./archive.js";
import { startPython } from "./python.js";
import { squeeze } from "./sparse.js";

// A snapshot cannot hold references to a page's JavaScript objects.
const TIED_TO_PAGE = /^(pyscript|hangman\.main|.+\.page)(\.|$)/;

/** Return the dotted names of the modules in some archives. */
function moduleNames(archives) {
  return archives
    .flatMap((archive) => [...filesOf(archive)])
    .map(([path]) => path.replace(/(\/__init__)?\.pyc$/, "").replaceAll("/", "."));
}

/** Answer the page's one message with a snapshot. */
export async function receive(parts) {
  const pyodide = await startPython(parts, () => parts.rest, { _makeSnapshot: true });
  const names = moduleNames(parts.archives).filter((name) => !TIED_TO_PAGE.test(name));
  pyodide.runPython(`for name in ${JSON.stringify(names)}: __import__(name)`);
  postMessage(await squeeze(pyodide.makeMemorySnapshot()));
}
