"""Sounds, vibration and speech, all made by the device itself."""

from collections.abc import Iterator
from functools import cache
from typing import Any

from hangman.shell.cues import Cue
from hangman.shell.page.browser import or_none, to_js, window
from hangman.shell.speakers import best_voice, tag_of

# Each cue's notes in hertz, and its buzzes and pauses in milliseconds.
_CUES = {
    Cue.HIT: ((659, 880), [12]),
    Cue.MISS: ((220, 175), [60]),
    Cue.WIN: ((523, 659, 784, 1047), [30, 50, 30, 50, 90]),
    Cue.LOSS: ((330, 277, 220, 165), [250]),
}
_NOTE_SECONDS = 0.09
_LOUDNESS = 0.18


def play(cue: Cue, feedback: str) -> None:
    """Buzz, and sound too if that has been asked for."""
    notes, buzzes = _CUES[cue]
    if feedback != "none" and hasattr(window.navigator, "vibrate"):
        window.navigator.vibrate(to_js(buzzes))
    if feedback == "sound":
        audio = _audio()
        audio.resume()  # A phone suspends it whenever the page is left.
        for place, pitch in enumerate(notes):
            _strike(audio, pitch, audio.currentTime + place * _NOTE_SECONDS)


def local_voices(code: str) -> Iterator[Any]:
    """Yield the voices for a language. One that needs a server would be sent the word."""
    speech = or_none(getattr(window, "speechSynthesis", None))
    voices = speech.getVoices() if speech else ()
    return (v for v in voices if tag_of(v).partition("-")[0] == code and v.localService)


def speak(word: str, code: str) -> None:
    """Say a word aloud."""
    if voice := best_voice(local_voices(code), list(window.navigator.languages)):
        utterance = window.SpeechSynthesisUtterance.new(word)
        utterance.voice, utterance.lang = voice, voice.lang
        window.speechSynthesis.cancel()
        window.speechSynthesis.speak(utterance)


@cache
def _audio() -> Any:
    """Return the page's one audio context."""
    return window.AudioContext.new()


def _strike(audio: Any, pitch: int, start: float) -> None:
    """Schedule a note that dies away."""
    note, volume, end = audio.createOscillator(), audio.createGain(), start + 3 * _NOTE_SECONDS
    note.type, note.frequency.value = "triangle", pitch
    volume.gain.setValueAtTime(_LOUDNESS, start)
    volume.gain.exponentialRampToValueAtTime(0.001, end)
    note.connect(volume).connect(audio.destination)
    note.start(start)
    note.stop(end)
