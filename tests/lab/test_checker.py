"""The checker, on right solutions and on the usual mistakes."""

import pytest

from hangman.lab.checker.courses import MIT
from hangman.lab.events import TOP_LEVEL, Verdict
from hangman.lab.views.findings import evidence, summary

GAMES = ["hangman", "hangman_with_hints"]


def verdicts(report):
    return {finding.function: finding.verdict for finding in report.findings}


@pytest.mark.parametrize("name", ["by_the_book", "showy", "spanish"])
def test_right_solutions_agree(run, solution, name):
    report = run("check", solution(name=name))
    assert report.failures == []
    assert verdicts(report) == dict.fromkeys(MIT.functions, Verdict.AGREES)


def test_our_own_functions_agree(run):
    report = run("check", "from hangman.classic import *")
    assert verdicts(report) == dict.fromkeys(MIT.functions, Verdict.AGREES)


@pytest.mark.parametrize(
    ("old", "new"),
    [
        ('"words.txt"', '"my list.txt"'),
        (".readline().split()", ".read().splitlines()"),
        ("wordlist = load_words()", "wordlist = ['tact', 'cab']"),
        ('else "_ "', 'else " _ "'),
        (
            "def play(secret_word, has_hints):\n    guesses, warnings, tried = 6, 3, []",
            "guesses, warnings, tried = 6, 3, []\n"
            "def play(secret_word, has_hints):\n    global guesses, warnings",
        ),
        ("if __name__ ==", "exit()\nif __name__ =="),
    ],
)
def test_harmless_differences_agree(run, solution, old, new):
    assert set(verdicts(run("check", solution(old, new))).values()) == {Verdict.AGREES}


@pytest.mark.parametrize(
    ("old", "new", "call", "came", "expected"),
    [
        (
            "            return False\n    return True\n\n\ndef get_g",
            "            return False\n        return True\n\n\ndef get_g",
            "is_word_guessed('ab', ['a'])",
            "True",
            "False",
        ),
        ("return shown", "print(shown)", "get_guessed_word('a', [])", "None", "'_ '"),
        (
            "shown += letter if letter in letters_guessed",
            "shown += letter if letter in letters_guessed and letter not in shown",
            "get_guessed_word('aa', ['a'])",
            "'a_ '",
            "'aa'",
        ),
        (
            "string.ascii_lowercase",
            "'abcdefghijklmnopqrstuvwxy'",
            "get_available_letters([])",
            "'abcdefghijklmnopqrstuvwxy'",
            "'abcdefghijklmnopqrstuvwxyz'",
        ),
        ("and other in my_word", "and False", "match_with_gaps('a_ ', 'aa')", "True", "False"),
        ('my_word.replace(" ", "")', "my_word", "match_with_gaps('_ ', 'a')", "False", "True"),
        ("!= len(other_word)", "> len(other_word)", "match_with_gaps('a', 'aa')", "True", "False"),
    ],
)
def test_a_wrong_helper_gets_its_smallest_input(run, solution, old, new, call, came, expected):
    first = run("check", solution(old, new)).failures[0]
    assert (first.function, first.verdict) == (call.partition("(")[0], Verdict.RESULT)
    assert (first.call, first.came, first.expected) == (call, came, expected)


@pytest.mark.parametrize(
    ("old", "new", "verdict", "typed", "expected"),
    [
        ('2 if letter in "aeiou" else 1', "1", Verdict.GUESSES, "e", "4"),
        ('"aeiou"', '"aeiouy"', Verdict.GUESSES, "y", "5"),
        ('"aeiou"', '"aeio"', Verdict.GUESSES, "u", "4"),
        (
            'guesses, "guesses left."',
            'warnings, "guesses left and", guesses, "warnings left."',
            Verdict.GUESSES,
            "",
            "6",
        ),
        ("= 6, 3,", "= 8, 3,", Verdict.GUESSES, "", "6"),
        ("= 6, 3,", "= 6, 4,", Verdict.WARNINGS, "$", "2"),
        ("warnings > 0", "warnings >= 0", Verdict.GUESSES, "$$$$", "5"),
        ("warnings > 0", "warnings > 1", Verdict.GUESSES, "$$$", "6"),
        ("guesses -= 1\n", "guesses -= 1; warnings = 3\n", Verdict.GUESSES, "$$$$$", "4"),
        (" or letter in tried", "", Verdict.GUESSES, "bb", "5"),
        (".lower()", "", Verdict.PATTERN, "T", "t _ _ t"),
        ("len(set(secret_word))", "len(secret_word)", Verdict.SCORE, "tac", "18"),
        ("    if guesses > 0:", "    if guesses > 1:", Verdict.SCORE, "eibtac", "3"),
        ('was", secret_word', 'was hard"', Verdict.SECRET, "eio", "tact"),
        ("while guesses > 0", "while guesses >= 0", Verdict.WENT_ON, "eio", ""),
        ("while guesses > 0", "while guesses != 0", Verdict.WENT_ON, "ubdfi", ""),
        ("while guesses > 0", "while guesses > 1", Verdict.ENDED_EARLY, "eib", "1"),
        ("letters(tried))", "letters([]))", Verdict.LETTERS, "t", "abcdefghijklmnopqrsuvwxyz"),
        ('is", len(secret_word),', 'is", len(secret_word) + 1,', Verdict.LENGTH, "", "4"),
    ],
)
def test_a_wrong_rule_gets_a_short_game(run, solution, old, new, verdict, typed, expected):
    failures = run("check", solution(old, new)).failures
    assert [finding.function for finding in failures] == GAMES
    for finding in failures:
        assert (finding.verdict, finding.expected) == (verdict, expected)
        assert "".join(finding.typed) == typed


