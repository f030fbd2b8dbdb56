"""The teacher's page. An address names a place, and a function gives that place's `View`."""

from collections import Counter
from collections.abc import Callable, Iterable
from contextlib import suppress
from functools import cache
from typing import TypeVar
from urllib.parse import unquote

from hangman.links.fields import pairs, unwrapped
from hangman.links.table import class_named, link_in, mode_of, module_in
from hangman.shell.app import App
from hangman.shell.page import dom
from hangman.shell.page.browser import BrowserError, Element, document, to_js, window
from hangman.shell.problems import Problem
from hangman.shell.templates import html, join
from hangman.teach import view
from hangman.teach.undo import Bin
from hangman.translation import spoken_in, tr

PLACES = {
    "lists": "teach.lists.page:lists",
    "list": "teach.lists.page:one_list",
    "project": "teach.lists.page:projector",
    "topics": "teach.lists.page:topics",
    "copy": "teach.lists.page:from_a_colleague",
    "edit": "teach.lists.editor:editor",
    "homework": "teach.homework.results_page:all_homework",
    "results": "teach.homework.results_page:one_homework",
    "classes": "teach.classes.page:classes",
    "class": "teach.classes.page:one_class",
    "names": "teach.classes.page:names",
    "new-class": "teach.classes.page:new_class",
    "pupil": "teach.classes.page:one_pupil",
}
"""In #teach=list/ID, the function for "list" gets the app, ID and "". It loads when needed."""

T = TypeVar("T")

deleted = Bin()
wishes: dict[str, str] = {}
"""What each search box and filter holds. Like the pages turned to, it outlasts Back."""
_pages = Counter[tuple[str, str]]()
_news: list[str] = []
_draws = 0


def here(app: App) -> tuple[str, str, str]:
    """Return the place in the address and its two arguments. Outside Teach, the place is ""."""
    fragment = link_in(*app.device.address())
    if mode_of(fragment).action != "open-teach":
        return "", "", ""
    path = unquote(dict(pairs(unwrapped(fragment)))["teach"]).lower() or view.LISTS
    name, first, second, *_ = *path.split("/"), "", ""
    return name, first, second


def go(app: App, place: str, news: str = "", *, is_new_step: bool = True) -> None:
    """Open a place, and say something there. Back skips a place that this one replaces."""
    _news[:] = [news]
    dom.close_dialog()
    app.device.set_address(view.address(place), is_new_step=is_new_step)
    app.follow_address()


def rename(app: App, place: str) -> None:
    """Give the page on show another address, and leave its scroll and its focus as they are."""
    app.device.set_address(view.address(place))


async def draw(app: App, news: str = "", *, is_new: bool = False) -> None:
    """Draw the place in the address as it now is, unless a later drawing overtakes this one."""
    global _draws
    _draws += 1
    _news[:] = [news] if news else _news  # The drawing that overtakes this one then says it.
    turn, place, shown = _draws, here(app), None
    if maker := PLACES.get(place[0]):
        await app.device.load(module_in(maker))
        shown = await class_named(maker)(app, *place[1:])
    if turn != _draws or here(app) != place or not place[0]:
        return
    is_first, is_new = app.is_arriving, is_new or document.body.dataset.state != "teach"
    _put(app, shown := shown or view.nothing_here())
    if is_new:
        window.scrollTo(0, 0)
    if _news or is_new:
        document.querySelector(".toast .feedback").innerHTML = join(_news)
        _news.clear()
    if (is_new and not is_first) or not (is_first or app.canvas.has_focus("body *")):
        document.getElementById("place-title").focus(to_js({"preventScroll": True}))
    if is_new and shown.opened:
        shown.opened()


def redraw(app: App, news: str = "") -> None:
    """Draw in a moment. If the action itself were async, the next could cancel what it stores."""
    app.tasks.restart("workspace", draw(app, news))


def give_up(app: App, problem: Problem) -> None:
    """Show a problem in place of the page that is being made."""
    global _draws
    _draws += 1
    app.fail(problem)


def typed_in(selector: str) -> str:
    """Return what a field of the page holds."""
    return str(document.querySelector(selector).value)


def value_of(field: Element) -> str:
    """Return a field's value, as a form would send it."""
    return "" if field.type == "checkbox" and not field.checked else str(field.value)


def page_at(app: App, pager: str) -> int:
    """Return the page that a pager of this place has been turned to."""
    return _pages["/".join(here(app)), pager]


def turn_to(app: App, pager: str, page: int) -> None:
    """Turn a pager of this place."""
    _pages["/".join(here(app)), pager] = page


def collated(items: Iterable[T], name: Callable[[T], str] = str) -> list[T]:
    """Sort as the page's language does, with week 2 before week 10."""
    items = list(items)
    names = to_js(list(set(map(name, items)))).sort(_collator().compare).to_py()
    places = {text: place for place, text in enumerate(names)}
    return sorted(items, key=lambda item: places.get(name(item), 0))


def say_deleted(title: str) -> str:
    """Say that something has gone, beside the way to bring it back."""
    said = html(tr("“{title}” is deleted."), title=view.users_text(title))
    return html("{said} {undo}", said=said, undo=view.button("undo-delete", tr("Undo")))


def ask_to_keep(app: App) -> None:
    """Ask the browser not to forget this site's storage."""

    async def ask() -> None:
        """Plain HTTP has no such request."""
        with suppress(AttributeError, BrowserError):
            await window.navigator.storage.persist()

    app.tasks.restart("persist", ask())


def _put(app: App, shown: view.View) -> None:
    """Put a view on the page."""
    tabs = (view.LISTS, view.HOMEWORK, view.CLASSES)
    parts = {"#place-about": shown.about, **shown.parts}
    app.show_page(
        "teach",
        {
            "head title": " · ".join((shown.title, tr("Teach"))),
            "#workspace": view.frame(),
            **{f"#workspace #tab-{tab}@aria-current": tab == shown.tab and "true" for tab in tabs},
            "#workspace #undo-place": view.undo_button(deleted.latest),
            "#workspace #place": view.page(shown),
            **{f"#workspace #place {part}": value for part, value in parts.items()},
        },
    )
    for field in document.querySelectorAll("#place [name]"):
        if field.name in shown.values:
            _set(field, shown.values[field.name])


def _set(field: Element, value: object) -> None:
    """Give a field its value, unless someone is typing in it."""
    if field.type in ("radio", "checkbox"):
        field.checked = value is True or value == field.value
    elif field.tagName == "SELECT" or field != document.activeElement:
        field.value = value


@cache
def _collator() -> Element:
    """Return the browser's way to compare names."""
    return window.Intl.Collator.new(spoken_in(), to_js({"numeric": True}))
