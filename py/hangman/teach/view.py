"""The workspace's frame, and the pieces that its pages share."""

from collections.abc import Callable, Iterable, Mapping, Sequence
from types import MappingProxyType
from typing import NamedTuple

from hangman.shell.paging import page_of, pager
from hangman.shell.templates import NOTHING, Html, html, icon, join
from hangman.shell.wording import percent
from hangman.translation import number, tr

LISTS, HOMEWORK, CLASSES = "lists", "homework", "classes"
ROWS_ON_A_PAGE = 20
HIGH, MIDDLE = 0.8, 0.5
"""The shares of words right from which a mark is green, and yellow."""


class View(NamedTuple):
    """A page of the workspace.

    A change to `body` draws it anew, with its fields and folds. So whatever changes while someone
    is at the page is in `parts` and `values`, and takes nothing from under their hands.
    """

    tab: str
    title: str
    body: Html
    about: str = ""
    actions: Html = NOTHING
    parent: tuple[str, str] | None = None
    """The place that this one is within, and its name."""
    parts: Mapping[str, object] = MappingProxyType({})
    """A drawing of places inside the body."""
    values: Mapping[str, object] = MappingProxyType({})
    """What the body's fields hold, by name."""
    opened: Callable[[], None] | None = None
    """Runs when the page has first been drawn."""


def frame() -> Html:
    """Draw what every page has around it."""
    tab = '<a id="tab-{name}" href="#{address}">{icon}<span>{label}</span></a>'
    tabs = [
        (LISTS, "word", tr("Lists")),
        (HOMEWORK, "inbox", tr("Homework")),
        (CLASSES, "players", tr("Classes")),
    ]
    return html(
        """<nav class="tabs" aria-label="{teach}">{tabs}</nav><div id="place"></div>
        <div class="keepsafe"><div id="undo-place"></div>
          <p class="caution unsaved">{unsaved}</p><p class="aside">{note}</p>{export}</div>
        <div class="toast"><p class="feedback" role="status"></p>
          <button type="button" class="close" data-action="clear-feedback"
            aria-label="{close}">×</button></div>""",
        teach=tr("Teach"),
        tabs=[
            html(tab, name=name, address=address(name), icon=icon(symbol), label=label)
            for name, symbol, label in tabs
        ],
        unsaved=tr(
            "This browser is not keeping your latest work. Download a copy before you close it."
        ),
        note=tr("All this is kept only in this browser, which may forget it."),
        export=button("export", tr("Download a copy of everything"), style="link"),
        close=tr("Close"),
    )


def page(view: View) -> Html:
    """Draw a page's heading above its body."""
    up = view.parent and link(
        view.parent[0], html("‹ {name}", name=users_text(view.parent[1])), "up"
    )
    return html(
        """<div class="page-head"><div>{up}<h2 id="place-title" tabindex="-1">{title}</h2>
          <p id="place-about"></p></div><div class="tools">{actions}</div></div>{body}""",
        up=up or NOTHING,
        title=users_text(view.title),
        actions=view.actions,
        body=view.body,
    )


def nothing_here() -> View:
    """Say that an address names nothing on this device."""
    text = tr("It may have been deleted, or made on another device.")
    return View(LISTS, tr("That is not here"), paragraph(text), parent=(LISTS, tr("Lists")))


def address(place: str) -> str:
    """Return what follows the # for a place."""
    return "teach" if place == LISTS else f"teach={place}"


def link(place: str, label: str, style: str = "", symbol: str = "") -> Html:
    """Draw a link to a place."""
    return html(
        '<a class="{style}" href="#{address}">{icon}{label}</a>',
        style=style,
        address=address(place),
        icon=symbol and icon(symbol),
        label=label,
    )


def button(
    action: str, label: str, value: str = "", style: str = "", symbol: str = "", about: str = ""
) -> Html:
    """Draw a button. One of many alike is told apart by the element with the id `about`."""
    return html(
        """<button type="button" class="{style}" data-action="{action}" data-value="{value}"{about}
          data-once>{icon}{label}</button>""",
        style=style,
        action=action,
        value=value,
        about=about and html(' aria-describedby="{about}"', about=about),
        icon=symbol and icon(symbol),
        label=label,
    )


