"""The Challenge a friend dialog."""

from dataclasses import replace

from hangman.engine.language import UNNAMED
from hangman.engine.languages import ENGLISH, language_named, likely_language
from hangman.engine.letters import LATIN
from hangman.links.modes.challenge import ChallengeLink
from hangman.links.packing import packing
from hangman.lists.entries import LONGEST_CLUE, Entry, tidy
from hangman.play.share import page as share
from hangman.shell.actions import action
from hangman.shell.app import App
from hangman.shell.forms import honest_games, list_languages
from hangman.shell.page import dom
from hangman.shell.page.browser import Element
from hangman.shell.page.dom import by_id
from hangman.storage.challenges import keep_challenge
from hangman.translation import tr
from hangman.variants.setup import Setup, allowance_for
from hangman.variants.table import GAMES


@action("challenge")
def show(app: App, _: Element, word: str = "", language: str = "") -> None:
    """Show the dialog with this word or none, and never one that the last player left in it."""
    _forget_word()
    form = by_id("challenge-form")
    offer_rules(form)
    dom.fill(dom.field(form, "language"), list_languages(language or app.dictionary.code))
    dom.field(form, "word").value, form.dataset.isLanguageChosen = word, language
    dom.show_dialog("challenge")


@action("suggest-language")
def suggest_language(app: App, field: Element) -> None:
    """Follow the word's letters to a likely language, until the player picks one."""
    if field.name == "language":
        field.form.dataset.isLanguageChosen = "yes"
    elif field.name == "word" and not field.form.dataset.isLanguageChosen:
        dom.field(field.form, "language").value = likely_language(
            [field.value], app.dictionary.code
        )


@action("revise-rules")
def revise_rules(app: App, changed: Element) -> None:
    """Offer the number of misses only under the plain rules."""
    if changed.name == "game":
        misses = dom.field(changed.form, "misses")
        fixed = GAMES[changed.value].rules.guesses
        misses.disabled, misses.value = bool(fixed), fixed or misses.defaultValue


@action("make-challenge")
async def make(app: App, _: Element) -> None:
    """Turn the word into a link."""
    values = dom.form_values(by_id("challenge-form"))
    if reason := why_unfit(entry := entry_in(values), values["language"]):
        dom.feedback(reason)
        return
    own = await dom.with_progress(packing([entry]))
    _forget_word()
    # The seed makes this a new game, even if the same word was set here before.
    setup = chosen_rules(values)._replace(seed=app.device.fresh_seed())
    lang = "" if values["language"] == ENGLISH else values["language"]
    link = ChallengeLink(setup=setup, secrets_id=own.id, data=own.data, lang=lang)
    keep_challenge(app.store, link, replace(own, language=lang), app.device.now())
    share.show(app, link)


def entry_in(values: dict[str, str]) -> Entry:
    """Read the word and the clue from a form."""
    return Entry(tidy(values["word"]), tidy(values["clue"]))


def why_unfit(entry: Entry, language: str) -> str:
    """Say why one player cannot set this for another, or return "" if they can."""
    if reason := language_named(language).why_unplayable(entry.word):
        return tr("That cannot be played: {reason}.", reason=reason)
    # Extra keys for this one word would give it away.
    if language == ENGLISH and set(UNNAMED.letters_of(entry.word)) - set(LATIN):
        return tr("English has no keys for some of these letters. Choose the word’s language.")
    is_long = len(entry.clue) > LONGEST_CLUE
    return tr("The clue is longer than {n} characters.", n=LONGEST_CLUE) * is_long


def _forget_word() -> None:
    """Empty the word and the clue, keeping the rules."""
    for name in ("word", "clue"):
        dom.field(by_id("challenge-form"), name).value = ""


def offer_rules(form: Element) -> None:
    """Fill a form's choice of rules from the table of games, keeping what was chosen."""
    select = dom.field(form, "game")
    dom.fill(select, honest_games(select.value or "plain"))


def chosen_rules(values: dict[str, str]) -> Setup:
    """Read the rules and the misses from a form."""
    misses = dom.number_in(values, "misses")
    return Setup(values["game"], misses=allowance_for(values["game"], misses))
