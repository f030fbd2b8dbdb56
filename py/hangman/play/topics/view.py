"""The choice of a topic."""

from hangman.play.topics.progress import Progress
from hangman.shell.templates import NOTHING, Html, html, icon, join
from hangman.translation import number, plural, spoken_in, tr
from hangman.variants.topics import ANY, LEVELS, TOPICS, TRICKY, topic_name


def topic_buttons() -> Html:
    """Draw a button that starts each topic, with room for what has been collected in it."""
    template = """<button type="button" data-action="start-topic" data-value="{topic}">
      {icon}<span>{name}</span><small id="collected-{topic}"></small></button>"""
    return join(
        html(template, topic=topic, icon=icon(topic), name=topic_name(topic))
        for topic in (ANY, TRICKY, *TOPICS)
    )


def level_note(name: str) -> str:
    """Say what a level gives."""
    level = LEVELS[name]
    if level.shows_clue:
        return tr("{n} misses, and the clue shows from the start.", n=level.misses)
    if level.helps:
        return tr("{n} misses, and a clue when you ask for it.", n=level.misses)
    return tr("{n} misses, and no clue.", n=level.misses)


def way_to_learn(words: str) -> Html:
    """Point to Learn if the words, and so their clues, are not in the page's language."""
    if words == spoken_in():
        return NOTHING
    return html(
        """<button type="button" data-action="learn-language" data-value="{words}">
          {icon}<span><b>{title}</b> {note}</span></button>""",
        words=words,
        icon=icon("learn"),
        title=tr("New to this language?"),
        note=tr("Learn words has pictures and translations"),
    )


def collected(progress: Progress) -> Html:
    """Draw a topic's stars and words found."""
    stars, found, size = progress
    return html(
        '<span role="img" aria-label="{said}">{stars} {found}/{size}</span>'
        '<progress max="{size}" value="{found}" aria-hidden="true"></progress>',
        said=plural(
            "{n} star, {found} of {size} words found",
            "{n} stars, {found} of {size} words found",
            stars,
            found=found,
            size=size,
        ),
        stars=html("<b>{star}{n}</b>", star=icon("star"), n=number(stars)) if stars else NOTHING,
        found=found,
        size=size,
    )
