"""Which of the device's voices says the words. Browsers list them in no useful order."""

import re
from collections.abc import Iterable, Sequence
from typing import Any

# Apple's toy and robot voices, which a browser may call defaults along with all the others.
_NOVELTIES = (
    r"eloquence|Albert|Bad ?News|Bahh|Bells|Boing|Bubbles|Cellos|Deranged|Fred\b|Good ?News"
    r"|Hysterical|Jester|Junior|Kathy|Organ|Princess|Ralph|Superstar|Trinoids|Whisper|Wobble"
    r"|Zarvox|^(Eddy|Flo|Grandma|Grandpa|Reed|Rocko|Sandy|Shelley) \("
)


def tag_of(voice: Any) -> str:
    """Return a voice's language and region, as in "en-gb". Android writes "en_GB"."""
    return str(voice.lang).replace("_", "-").lower()


def best_voice(voices: Iterable[Any], player_tags: Sequence[str]) -> Any:
    """Choose among one language's voices, given the languages that the player's browser names.

    The device's default comes first, then the player's own region, then the language's home.
    """
    tags = [tag.lower() for tag in player_tags]
    regions = {tag.partition("-")[2] for tag in tags} - {""}

    def faults(voice: Any) -> tuple[bool | int, ...]:
        """Rank a voice; the lowest is best."""
        tag = tag_of(voice)
        code, _, region = tag.partition("-")
        return (
            bool(
                re.search(
                    _NOVELTIES, " ".join(getattr(voice, key, "") for key in ("name", "voiceURI"))
                )
            ),
            not getattr(voice, "default", False),
            [*tags, tag].index(tag),
            region not in regions,
            region not in (code, "gb"),
        )

    return min(voices, key=faults, default=None)
