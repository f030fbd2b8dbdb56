"""The Topics dialog."""

from contextlib import suppress

from hangman.play.topics.progress import collecting, topic_saves
from hangman.play.topics.view import collected, level_note, topic_buttons, way_to_learn
from hangman.shell.actions import action
from hangman.shell.app import App
from hangman.shell.forms import shipped_languages
from hangman.shell.page import dom
from hangman.shell.page.browser import Element
from hangman.shell.page.dom import by_id
from hangman.shell.ports import DownloadError
from hangman.shell.tasks import drive
from hangman.shell.templates import join
from hangman.storage.settings import change_setting
from hangman.translation import tr
from hangman.variants.topics import TRICKY


@action("topics")
def show(app: App, _: Element) -> None:
    """Show the topics, under the level and the language last chosen."""
    form = by_id("topics-form")
    dom.field(form, "level").value = app.settings.level
    dom.fill(dom.field(form, "words"), shipped_languages(app.dictionary.code))
    dom.fill(by_id("topics"), topic_buttons())
    _describe_choices(app)
    dom.show_dialog("topics")
    app.tasks.restart("progress", _add_progress(app))


@action("revise-topics")
def revise(app: App, choice: Element) -> None:
    """Remember the level or the language."""
    change_setting(app.store, choice.name, choice.value)
    _describe_choices(app)
    app.tasks.restart("progress", _add_progress(app))


@action("start-topic")
def start(app: App, button: Element) -> None:
    """Start a round."""
    app.go(app.topic_link(button.dataset.value))


def _describe_choices(app: App) -> None:
    """Say what the chosen level gives, and where to start on a foreign language."""
    by_id("level-note").textContent = level_note(app.settings.level)
    dom.fill(by_id("to-learn"), way_to_learn(app.dictionary.code))


async def _add_progress(app: App) -> None:
    """Show what has been collected in the chosen language. The buttons work without it."""
    dictionary = app.dictionary
    with suppress(DownloadError):
        saves = await drive(topic_saves(app.saves, dictionary.id))
        entries = await app.supplies.topics(dictionary)
        dom.fill(dom.find(f"#collected-{TRICKY}"), join([tr("For grown-ups")]))
        if any(f"&topic={TRICKY}&" in save.link for save in saves):
            entries += await app.supplies.topics(dictionary, dictionary.tricky_file)
        words = ((entry.topic, entry.word) for entry in entries)
        for topic, progress in (await drive(collecting(saves, words, dictionary.language))).items():
            dom.fill(dom.find(f"#collected-{topic}"), collected(progress))
