"""A student plays their own program, which is run again for each line that they type."""

import random
import string
import sys

import pytest

from hangman.lab.events import Verdict


@pytest.fixture
def play(run):
    def play(source, *lines):
        turns = range(len(lines) + 1)
        return [run("play", source, typed=lines[:n]).findings[-1] for n in turns]

    return play


def test_each_turn_gives_only_what_is_new(play):
    source = "if __name__ == '__main__':\n  print('\x1b[1mHi', input('Name? '))\n  input('Bye')"
    assert [(turn.printed, turn.verdict) for turn in play(source, "Zoë", "")] == [
        ("Name? ", Verdict.ASKS),
        ("Hi Zoë\nBye", Verdict.ASKS),
        ("", Verdict.LOADED),
    ]


@pytest.mark.parametrize(
    "chance",
    [
        "random.random()",
        "random.seed() or random.random()",
        "random.seed(str(datetime.datetime.now())) or random.random()",
        "random.Random().random()",
        "random.SystemRandom().random()",
        "os.urandom(9)",
        "time.time_ns()",
    ],
)
def test_a_secret_lasts_for_one_game(play, chance):
    source = f"import datetime, os, random, time\nx = {chance}\nwhile True: input(x)"
    first, second = ({turn.printed for turn in play(source, "a", "b")} for _ in range(2))
    assert len(first) == len(second) == 1
    assert first != second


def test_a_fixed_seed_is_obeyed(play):
    (turn,) = play("import random\nrandom.seed(3)\nprint(random.random())")
    assert float(turn.printed) == random.Random(3).random()


def test_what_a_run_changes_is_not_there_for_the_next(play):
    source = """import string
while True:
    string.digits = string.digits[1:]
    with open("log", "a") as file: file.write("x")
    input(string.digits + open("log").read())"""
    before = sys.stdout, open, random.Random
    assert [turn.printed for turn in play(source, "")] == ["123456789x", "23456789xx"]
    assert (string.digits[0], sys.stdout, open, random.Random) == ("0", *before)


def test_both_word_lists_are_found_by_any_path(play, few_words):
    source = r"""print(len(open(r"C:\ps2\Words.txt").readline().split()))
print(len(open("../lowerwords.txt").readlines()))"""
    assert play(source)[0].printed.split() == [str(len(list(few_words)))] * 2


def test_a_bare_except_neither_hides_the_question_nor_adds_to_it(play):
    source = "while True:\n  try: print(int(input('N? ')))\n  except: print('no')"
    assert [turn.printed for turn in play(source, "x", "4")] == ["N? ", "no\nN? ", "4\nN? "]


def test_each_turn_has_the_whole_limit(play):
    turns = play("while input() != 'q':\n  for _ in range(60_000): pass", "", "", "q")
    assert turns[-1].verdict == Verdict.LOADED


@pytest.mark.parametrize(
    ("source", "verdict", "says"),
    [
        ("1\n1 / 0", Verdict.ERROR, "line 2, in <module>\n    1 / 0"),
        ("1\nx\u00a0= 1", Verdict.ERROR, "no-break space"),
        ("1\nwhile True: pass", Verdict.ENDLESS, ""),
        ("1\nwhile True: print('x' * 999)", Verdict.FLOOD, ""),
    ],
)
def test_a_mistake_is_shown_with_its_line(play, source, verdict, says):
    (turn,) = play(source)
    assert (turn.verdict, [line.number for line in turn.lines]) == (verdict, [2])
    assert says in turn.came
    assert "playing.py" not in turn.came
    assert len(turn.printed) <= 2000


@pytest.mark.parametrize("way", ["exit()", "sys.exit(1)", "os._exit(0)"])
def test_any_way_out_is_an_ending(play, way):
    (turn,) = play(f"import os, sys\nprint('Bye')\n{way}\nprint('more')")
    assert (turn.printed, turn.verdict) == ("Bye\n", Verdict.LOADED)
