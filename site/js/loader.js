/** Starts the game, and offers Python the few services that only JavaScript can give. */

import { downloadText, importModule } from "./downloads.js";
import { addLateArchives, loadPyodide } from "./interpreter.js";
import { applyUpdate, watchOffline } from "./offline.js";
import { runScript } from "./pyscript.js";

const ENTRY = "import hangman.page.main\nawait hangman.page.main.start()";

const pending = new Map();

/** Do `work` once for each `key`, but afresh after a failure. */
function once(key, work) {
  if (!pending.has(key)) {
    pending.set(key, work(key));
    pending.get(key).catch(() => pending.delete(key));
  }
  return pending.get(key);
}

/** Return the text of a word list or of a file of meanings. */
function text(name) {
  return once(name, downloadText);
}

/** Make the modules that the first guess does not need importable. */
function loadLate() {
  return once("late", addLateArchives);
}

/** Return the module that draws QR codes. */
function importQr() {
  return importModule("uqr.mjs");
}

/** Load everything at once and run the page's Python, or say why not. */
async function start() {
  try {
    await Promise.all([loadPyodide(), text("words.txt"), text("everyday.txt"), runScript(ENTRY)]);
  } catch (error) {
    console.error(error);
    window.hangmanProblem(error.kind ?? "crash", error.url);
  }
}

window.hangmanLoader = { text, loadLate, importQr, watchOffline, applyUpdate };
if (document.body.dataset.state === "loading") start();
