"""The Teach door: the ways in, and the teacher's lists."""

from collections.abc import Iterable, Sequence

from hangman.shell.templates import FEEDBACK, NOTHING, Html, aside, html, icon, join
from hangman.shell.wording import word_count
from hangman.storage.records import Save, StoredList
from hangman.translation import tr


def door(lists: Sequence[StoredList], unfinished: Save | None, deleted: str) -> Html:
    """Draw the ways in, and the lists. No word of a list shows, as the class may be watching."""
    ways = [
        (
            "teach-topics",
            "",
            "topics",
            tr("Start from a topic"),
            tr("Team game, homework or worksheet"),
        ),
        ("edit-list", "", "word", tr("New list"), tr("Paste your own words, or choose a file")),
        ("results", "", "inbox", tr("Results"), tr("Collect the homework that pupils hand in")),
    ]
    if unfinished:
        name = users_text(unfinished.parsed_link().name())
        ways.insert(0, ("resume", unfinished.link, "play", tr("Carry on the team game"), name))
    return html(
        '<div class="dialog-body"><div class="ways">{ways}</div>{feedback}{undo}{lists}</div>',
        ways=[_way(*way) for way in ways],
        feedback=FEEDBACK,
        undo=undo_button("restore-list", deleted),
        lists=_lists(lists) if lists else NOTHING,
    )


def users_text(text: str) -> Html:
    """Set a user's text apart, so that it runs in its own direction and moves nothing near it."""
    return html('<bdi dir="auto">{text}</bdi>', text=text)


def undo_button(action: str, deleted: str) -> Html:
    """Offer to bring back what was deleted last, if anything was."""
    template = (
        '<button type="button" id="{action}" data-action="{action}" data-once>{label}</button>'
    )
    label = html(tr("Undo: bring back “{title}”"), title=users_text(deleted))
    return html(template, action=action, label=label) if deleted else NOTHING


def _keep_a_copy() -> str:
    """Say why a list needs a copy."""
    return tr(
        "Lists and results are kept only in this browser, and it may forget them."
        " Safari does after seven days without a visit."
    )


def _way(action: str, value: str, symbol: str, title: str, note: str) -> Html:
    """Draw one way in."""
    return html(
        """<button type="button" data-action="{action}" data-value="{value}">
          {icon}
          <span><b>{title}</b> {note}</span></button>""",
        action=action,
        value=value,
        icon=icon(symbol),
        title=title,
        note=note,
    )


def _lists(lists: Sequence[StoredList]) -> Html:
    """Draw the lists, and the reminder to keep a copy."""
    button = """<button type="button" class="{style}" data-action="{action}" data-value="{id}"
      aria-describedby="name-{id}">{label}</button>"""
    row = '<li><p id="name-{id}"><b>{title}</b> <span class="aside">{size}</span></p>{buttons}</li>'
    actions = (
        ("primary", "use-list", tr("Use")),
        ("", "edit-list", tr("Edit")),
        ("", "delete-list", tr("Delete")),
    )
    rows = [
        html(
            row,
            id=stored.id,
            title=users_text(stored.title),
            size=word_count(stored.size),
            buttons=[
                html(button, style=style, action=action, id=stored.id, label=label)
                for style, action, label in actions
            ],
        )
        for stored in lists
    ]
    return html(
        '<h3>{title}</h3><div id="lists"><ul class="rows">{rows}</ul></div>{note}'
        '<div class="more">{copy}</div>',
        title=tr("Your lists"),
        rows=rows,
        note=aside(_keep_a_copy()),
        copy=lesser_actions([("export", tr("Download a copy of everything"))]),
    )


def lesser_actions(labelled: Iterable[tuple[str, str]]) -> Html:
    """Draw lesser actions."""
    template = '<button type="button" class="link" data-action="{action}">{label}</button>'
    return join(html(template, action=action, label=label) for action, label in labelled)
