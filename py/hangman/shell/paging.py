"""Long lists, a page at a time."""

from math import ceil

from hangman.shell.templates import NOTHING, Html, html
from hangman.translation import number, tr

PAGE_SIZE = 60


def page_of(page: int, total: int, size: int = PAGE_SIZE) -> slice:
    """Return which of `total` items are on a page. Pages wrap round, so no button is ever dead."""
    start = page % max(1, ceil(total / size)) * size
    return slice(start, min(total, start + size))


def pager(action: str, page: int, total: int, size: int = PAGE_SIZE) -> Html:
    """Draw buttons that send `action` the number of the page to show."""
    if total <= size:
        return NOTHING
    shown = page_of(page, total, size)
    return html(
        """<div class="pager">
          <button type="button" id="{action}-back" data-action="{action}" data-value="{back}"
            aria-label="{previous}" aria-describedby="{action}-place">‹</button>
          <span id="{action}-place">{place}</span>
          <button type="button" id="{action}-on" data-action="{action}" data-value="{on}"
            aria-label="{next}" aria-describedby="{action}-place">›</button>
        </div>""",
        action=action,
        back=page - 1,
        on=page + 1,
        previous=tr("Previous page"),
        next=tr("Next page"),
        place=tr(
            "{first}–{last} of {n}",
            first=number(shown.start + 1),
            last=number(shown.stop),
            n=number(total),
        ),
    )
