"""The Challenge a friend dialog."""

from hangman.engine.letters import why_unplayable
from hangman.engine.setup import GAMES, Setup, allowance_for
from hangman.links.link import Kind, Link
from hangman.links.packing import packing
from hangman.lists.entries import LONGEST_CLUE, Entry, tidy
from hangman.page import device, dom, tasks
from hangman.page.actions import action
from hangman.page.app import App
from hangman.page.browser import Element
from hangman.page.dialogs import share
from hangman.page.dom import by_id


@action("challenge")
def show(app: App, _: Element) -> None:
    """Show the dialog, without any word that the last player left in it."""
    _forget_word()
    dom.show_dialog("challenge")


@action("revise-rules")
def revise_rules(app: App, changed: Element) -> None:
    """Offer the number of misses only under the plain rules."""
    if changed.name == "game":
        misses = dom.field(changed.form, "misses")
        fixed = GAMES[changed.value].rules.guesses
        misses.disabled, misses.value = bool(fixed), fixed or misses.defaultValue


@action("make-challenge")
async def make(app: App, button: Element) -> None:
    """Turn the word into a link, to send or to play here."""
    values = dom.form_values(by_id("challenge-form"))
    entry = Entry(tidy(values["word"]), tidy(values["clue"]))
    if reason := why_unplayable(entry.word):
        dom.feedback(f"That cannot be played: {reason}.")
    elif len(entry.clue) > LONGEST_CLUE:
        dom.feedback(f"The clue is longer than {LONGEST_CLUE} characters.")
    else:
        own = await tasks.drive(packing([entry]))
        _forget_word()
        # The seed makes this a new game, even if the same word was set here before.
        setup = chosen_rules(values)._replace(seed=device.fresh_seed())
        link = Link(Kind.CHALLENGE, setup, secrets_id=own.id, data=own.data)
        if button.value == "here":
            app.go(link)
        else:
            share.show(link)


def _forget_word() -> None:
    """Empty the word and the clue, keeping the rules."""
    for name in ("word", "clue"):
        dom.field(by_id("challenge-form"), name).value = ""


def chosen_rules(values: dict[str, str]) -> Setup:
    """Read the rules and the misses from a form."""
    misses = int(float(values["misses"])) if "misses" in values else None
    return Setup(values["game"], misses=allowance_for(values["game"], misses))
