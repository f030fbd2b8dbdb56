/** Starts the game, and offers Python the few services that only JavaScript can give. */

import { assets, download, downloadArchive, importModule } from "./downloads.js";
import {
  addArchives,
  archivesOf,
  downloadPython,
  loadPyodide,
  prepareNextStart,
  PYTHON_FILES,
} from "./interpreter.js";
import { translatePage } from "./language.js";
import { applyUpdate, keepOffline, watchOffline } from "./offline.js";
import { expectFiles } from "./progress.js";
import { runScript } from "./pyscript.js";
import { forgetSnapshots } from "./snapshot.js";
import { downloadSpares } from "./spares.js";
import { likelyWords } from "./words.js";

const ENTRY = "import hangman.main\nawait hangman.main.start()";

const started = new Map();
let lastFailure;

/** Start `work` unless it has been started under this `key`. */
function begin(key, work) {
  if (!started.has(key)) started.set(key, work(key));
  return started.get(key);
}

/** Give the result of `work`, which is done once, but afresh after a failure has been handed on. */
function once(key, work) {
  return begin(key, work).catch((error) => {
    started.delete(key);
    throw (lastFailure = error);
  });
}

/** Return the text of a data file. */
async function text(name) {
  return new TextDecoder().decode(await once(name, download));
}

/** Make the modules that the first guess does not need importable. */
function loadLate() {
  return once("late", async () => {
    await idle();
    await addArchives(await Promise.all(archivesOf("late").map(downloadArchive)));
  });
}

/** Hold the spare parts of Python, so that needing one does not freeze the page. */
function loadSpares() {
  return once("spares", downloadSpares);
}

/** Make a package from PyPI importable. Unlike play, these do need the spare parts. */
async function loadPackage(name) {
  const add = async (file) => addArchives([await downloadArchive(file)]);
  await Promise.all([once(`${name}.bin`, add), loadSpares()]);
}

/** Return the module that draws QR codes. */
function importQr() {
  return once("uqr.js", importModule);
}

/** Resolve when the browser has painted and handled waiting input, or very soon anyway. */
function idle() {
  return new Promise((resolve) =>
    window.requestIdleCallback
      ? requestIdleCallback(resolve, { timeout: 100 })
      : setTimeout(resolve, 30),
  );
}

/** Resolve once Python has drawn a game, or a problem in its place. */
function firstBoard() {
  return new Promise((resolve) => {
    if (document.body.dataset.state !== "loading") resolve();
    else new MutationObserver(resolve).observe(document.body, { attributeFilter: ["data-state"] });
  });
}

/** Download and run the page's Python. */
async function play() {
  const words = likelyWords();
  const files = [...PYTHON_FILES, ...assets.pyscriptChunks, ...words];
  expectFiles(files.map((name) => [name, assets.files[name].size]));
  await Promise.all([
    // The words wait for Python's parts, so as to arrive while those start. Python hears of a
    // failure when it asks for them.
    downloadPython().then(() => words.forEach((name) => begin(name, download).catch(() => {}))),
    loadPyodide(),
    translatePage().then((language) => {
      window.hangmanLoader.language = language;
      return runScript(ENTRY);
    }),
  ]);
}

/** Fetch what play may need later, most likely first, and prepare for later visits. */
async function prepare() {
  // Whoever needs one of these reports its failure, and tries again.
  await loadLate().catch(() => {});
  await loadSpares().catch(() => {});
  // The service worker now finds the big files in the browser's cache.
  watchOffline((status) => status === "ready" && prepareNextStart().catch(console.warn));
  keepOffline();
}

/** Start the game, or say why it cannot start. */
async function start() {
  try {
    await play();
  } catch (error) {
    console.error(error);
    const kind = error.kind ?? lastFailure?.kind ?? "crash";
    if (kind === "crash") await forgetSnapshots(); // In case that was the cause, Retry does without.
    return window.hangmanProblem(kind);
  }
  await firstBoard();
  await prepare();
}

window.hangmanLoader = { text, loadLate, loadPackage, importQr, watchOffline, applyUpdate };
if (document.body.dataset.state !== "error") start();
