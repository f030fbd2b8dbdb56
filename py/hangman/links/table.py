"""The modes, and reading a link as one of them. Nothing wrong with a link is quietly replaced."""

import re
from dataclasses import replace
from importlib import import_module
from typing import Any, NamedTuple

from hangman.engine.shipped import DEFAULT_DICTIONARY, DICTIONARIES
from hangman.links.errors import LinkError, NewerLinkError
from hangman.links.fields import (
    LONGEST_DATA,
    LONGEST_SEED,
    LONGEST_TITLE,
    Fields,
    brief,
    damaged,
    pairs,
    unwrapped,
)
from hangman.links.link import NO_LIST, PICTURES, Link, Sources
from hangman.links.modes.challenge import ChallengeLink
from hangman.links.modes.daily import DailyLink
from hangman.links.modes.duel import DuelLink
from hangman.links.modes.seeded import SeededLink
from hangman.links.modes.today import TodayLink
from hangman.links.modes.topic import TopicLink
from hangman.links.result import Result
from hangman.translation import tr
from hangman.variants.setup import SetupError
from hangman.variants.topics import ANY


class Mode(NamedTuple):
    """A kind of link. A feature's code is named as "module:Class", to load when it is needed."""

    keys: str
    """The keys, with spaces between, that make a link one of these."""
    link: type[Link] | str = ""
    screen: str = "board.screen:BoardScreen"
    action: str = ""
    """What takes the link instead, if it starts no game."""


_HOMEWORK = "teach.homework.screen:HomeworkScreen"

MODES = [
    Mode("handin", action="open-handin"),
    Mode("teams class", "teach.teams.link:ListTeamsLink", "teach.teams.screen:TeamsScreen"),
    Mode("teams", "teach.teams.link:TopicTeamsLink", "teach.teams.screen:TeamsScreen"),
    Mode("match", "play.match.link:MatchLink", "play.match.screen:MatchScreen"),
    Mode("learn", "play.learn.link:LearnLink", "play.learn.screen:LearnScreen"),
    Mode("practise", "play.book.link:PracticeLink", "play.book.screen:PracticeScreen"),
    Mode("daily", DailyLink, "play.today.screen:DayScreen"),
    Mode("puzzle", "play.puzzle.link:PuzzleLink", "play.puzzle.screen:PuzzleScreen"),
    Mode("challenge", ChallengeLink),
    Mode("trial class", "teach.homework.trial:TrialLink", "teach.homework.trial:TrialScreen"),
    Mode("homework pick class", "teach.homework.link:TopicHomeworkLink", _HOMEWORK),
    Mode("homework class", "teach.homework.link:HomeworkLink", _HOMEWORK),
    Mode("class", "teach.homework.link:ClassLink", _HOMEWORK),
    Mode("topic", TopicLink, "play.topics.screen:RoundScreen"),
    Mode("today", TodayLink, "play.today.screen:DayScreen"),
    Mode("duel", DuelLink, "play.duel.screen:DuelScreen"),
    Mode("guesser", "play.guesser.link:GuesserLink", "play.guesser.screen:GuesserScreen"),
    Mode("teach", action="open-teach"),
    Mode("", SeededLink),
]
"""A link is of the first mode whose keys it has."""

DOORS = ("play", "today", "match", "learn", "lab")
"""Actions that an address can name, as in #lab."""

_EVERYWHERE = frozenset({"v", "list", "game", "mode", "picture", "result", "by", "lang"})


def mode_of(fragment: str) -> Mode:
    """Return a link's mode, without loading any of its code."""
    keys = {key for key, _ in pairs(unwrapped(fragment))}
    return next(mode for mode in MODES if keys.issuperset(mode.keys.split()))


def module_in(name: str) -> str:
    """Return the full name of the module in a "module:Class"."""
    return f"hangman.{name.partition(':')[0]}"


def class_named(name: str) -> Any:
    """Return a "module:Class". In the browser, its module must have been loaded."""
    return getattr(import_module(module_in(name)), name.partition(":")[2])


