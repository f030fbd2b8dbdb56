"""The four assignments, as values, and how to tell which one a file answers."""

import re
from collections.abc import Callable, Iterable
from typing import NamedTuple

from hangman.engine.game import Game
from hangman.engine.letters import GAP
from hangman.engine.rules import PLAIN, SCORED, Rules
from hangman.lab.checker import scripts
from hangman.lab.checker.scripts import Script
from hangman.translation import deferred


class Rule(NamedTuple):
    """One line of an assignment's checklist."""

    key: str
    """Never changes, since it heads a column in instructors' files."""
    sentence: str
    """In English: pass it to `tr`."""
    function: str = ""
    """The function that must keep the rule, or "" for the whole program."""


class Course(NamedTuple):
    """An assignment."""

    key: str
    name: str
    rules: tuple[Rule, ...]
    signs: str
    """A regular expression for what only this course's files hold."""
    costs: Rules
    scripts: tuple[Script, ...]
    parameters: tuple[str, ...] = ()
    """The assignment's names for the word and for the list of guesses."""
    gap: str = GAP
    """How a pattern writes a hidden letter, with the space after it if that is asked for."""
    free_repeats: tuple[bool, ...] = (True,)
    """Whether a repeated letter is free: both, where the assignment says both."""
    score: Callable[[Game], int] | None = None
    supplies_helpers: bool = False
    """Whether the course's own grader gave `hangman` the three helpers."""
    is_exact: bool = False
    """Whether the course's own tests allow no separators, and try empty words and repeats."""
    words_file: str = "words.txt"
    between_words: str = " "

    @property
    def functions(self) -> list[str]:
        """Return the functions that the assignment sets, in its order."""
        return list(dict.fromkeys(rule.function for rule in self.rules if rule.function))

    def has(self, key: str) -> bool:
        """Tell whether a rule is one of the assignment's."""
        return any(rule.key == key for rule in self.rules)

    def words_text(self, words: Iterable[str]) -> str:
        """Write words as the course's own file has them."""
        return self.between_words.join(words) + self.between_words.strip(" ")


def _of(function: str, **sentences: str) -> list[Rule]:
    """Return a function's rules, from their keys and sentences."""
    return [Rule(key, sentence, function) for key, sentence in sentences.items()]


_IS_GUESSED = deferred("It returns True if every letter of the word is guessed, and else False.")
_AVAILABLE = deferred("It returns the letters not yet guessed, in alphabetical order.")
_EVERY_GAME = {
    "plays": deferred("It plays a game with the word that it is given."),
    "length": deferred("It starts by showing how long the word is."),
    "letters": deferred("Each turn shows the letters not yet guessed."),
    "pattern": deferred("After a guess, it shows the word’s letters and gaps."),
    "feedback": deferred("It says whether the letter is in the word."),
    "hit": deferred("A right letter costs nothing."),
}
_VOWELS_COST_MORE = {
    "consonant": deferred("A wrong consonant costs one guess. Y is a consonant."),
    "vowel": deferred("A wrong vowel costs two guesses."),
    "capitals": deferred("A capital counts as its small letter."),
}
_ENDINGS = {
    "win": deferred("When the word is complete, the game ends and says that the player won."),
    "loss": deferred("When no guess is left, the game ends as a loss and shows the word."),
}
_FREE_REPEAT = deferred("A repeated letter gets a message, and costs nothing.")

