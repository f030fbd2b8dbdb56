"""The checker, on whole programs: right ones in many styles, and those with the usual mistakes."""
# ruff: noqa: E501

import os
import re
import string
import time
from pathlib import Path

import pytest

from hangman.lab import limits
from hangman.lab.checker.check import check
from hangman.lab.checker.checklist import Checklist
from hangman.lab.checker.courses import COURSES, course_of
from hangman.lab.events import TOP_LEVEL, Mark, Report, Verdict, decode, encode
from hangman.lab.views.findings import report_html, report_lines, sentence, summary

SAMPLES = Path(__file__).with_name("samples")
REASONS = {
    "6100l-help-cost": "help guesses",
    "6100l-old-score": "score score",
    "always-no-matches": "matches says_none",
    "congratulates-loser": "loss says_won",
    "duke-free-repeat": "repeat guesses",
    "duke-not-largest": "largest not_largest",
    "edx-double-letters": "is_guessed result",
    "edx-repeat-costs": "repeat guesses",
    "few-letters": "progress result",
    "handout-spacing": "progress spacing",
    "hint-first": "hint_list error",
    "ignores-argument": "plays ignores",
    "negative-warnings": "no_warnings warnings",
    "repeated-guess": "repeat guesses",
    "swapped-messages": "feedback says_right",
    "weak-hint-games": "hint_free warnings",
}


def sample(name, old="", new=""):
    source = (SAMPLES / f"{name}.py").read_text("utf-8")
    assert old in source
    return source.replace(old, new)


def oddities(source, course=None):
    """Return each rule that does not simply pass, with its verdict."""
    return {f.rule: f.verdict for f in check(source, course).findings if f.verdict != "agrees"}


@pytest.mark.parametrize("name", sorted(path.stem for path in SAMPLES.glob("*.py")))
def test_a_sample_gets_the_verdict_on_its_first_line(name):
    source = sample(name)
    verdict, function = re.match(r"# expect: (\w+) ?(\w*)", source).groups()
    report = check(source)
    checklist = Checklist.of(report)
    if verdict == "pass":
        assert {row.mark for row in checklist.rows} == {Mark.PASSED}
        assert checklist.passes
        assert summary(report) == f"All {len(checklist.rows)} rules are kept."
    else:
        first, *others = report.failures
        assert checklist.verdict is Mark.FAILED
        assert first.function == (function or TOP_LEVEL)
        assert f"{first.rule} {first.verdict}" == REASONS[name]
        assert [other.part for other in others] in ([], [first.rule])


@pytest.mark.parametrize(
    ("name", "excused"),
    [
        ("by_the_book", ""),
        ("chatty", ""),
        ("smarty_menu", "feedback"),
        ("showy", "feedback loss hint_game"),
        ("spanish", "feedback loss hint_game"),
        ("finnish", "feedback loss"),
        ("edx_alone", "is_guessed progress available"),
        ("clever", "repeat whole_word wrong_word"),
    ],
)
def test_a_right_program_passes_however_it_is_written(solution, name, excused):
    checklist = Checklist.of(check(solution(name=name)))
    assert checklist.passes and checklist.is_finished
    assert [row.rule.key for row in checklist.rows if row.mark != "passed"] == excused.split()


def test_our_own_functions_pass():
    assert oddities("from hangman.classic import *") == {}


