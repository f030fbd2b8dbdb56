"""Gathers a game's messages by the kind of turn, and finds those that are wrong or missing."""

from collections.abc import Iterator

from hangman.engine.game import Status
from hangman.lab.checker import screens, wording
from hangman.lab.checker.courses import Course
from hangman.lab.checker.turns import Turn
from hangman.lab.checker.wording import Message, Sense
from hangman.lab.events import Finding, Verdict

_MISSES = (["miss"], ["consonant"], ["vowel"])


def message_findings(course: Course, name: str, turns: list[Turn]) -> Iterator[tuple[str, Finding]]:
    """Yield the findings on what the game says, from the turns whose facts are right."""
    said = {turn: _message(turn) for turn in turns}
    standing = frozenset().union(*(said[turn] for turn in turns if not turn.kinds))

    def among(status: Status, *kinds: list[str], less: Message = standing) -> dict[Turn, Message]:
        """Return the messages of some kinds of turn, or of any."""
        chosen = (t for t in turns if t.game.status is status and (not kinds or t.kinds in kinds))
        return {turn: said[turn] - less for turn in chosen}

    hits, misses = among(Status.PLAYING, ["hit"]), among(Status.PLAYING, *_MISSES)
    usual = standing.union(*hits.values(), *misses.values())
    if course.has("largest"):  # Duke's games often let the new letters speak.
        hits = {turn: message for turn, message in hits.items() if message}
    if misses:
        news = _of_the_news(name, hits, misses, (wording.RIGHT, wording.WRONG))
        yield "feedback", news[1] if news else Finding(name, Verdict.AGREES)
    # Where a bad input costs a warning, the count of those is message enough.
    refusals = [["repeat"], ["help_refused"]]
    refusals += [] if course.costs.warnings else [["non_letter"]]
    for turn, message in reversed(among(Status.PLAYING, *refusals, less=usual).items()):
        if not message:
            yield turn.kinds[-1], turn.finding(name, Verdict.NO_MESSAGE)
    strays = among(Status.PLAYING, ["non_letter"])
    repeats = among(Status.PLAYING, ["repeat"], ["non_letter", "repeat"])
    is_unsaid = repeats and not any(map(wording.tells_of_a_repeat, repeats.values()))
    if is_unsaid and strays and all(map(wording.tells_of_a_repeat, strays.values())):
        yield "non_letter", next(iter(strays)).finding(name, Verdict.NO_MESSAGE)
    usual = usual.union(*among(Status.PLAYING).values())
    wins = among(Status.WON, ["hit"], ["whole_word"], less=usual)
    losses = among(Status.LOST, *_MISSES, ["whole_word"], less=usual)
    yield from _of_the_endings(name, wins, losses)


def _of_the_endings(
    name: str, wins: dict[Turn, Message], losses: dict[Turn, Message]
) -> Iterator[tuple[str, Finding]]:
    """Yield the findings on the messages that end a game."""

    def rule_of(turn: Turn) -> str:
        """Return the rule for a game's kind of ending."""
        if turn.kinds == ["whole_word"]:
            return "whole_word" if turn in wins else "wrong_word"
        return "win" if turn in wins else "loss"

    if news := _of_the_news(name, wins, losses, (wording.WON, wording.LOST)):
        yield rule_of(news[0]), news[1]
    run_out = {message for turn, message in losses.items() if rule_of(turn) == "loss"}
    for turn, message in reversed((wins | losses).items()):
        is_shared = rule_of(turn) == "wrong_word" and message in run_out
        if is_shared or (turn in wins and not message):
            yield rule_of(turn), turn.finding(name, Verdict.NO_MESSAGE)


def _of_the_news(
    name: str, good: dict[Turn, Message], bad: dict[Turn, Message], senses: tuple[Sense, Sense]
) -> tuple[Turn, Finding] | None:
    """Return a turn whose message is wrong, or else one whose message we do not understand."""
    turn, verdict = wording.doubt_about(good, bad, senses) or (None, Verdict.AGREES)
    return (turn, turn.finding(name, verdict)) if turn else None


def _message(turn: Turn) -> Message:
    """Return the sentences of a turn, without the word or the parts of it that are shown."""
    facts = screens.words_in(turn.game.shown).union(turn.game.candidates.index.keys)
    return wording.message_of(screens.plain(turn.printed), facts)
