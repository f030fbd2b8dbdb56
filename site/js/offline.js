/** The page's side of offline play and updates. */

/** Call `callback` with "ready", "update" or "unavailable", now if known and on each change. */
export function watchOffline(callback) {
  setTimeout(() => callback("unavailable"));
}

/** Switch this tab to the waiting version. */
export function applyUpdate() {
  location.reload();
}
