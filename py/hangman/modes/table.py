"""The modes, and reading a link as one of them. Nothing wrong with a link is quietly replaced."""

import re
from dataclasses import replace
from typing import TypeVar

from hangman.engine.shipped import DEFAULT_DICTIONARY, DICTIONARIES
from hangman.games.setup import SetupError
from hangman.games.topics import ANY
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
from hangman.links.result import Result
from hangman.modes.challenge import ChallengeLink
from hangman.modes.class_list import ClassLink
from hangman.modes.daily import DailyLink
from hangman.modes.duel import DuelLink
from hangman.modes.guesser import GuesserLink
from hangman.modes.link import NO_LIST, PICTURES, Link
from hangman.modes.puzzle import PuzzleLink
from hangman.modes.seeded import SeededLink
from hangman.modes.today import TodayLink
from hangman.modes.topic import TopicLink
from hangman.translation import tr

MODES: tuple[type[Link], ...] = (
    DailyLink,
    PuzzleLink,
    ChallengeLink,
    ClassLink,
    TopicLink,
    TodayLink,
    DuelLink,
    GuesserLink,
)
"""A link is of the first mode whose key it has, and otherwise a seeded game."""

VERSION = max(mode.version for mode in MODES)

L = TypeVar("L", bound=Link)

_EVERYWHERE = frozenset({"v", "list", "game", "mode", "picture", "result", "by", "lang"})


def parse(fragment: str, fresh_seed: str = "") -> Link:
    """Read what follows the #. Raises `LinkError`, or `SetupError` for an impossible setting."""
    keys = dict(pairs(fragment))
    mode = next((mode for mode in MODES if mode.key in keys), SeededLink)
    return parse_as(mode, fragment, fresh_seed)


def parse_as(mode: type[L], fragment: str, fresh_seed: str) -> L:
    """Read a link of a given mode."""
    # To a mode, the keys of later formats are unknown ones, so its old links play as they did.
    fields = Fields.read(unwrapped(fragment), _keys_up_to(mode.version) | mode.other_keys)
    _check_version(fields)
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
    if _mentions(fragment, _keys_up_to(1) - {"by", "lang"} | {mode.key for mode in MODES}):
        return fragment
    if fragment.startswith("lang="):
        return f"{TopicLink.key}={ANY}&{fragment}"
    # A query may be a host's or an app's own, so only a key that names a game marks it as ours.
    return query if _mentions(query, {"game", "seed", *(mode.key for mode in MODES)}) else ""


def late_link(fragment: str, query: str) -> tuple[str, str]:
    """Return the key and the text of a link that only the late download reads, or two ""."""
    for text in (fragment, "" if fragment else query):
        if found := re.search(r"(?:^|[&?;])(?:%20|%0a)*(teams|handin)=", text.lower()):
            return found[1], text
    return "", ""


def _mentions(text: str, keys: set[str] | frozenset[str]) -> bool:
    """Tell whether text has one of these keys, however an app has mangled it."""
    return any(key in keys for key in re.findall(r"(?:^|[&?;]|%2[06]|%0a)([a-z]+)", text.lower()))


def _keys_up_to(version: int) -> frozenset[str]:
    """Return every key of a link format."""
    modes = [mode for mode in MODES if mode.version <= version]
    return _EVERYWHERE.union(SeededLink.other_keys, *({m.key, *m.other_keys} for m in modes))


def _check_version(fields: Fields) -> None:
    """Refuse a link from a later release, or one of ours that has lost its end."""
    version = fields.get("v", "1")
    if not re.fullmatch(r"[1-9][0-9]{0,8}", version):
        raise LinkError(tr("Its version, “{v}”, is not a version number.", v=brief(version)))
    if int(version) > VERSION:
        sentence = tr("It is in format {v}, and this copy of the game reads format {ours}.")
        raise _newer(sentence.format(v=version, ours=VERSION))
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
