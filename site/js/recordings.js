/** Finds the recording of the first board, if the address has one. */

import { assets } from "./downloads.js";
import { Playback } from "./playback.js";
import { pageLanguage, recall } from "./preferences.js";
import { dictionaryOf, isPlain } from "./words.js";

const DAY_MS = 86_400_000;

/** Return the `playback` of a link, its `number` and the link. A plain one draws a round. */
export async function findRecording(link) {
  const { folder, counts, wordsInAFile } = assets.openings;
  const read = async (name) => (await fetch(`assets/${folder}/${name}.json`)).json();
  const [dictionary, date] = [dictionaryOf(link), dateIn(link)];
  const first = isPlain(link) ? 0 : parseInt(link.get("opening") ?? date.days % counts[dictionary]);
  if (!(first >= 0 && first < counts[dictionary])) return undefined;
  const [{ steps, rounds, settings }, words] = await Promise.all([
    read(`${dictionary}-${pageLanguage()}`),
    read(`${dictionary}-${Math.floor(first / wordsInAFile)}`),
  ]);
  const chosen = { ...settings, ...recall("hangman:settings") };
  if (Object.keys(settings).some((name) => chosen[name] !== settings[name])) return undefined;
  const round =
    isPlain(link) && new URLSearchParams(rounds[Math.floor(Math.random() * rounds.length)]);
  const number = round ? Number(round.get("opening")) : first;
  const playback = new Playback({ ...steps, ...words[number % wordsInAFile] }, date);
  return playback.open(round || link) ? { playback, number, round } : undefined;
}

/** Return the parts of a link's date, its `days` since 1970, and `when` it is: -1, 0 or 1. */
function dateIn(link) {
  const [year, month, day] = (link.get("today") ?? "").split("-").map(Number);
  const days = Date.UTC(year, month - 1, day) / DAY_MS;
  const now = Math.floor((Date.now() - new Date().getTimezoneOffset() * 60_000) / DAY_MS);
  return { year, month, day, days, when: Math.sign(days - now) };
}
