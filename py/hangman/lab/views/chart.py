"""A bar chart with a group of bars for each word length, and a bar for each player."""

from collections.abc import Iterator, Mapping, Sequence

from hangman.lab.views.names import decimal
from hangman.shell.templates import Html, html

# Heights are pixels and widths are percentages, so that the text keeps its size on any screen.
_BASELINE = 110
_TALLEST = 94
_GROUP_FILLED = 0.88
_BAR_FILLED = 0.84


def chart(title: str, groups: Mapping[int, Sequence[float]], top: float) -> Html:
    """Draw a chart under its title. A bar of the value `top` is full height."""
    return html(
        '<h3>{title}</h3><svg class="chart" role="img" aria-label="{title}">{marks}'
        '<line x1="0" x2="100%" y1="{baseline}" y2="{baseline}" /></svg>',
        title=title,
        marks=list(_marks(groups, top)),
        baseline=_BASELINE,
    )


def legend(names: Sequence[str]) -> Html:
    """Draw the key to the bars."""
    item = (
        '<li><svg width="12" height="12" aria-hidden="true">'
        '<rect class="entrant-{place}" x="1" y="1" width="10" height="10" /></svg> {name}</li>'
    )
    items = [html(item, place=place, name=name) for place, name in enumerate(names)]
    return html('<ul class="legend">{items}</ul>', items=items)


def _marks(groups: Mapping[int, Sequence[float]], top: float) -> Iterator[Html]:
    """Yield each group's label and bars."""
    group_width = 100 / len(groups)
    for number, (length, values) in enumerate(groups.items()):
        middle, slot = (number + 0.5) * group_width, group_width * _GROUP_FILLED / len(values)
        label = '<text class="length" x="{x}%" y="{y}">{length}</text>'
        yield html(label, x=round(middle, 2), y=_BASELINE + 16, length=length)
        for place, value in enumerate(values):
            centre = middle + (place - (len(values) - 1) / 2) * slot
            height = round(_TALLEST * value / top) if top else 0
            yield html(
                '<rect class="entrant-{place}" x="{left}%" width="{width}%" y="{y}" '
                'height="{height}" /><text x="{centre}%" y="{y}" dy="-4">{value}</text>',
                place=place,
                left=round(centre - slot * _BAR_FILLED / 2, 2),
                width=round(slot * _BAR_FILLED, 2),
                y=_BASELINE - height,
                height=height,
                centre=round(centre, 2),
                value=decimal(value),
            )
