"""Reading a link. Whatever is wrong with one is explained; nothing is quietly replaced."""

import re
from collections.abc import Sequence
from datetime import date
from urllib.parse import unquote_plus

from hangman.engine.setup import POOLS, Setup, SetupError, allowance_for, variant_of
from hangman.engine.shipped import LIST_ID
from hangman.links.link import (
    LONGEST_DATA,
    LONGEST_TITLE,
    ORDERS,
    PICTURES,
    VERSION,
    Kind,
    Link,
    LinkError,
    NewerLinkError,
)
from hangman.links.result import Result

LONGEST_SEED = 100
ASK_AGAIN = "Ask for it again, and copy all of it."

Fields = dict[str, str]

_EVERYWHERE = {"v", "list", "game", "mode", "picture", "result"}
_KEYS = {
    Kind.SEEDED: {"length", "misses", "words", "seed", "secret", "title", "data"},
    Kind.DAILY: {"daily"},
    Kind.PUZZLE: {"puzzle"},
    Kind.CHALLENGE: {"challenge", "misses", "seed", "data"},
    Kind.CLASS: {"class", "misses", "order", "clues", "title", "data"},
}
_KNOWN = _EVERYWHERE.union(*_KEYS.values())


def parse(fragment: str, fresh_seed: str = "") -> Link:
    """Read what follows the #. Raises `LinkError`, or `SetupError` for an impossible setting."""
    fields = _fields(fragment)
    _check_version(fields)
    kind = next((kind for kind in Kind if kind in fields), Kind.SEEDED)
    testing = _one_of(fields, "mode", ("play", "test")) == "test"
    if testing and kind is not Kind.SEEDED:
        raise SetupError(f"A {kind} link cannot be opened in testing mode.")
    if extra := sorted(fields.keys() - _EVERYWHERE - _KEYS[kind]):
        raise SetupError(f"The setting “{extra[0]}” does not apply to a {kind} game.")
    if kind is Kind.SEEDED:
        link = Link(setup=_seeded_setup(fields, fresh_seed, testing), testing=testing)
    elif kind in (Kind.DAILY, Kind.PUZZLE):
        link = _dated(kind, fields)
    else:
        link = _with_secrets(kind, fields)
    return link._replace(
        list_id=_list_id(kind, fields.get("list", LIST_ID)),
        picture=_one_of(fields, "picture", PICTURES) if "picture" in fields else "",
        title=_text(fields, "title", LONGEST_TITLE),
        rival=_rival(fields),
        data=_text(fields, "data", LONGEST_DATA),
    )


def _fields(fragment: str) -> Fields:
    """Split a link into its known keys and their values."""
    fields: Fields = {}
    # Some apps append their own "?key=value" to an address, even after the #.
    for pair in re.split(r"[&?]", fragment.removeprefix("#")):
        raw_key, _, raw_value = pair.partition("=")
        key = _decode(raw_key)
        if "=" in key or (key not in _KNOWN and key.removeprefix("amp;") in _KNOWN):
            raise LinkError(f"An app has re-encoded it on the way. {ASK_AGAIN}")
        if key in _KNOWN:
            value = _decode(raw_value)
            if not value:
                raise LinkError(f"Its “{key}” has no value, so it may be cut short. {ASK_AGAIN}")
            if fields.setdefault(key, value) != value:
                raise LinkError(f"It gives two different values for “{key}”.")
    return fields


def _decode(text: str) -> str:
    """Undo percent-encoding, refusing any that is broken."""
    try:
        if not re.search(r"%(?![0-9A-Fa-f]{2})", text):
            return unquote_plus(text, errors="strict")
    except UnicodeError:
        pass
    raise LinkError(f"It has characters that cannot be decoded. {ASK_AGAIN}")


def _check_version(fields: Fields) -> None:
    """Refuse a link from a later release, or one of ours that has lost its end."""
    version = fields.get("v", str(VERSION))
    if not re.fullmatch(r"[1-9][0-9]{0,8}", version):
        raise LinkError(f"Its version, “{_brief(version)}”, is not a version number.")
    if int(version) > VERSION:
        raise NewerLinkError(
            f"It is in format {version}, and this copy of the game reads format {VERSION}. "
            "Go online and reload the page to update."
        )
    if next(iter(fields), "") == "v" and "list" not in fields:
        raise LinkError(f"It was cut short, perhaps by a chat app. {ASK_AGAIN}")


