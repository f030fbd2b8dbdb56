"""The choice of a topic."""

from hangman.shell.templates import Html, html, join
from hangman.translation import tr
from hangman.variants.topics import ANY, LEVELS, TOPICS, topic_icon, topic_name


def topic_buttons() -> Html:
    """Draw a button that starts each topic."""
    return _each(
        """<button type="button" data-action="start-topic" data-value="{topic}">
          <span class="emoji" aria-hidden="true">{icon}</span> <span>{name}</span></button>"""
    )


def topic_radios() -> Html:
    """Draw the choice that works before Python is up. The build puts it in the page."""
    return _each(
        '<label class="chip"><input type="radio" name="first-topic" value="{topic}" />'
        '<span><span aria-hidden="true">{icon}</span> <span>{name}</span></span></label>'
    )


def level_note(name: str) -> str:
    """Say what a level gives."""
    level = LEVELS[name]
    if level.shows_clue:
        return tr("{n} guesses, and the clue shows from the start.", n=level.misses)
    if level.helps:
        return tr("{n} guesses, and a clue when you ask for it.", n=level.misses)
    return tr("{n} guesses, and no clue.", n=level.misses)


def _each(template: str) -> Html:
    """Fill a template for each topic."""
    return join(
        html(template, topic=topic, icon=topic_icon(topic), name=topic_name(topic))
        for topic in (ANY, *TOPICS)
    )