def undo_button(deleted: str) -> Html:
    """Offer to bring back what was deleted last, if anything was."""
    label = html(tr("Undo: bring back “{title}”"), title=users_text(deleted))
    return button("undo-delete", html("<span>{label}</span>", label=label)) if deleted else NOTHING


def users_text(text: str) -> Html:
    """Set a user's text apart, so that it runs in its own direction and moves nothing near it."""
    return html('<bdi dir="auto">{text}</bdi>', text=text)


def paragraph(text: str, style: str = "") -> Html:
    """Draw a paragraph, or nothing for no text."""
    return html('<p class="{style}">{text}</p>', style=style, text=text) if text else NOTHING


def facts(*parts: str) -> Html:
    """Put short facts in a line, leaving out the empty ones."""
    return Html(" · ".join(join([each]) for each in parts if each))


def card(title: str, *content: Html, style: str = "") -> Html:
    """Draw a titled part of a page."""
    template = '<section class="card {style}"><h3>{title}</h3>{content}</section>'
    return html(template, style=style, title=title, content=list(content))


def fold(title: str, *content: Html, style: str = "") -> Html:
    """Draw a part that is closed until someone wants it."""
    template = """<details class="{style}"><summary>{title}</summary>
      <div class="folded">{content}</div></details>"""
    return html(template, style=style, title=title, content=list(content))


def tools(*controls: Html) -> Html:
    """Draw a row of buttons."""
    return html('<div class="tools">{controls}</div>', controls=list(controls))


def part(name: str) -> Html:
    """Draw the place for a part."""
    return html('<div class="part" id="{name}"></div>', name=name)


def search_box(name: str, label: str) -> Html:
    """Draw a field that narrows the page as it is typed in."""
    template = """<input class="search" name="{name}" dir="auto" inputmode="search"
      autocomplete="off" aria-label="{label}" placeholder="{label}" data-input="narrow" />"""
    return html(template, name=name, label=label)


def paged(action: str, place: int, rows: Iterable[Html], total: int) -> Html:
    """Draw a page of rows, which `rows_at` has chosen, above their pager."""
    if not total:
        return paragraph(tr("Nothing matches that."), "empty")
    more = pager(action, place, total, ROWS_ON_A_PAGE)
    return html('<ul class="shelf">{rows}</ul>{more}', rows=list(rows), more=more)


def rows_at(place: int, total: int) -> slice:
    """Return which rows are on a page."""
    return page_of(place, total, ROWS_ON_A_PAGE)


def table(name: str, label: str, headers: Sequence[str], rows: Iterable[Html]) -> Html:
    """Draw a table that may scroll sideways."""
    return html(
        """<div class="scroller" id="{name}" tabindex="0" role="group" aria-label="{label}">
          <table><thead><tr>{head}</tr></thead><tbody>{rows}</tbody></table></div>""",
        name=name,
        label=label,
        head=[html('<th scope="col">{text}</th>', text=text) for text in headers],
        rows=list(rows),
    )


def row(head: str, *cells: object) -> Html:
    """Draw a row of a table."""
    data = Html("".join(f"<td>{join([cell])}</td>" for cell in cells))
    return html('<tr><th scope="row">{head}</th>{data}</tr>', head=head, data=data)


def band(share: float) -> str:
    """Name the colour of a mark."""
    share = round(share, 2)  # As it is written.
    return "high" if share >= HIGH else "middle" if share >= MIDDLE else "low"


def mark(share: float | None, label: str = "") -> Html:
    """Draw a mark in its colour, by default as a percentage, or a dash for none."""
    if share is None:
        template = '<span class="mark" role="img" aria-label="{said}">–</span>'
        return html(template, said=tr("not handed in"))
    template = '<span class="mark {band}">{label}</span>'
    return html(template, band=band(share), label=label or percent(share))


def some_of(some: int, total: int) -> str:
    """Say how many out of how many."""
    return tr("{some} of {n}", some=number(some), n=number(total))
