"""The board as a link opens it. Each setting of the link is a step, such as "level=easy"."""

from collections.abc import Sequence
from dataclasses import replace
from datetime import timedelta
from html import escape

from hangman.engine.shipped import Dictionary
from hangman.links.modes.rounds import ROUND
from hangman.links.modes.today import TodayLink
from hangman.links.result import Result
from hangman.shell.messages import Message
from hangman.shell.wording import spoken
from hangman.translation import short_date
from hangman.variants.topics import ANY, LEVELS, TOPICS, TopicEntry, level_name, topic_name
from tools.build.opening.stage import (
    ENTRY,
    LINK,
    TODAY,
    Stage,
    Step,
    Steps,
    apart_from,
    difference,
    language_of,
    under,
)
from tools.build.opening.words import shape_of, size_of

LAST_WORD = 10 * ROUND
"""A link to a later word of a shuffle waits for Python."""

_RESULTS = ("lost-0-", "won-1-mmm-clue", "won-1-mmm", "won-1-")
_FRIENDS = {"none": None} | {str(each.stars): each for each in map(Result.parse, _RESULTS)}
_GREETING = Message("{greeting {size} {friend}}", "{heard {level} {place} {shape}}").markup()


def link_steps(dictionary: Dictionary, topics: Sequence[TopicEntry]) -> Steps:
    """Record the blank board, and what each setting of a link does to it."""
    stage = Stage(dictionary, "ab")
    blank = stage.drawing()
    quoted = {
        "#topic-icon": "{icon {topic}}",
        "#topic-name": "{name {topic}}",
        "#word@aria-label": str(blank["#word@aria-label"]).replace(spoken("__"), "{spoken}"),
    }
    names = {"friend": "none", "level": LINK.level, "message": _GREETING}
    names |= _topic_names(dictionary) | _greetings(dictionary, topics) | _descriptions(dictionary)
    harmless = (str(LINK).partition("&")[0], f"list={dictionary.id}", f"lang={dictionary.code}")
    steps: Steps = {
        "start": {
            "set": names,
            "draw": apart_from(blank, "#progress") | quoted,
            "then": ["keys", "word", "word=1"],
        },
        **{name: {} for name in (*harmless, "seed", "result", "by", "opening")},
        "a round": {
            "draw": {"#heading": "{heading}"},
            "then": ["place {place}", "{level} {helps}"],
        },
    }
    for topic in (ANY, *TOPICS):
        steps[f"topic={topic}"] = {"set": {"mode": "a round", "title": escape(topic_name(topic))}}
    for level in LEVELS:
        steps[f"level={level}"] = {"set": {"level": level, "level name": escape(level_name(level))}}
    for stars, rival in _FRIENDS.items():
        drawing = Stage(dictionary, "ab", replace(LINK, rival=rival)).drawing()
        steps[f"beat={stars}"] = {"set": {"friend": stars}, "draw": difference(drawing, blank)}
    return steps | _round_steps(dictionary) | _day_steps(dictionary)


def _round_steps(dictionary: Dictionary) -> Steps:
    """Record the heading and the row of each word of a shuffle."""
    steps: Steps = {}
    for word in range(1, LAST_WORD + 1):
        link = replace(LINK, word=word, list_id=dictionary.id)
        heading = link.name().replace(topic_name(link.topic), "{title}")
        heading = escape(heading.replace(level_name(link.level), "{level name}"))
        steps[f"word={word}"] = {"set": {"heading": heading, "place": str(link.place)}}
        if word <= ROUND:
            row = under(Stage(dictionary, "ab", link).drawing(), "#progress")
            steps[f"place {link.place}"] = {"draw": row}
    return steps


def _day_steps(dictionary: Dictionary) -> Steps:
    """Record the board of a day that is past, present or to come. The page names the day."""
    dates = {
        f"date {month}": short_date(TODAY.replace(month=month))
        .replace(str(TODAY.year), "{year}")
        .replace(str(TODAY.day), "{day}")
        for month in range(1, 13)
    }
    names = dates | {"mode": "a day {when}", "place": "day"}
    steps: Steps = {"today": {"set": names}}
    for when in (-1, 0, 1):
        day = TODAY + timedelta(when)
        drawing = Stage(dictionary, "ab", TodayLink(day=day)).drawing()
        heading = str(drawing["#heading"]).replace(short_date(day), "{date {month}}")
        shown = under(drawing, "#offers") | {"#heading": heading}
        steps[f"a day {when}"] = Step(draw=shown, then=["{level} {helps}"])
    return steps


def _topic_names(dictionary: Dictionary) -> dict[str, str]:
    """Record each topic's name and icon."""
    names = {}
    for topic in TOPICS:
        drawing = Stage(dictionary, "ab", topic=topic).drawing()
        names[f"name {topic}"] = str(drawing["#topic-name"])
        names[f"icon {topic}"] = str(drawing["#topic-icon"])
    return names


def _greetings(dictionary: Dictionary, topics: Sequence[TopicEntry]) -> dict[str, str]:
    """Record the first words for each size of word, and each result of a friend."""
    language, names = language_of(dictionary), {}
    by_size = {
        (len(language.letters_of(each.word)), " " in each.word): each.word for each in topics
    }
    for word in by_size.values():
        for stars, rival in _FRIENDS.items():
            stage = Stage(dictionary, word, replace(LINK, rival=rival))
            names[f"greeting {size_of(stage.game)} {stars}"] = escape(stage.message().shown)
    return names


def _descriptions(dictionary: Dictionary) -> dict[str, str]:
    """Record what a screen reader hears of a new board."""
    links = {f"{LINK.level} day": TodayLink(day=TODAY)} | {
        f"{level} {place}": replace(LINK, level=level, word=place)
        for level in LEVELS
        for place in range(1, ROUND + 1)
    }
    names = {}
    for name, link in links.items():
        for stage in (Stage(dictionary, word, link) for word in ("ab", "a-b")):
            heard = stage.message().heard.replace(spoken(stage.game.pattern), "{spoken}")
            heard = heard.replace(topic_name(ENTRY.topic), "{name {topic}}")
            names[f"heard {name} {shape_of(stage.game)}"] = escape(heard)
    return names
