/** What the player prefers, for the choices that must be made before Python is up. */

/** Return the stored settings. Python reports blocked or unreadable storage. */
function settings() {
  try {
    return JSON.parse(localStorage.getItem("hangman:settings")) ?? {};
  } catch {
    return {};
  }
}

/** Return the language that a `setting` names, or else the browser's first that `isOffered`. */
export function preferredLanguage(setting, isOffered) {
  const spoken = navigator.languages.map((tag) => tag.split("-")[0].toLowerCase());
  const codes = [settings()[setting], ...spoken].filter((code) => typeof code === "string");
  return codes.find((code) => code === "en" || isOffered(code)) ?? "en";
}
