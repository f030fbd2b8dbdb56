/**
 * Takes the player's keys until Python can. A recording answers them if there is one, and otherwise
 * they wait. Either way Python gets them all: see hangman/shell/takeover.py.
 */

import { draw } from "./canvas.js";
import { isServedOffline } from "./offline.js";
import { recall, remember } from "./preferences.js";
import { findRecording } from "./recordings.js";
import { playCue } from "./sounds.js";
import { findStill } from "./still.js";
import { isPlain } from "./words.js";

const KEPT = "hangman-keys";

const listening = new AbortController();
const address = () => new URLSearchParams(location.hash.slice(1));
const kept = recall(KEPT);
const isDoor = /^#[^=]+$/.test(location.hash); // It opens something else than a board.

let early = { keys: [] }; // And the `number` of the recording on which they were pressed.
let answered = 0;
let playback, still, wish;

export let lastPress = -Infinity;

/** Once the page is `translated`, show the player's last board, or on a new device a recording. */
export async function showFirstBoard(translated) {
  if (isDoor) return;
  const [isBare, isNew] = [!location.hash && isPlain(address()), !recall("hangman:last")];
  if (isBare && isNew && kept?.number >= 0) history.replaceState(null, "", kept.link);
  if (kept?.link === location.hash) early = kept;
  const [{ hash }, wantsRecording] = [location, isNew && !isServedOffline()];
  const found = wantsRecording && (await findRecording(address()).catch(() => null));
  await translated;
  if (listening.signal.aborted || location.hash !== hash) return; // Python was quicker.
  if (found?.round) history.replaceState(null, "", `#${found.round}`);
  if (found) [playback, early.number] = [found.playback, found.number];
  else still = await findStill(isBare);
  update();
}

/** Answer as many keys as can be, keep them all, and draw. */
function update() {
  if (listening.signal.aborted) return;
  const { keys } = early;
  let hasNews = playback && !document.body.dataset.opening;
  while (answered < keys.length && !isOver() && playback?.take(`{key ${keys[answered]}}`)) {
    if (playback.read("{is move}")) answered++;
    else keys.splice(answered, 1);
    hasNews = true;
  }
  if (keys.length) remember(KEPT, { ...early, link: location.hash });
  const board = playback?.drawing ?? still;
  const waiting = keys.slice(answered).map((key) => [`[data-letter="${key}"]@data-queued`, ""]);
  draw({
    ...board,
    ...Object.fromEntries(waiting),
    "body@data-early": board ? "" : null,
    "body@data-opening": playback ? "yes" : null,
    "#wait@hidden": wish || isOver() || (board && waiting.length) ? null : "",
  });
  if (hasNews) document.getElementById("message").innerHTML = playback.read("{message}");
}

/** Tell whether the recording has come to an end. */
function isOver() {
  return playback && playback.read("{main@data-status}") !== "playing";
}

/** Take a key. Whatever else was asked for is no longer wanted. */
function press(key) {
  const before = answered;
  if (!isOver() && !isDoor) early.keys.push(key);
  [wish, lastPress] = [undefined, performance.now()];
  update();
  if (answered > before && playback.read("{cue}")) playCue(playback.read("{cue}"));
}

/** Take a press of a control: as a key if it is one, and otherwise as a wish for Python to grant. */
function use(control) {
  if (control.matches('[aria-disabled="true"], [data-queued]')) return;
  const key = control.dataset.letter ?? (playback && control.getAttribute("aria-keyshortcuts"));
  if (control.dataset.letter || playback?.names[`key ${key}`]) return press(key);
  wish = control;
  update();
}

/** Hear a click. The rules' dialog needs no Python: see appearance.js. */
function onClick(click) {
  const control = click.target.closest(":is(header, main) :is([data-letter], [data-action])");
  if (!control || control.id === "help") return;
  click.stopPropagation();
  use(control);
}

/** Hear a printable key that was pressed on purpose. */
function onKey(event) {
  const { key, repeat, isComposing, ctrlKey, metaKey, altKey } = event;
  const isShortcut = (ctrlKey || metaKey || altKey) && !event.getModifierState("AltGraph");
  if (!/^\S$/.test(key) || repeat || isComposing || isShortcut) return;
  if (document.querySelector("dialog[open]")) return;
  event.preventDefault();
  const control = document.querySelector(`[aria-keyshortcuts="${CSS.escape(key)}"]:not([hidden])`);
  if (/\p{L}/u.test(key)) press(key.toLowerCase());
  else if (control && (playback || still)) use(control);
  else if (playback) press("?");
}

/** Give Python the keys, once. `answered` is there only if a recording is on show. */
export function takeEarlyKeys() {
  if (listening.signal.aborted) return "{}";
  remember(KEPT, null);
  return JSON.stringify({ ...early, answered: playback && answered });
}

/** Stop, since Python has drawn, the page has failed, or the address has changed. */
export function stopOpening({ isGranted }) {
  if (listening.signal.aborted) return;
  listening.abort();
  if (isGranted) wish?.click();
  else draw({});
}

const options = { capture: true, signal: listening.signal };
addEventListener("click", onClick, options);
addEventListener("keydown", onKey, options);
addEventListener("hashchange", stopOpening, options);