def _seeded_setup(fields: Fields, fresh_seed: str, testing: bool) -> Setup:
    """Read the settings of an ordinary game."""
    if "secret" in fields and not testing:
        raise SetupError("A link may name its secret only in testing mode (mode=test).")
    game = _brief(fields.get("game", "hints"))
    misses = _number(fields, "misses")
    allowance_for(game, misses)
    return Setup(
        game=game,
        seed=_text(fields, "seed", LONGEST_SEED) or fresh_seed,
        length=_number(fields, "length"),
        misses=misses,
        pool=_one_of(fields, "words", POOLS),
        secret=fields.get("secret"),
    )


def _dated(kind: Kind, fields: Fields) -> Link:
    """Read the link of a daily word or puzzle."""
    try:
        link = Link.for_day(kind, date.fromisoformat(fields[kind]))
    except ValueError:
        raise SetupError(f"“{_brief(fields[kind])}” is not a date such as 2027-01-31.") from None
    _one_of(fields, "game", [link.setup.game])
    return link


def _with_secrets(kind: Kind, fields: Fields) -> Link:
    """Read a challenge or a class link."""
    game = _brief(fields.get("game", "plain"))
    if variant_of(game).opponent.cheats:
        raise SetupError(f"A {kind} has fixed words, so it cannot be played as {game}.")
    seed = _text(fields, "seed", LONGEST_SEED)
    return Link(
        kind,
        Setup(game, seed, misses=allowance_for(game, _number(fields, "misses"))),
        secrets_id=_own_list_id(fields[kind]),
        order=_one_of(fields, "order", ORDERS),
        clues=_one_of(fields, "clues", ("show", "hide")) == "show",
    )


def _list_id(kind: Kind, value: str) -> str:
    """Check the name of the dictionary."""
    if value == LIST_ID:
        return value
    if re.fullmatch(r"en[1-9][0-9]{0,3}", value):
        raise NewerLinkError(
            f"It uses word list {value}, which this copy of the game does not have. "
            "Go online and reload the page to update."
        )
    own = _own_list_id(value)
    if kind is not Kind.SEEDED:
        raise SetupError(f"A {kind} game always uses the built-in dictionary.")
    return own


def _own_list_id(value: str) -> str:
    """Check the name of a user's list."""
    if not re.fullmatch(r"[0-9a-f]{16}", value):
        raise LinkError(
            f"“{_brief(value)}” names no word list, so it may be cut short. {ASK_AGAIN}"
        )
    return value


def _rival(fields: Fields) -> Result | None:
    """Read the result of the friend who sent the link."""
    try:
        return Result.parse(fields["result"]) if "result" in fields else None
    except ValueError:
        raise LinkError(f"The result in it cannot be read. {ASK_AGAIN}") from None


def _one_of(fields: Fields, key: str, choices: Sequence[str]) -> str:
    """Return a setting that has few possible values; the first is the default."""
    value = fields.get(key, choices[0])
    if value not in choices:
        raise SetupError(f"“{key}” must be {' or '.join(choices)}, not “{_brief(value)}”.")
    return value


def _number(fields: Fields, key: str) -> int | None:
    """Return a whole-number setting, if it is given."""
    if key not in fields:
        return None
    if not re.fullmatch(r"-?[0-9]{1,9}", fields[key]):
        raise SetupError(f"“{key}” must be a whole number, not “{_brief(fields[key])}”.")
    return int(fields[key])


def _text(fields: Fields, key: str, longest: int) -> str:
    """Return a free-text setting, or "" if it is not given."""
    value = fields.get(key, "")
    if len(value) > longest:
        raise SetupError(f"“{key}” may have at most {longest:,} characters, not {len(value):,}.")
    return value


def _brief(value: str) -> str:
    """Shorten a value that is to be quoted in a message."""
    return value if len(value) <= 40 else value[:40] + "…"
