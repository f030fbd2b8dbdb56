"""Marks over time. It is laid out in percentages, so its text keeps its size at any width."""

from collections.abc import Sequence
from itertools import pairwise

from hangman.shell.templates import NOTHING, Html, html, join
from hangman.shell.wording import percent
from hangman.teach.homework.gradebook import Gradebook
from hangman.translation import short_date, tr

_MOST_DOTS = 45


def chart(books: Sequence[Gradebook], pupil: str = "") -> Html:
    """Draw the class's average on each piece of homework, and perhaps one pupil's marks."""
    books = [book for book in books if book.attempts]
    if len(books) < 2:
        return NOTHING
    averages = [book.average for book in books]
    lines = {"class-line" if pupil else "main-line": (tr("Class average"), averages)}
    if pupil:
        attempts = (book.by_pupil.get(pupil) for book in books)
        lines["main-line"] = (pupil, [attempt.share if attempt else None for attempt in attempts])
    grid = """<line class="grid" x1="0" x2="100%" y1="{y}" y2="{y}" />
      <text x="-10" y="{y}" dy="4">{label}</text>"""
    name, shares = lines["main-line"]
    said = ", ".join(percent(share) for share in shares[-_MOST_DOTS:] if share is not None)
    return html(
        """<figure class="trend"><svg role="img" aria-label="{name}: {said}">{grid}{lines}</svg>
          <figcaption><span>{first}</span><span>{last}</span><span>{key}</span></figcaption>
        </figure>""",
        name=name,
        said=said,
        grid=[html(grid, y=_down(share), label=percent(share)) for share in (0, 0.5, 1)],
        lines=[_line(style, books, shares) for style, (_, shares) in lines.items()],
        first=short_date(books[0].homework.set_on),
        last=short_date(books[-1].homework.set_on),
        key=[
            html('<bdi class="{style}">{name}</bdi>', style=s, name=n)
            for s, (n, _) in lines.items()
        ],
    )


def _line(style: str, books: Sequence[Gradebook], shares: Sequence[float | None]) -> Html:
    """Join the marks that there are."""
    points = [
        (
            f"{2 + 96 * n / (len(books) - 1):.1f}%",
            _down(share),
            f"{book.homework.title}: {percent(share)}",
        )
        for n, (book, share) in enumerate(zip(books, shares, strict=True))
        if share is not None
    ]
    line = '<line x1="{a[0]}" y1="{a[1]}" x2="{b[0]}" y2="{b[1]}" />'
    dot = '<circle cx="{x}" cy="{y}" r="4.5"><title>{title}</title></circle>'
    dots = (html(dot, x=x, y=y, title=title) for x, y, title in points)
    return html(
        '<g class="{style}">{lines}{dots}</g>',
        style=style,
        lines=Html("".join(line.format(a=a, b=b) for a, b in pairwise(points))),
        dots=join(dots) if len(points) <= _MOST_DOTS else NOTHING,
    )


def _down(share: float) -> str:
    """Return how far down a mark is."""
    return f"{100 - 100 * share:.1f}%"
