/** Starts the game, and offers Python the few services that only JavaScript can give. */

import { draw } from "./canvas.js";
import { assets, download, downloadArchive, importModule } from "./downloads.js";
import {
  addArchives,
  archivesOf,
  downloadRuntime,
  loadPyodide,
  prepareNextStart,
  PYTHON_FILES,
} from "./interpreter.js";
import { translateBody, translatePage } from "./language.js";
import { addLateStyles } from "./late-styles.js";
import { allowOffline, applyUpdate, consentToKeep, keepOffline, watchOffline } from "./offline.js";
import { lastPress, showFirstBoard, stopOpening, takeEarlyKeys } from "./opening.js";
import { expectFiles } from "./progress.js";
import { runScript } from "./pyscript.js";
import { forgetSnapshots } from "./snapshot.js";
import { playCue } from "./sounds.js";
import { downloadSpare, REST_OF_WASM } from "./spares.js";
import { keepStill } from "./still.js";
import { likelyWords } from "./words.js";

export { loadPyodide }; // See pyscript.js.

const ENTRY = "import hangman.boot\nawait hangman.boot.start()";
const LONGEST_HEAD_START_MS = 1500;
const LULL_MS = 400;
const LONGEST_WAIT_FOR_LULL_MS = 1500;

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

/** Make the modules of the "late" code, or of an extra's, importable. */
function loadCode(part) {
  return once(part, async () =>
    addArchives(await Promise.all(archivesOf(part).map(downloadArchive))),
  );
}

/** Bring the modules and the styles that the first board does not need. */
function loadLate() {
  return once("late features", async () => {
    await idle();
    await Promise.all([loadCode("late"), addLateStyles()]);
  });
}

/** Make a package from PyPI importable. */
function loadPackage(name) {
  return once(`${name}.bin`, async (file) => addArchives([await downloadArchive(file)]));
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

/** Resolve after some milliseconds. */
function pause(ms) {
  return new Promise((resolve) => setTimeout(resolve, ms));
}

/** Resolve between two presses of keys, since Python's start holds up the page. */
async function lull() {
  const deadline = performance.now() + LONGEST_WAIT_FOR_LULL_MS;
  while (performance.now() < Math.min(lastPress + LULL_MS, deadline)) await pause(50);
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
    downloadRuntime().then(() => words.forEach((name) => begin(name, download).catch(() => {}))),
    loadPyodide({ lull }),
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
  await consentToKeep();
  await downloadSpare(REST_OF_WASM).catch(() => {});
  // The service worker now finds the big files in the browser's cache.
  watchOffline((status) => status === "ready" && prepareNextStart().catch(console.warn));
  keepOffline();
}

/** Start the game, or say why it cannot start. */
async function start() {
  const drawn = firstBoard();
  drawn.then(() => stopOpening({ isGranted: document.body.dataset.state !== "error" }));
  // The first board has the connection to itself, and is painted before Python's parts are asked for.
  const shown = showFirstBoard(translateBody()).catch(console.warn);
  shown.then(() => delete document.body.dataset.seeking);
  await Promise.race([shown, pause(LONGEST_HEAD_START_MS)]);
  if (document.body.dataset.opening) await idle();
  try {
    await play();
  } catch (error) {
    console.error(error);
    const kind = error.kind ?? lastFailure?.kind ?? "crash";
    if (kind === "crash") await forgetSnapshots(); // In case that was the cause, Retry does without.
    return window.hangmanProblem(kind);
  }
  await drawn;
  await prepare();
}

window.hangmanLoader = {
  ...{ text, loadCode, loadLate, loadPackage, importQr, watchOffline, allowOffline, applyUpdate },
  ...{ draw: (json) => draw(JSON.parse(json)), keepStill, playCue, takeEarlyKeys },
};
if (document.body.dataset.state !== "error") start();
