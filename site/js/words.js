/** Guesses which words an address is about, so that they can come early. It may guess wrong. */

import { assets } from "./downloads.js";
import { preferredLanguage } from "./preferences.js";

/** Tell whether a link sets nothing but a language or a door. It then opens a topic game. */
export function isPlain(link) {
  const isInQuery = new RegExp(assets.linkInQuery, "i").test(location.search);
  return !isInQuery && [...link].every(([key, value]) => key === "lang" || !value);
}

/** Return the name of a link's dictionary. */
export function dictionaryOf(link) {
  const { languages } = assets;
  const usual = isPlain(link) ? preferredLanguage("words", (code) => code in languages) : "en";
  return link.get("list") ?? languages[link.get("lang") ?? usual];
}

/** Return the names of the files that the address's first board is likely to need. */
export function likelyWords() {
  const link = new URLSearchParams(location.hash.slice(1));
  // Starter rounds, practice and the tricky topic have small files of their own, or none.
  if (link.has("learn") || link.has("practise") || link.get("topic") === "tricky") return [];
  const isTopic = isPlain(link) || link.has("topic") || link.has("today");
  return assets.dictionaries[dictionaryOf(link)]?.[isTopic ? "topics" : "words"] ?? [];
}
