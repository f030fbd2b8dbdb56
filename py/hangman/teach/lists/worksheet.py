"""A list on paper: clues and blanks for pupils, and the answers as a print of their own."""

from itertools import islice

from hangman.board.pictures import illustrated
from hangman.engine import seeds
from hangman.engine.language import Language
from hangman.engine.letters import GAP
from hangman.links.packing import OwnList
from hangman.lists.entries import Entry
from hangman.shell.templates import Html, aside, html, join
from hangman.teach.lists.options import Options
from hangman.teach.view import users_text
from hangman.translation import number, tr
from hangman.variants.spelling import without_word

MOST_WORDS = 300


def questions(title: str, own: OwnList, chosen: Options) -> Html:
    """Draw the pupils' sheet."""
    shown, language = _printed(own, chosen), own.words.language
    cut = tr("This shows {n} words of the list.", n=number(MOST_WORDS))
    question = '<li><p dir="auto">{clue}</p><p class="blanks">{blanks}</p></li>'
    return html(
        '<h1>{title}</h1><p class="pupil">{name}</p>{cut}<ol>{questions}</ol>',
        title=users_text(title),
        name=tr("Name:"),
        cut=aside(cut if len(shown) < len(own.entries) else ""),
        questions=[
            html(
                question, clue=_prompt(each, language, chosen), blanks=_blanks(each.word, language)
            )
            for each in shown
        ],
    )


def answers(title: str, own: OwnList, chosen: Options) -> Html:
    """Draw the teacher's sheet, in the same order."""
    return html(
        '<h1>{title}</h1><ol class="answers">{answers}</ol>',
        title=html(tr("Answers: {title}"), title=users_text(title)),
        answers=[html("<li>{word}</li>", word=users_text(e.word)) for e in _printed(own, chosen)],
    )


def _printed(own: OwnList, chosen: Options) -> list[Entry]:
    """Return the words in order. A shuffle is the same each time, so the answers always fit."""
    order = seeds.dealt(own.entries, own.id) if chosen.order == "shuffled" else own.entries
    return list(islice(order, MOST_WORDS))


def _prompt(entry: Entry, language: Language, chosen: Options) -> str:
    """Give the clue, or else the letters mixed up. In spelling, the teacher reads the word out."""
    clue = without_word(entry.clue, entry.word, language) if chosen.clues else ""
    return illustrated(clue) if clue or chosen.is_spelling else _mixed_up(entry.word, language)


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
