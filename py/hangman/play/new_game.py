"""The form for the courses' games, which the lab opens in testing mode."""

from hangman.engine.shipped import BY_LANGUAGE, Dictionary
from hangman.engine.wordlist import WordList
from hangman.links.link import Link
from hangman.links.modes.seeded import SeededLink
from hangman.shell.actions import action
from hangman.shell.app import App
from hangman.shell.forms import game_choices, options, shipped_languages
from hangman.shell.page import dom
from hangman.shell.page.browser import Element
from hangman.shell.page.dom import by_id
from hangman.shell.tasks import drive
from hangman.translation import plural, tr
from hangman.variants.allowance import allowance_steps
from hangman.variants.setup import CHEATER_LENGTH, POOLS, Setup, SetupError, allowance_for, settle
from hangman.variants.table import GAMES

# What the player asked for. A cheater needs a length and the whole list, so the form may show
# something else for a while, and goes back to these for an honest game.
_wanted = {"words": "everyday", "length": "", "misses": ""}


@action("watch-cheat")
async def show_for_testing(app: App, button: Element) -> None:
    """Show the dialog for a game that shows its secret."""
    await show(app, button, testing=True)


@action("new-game")
async def show(app: App, _: Element, list_id: str = "", *, testing: bool = False) -> None:
    """Show the dialog, set to the game on screen or to one of the user's lists."""
    link: Link = SeededLink(list_id=app.dictionary.id)
    setup = Setup("smarty" if testing else "hints")
    screen = app.screen
    current = screen and screen.link.form_setup(screen.sources)
    # Someone who came to watch the cheat should not be offered the honest game that they left.
    if screen and current and (screen.link.testing or not testing or _cheats(current)):
        link, setup = screen.link, current
    opponent = GAMES[setup.game].opponent
    pool = Setup().pool if opponent.cheats else setup.pool
    is_default_length = opponent.cheats and setup.length == CHEATER_LENGTH
    length = "" if is_default_length else str(setup.length or "")
    _wanted.update(words=list_id or link.own_list_id or pool, length=length, misses="")
    sources = {"everyday": tr("Everyday"), "any": tr("Any word")}
    sources |= {stored.id: stored.title for stored in app.library.listed()}
    if _wanted["words"] not in sources:
        _wanted["words"] = Setup().pool
    dom.fill(by_id("new-words"), options(sources, _wanted["words"]))
    dom.fill(by_id("new-games"), game_choices(setup.game))
    dom.fill(by_id("new-language"), shipped_languages((link.dictionary or app.dictionary).code))
    by_id("new-game-dialog").classList.toggle("testing", testing)
    by_id("new-secret").value = ""
    by_id("new-misses").value = allowance_for(setup.game, setup.misses)
    words = await _revise_fields(app)
    dom.show_dialog("new-game")
    app.tasks.restart("suggestion", _suggest_misses(words, fill_in=setup.misses is None))


@action("revise-game")
def revise(app: App, changed: Element) -> None:
    """Fit the other fields to the one that changed."""
    if changed.name in ("words", "length"):
        _wanted[changed.name] = changed.value
    if changed.name == "secret":
        by_id("new-length").disabled = bool(changed.value.strip())
    if changed.name in ("game", "words", "length", "language"):
        app.tasks.restart("suggestion", _refit(app))


@action("choose-misses")
def choose_misses(app: App, field: Element) -> None:
    """Note that the player has set the misses, so that no suggestion replaces them."""
    _wanted["misses"] = field.value


@action("start-game")
async def start(app: App, _: Element) -> None:
    """Start the game that the form describes."""
    values = dom.form_values(by_id("new-game-form"))
    source, secret = values["words"], values.get("secret", "").strip()
    setup = Setup(
        game=values["game"],
        seed=app.device.fresh_seed(),
        length=None if secret else dom.number_in(values, "length"),
        secret=secret or None,
        misses=dom.number_in(values, "misses"),
        pool=source if source in POOLS else "any",
    )
    stored = None if source in POOLS else app.library.get(source)
    with dom.explaining(SetupError):
        link = SeededLink(
            setup=settle(setup, await _chosen_words(app)),
            testing=by_id("new-game-dialog").classList.contains("testing"),
            keeps_length=bool(setup.length),
            list_id=stored.id if stored else _chosen_dictionary().id,
            lang=stored.language if stored else "",
            title=stored.title if stored else "",
        )
        app.go(link)


def _cheats(setup: Setup) -> bool:
    """Tell whether a game's opponent cheats."""
    return GAMES[setup.game].opponent.cheats


async def _refit(app: App) -> None:
    """Revise the fields, then suggest misses for them."""
    await _suggest_misses(await _revise_fields(app), fill_in=True)


async def _chosen_words(app: App) -> WordList:
    """Return the dictionary that is chosen in the form."""
    source = by_id("new-words").value
    own = None if source in POOLS else await dom.with_progress(app.library.opening(source))
    return own.words if own else await app.supplies.words(_chosen_dictionary())


def _chosen_dictionary() -> Dictionary:
    """Return the shipped dictionary of the form's language."""
    return BY_LANGUAGE[by_id("new-language").value]


async def _revise_fields(app: App) -> WordList:
    """Offer only the lengths that the list has, and misses only where the player sets them."""
    rules, opponent, *_ = GAMES[dom.form_values(by_id("new-game-form"))["game"]]
    source = by_id("new-words")
    source.options.item(0).disabled = opponent.cheats
    is_forced = opponent.cheats and _wanted["words"] == "everyday"
    source.value = "any" if is_forced else _wanted["words"]
    by_id("new-language").disabled = source.value not in POOLS
    secret = by_id("new-secret")
    secret.disabled = opponent.cheats
    secret.placeholder = tr("Not for a cheater") if opponent.cheats else ""
    if opponent.cheats:
        secret.value = ""
    by_id("new-length").disabled = bool(secret.value.strip())
    words = await _chosen_words(app)
    pool = words.everyday if source.value == "everyday" else words
    lengths = {str(length): plural("{n} letter", "{n} letters", length) for length in pool.lengths}
    usual, surprise = (
        (str(CHEATER_LENGTH), {}) if opponent.cheats else ("", {"": tr("Surprise me")})
    )
    chosen = _wanted["length"] if _wanted["length"] in lengths else usual
    dom.fill(by_id("new-length"), options(surprise | lengths, chosen))
    misses = by_id("new-misses")
    misses.disabled = bool(rules.guesses)
    misses.value = rules.guesses or _wanted["misses"] or misses.value
    return words


async def _suggest_misses(words: WordList, *, fill_in: bool) -> None:
    """Work out an allowance that fits, and fill it in unless the player has chosen one."""
    values, field = dom.form_values(by_id("new-game-form")), by_id("new-misses")
    note = by_id("new-suggestion")
    if field.disabled or not words.lengths:
        note.textContent = (
            tr("This game always has 6 guesses and 3 warnings.") if field.disabled else ""
        )
        return
    length = dom.number_in(values, "length")
    misses = await drive(allowance_steps(values["game"], words, length))
    note.textContent = tr("Suggested: {n} misses, enough for a very good player.", n=misses)
    if fill_in and not _wanted["misses"]:
        field.value = misses