MIT = Course(
    "6.0001",
    "MIT 6.0001",
    (
        *_of("is_word_guessed", is_guessed=_IS_GUESSED),
        *_of(
            "get_guessed_word",
            progress=deferred("It returns the word with _ and a space for each hidden letter."),
        ),
        *_of("get_available_letters", available=_AVAILABLE),
        *_of(
            "hangman",
            **_EVERY_GAME,
            guesses=deferred("It starts with 6 guesses, and each turn shows how many are left."),
            **_VOWELS_COST_MORE,
            non_letter=deferred("An input that is not a letter costs one of 3 warnings."),
            repeat=deferred("A repeated letter costs a warning. Making them all free passes too."),
            no_warnings=deferred("With no warnings left, a bad input costs one guess instead."),
            **_ENDINGS,
            score=deferred(
                "The score is the guesses left times the number of different letters in the word."
            ),
        ),
        *_of(
            "match_with_gaps",
            match=deferred(
                "A word matches if it has the same length and the same shown letters, "
                "and no gap hides a letter that is shown."
            ),
        ),
        *_of(
            "show_possible_matches",
            matches=deferred("It prints every word that matches, or else says that there is none."),
        ),
        *_of(
            "hangman_with_hints",
            hint_game=deferred("It keeps every rule of the game without hints."),
            hint_list=deferred("Typing * lists the words that match."),
            hint_free=deferred("Typing * costs no guess and no warning."),
        ),
    ),
    r"def\s+(is_word_guessed|get_guessed_word|match_with_gaps|hangman_with_hints)\b",
    SCORED,
    scripts.MIT,
    ("secret_word", "letters_guessed"),
    gap=GAP + " ",
    free_repeats=(True, False),
    score=lambda game: game.score,
)
EDX = Course(
    "6.00.1x",
    "edX 6.00.1x",
    (
        *_of("isWordGuessed", is_guessed=_IS_GUESSED),
        *_of(
            "getGuessedWord",
            progress=deferred("It returns the word with _ for each hidden letter."),
        ),
        *_of("getAvailableLetters", available=_AVAILABLE),
        *_of(
            "hangman",
            **_EVERY_GAME,
            guesses=deferred("It starts with 8 guesses, and each turn shows how many are left."),
            miss=deferred("A wrong letter costs one guess, even if it is a vowel."),
            repeat=_FREE_REPEAT,
            **_ENDINGS,
        ),
    ),
    r"def\s+(isWordGuessed|getGuessedWord|getAvailableLetters|hangman\s*\(\s*secretWord)\b",
    PLAIN._replace(guesses=8, has_whole_word=False),
    scripts.EDX,
    ("secretWord", "lettersGuessed"),
    supplies_helpers=True,
)
MIT_100L = Course(
    "6.100L",
    "MIT 6.100L",
    (
        *_of("has_player_won", is_guessed=_IS_GUESSED),
        *_of(
            "get_word_progress",
            progress=deferred("It returns the word with * for each hidden letter."),
        ),
        *_of("get_available_letters", available=_AVAILABLE),
        *_of(
            "hangman",
            **_EVERY_GAME,
            guesses=deferred("It starts with 10 guesses, and each turn shows how many are left."),
            dashes=deferred("A row of three or more dashes comes before each guess."),
            **_VOWELS_COST_MORE,
            non_letter=deferred("An input that is not one letter gets a message, and is free."),
            repeat=_FREE_REPEAT,
            help=deferred("With help, ! costs 3 guesses and reveals one hidden letter."),
            help_refused=deferred("With fewer than 3 guesses left, ! is refused at no cost."),
            no_help=deferred("Without help, ! is like any other input that is not a letter."),
            **_ENDINGS,
            score=deferred(
                "The score is the guesses left, plus 4 for each different letter in the word, "
                "plus 3 times its length."
            ),
        ),
    ),
    r"def\s+(has_player_won|get_word_progress|hangman\s*\([^)]*\bwith_help)\b",
    SCORED._replace(guesses=10, warnings=0, punishes_non_letters=False),
    scripts.MIT_100L,
    ("secret_word", "letters_guessed"),
    gap="*",
    score=lambda game: game.guesses_left + 4 * len(set(game.shown)) + 3 * len(game.shown),
    is_exact=True,
)
DUKE = Course(
    "duke",
    "Duke Compsci 101",
    tuple(
        _of(
            "",
            plays=deferred("It plays a game with the words of lowerwords.txt."),
            length=deferred("The player chooses how long the word is."),
            guesses=deferred("The player chooses the misses, and each turn shows those left."),
            letters=_EVERY_GAME["letters"],
            pattern=_EVERY_GAME["pattern"],
            feedback=_EVERY_GAME["feedback"],
            largest=deferred("Each new letter keeps a largest family of words."),
            hit=_EVERY_GAME["hit"],
            miss=deferred("A wrong letter is one miss."),
            repeat=deferred("A repeated letter gets a message, and is one miss."),
            whole_word=deferred("Typing + asks for the whole word, and that guess ends the game."),
            win=_ENDINGS["win"],
            wrong_word=deferred("A wrong word has an ending of its own, which shows the word."),
            loss=_ENDINGS["loss"],
            testing=deferred(
                "Testing mode shows the secret, the number of words possible, "
                "and the size of each family."
            ),
            secrecy=deferred(
                "The player chooses testing or playing mode. "
                "Playing mode keeps the secret and the families hidden."
            ),
        )
    ),
    r"lowerwords\.txt",
    PLAIN,
    scripts.DUKE,
    free_repeats=(False,),
    words_file="lowerwords.txt",
    between_words="\n",
)

COURSES = {course.key: course for course in (MIT, EDX, MIT_100L, DUKE)}
"""By the key that `--course` takes."""


def course_of(source: str) -> Course:
    """Tell the course from what a file defines, even if Python cannot read it."""
    code = re.sub(r"(?m)^\s*#.*", "", source)
    return max(COURSES.values(), key=lambda course: len(set(re.findall(course.signs, code))))
