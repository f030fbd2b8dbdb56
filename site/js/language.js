/** Puts the page into the player's language, if the build has a catalogue for it. */

import { assets, download, downloadArchive } from "./downloads.js";
import { preferredLanguage } from "./preferences.js";

/**
 * Replace the English body with its translation, and return Python's `catalogue`. If either does
 * not come, the page stays in English, and `isMissing` is true.
 */
export async function translatePage() {
  const code = preferredLanguage("language", (code) => `locales/${code}.txt` in assets.files);
  if (code === "en") return {};
  const [html, catalogue] = await Promise.all([
    download(`locales/${code}.txt`),
    downloadArchive(`locales/${code}.bin`),
  ]).catch(() => []);
  if (!catalogue) return { isMissing: true };
  if (document.body.dataset.state === "error") return {}; // The explanation has to stay.
  replaceBody(new TextDecoder().decode(html));
  document.documentElement.lang = code;
  document.title = document.querySelector("h1").textContent;
  return { catalogue };
}

/** Replace the body with one of the same tags, keeping what has been done in it meanwhile. */
function replaceBody(html) {
  const parts = () => [...document.body.querySelectorAll("input, button, dialog, progress")];
  const { activeElement } = document;
  const before = parts();
  document.body.innerHTML = html;
  const after = parts();
  before.forEach((old, place) => {
    if (old.checked) after[place].checked = true;
    if (old.open) after[place].showModal();
    if (old.id === "loading-bar") after[place].value = old.value;
  });
  after[before.indexOf(activeElement)]?.focus();
}
