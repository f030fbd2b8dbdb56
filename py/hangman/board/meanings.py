"""What a word means."""

from collections.abc import Sequence

from hangman.meanings import Sense
from hangman.shell.templates import NOTHING, Html, html
from hangman.translation import tr


def sense_list(word: str, senses: Sequence[Sense]) -> Html:
    """List senses, naming the headword where it is not the word itself."""
    parts = {
        "noun": tr("noun"),
        "verb": tr("verb"),
        "adjective": tr("adjective"),
        "adverb": tr("adverb"),
    }
    items = [
        html(
            "<li><i>{headword}{part}</i> {text}</li>",
            headword="" if sense.headword == word.lower() else f"{sense.headword}, ",
            part=parts[sense.part_of_speech],
            text=sense.text,
        )
        for sense in senses
    ]
    return html('<ol class="senses">{items}</ol>', items=items) if items else NOTHING
