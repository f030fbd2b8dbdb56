"""The word book's pages, and the buttons that lead to it and to practice."""

from collections.abc import Mapping, Sequence

from hangman.board.pictures import illustrated
from hangman.engine.languages import NAMES
from hangman.play.book.cards import Card
from hangman.play.book.schedule import BookWord
from hangman.shell.forms import options
from hangman.shell.paging import pager
from hangman.shell.templates import NOTHING, Html, aside, html, icon
from hangman.shell.wording import word_count
from hangman.translation import plural, spoken_in, tr

WORDS_ON_A_PAGE = 30


def ways_in(due: Mapping[str, Sequence[BookWord]]) -> Html:
    """Draw Today's row: practice, if any is due, and the book."""
    return html(
        """<div class="actions book-ways">{practice}
          <button type="button" id="today-book" data-action="word-book">{icon}{book}</button>
        </div>""",
        practice=[
            _practise("today", code, len(words), is_named=[*due] != [spoken_in()])
            for code, words in due.items()
        ],
        icon=icon("stories"),
        book=tr("Word book"),
    )


def empty() -> Html:
    """Say what the book will hold."""
    return html(
        """<p>{text}</p><div class="actions">
          <button type="button" class="primary" data-action="learn">{learn}</button></div>""",
        text=tr("Each word that you play goes in here. Those that you miss come back to practise."),
        learn=tr("Learn words"),
    )


def head(languages: Sequence[str], language: str, words: Sequence[BookWord], due: int) -> Html:
    """Draw the choice of language, the count, and what can be done with the words."""
    select = html(
        """<select id="book-language" data-change="book-language" aria-label="{label}">{all}
        </select>""",
        label=tr("Language of the words"),
        all=options({code: _name(code) for code in languages}, language),
    )
    has_waiting = any(word.due for word in words)
    return html(
        """<div class="book-head">{language}<span>{count}</span>
          <button type="button" data-action="export-words">{export}</button>
        </div>{practice}""",
        language=select if len(languages) > 1 else html("<b>{name}</b>", name=_name(language)),
        count=word_count(len(words)),
        export=tr("Export for Anki"),
        practice=_practise("book", language, due)
        if due
        else aside(
            tr("Words that you missed come back on Today, when they are due.") * has_waiting
        ),
    )


def page(
    words: Sequence[BookWord], cards: Sequence[Card], number: int, total: int, *, has_voice: bool
) -> Html:
    """Draw a page of words, and the way to the others."""
    return html(
        '<ul class="book">{rows}</ul>{pager}',
        rows=[_row(*pair, has_voice=has_voice) for pair in zip(words, cards, strict=True)],
        pager=pager("book-page", number, total, WORDS_ON_A_PAGE),
    )


def _row(word: BookWord, card: Card, *, has_voice: bool) -> Html:
    """Draw one word."""
    say = html(
        """<button type="button" class="tool" data-action="say-book-word" data-value="{word}"
          aria-label="{label}: {word}">{icon}</button>""",
        word=card.headword,
        label=tr("Say the word"),
        icon=icon("say"),
    )
    return html(
        """<li><span class="emoji" aria-hidden="true">{picture}</span>
          <p><b lang="{code}" translate="no">{word}</b> {missed}
          <span dir="auto">{meaning}</span></p>{say}</li>""",
        picture=illustrated(card.picture),
        code=word.language,
        word=card.headword,
        missed=html("<small>{text}</small>", text=tr("to practise")) if word.due else NOTHING,
        meaning=illustrated(card.meaning),
        say=say if has_voice else NOTHING,
    )


def _practise(home: str, language: str, size: int, *, is_named: bool = False) -> Html:
    """Draw the button that starts a round of practice."""
    label = plural("Practise {n} word", "Practise {n} words", size)
    return html(
        """<button type="button" class="primary" id="{home}-practise-{code}" data-action="practise"
          data-value="{code}">{label}{name}</button>""",
        home=home,
        code=language,
        label=label,
        name=html(" <small>{name}</small>", name=_name(language)) if is_named else NOTHING,
    )


def _name(language: str) -> str:
    """Name a language."""
    return NAMES.get(language) or tr("Another language")
