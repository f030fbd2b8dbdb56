"""What the page shows of results."""

import re
from html import unescape

import pytest

from hangman.lab.arena import contests
from hangman.lab.arena.contests import CONTESTS, LENGTHS, STUDENT
from hangman.lab.arena.standings import Standings, Tally
from hangman.lab.checker.check import check
from hangman.lab.events import Finding, Line, Played, Step, Verdict
from hangman.lab.marking.marks import Marked
from hangman.lab.views import findings, marks, replay
from hangman.lab.views import standings as views
from hangman.lab.views.chart import chart
from hangman.lab.views.starters import starter


def played(guesser, opponent, length, misses):
    wrong = [Step(letter, "_" * length, 2) for letter in "bcdefghijk"[:misses]]
    return Played(guesser, opponent, 9, [*wrong, Step("a", "a" * length, 1, "<hello>")])


def standings(job):
    """In the student's games there are as many misses as letters, and in the others one."""
    contest = CONTESTS[job]
    fixtures = contest.fixtures(STUDENT, *contest.rivals)
    return Standings(contest, [played(*f[:3], f.length if STUDENT in f else 1) for f in fixtures])


def text_of(markup):
    return " ".join(unescape(re.sub("<[^>]*>", " ", markup)).split())


def test_a_bot_wins_below_eight_misses_and_an_opponent_from_there():
    assert standings("bot").tally(STUDENT, "plain") == Tally(120, 80, 6.5)
    assert standings("bot").tally(STUDENT, "smarty", 8) == Tally(1, 0, 8)
    assert standings("opponent").tally(STUDENT, "coach", 8) == Tally(1, 1, 8)
    assert views.summary(standings("bot")) == "Your bot won 88 of its 132 games."
    assert views.summary(standings("opponent")) == "Your opponent won 4 of its 12 games."


def test_the_first_game_offered_is_the_students_worst():
    assert standings("bot").worst("plain").misses == 9
    assert standings("opponent").worst("coach").misses == 4


def test_the_charts_figures_are_also_a_table():
    table = text_of(views.by_length(standings("bot"), "plain").partition("<table>")[2])
    assert table.startswith("Length Your bot Frequency guesser Coach 4 20 of 20 misses: 4 20 of 20")
    assert table.count("misses") == 3 * len(LENGTHS)


@pytest.mark.parametrize(("values", "heights"), [([2, 1, 0], [94, 47, 0]), ([0, 0], [0, 0])])
def test_bars_are_in_proportion(values, heights):
    markup = chart("Misses", {4: values}, max(values))
    assert list(map(int, re.findall(r'height="(\d+)"', markup))) == heights


def test_every_game_is_in_a_menu():
    results = standings("bot")
    menus = [replay.frame(results, name, results.games[0]) for name in results.contest.challengers]
    offered = re.findall(r'<option value="(\d+)"', "".join(menus))
    assert sorted(map(int, offered)) == list(range(len(results.games)))


def test_a_game_is_told_a_guess_at_a_time():
    game = played(STUDENT, "plain", 4, 8)
    assert [replay.story(game, turn) for turn in (0, 1, 8, 9)] == [
        "There are 9 words that fit.",
        "“b” is miss 1. There are 2 words that fit.",
        "“i” is miss 8, so the guesser loses. There are 2 words that fit.",
        "“a” is in the word. The word is complete.",
    ]
    assert "&lt;hello&gt;" in replay.printed(game, 9)
    assert "hello" not in replay.printed(game, 0)


@pytest.mark.parametrize("verdict", Verdict)
def test_a_students_text_stays_text(verdict):
    text = "<img>{0}"
    card = findings.card(
        Finding(text, verdict, text, [text], text, text, text, [Line(1, text, text)])
    )
    assert "<img" not in card
    assert text in text_of(card)


@pytest.mark.parametrize("job", CONTESTS)
def test_the_starters_are_ten_lines_that_play(run, monkeypatch, job):
    monkeypatch.setattr(contests, "LENGTHS", [4])
    report = run(job, starter(job), with_rivals=False)
    assert (report.findings, len(report.games)) == ([], CONTESTS[job].games_each)
    assert len(starter(job).splitlines()) == 10


def test_a_class_table_gives_an_errors_line_and_words():
    note = marks.note(Marked("a.py", check("x = 1\nif x\n    pass\n")))
    assert note == "Python cannot read it. Line 2: SyntaxError: expected ':'"
