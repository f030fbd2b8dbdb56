/** The last drawing of an unfinished game, kept so that the next visit can show it at once. */

import { drawn } from "./canvas.js";
import { assets } from "./downloads.js";
import { addLateStyles } from "./late-styles.js";
import { pageLanguage, recall, remember } from "./preferences.js";

const KEY = "hangman-still";

/** Describe all that a drawing came from, which includes what is stored under some `keys`. */
function sourceOf(keys) {
  return JSON.stringify([assets.version, pageLanguage(), keys.map(recall)]);
}

/** Keep what is drawn, or with no `keys` keep nothing. The bare address opens the latest game. */
export function keepStill(isLatest, ...keys) {
  const still = { link: location.hash, isLatest, keys, source: sourceOf(keys), drawing: drawn };
  remember(KEY, keys.length ? still : null);
}

/** Return the drawing of the game that the address opens, unless it is out of date. */
export async function findStill(isBare) {
  const still = recall(KEY);
  const isThisGame = isBare ? still?.isLatest : still?.link === location.hash;
  if (!isThisGame || still.source !== sourceOf(still.keys)) return undefined;
  await addLateStyles();
  return still.drawing;
}
