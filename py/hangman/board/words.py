"""Lists of words and of families, a page at a time."""

from collections.abc import Sequence
from itertools import chain, islice, repeat
from math import ceil

from hangman.engine.candidates import Candidates, Family
from hangman.shell.paging import page_of, pager
from hangman.shell.templates import NOTHING, Html, html, join
from hangman.shell.wording import spoken
from hangman.translation import number, tr


def word_list(
    action: str,
    page: int,
    likely: Candidates,
    rare: Sequence[str] = (),
    ruled_out: Candidates | tuple[()] = (),
) -> Html:
    """Draw a page of the likely words, followed by any rare ones and any that a miss rules out."""
    total = len(likely) + len(rare) + len(ruled_out)
    shown = page_of(page, total)
    struck = '<li class="ruled-out"><s>{word}</s><span class="visually-hidden"> {note}</span></li> '
    items = chain(
        zip(repeat("<li>{word}</li> "), likely),
        zip(repeat('<li class="rare">{word}</li> '), rare),
        zip(repeat(struck), ruled_out),
    )
    note = tr("(ruled out)")
    return html(
        '<ul class="word-list" translate="no">{items}</ul>{pager}',
        items=[html(item, word=w, note=note) for item, w in islice(items, shown.start, shown.stop)],
        pager=pager(action, page, total),
    )


def pattern_code(pattern: str) -> Html:
    """Draw a pattern as text, which a screen reader spells out."""
    template = '<code role="img" aria-label="{spoken}" translate="no">{pattern}</code>'
    return html(template, spoken=spoken(pattern), pattern=pattern)


def family_bars(families: Sequence[Family], kept: str, *, with_hooks: bool) -> Html:
    """Draw each family as a labelled bar, largest first, and mark the one that was kept."""
    largest = max(len(family.words) for family in families)
    hook = Html(' data-testid="family"') if with_hooks else NOTHING
    return html(
        '<ol class="families">{rows}</ol>',
        rows=join(
            _family_bar(family, family.pattern == kept, largest, hook) for family in families
        ),
    )


def _family_bar(family: Family, is_kept: bool, largest: int, hook: Html) -> Html:
    """Draw one family. There can be a hundred, so its parts are kept few."""
    size = len(family.words)
    return html(
        '<li{hook} data-pattern="{pattern}" data-count="{size}" data-kept="{kept}">'
        "{code}"
        '<svg aria-hidden="true"><rect width="{width}%" height="100%" rx="3"/></svg>'
        "<b>{label}</b></li>",
        hook=hook,
        pattern=family.pattern,
        size=size,
        kept="true" if is_kept else "false",
        code=pattern_code(family.pattern),
        width=ceil(100 * size / largest),
        label=tr("{n} kept", n=number(size)) if is_kept else number(size),
    )
