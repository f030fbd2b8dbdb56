"""What the saves say that a learner wants next. Nothing else is stored about them."""

from dataclasses import replace

from hangman.engine.languages import ENGLISH
from hangman.play.learn.link import LearnLink
from hangman.play.topics.progress import Progress, collecting
from hangman.steps import Steps
from hangman.storage.saves import Saves
from hangman.variants.starter import read_starter


def usual_choice(saves: Saves, speaks: str) -> Steps[LearnLink]:
    """Return the round last played, or else a first choice for someone who speaks a language."""
    latest = yield from _latest(saves, f"&{LearnLink.key}=")
    learns = "es" if speaks == ENGLISH else ENGLISH
    return latest[0] if latest else LearnLink(learns=learns, speaks=speaks, seed="")


def carrying_on(saves: Saves, fresh: LearnLink) -> Steps[LearnLink]:
    """Go on from where a theme was left, so that no word comes again until all have come."""
    # Those who learn their own language are small children, who do without the gallows.
    fresh = replace(fresh, picture="snowman" * (fresh.learns == fresh.speaks))
    if not (latest := (yield from _latest(saves, f"&lang={fresh.speaks}{fresh.series}"))):
        return fresh
    link, is_over = latest
    return replace(fresh, seed=link.seed, word=link.word + is_over)


def progressing(saves: Saves, choice: LearnLink, pack: str) -> Steps[dict[str, Progress]]:
    """Return the stars and the words collected in each theme of a language."""
    played = yield from saves.mentioning(f"&{choice.key}={choice.learns}&")
    words = ((each.theme, each.words[choice.learns]) for each in read_starter(pack))
    return (yield from collecting(played, words, choice.dictionary.language))


def _latest(saves: Saves, text: str) -> Steps[tuple[LearnLink, bool] | None]:
    """Return the last link played that has some text in it, and whether its word has ended."""
    for save in sorted((yield from saves.mentioning(text)), key=lambda save: -save.played):
        if isinstance(link := save.parsed_link(), LearnLink) and not link.testing:
            return link, bool(save.result)
    return None
