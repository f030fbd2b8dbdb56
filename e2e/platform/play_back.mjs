// Plays games on their recordings, with the page's own script, and prints what each key changed.

import { readFileSync } from "node:fs";

import { Playback } from "../../site/js/playback.js";

const { files, wordsInAFile, games } = JSON.parse(readFileSync(0, "utf8"));

function play({ dictionary, language, link, keys, date }) {
  const settings = new URLSearchParams(link);
  const number = Number(settings.get("opening"));
  const words = files[`${dictionary}-${Math.floor(number / wordsInAFile)}`];
  const steps = { ...files[`${dictionary}-${language}`].steps, ...words[number % wordsInAFile] };
  const playback = new Playback(steps, date);
  let before = {};
  return ["", ...keys].map((key) => {
    if (!(key ? playback.take(`{key ${key}}`) : playback.open(settings))) return "not recorded";
    const now = playback.drawing;
    const changes = Object.entries(now).filter(([place, value]) => before[place] !== value);
    before = now;
    const told = ["message", "cue", "is move"].map((name) => [name, playback.read(`{${name}}`)]);
    return Object.fromEntries([...changes, ...told]);
  });
}

console.log(JSON.stringify(games.map(play)));
