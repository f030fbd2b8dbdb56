"""The limits on a student's code, and what is said when it goes wrong."""

import sys
import textwrap
from itertools import count

import pytest

from hangman.lab import limits
from hangman.lab.events import Line, Verdict
from hangman.lab.source import MAX_BYTES, SourceError, read_source


@pytest.fixture
def fault(run):
    def first_failure(body):
        source = "def is_word_guessed(word, letters):\n" + textwrap.indent(body, "    ")
        report = run("check", source)
        assert len(report.findings) == 24, "the other functions are still checked"
        [finding] = report.failures
        assert finding.function == "is_word_guessed"
        return finding

    return first_failure


@pytest.mark.parametrize(
    "body",
    [
        "while True: pass",
        "for _ in iter(int, 1): pass",
        "return [n for n in iter(int, 1) if n]",
        "while True:\n  try:\n    while True: pass\n  except: pass",
        "def fib(n): return n < 2 or fib(n - 1) + fib(n - 2)\nfib(99)",
        "try:\n  while True: pass\nexcept: return False",
    ],
)
def test_an_endless_loop_is_stopped(fault, body):
    assert fault(body).verdict == Verdict.ENDLESS


def test_a_loop_of_slow_steps_is_stopped_by_the_clock(fault, monkeypatch):
    monkeypatch.setattr(limits, "monotonic", count().__next__)
    finding = fault("for _ in range(5000): pass")
    assert finding.verdict == Verdict.ENDLESS
    assert finding.lines == [Line(2, "is_word_guessed", "for _ in range(5000): pass")]


@pytest.mark.parametrize("stream", ["stdout", "stderr"])
def test_a_flood_is_stopped_and_only_its_ends_are_shown(fault, capsys, stream):
    finding = fault(f"import sys\nwhile True: print('again' * 99, file=sys.{stream})")
    assert finding.verdict == Verdict.FLOOD
    assert finding.printed.startswith("again") and len(finding.printed) < 1000
    assert fault("while True: print('a' * 20)").printed.count("\n") == 18
    assert capsys.readouterr() == ("", "")


def test_a_helper_may_not_ask_for_input(fault):
    streams = sys.stdin, sys.stdout
    assert fault("input()").verdict == Verdict.ASKS
    assert (sys.stdin, sys.stdout) == streams


def test_an_error_inside_the_library_shows_only_the_students_line(fault):
    finding = fault("import random\nreturn random.choice(letters)")
    assert finding.came.startswith("IndexError: ")
    assert finding.lines == [Line(3, "is_word_guessed", "return random.choice(letters)")]


def test_endless_recursion_shows_its_line_once(fault):
    finding = fault("return is_word_guessed(word, letters)")
    assert finding.came.startswith("RecursionError")
    assert [line.number for line in finding.lines] == [2]


def test_a_call_is_shown_with_its_arguments_as_they_were(fault):
    assert fault("letters.append('x')").call == "is_word_guessed('a', [])"


@pytest.mark.parametrize("line", ["x = = 1", "return 1", "  x = 2"])
def test_a_syntax_error_shows_its_line(run, line):
    [finding] = run("check", f"x = '\f'\r\n{line}\r\n").findings
    assert finding.verdict == Verdict.SYNTAX
    assert [(each.number, each.text) for each in finding.lines] == [(2, line.strip())]


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "cp1252"])
def test_a_file_is_read_in_the_usual_encodings(encoding):
    assert read_source("x = 1\n\n# José’s".encode(encoding)) == "x = 1\n\n# José’s"


def test_a_declared_encoding_is_followed():
    assert read_source("# coding: cp1251\n# Даша".encode("cp1251")).endswith("Даша")


def test_a_notebook_gives_its_code():
    notebook = b"""{"cells": [{"cell_type": "markdown", "source": ["Notes"]},
        {"cell_type": "code", "source": ["%time\\n", "x = 1"]}]}"""
    assert read_source(notebook).split() == ["x", "=", "1"]


@pytest.mark.parametrize(
    "data", [b"%PDF-1.7", rb"{\rtf1 def}", b"\x89PNG\0\0", b"#" * (MAX_BYTES + 1)], ids=len
)
def test_other_files_are_refused(data):
    with pytest.raises(SourceError):
        read_source(data)