@pytest.mark.parametrize(
    ("old", "new", "verdict"),
    [
        ("play(secret_word, True)", "play(secret_word, False)", Verdict.MISSING_WORD),
        ('print("Possible word matches are:")', "guesses -= 1", Verdict.GUESSES),
        (
            "matches(get_guessed_word(secret_word, tried))",
            "matches('_ _ _ _ ')",
            Verdict.EXTRA_WORD,
        ),
    ],
)
def test_a_wrong_hint_is_laid_to_the_game_with_hints(run, solution, old, new, verdict):
    [finding] = run("check", solution(old, new)).failures
    assert (finding.function, finding.verdict) == ("hangman_with_hints", verdict)


@pytest.mark.parametrize(
    ("old", "new", "verdict", "word"),
    [
        ('" ".join(found) or', '" ".join(found[1:]) or', Verdict.MISSING_WORD, "cab"),
        ("if match_with_gaps(my_word, word)", "if word[:2] == 'ca'", Verdict.EXTRA_WORD, "camel"),
        ('print(" ".join(found) or "No matches found")', "return found", Verdict.SILENT, ""),
        (' or "No matches found"', "", Verdict.SILENT, ""),
    ],
)
def test_a_wrong_list_of_matches(run, solution, old, new, verdict, word):
    first = run("check", solution(old, new)).failures[0]
    assert (first.function, first.verdict) == ("show_possible_matches", verdict)
    assert first.expected == word


@pytest.mark.parametrize("body", ["pass", "'''To do.'''", "...", "raise NotImplementedError"])
def test_unwritten_functions_and_their_callers_do_not_fail(run, solution, body):
    report = run("check", f"{solution()}\ndef match_with_gaps(my_word, other_word):\n    {body}")
    assert [(f.verdict, f.expected) for f in [report.findings[n] for n in (3, -5, -4, -1)]] == [
        (Verdict.AGREES, ""),
        (Verdict.UNWRITTEN, ""),
        (Verdict.WAITING, "match_with_gaps"),
        (Verdict.WAITING, "match_with_gaps"),
    ]
    assert summary(report) == "Rules passed: 19 of 24."


def test_the_plain_game_gives_no_hints(run, solution):
    [finding] = run("check", solution("secret_word, False", "secret_word, True")).failures
    assert (finding.function, finding.verdict) == ("hangman", Verdict.WARNINGS)
    assert (finding.typed, finding.expected) == (["t", "*"], "2")


def test_an_empty_file_lists_every_function(run):
    report = run("check", "")
    assert verdicts(report) == dict.fromkeys(MIT.functions, Verdict.UNWRITTEN)
    assert summary(report) == "There is nothing to check yet."


def test_an_error_in_a_game_says_what_was_typed(run, solution):
    first = run("check", solution("warnings -= 1", "warning -= 1")).failures[0]
    assert (first.verdict, first.typed) == (Verdict.ERROR, ["$"])
    assert [(line.function, line.text) for line in first.lines] == [
        ("hangman", "play(secret_word, False)"),
        ("play", "warning -= 1"),
    ]


def test_a_file_that_does_not_load_is_one_failure(run):
    report = run("check", "print('so far')\nimport no_such_module")
    [finding] = report.findings
    assert (finding.function, finding.lines[0].number, finding.printed) == (TOP_LEVEL, 2, "so far")
    assert summary(report) == "Your file did not load, so no function was checked."


def test_a_wrong_list_of_hints_is_not_blamed_on_the_warnings(run, solution):
    report = run("check", solution('mine == "_" and other in my_word', "False"))
    assert verdicts(report)["hangman_with_hints"] == Verdict.EXTRA_WORD
    for finding in report.failures:
        assert "no gap hides a letter that is shown" in dict(evidence(finding))["The rule"]
