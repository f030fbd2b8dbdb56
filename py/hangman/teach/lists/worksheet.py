"""A list on paper: clues and blanks, and the answers on a page of their own."""

from collections.abc import Sequence

from hangman.engine import seeds
from hangman.engine.language import Language
from hangman.engine.letters import GAP
from hangman.lists.entries import Entry
from hangman.shell.templates import Html, aside, html, join
from hangman.teach.view import users_text
from hangman.translation import number, tr

MOST_WORDS = 300


def worksheet(title: str, entries: Sequence[Entry], language: Language) -> Html:
    """Draw the sheet. A word with no clue gets its own letters, mixed up."""
    shown = entries[:MOST_WORDS]
    cut = tr("These are the first {n} words of the list.", n=number(MOST_WORDS))
    question = '<li><p dir="auto">{clue}</p><p class="blanks">{blanks}</p></li>'
    return html(
        """<section><h1>{title}</h1><p class="pupil">{name}</p>{cut}<ol>{questions}</ol></section>
        <section class="answers"><h1>{key}</h1><ol>{answers}</ol></section>""",
        title=users_text(title),
        name=tr("Name:"),
        cut=aside(cut if len(shown) < len(entries) else ""),
        questions=[
            html(question, clue=clue or _mixed_up(word, language), blanks=_blanks(word, language))
            for word, clue in shown
        ],
        key=html(tr("Answers: {title}"), title=users_text(title)),
        answers=[html("<li>{word}</li>", word=users_text(word)) for word, _ in shown],
    )


def _blanks(word: str, language: Language) -> Html:
    """Draw a line for each letter. Spaces and punctuation show, as on the board."""
    return join(
        Html("<i></i>") if cell == GAP else html("<span>{cell}</span>", cell=cell)
        for cell in language.reveal(language.fold(word))
    )


def _mixed_up(word: str, language: Language) -> str:
    """Give a word's letters in another order, if they have one."""
    letters = [cell for cell in language.cells(word) if language.fold(cell) in language.letters]
    mixed = list(seeds.dealt(letters, word))
    mixed = mixed[1:] + mixed[:1] if mixed == letters else mixed
    return tr("Put these letters in order: {letters}", letters=" ".join(mixed))
