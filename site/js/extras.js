/** The extras that this page has used. tools/build/extras.py gives the rule. */

export const extrasUsed = new Set();

let watcher;

/** Call `callback` whenever another extra is used. */
export function watchExtras(callback) {
  watcher = callback;
}

/** Note that an extra is used, if one is named. */
export function noteUse(extra) {
  if (!extra || extrasUsed.has(extra)) return;
  extrasUsed.add(extra);
  watcher?.();
}