@pytest.mark.parametrize(
    ("old", "new"),
    [
        ('"words.txt"', '"my list.txt"'),
        ("open(WORDLIST_FILENAME)", "__import__('pathlib').Path('ps3/words.txt').open()"),
        ("chooseWord(wordlist).lower()", "wordlist[55908]"),
        ("    left = 8", "    left = 8; int(input('How old are you? '))"),
        ("    left = 8", "    import subprocess; subprocess.run('cls', check=True); left = 8"),
        ('"Guess a letter: "', '"Pick one (press Enter to confirm): "'),
        ('print("Sorry, no guesses', 'exit("Sorry, no guesses'),
        ("Sorry, no guesses are left.", "You win nothing. Games you won: 0."),
        ('secretWord + ".")', 'secretWord + "."); hangman("apple")'),
        ('secretWord + ".")', 'secretWord + ".", getAvailableLetters(tried)); input("Encore?")'),
        ("    left = 8", "    left = 8 * (input('Shall we play? (Y/N)') == 'Y')"),
        ("    left = 8", "    left = 8 * (input('Do you want to play? ') == 'yes')"),
        ("    left = 8", "    left = 8; input('Press Enter to guess')"),
        (
            "        ch = input",
            "        assert input('Try the whole word? y/n') == 'n'; ch = input",
        ),
        ('"My word is"', '"Guess a word whose length is"'),
        ('"Oops! My word does not have that letter:"', '"A good guess, sadly wrong:"'),
        ("Sorry, no guesses are left.", "You lose. I hope you win one day."),
        ("f.read().split()", "f.read().splitlines()"),
        ('+ "_ "', '+ "_"'),
        ("    left = 8\n    tried = []\n", "    global left\n"),
        (
            "secretWord = chooseWord(wordlist).lower()",
            "secretWord = input('Your word? ')[:int('x')]",
        ),
        ("import string", "import string, pandas\nfrom tkinter.nothing import *\nexit()"),
        (
            'input("Guess a letter: ").lower()',
            'input("Guess a letter: ").lower(); input("Sure? y/n")',
        ),
    ],
)
def test_harmless_differences_pass(old, new):
    assert oddities("left, tried = 8, []\n" + sample("edx-right", old, new)) == {}


@pytest.mark.parametrize(
    "changes",
    [
        {"Type g to play the game or t for testing mode: ": "Testing mode? (y/n) ", '== "t"': '== "y"'},
        {"Type g to play the game or t for testing mode: ": "Peek? (y/n) ", '== "t"': '== "y"'},
        {"Type g to play the game or t for testing mode: ": "'cheat' or 'fair' mode", '== "t"': '== "cheat"'},
        {
            "Type g to play the game or t for testing mode: ": "Tapa, p/k? ",
            '== "t"': '== "k"',
            "How many letters should the word have (3 or more)? ": "Pituus? ",
            "How many misses are allowed? ": "Hutien määrä? ",
        },
        {"Type g to play the game or t for testing mode: ": "Play or Test? ", '.lower() == "t"': ' == "Test"'},
        {"How many misses are allowed? ": "How many turns do you want? "},
        {"Guess a letter, or + to guess the word: ": "Your guess (+ to name the word): "},
        {"    playGame()": "    while True: playGame()"},
        {"        print()": "        print('  _____')"},
        {"> len(best)": ">= len(best)"},
        {'misses = int(input("How many misses are allowed? "))': 'while not 5 <= (misses := int(input("How many misses? "))) <= 12: pass'},
        {'"Welcome to Smarty Hangman."': '"Hello", input("Your name: ")'},
    ],
)  # fmt: skip
def test_a_smarty_may_ask_and_choose_in_its_own_way(changes):
    source = sample("duke-right")
    for old, new in changes.items():
        assert old in source
        source = source.replace(old, new)
    assert oddities(source) == {}


@pytest.mark.parametrize(
    ("name", "old", "new", "verdict"),
    [
        ("edx-right", "    left = 8", "    import colorama; left = 8; colorama.init()", "no_package"),
        ("edx-right", "        ch = input", "        left < 8 and input('Go on? y/n'); ch = input", "unanswered"),
        ("duke-right", 'misses = int(input("How many misses are allowed? "))', 'while (misses := int(input("How many misses? "))) < 9: pass', "untested"),
        ("edx-right", "ch = input", "ch = raw_input", "python_2"),
        ("edx-right", 'print("Hello, this is Hangman!")', 'print "Hello"', "python_2"),
        ("edx-right", "left = 8", "left = {'a': 8, 'b': 4}[input('Level: ')]", "unanswered"),
        ("duke-right", "    words = []\n    while", "    words = {'zq': []}[input('PIN')]\n    while", "unanswered"),
    ],
)  # fmt: skip
def test_what_cannot_be_told_neither_passes_nor_fails(name, old, new, verdict):
    checklist = Checklist.of(check(sample(name, old, new)))
    assert checklist.verdict is Mark.CANNOT_TELL
    assert {f.verdict for f in checklist.findings if f.mark is Mark.CANNOT_TELL} == {verdict}


