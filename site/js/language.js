/** Puts the page into the player's language, if the build has a catalogue for it. */

import { draw, drawn } from "./canvas.js";
import { download, downloadArchive } from "./downloads.js";
import { pageLanguage } from "./preferences.js";

let translating;

/** Replace the English body with its translation, once. Return the English, if that was done. */
export function translateBody() {
  const code = pageLanguage();
  if (code === "en") return undefined;
  return (translating ??= download(`locales/${code}.txt`).then(
    (html) => replaceBody(new TextDecoder().decode(html), code),
    () => undefined,
  ));
}

/**
 * Translate the body, and return Python's `catalogue`. If either does not come, the page is in
 * English, and `isMissing` is true.
 */
export async function translatePage() {
  const code = pageLanguage();
  if (code === "en") return {};
  const compiled = downloadArchive(`locales/${code}.bin`).catch(() => undefined);
  const [english, catalogue] = await Promise.all([translateBody(), compiled]);
  if (english && catalogue) return { catalogue };
  if (english) replaceBody(english, "en");
  return { isMissing: true };
}

/** Replace the body with one of the same tags, keeping what has been done in it. Return the old. */
function replaceBody(html, code) {
  if (document.body.dataset.state === "error") return undefined; // The explanation has to stay.
  const drawing = drawn;
  draw({});
  const parts = () => [...document.body.querySelectorAll("button, dialog")];
  const [{ activeElement }, before, old] = [document, parts(), document.body.innerHTML];
  document.body.innerHTML = html;
  const after = parts();
  before.forEach((part, place) => part.open && after[place].showModal());
  after[before.indexOf(activeElement)]?.focus();
  draw(drawing);
  document.documentElement.lang = code;
  document.title = document.querySelector("h1").textContent;
  return old;
}
