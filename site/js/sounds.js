/** Makes the sound and the buzz of a cue. hangman/shell/cues.py composes them. */

import { recall } from "./preferences.js";

const NOTE_SECONDS = 0.09;
const LOUDNESS = 0.18;

let audio;

/** Buzz, and sound too, as far as the player has asked for that. */
export function playCue(cue, feedback = recall("hangman:settings")?.feedback) {
  const [notes, buzzes] = JSON.parse(cue);
  if (feedback !== "none") navigator.vibrate?.(buzzes);
  if (feedback !== "sound") return;
  (audio ??= new AudioContext()).resume(); // A phone suspends it whenever the page is left.
  notes.forEach((frequency, place) => {
    const start = audio.currentTime + place * NOTE_SECONDS;
    const end = start + 3 * NOTE_SECONDS;
    const [note, volume] = [audio.createOscillator(), audio.createGain()];
    [note.type, note.frequency.value] = ["triangle", frequency];
    volume.gain.setValueAtTime(LOUDNESS, start);
    volume.gain.exponentialRampToValueAtTime(0.001, end);
    note.connect(volume).connect(audio.destination);
    note.start(start);
    note.stop(end);
  });
}