@pytest.mark.parametrize(
    ("source", "key"),
    [
        ("def get_available_letters(letters_guessed): pass", "6.0001"),
        ("def get_available_letters(g): pass\ndef hangman(word,\n with_help): pass", "6.100L"),
        ("def hangman(secretWord): print 'Python 2'", "6.00.1x"),
        ("# def isWordGuessed(a, b)\ndef has_player_won(a, b): pass", "6.100L"),
        ("open('data/lowerwords.txt')", "duke"),
        ("def is_word_guessed(a, b): open('lowerwords.txt')", "6.0001"),
    ],
)
def test_the_course_is_told_from_the_file(source, key):
    assert course_of(source).key == key


@pytest.mark.parametrize("course", COURSES)
def test_an_empty_file_has_nothing_to_check(course):
    report = check("", course)
    assert (report.course, summary(report)) == (course, "There is nothing to check yet.")
    assert [f.verdict for f in report.findings] == ["unwritten"] * len(COURSES[course].rules)
    assert not Checklist.of(report).passes


@pytest.mark.parametrize("body", ["pass", "'''To do.'''", "...", "raise NotImplementedError"])
def test_unwritten_functions_and_their_callers_do_not_fail(solution, body):
    source = solution("def hangman(secret_word):\n    play(secret_word, False)")
    report = check(f"{source}\ndef match_with_gaps(my_word, other_word):\n    {body}")
    assert {(f.verdict, f.expected) for f in report.findings[-4:]} == {
        ("waiting", "match_with_gaps")
    }
    assert Checklist.of(report).passes and not Checklist.of(report).is_finished
    assert summary(report) == "Rules passed: 3 of 24. The checker found no mistake."


def test_a_game_is_not_blamed_for_its_helper_but_keeps_its_own_mistakes():
    source = sample("edx-repeat-costs", "return shown", "print(shown)")
    source = source.replace(
        '"_" in getGuessedWord(secretWord, tried)', "not isWordGuessed(secretWord, tried)"
    )
    failures = {f.rule: f.verdict for f in check(source).failures}
    assert failures == {"progress": "prints", "repeat": "guesses"}


def test_an_endless_game_is_stopped_once(monkeypatch):
    monkeypatch.setattr(limits, "STEPS", 10_000)
    source = sample(
        "edx-right", "        if ch in tried:", "        while ch in tried: pass\n        if 0:"
    )
    [failure] = check(source).failures
    assert (failure.rule, failure.verdict, failure.typed) == ("repeat", "endless", ["t", "t"])


def test_an_error_in_a_game_started_at_the_top_level_is_the_games():
    [failure] = check(sample("edx-right", "    left = 8", "    left = eight")).failures
    assert (failure.function, failure.lines[-1].text) == ("hangman", "left = eight")


def test_a_file_that_crashes_in_its_own_trial_does_not_pass():
    [failure] = check(
        sample("edx-right", "secretWord = choose", "isWordGuessed(1, 2)\nx = choose")
    ).failures
    assert (failure.function, failure.verdict) == (TOP_LEVEL, Verdict.ERROR)


def test_a_file_that_does_not_load_is_one_failure():
    report = check("x = 1\nprint(y)")
    [finding] = report.findings
    assert (finding.function, finding.lines[0].number) == (TOP_LEVEL, 2)
    assert summary(report) == "Your file did not load, so no rule was checked."


def test_a_no_break_space_is_named():
    assert "no-break space" in sentence(check("if 1:\n\xa0\xa0x = 1").failures[0])


def test_a_check_leaves_the_process_as_it_was():
    before = (time.time, time.sleep, os._exit, os.chdir, Path.cwd(), string.digits)
    check("import string\nstring.digits = ''")
    assert (time.time, time.sleep, os._exit, os.chdir, Path.cwd(), string.digits) == before


def test_the_checklist_shows_the_shortest_game_from_the_events_alone():
    report = Report()
    check(sample("edx-repeat-costs"), send=lambda event: report.add(decode(encode(event))))
    text = "\n".join(report_lines(report))
    assert text.startswith("edX 6.00.1x\n\nisWordGuessed\n  Passed       It returns True")
    assert (
        "  Failed       A repeated letter gets a message, and costs nothing.\n"
        "               It did not show the right number of guesses left.\n"
        "               Call: hangman('tact')\n"
        "               Typed, in order: t t\n"
    ) in text
    assert text.endswith("Rules passed: 13 of 14. Look again at: hangman.")
    assert re.findall(r'<li class="(\w+)"', report_html(report)) == [
        "wrong" if rule.key == "repeat" else "right" for rule in COURSES["6.00.1x"].rules
    ]
