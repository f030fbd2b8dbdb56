/** Starts the lab on the game's own runtime, and offers Python an editor and workers. */

import { assets, download, downloadArchive, importModule } from "../js/downloads.js";
import {
  addArchives,
  archivesOf,
  downloadPython,
  loadPyodide,
  PYTHON_FILES,
} from "../js/interpreter.js";
import { translatePage } from "../js/language.js";
import { keepOffline, watchOffline } from "../js/offline.js";
import { expectFiles } from "../js/progress.js";
import { runScript } from "../js/pyscript.js";
import { forgetSnapshots } from "../js/snapshot.js";
import { downloadSpares, REST_OF_LIBRARY, REST_OF_WASM, SPARES } from "../js/spares.js";
import { startWorker } from "../js/workers.js";

const ENTRY = "import hangman.lab.page.main\nawait hangman.lab.page.main.start()";
const ARCHIVES = ["late", "lab"].flatMap(archivesOf);
const EDITOR = "editor.js";
const WORDS = "words.txt";

/** Download everything at once, since a student's code may need any of it, and run the page. */
async function open() {
  const own = [...ARCHIVES, EDITOR, WORDS, ...SPARES];
  const files = [...PYTHON_FILES, ...assets.pyscriptChunks, ...own];
  expectFiles(files.map((name) => [name, assets.files[name].size]));
  const translating = translatePage();
  const [python, archives, { createEditor }, words, spares, language] = await Promise.all([
    downloadPython(),
    Promise.all(ARCHIVES.map(downloadArchive)),
    importModule(EDITOR),
    download(WORDS),
    loadPyodide().then(downloadSpares),
    translating,
  ]).finally(() => translating); // A problem is explained in the student's language too.
  await addArchives(archives);
  const parts = {
    python: { ...python, archives: [...python.archives, ...archives] },
    rest: spares.get(REST_OF_WASM),
    library: spares.get(REST_OF_LIBRARY),
    words: new TextDecoder().decode(words),
  };
  Object.assign(window.hangmanLoader, {
    language,
    createEditor,
    words: parts.words,
    startWorker: () => startWorker("worker.js", parts),
  });
  await runScript(ENTRY);
}

/** Start the lab, or say why it cannot start. */
async function start() {
  try {
    await open();
  } catch (error) {
    console.error(error);
    if (!error.kind) await forgetSnapshots(); // In case that was the cause, Retry does without.
    return window.hangmanProblem(error.kind ?? "crash");
  }
  keepOffline();
}

window.hangmanLoader = { watchOffline };
if (document.body.dataset.state !== "error") start();
