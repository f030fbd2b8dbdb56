/** What the device has stored, for the choices that must be made before Python is up. */

import { assets } from "./downloads.js";

/** Return a stored value, or null. Python reports blocked or unreadable storage. */
export function recall(key) {
  try {
    return JSON.parse(localStorage.getItem(key));
  } catch {
    return null;
  }
}

/** Store a value that only saves time, or with null forget it. */
export function remember(key, value) {
  try {
    localStorage.removeItem(key);
    if (value) localStorage.setItem(key, JSON.stringify(value));
  } catch {
    // Storage is blocked or full, which Python reports.
  }
}

/** Return the language that a `setting` names, or else the browser's first that `isOffered`. */
export function preferredLanguage(setting, isOffered) {
  const spoken = navigator.languages.map((tag) => tag.split("-")[0].toLowerCase());
  const codes = [recall("hangman:settings")?.[setting], ...spoken];
  return (
    codes.find((code) => code === "en" || (typeof code === "string" && isOffered(code))) ?? "en"
  );
}

/** Return the language of the interface. */
export function pageLanguage() {
  return preferredLanguage("language", (code) => `locales/${code}.txt` in assets.files);
}
