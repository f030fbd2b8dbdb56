"""The word book's pages, and the buttons that lead to it and to practice."""

from collections.abc import Sequence

from hangman.board.pictures import illustrated
from hangman.engine.languages import NAMES
from hangman.play.book.cards import Card
from hangman.play.book.link import MOST_AT_ONCE
from hangman.play.book.schedule import BookWord, due_words
from hangman.shell.forms import options
from hangman.shell.paging import pager
from hangman.shell.templates import NOTHING, Html, aside, html, icon
from hangman.shell.wording import word_count
from hangman.translation import plural, spoken_in, tr

WORDS_ON_A_PAGE = 30


def ways_in(book: Sequence[BookWord]) -> Html:
    """Draw Today's row: practice, if any is due, and the book."""
    due = due_words(book)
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


def head(languages: Sequence[str], language: str, words: Sequence[BookWord]) -> Html:
    """Draw the choice of language, the count, and what can be done with the words."""
    select = html(
        """<select id="book-language" data-change="book-language" aria-label="{label}">{all}
        </select>""",
        label=tr("Language of the words"),
        all=options({code: _name(code) for code in languages}, language),
    )
    return html(
        """<div class="book-head">{language}<span>{count}</span>
          <button type="button" data-action="export-words">{export}</button>
        </div>{practice}{coming}""",
        language=select if len(languages) > 1 else html("<b>{name}</b>", name=_name(language)),
        count=word_count(len(words)),
        export=tr("Export for Anki"),
        practice=_practise("book", language, sum(word.is_due for word in words)),
        coming=aside(_coming(words)),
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
          <p><b lang="{code}" translate="no">{word}</b> {tag}
          <span dir="auto">{meaning}</span></p>{say}</li>""",
        picture=illustrated(card.picture),
        code=word.language,
        word=card.headword,
        tag=_tag(word),
        meaning=illustrated(card.meaning),
        say=say if has_voice else NOTHING,
    )


def _tag(word: BookWord) -> Html:
    """Say when a word comes back, if it does."""
    if word.wait is None:
        return NOTHING
    if word.is_due:
        return html('<small class="due">{text}</small>', text=tr("to practise"))
    return html("<small>{text}</small>", text=_when(word.wait))


def _coming(words: Sequence[BookWord]) -> str:
    """Say when the next words are due, after any that are now."""
    if waits := [word.wait for word in words if word.wait]:
        n, when = waits.count(min(waits)), _when(min(waits))
        return plural("{n} word comes back {when}.", "{n} words come back {when}.", n, when=when)
    return "" if any(word.is_due for word in words) else tr("You have missed none of these words.")


def _when(days: int) -> str:
    """Name a day to come."""
    return tr("tomorrow") if days == 1 else tr("in {n} days", n=days)


def _practise(home: str, language: str, due: int, *, is_named: bool = False) -> Html:
    """Draw the button that starts a round of practice."""
    label = plural("Practise {n} word", "Practise {n} words", due) if due else tr("Practise anyway")
    if due > MOST_AT_ONCE:
        label = tr("Practise {n} of {total} words", n=MOST_AT_ONCE, total=due)
    return html(
        """<button type="button" class="{kind}" id="{home}-practise-{code}" data-action="practise"
          data-value="{code}">{label}{name}</button>""",
        kind="primary" if due else "",
        home=home,
        code=language,
        label=label,
        name=html(" <small>{name}</small>", name=_name(language)) if is_named else NOTHING,
    )


def _name(language: str) -> str:
    """Name a language."""
    return NAMES.get(language) or tr("Another language")
