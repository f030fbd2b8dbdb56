"""Speech, made by the device itself."""

from collections.abc import Iterator
from typing import Any

from hangman.shell.page.browser import or_none, window
from hangman.shell.speakers import best_voice, tag_of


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
