"""How a list was understood, and the choices that change it."""

from collections.abc import Iterable, Sequence

from hangman.lists.reader import EVERY_COLUMN, WHOLE_LINE, Reading
from hangman.lists.reading import Decoding
from hangman.shell.forms import options
from hangman.shell.paging import page_of, pager
from hangman.shell.templates import NOTHING, Html, html, join
from hangman.shell.wording import word_count
from hangman.translation import plural, tr, tr_as

_GIVEAWAYS_NAMED = 5


def verdict(reading: Reading) -> str:
    """Give the reader's doubt, or else count what was read. Warn of clues that give words away."""
    left_out = f", {_left_out(len(reading.skipped))}" if reading.skipped else ""
    outcome = reading.doubt or f"{word_count(len(reading.entries))}{left_out}."
    if not (count := len(reading.giveaways)):
        return outcome
    words = [reading.entries[place].word for place in reading.giveaways[:_GIVEAWAYS_NAMED]]
    warning = plural(
        "{n} clue has its own word in it: {words}.",
        "{n} clues have their own word in them: {words}.",
        count,
        words=", ".join(words + ["…"] * (count > len(words))),
    )
    return f"{outcome} {warning}"


def encodings(readings: Sequence[Decoding], chosen: str) -> Html:
    """Let the user say which reading of a file's letters is right, if there is a doubt."""
    choice = """<label class="check"><input type="radio" name="encoding" value="{name}"{checked} />
      <span dir="auto">{sample}</span></label>"""
    if not readings:
        return NOTHING
    return html(
        """<fieldset class="caution readings"><legend>{question}</legend>{choices}
          <p class="aside">{advice}</p></fieldset>""",
        question=tr("Which of these is spelt right?"),
        choices=[
            html(choice, name=name, checked=" checked" * (name == chosen), sample=sample)
            for name, sample in readings
        ],
        advice=tr("If none is, copy the words from the file and paste them in."),
    )


def choices(reading: Reading) -> Html:
    """Let the user say which column is which, and whether the first row names them."""
    return html(
        """{pickers}<div class="switches"><label class="check"><input type="checkbox"
          id="has-header" data-change="list-header"{checked} /> {header}</label>{swap}</div>""",
        pickers=_column_pickers(reading) if reading.column_names else NOTHING,
        checked=" checked" * reading.has_header,
        header=tr("First row is a header"),
        swap=html(
            '<button type="button" id="swap-columns" data-action="swap-columns">{label}</button>',
            label=tr("Swap word and clue"),
        )
        if reading.columns.clue is not None
        else NOTHING,
    )


def preview(reading: Reading, language: str, entries_page: int, skipped_page: int) -> Html:
    """Show the rows left out, then the words and clues as understood."""
    entries, skipped, giveaways = reading.entries, reading.skipped, set(reading.giveaways)
    left_out = _table(
        _left_out(len(skipped)),
        (tr("Line"), tr("Text"), tr("Reason")),
        skipped[page_of(skipped_page, len(skipped))],
        pager("skipped-page", skipped_page, len(skipped)),
    )
    shown = page_of(entries_page, len(entries))
    understood = _table(
        word_count(len(entries)),
        (tr_as("column", "Word"), tr("Clue")),
        [
            (
                html('<span lang="{language}">{word}</span>', language=language, word=word),
                html("<mark>{clue}</mark>", clue=clue) if place in giveaways else clue,
            )
            for place, (word, clue) in enumerate(entries[shown], shown.start)
        ],
        pager("entries-page", entries_page, len(entries)),
    )
    return join([left_out if skipped else NOTHING, understood])


def _left_out(size: int) -> str:
    """Count the rows that gave no word."""
    return plural("{n} row left out", "{n} rows left out", size)


def _column_pickers(reading: Reading) -> Html:
    """Draw a picker for the words' column and one for the clues'."""
    columns = {str(n): f"{n + 1}: {name[:30]}" for n, name in enumerate(reading.column_names)}
    other_shapes = {str(EVERY_COLUMN): tr("Every column"), str(WHOLE_LINE): tr("The whole line")}
    clue = reading.columns.clue
    return html(
        """<label>{in_words} <select id="word-column">{words}</select></label>
        <label>{in_clues} <select id="clue-column">{clues}</select></label>""",
        in_words=tr("Words are in"),
        in_clues=tr("Clues are in"),
        words=options(columns | other_shapes, str(reading.columns.word)),
        clues=options({"": tr("No clues")} | columns, "" if clue is None else str(clue)),
    )


def _table(
    title: str, headers: Sequence[str], rows: Iterable[Sequence[object]], more: Html
) -> Html:
    """Draw a titled table above its pager."""
    cell = '<td dir="auto">{text}</td>'
    return html(
        "<h3>{title}</h3><table><thead><tr>{head}</tr></thead><tbody>{body}</tbody></table>{more}",
        title=title,
        head=[html('<th scope="col">{name}</th>', name=name) for name in headers],
        body=[
            html("<tr>{cells}</tr>", cells=[html(cell, text=text) for text in row]) for row in rows
        ],
        more=more,
    )