def parse(fragment: str, fresh_seed: str = "") -> Link:
    """Read what follows the #. Raises `LinkError`, or `SetupError` for an impossible setting."""
    if not (named := mode_of(fragment).link):
        raise LinkError(tr("It is not a link to a game."))
    mode: type[Link] = class_named(named) if isinstance(named, str) else named
    known = _EVERYWHERE | SeededLink.other_keys | _mode_keys() | mode.other_keys
    fields = Fields.read(unwrapped(fragment), known)
    _check_version(fields, mode.format(fields))
    testing = fields.one_of("mode", ("play", "test")) == "test"
    if testing and not mode.allows_testing:
        raise SetupError(tr("A {mode} link cannot be opened in testing mode.", mode=mode.key))
    if extra := sorted(fields.keys() - _EVERYWHERE - mode.other_keys - {mode.key}):
        raise SetupError(
            tr("The setting “{key}” does not apply to a {mode} game.", key=extra[0], mode=mode.key)
        )
    link = replace(
        mode.read(fields, fresh_seed),
        testing=testing,
        list_id=_list_id(fields, mode),
        picture=fields.one_of("picture", PICTURES) if "picture" in fields else "",
        title=fields.text("title", LONGEST_TITLE),
        rival=_rival(fields),
        sender=fields.text("by", LONGEST_SEED),
        data=fields.text("data", LONGEST_DATA),
    )
    return link.with_language(fields) if "lang" in fields else link


def link_in(fragment: str, query: str) -> str:
    """Return the part of an address that is a link, or "". Some apps turn the # into a ?."""
    if unwrapped(fragment).lower() in DOORS:
        return ""
    if _mentions(fragment, _EVERYWHERE - {"by", "lang"} | SeededLink.other_keys | _mode_keys()):
        return fragment
    if fragment.startswith("lang="):
        return f"{TopicLink.key}={ANY}&{fragment}"
    # A query may be a host's or an app's own, so only a key that names a game marks it as ours.
    return query if _mentions(query, naming_keys()) else ""


def settled(link: Link, sources: Sources) -> Link:
    """Check a link against its words and spell out its settings. Raises `SetupError`."""
    return replace(link.settled(sources), data=sources.own.link_data if sources.own else "")


def naming_keys() -> set[str]:
    """Return the keys that name a game."""
    return {"game", "seed", *_mode_keys()}


def _mode_keys() -> set[str]:
    """Return the keys that name a mode."""
    return {key for mode in MODES for key in mode.keys.split()}


def _mentions(text: str, keys: set[str] | frozenset[str]) -> bool:
    """Tell whether text has one of these keys, however an app has mangled it."""
    return any(key in keys for key in re.findall(r"(?:^|[&?;]|%2[06]|%0a)([a-z]+)", text.lower()))


def _check_version(fields: Fields, ours: int) -> None:
    """Refuse a link from a later release, or one of ours that has lost its end."""
    version = fields.get("v", "1")
    if not re.fullmatch(r"[1-9][0-9]{0,8}", version):
        raise LinkError(tr("Its version, “{v}”, is not a version number.", v=brief(version)))
    if int(version) > ours:
        raise _newer(tr("This copy of the game cannot play it: it is in format {v}.", v=version))
    if next(iter(fields), "") == "v" and "list" not in fields:
        raise damaged(tr("It was cut short, perhaps by a chat app."))


def _list_id(fields: Fields, mode: type[Link]) -> str:
    """Check the name of the dictionary."""
    name = fields.get("list", DEFAULT_DICTIONARY.id)
    if name in DICTIONARIES:
        return name
    if name == NO_LIST and mode.has_chosen_secret and "lang" in fields:
        return DEFAULT_DICTIONARY.id
    if re.fullmatch(r"[a-z]{2}[1-9][0-9]{0,3}", name):
        raise _newer(
            tr("It uses word list {name}, which this copy of the game does not have.", name=name)
        )
    own = fields.own_list_id("list")
    if not mode.allows_own_dictionary:
        raise SetupError(tr("A {mode} game always uses the built-in dictionary.", mode=mode.key))
    return own


def _rival(fields: Fields) -> Result | None:
    """Read the result of the friend who sent the link."""
    try:
        return Result.parse(fields["result"]) if "result" in fields else None
    except ValueError:
        raise damaged(tr("The result in it cannot be read.")) from None


def _newer(cause: str) -> NewerLinkError:
    """Return the error for a link that a later release can play."""
    return NewerLinkError(cause + " " + tr("Go online and update the game."))
