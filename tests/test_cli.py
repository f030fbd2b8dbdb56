"""The command's output, errors and exits."""

import io
import os
import signal
import subprocess
import sys
from pathlib import Path

import pytest

from hangman import publish
from hangman.cli import main

SOURCE = Path(__file__).parents[1] / "py"
OWN_LISTS = Path(__file__).parent / "data/own-lists"
posix_only = pytest.mark.skipif(os.name != "posix", reason="needs POSIX signals and pipes")


def spawn(*arguments, **environment):
    return subprocess.Popen(
        [sys.executable, "-m", "hangman", *map(str, arguments)],
        env={**os.environ, "PYTHONPATH": str(SOURCE), **environment},
        stdin=subprocess.PIPE,
        stdout=subprocess.PIPE,
        stderr=subprocess.PIPE,
        # A shell's background job ignores Ctrl-C, and so would this child.
        preexec_fn=(lambda: signal.signal(signal.SIGINT, signal.SIG_DFL))
        if os.name == "posix"
        else None,
    )


@pytest.fixture
def run(capsys, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)

    def call(command, text="cat\ndog\n"):
        Path("list.txt").write_text(text, "utf-8")
        try:
            status = main(command.split())
        except SystemExit as stop:
            status = stop.code
        return status, *capsys.readouterr()

    return call


@pytest.mark.parametrize("name", sorted(path.stem for path in OWN_LISTS.glob("*.expected")))
def test_words_prints_the_expected_reading(capsys, name):
    [path] = (path for path in OWN_LISTS.glob(f"{name}.*") if path.suffix != ".expected")
    flags = {
        "windows.tr": "--language=tr",
        "grid-header": "--word-column=all",
        "codepage-pl": "--encoding=cp1250",
    }
    assert main(["words", str(path), *flags.get(name, "").split()]) == 0
    assert capsys.readouterr().out == path.with_suffix(".expected").read_text("utf-8")


@pytest.mark.parametrize(
    ("name", "encoding", "word"),
    [
        ("codepage-pl.csv", "Windows-1250", "książka"),
        ("windows.tr.csv", "Windows-1254", "ışık"),
    ],
)
def test_a_doubt_about_the_encoding_names_the_option_that_settles_it(run, name, encoding, word):
    Path("old.csv").write_bytes((OWN_LISTS / name).read_bytes())
    for command in ("words old.csv", "words old.csv --word-column 1", "play --words old.csv"):
        status, output, error = run(command)
        assert (status, word in output, word in error, error.count("\n")) == (1, False, True, 1)
        assert error.endswith(f"--encoding {encoding}\n")
    expected = (OWN_LISTS / name).with_suffix(".expected").read_text("utf-8")
    assert run(f"words old.csv --encoding cp{encoding[-4:]}") == (0, expected, "")


def test_a_game_is_played_on_a_list_in_the_encoding_given(run, monkeypatch):
    Path("old.txt").write_bytes("żółw".encode("cp1250"))
    monkeypatch.setattr("sys.stdin", io.StringIO("ż\nó\nł\nw"))
    assert "Congratulations" in run("play --words old.txt --encoding cp1250 --language pl")[1]


def test_the_first_row_can_be_called_a_header_or_not(run):
    assert run("words list.txt --header")[:2] == (0, "dog\n")
    assert run("words list.txt --no-header", "Word\ncat") == (0, "Word\ncat\n", "")


@pytest.mark.parametrize(
    ("options", "answers", "is_won"),
    [
        ("--words list.txt --language tr", "K A P I", True),
        ("--words list.txt", "K A P I", False),
        ("--language es --secret año", "a ñ o", True),
        ("--language es --secret año", "a n o", False),
    ],
)
def test_a_game_follows_the_language(run, monkeypatch, options, answers, is_won):
    monkeypatch.setattr("sys.stdin", io.StringIO(answers.replace(" ", "\n")))
    status, output, _ = run(f"play {options}", "kapı")
    assert (status, "Congratulations" in output) == (0, is_won)


def test_rows_left_out_go_to_standard_error(run):
    assert run("words list.txt", "cat - pet\ndog\nCat\n") == (
        0,
        "cat\tpet\ndog\n",
        "line 3: left out “Cat”: it repeats a word on line 1\n",
    )


@pytest.mark.parametrize(
    ("text", "options", "expected"),
    [
        ("a small furry pet,cat", "--word-column 2 --clue-column 1", "cat\ta small furry pet\n"),
        ("cat, dog", "--word-column all", "cat\ndog\n"),
        ("cat\nyes, sir", "--word-column line", "cat\nyes, sir\n"),
    ],
)
def test_a_doubt_names_the_options_that_settle_it(run, text, options, expected):
    status, output, error = run("words list.txt", text)
    assert (status, output) == (1, "")
    assert error.endswith(options + "\n")
    assert run(f"words list.txt {options}", text) == (0, expected, "")


@pytest.mark.parametrize(
    ("command", "status", "cause"),
    [
        ("", 2, "required"),
        ("play --game chess", 2, "chess"),
        ("play --length many", 2, "many"),
        ("serve --port 70000", 2, "65535"),
        ("words list.txt --word-column 0", 2, "from 1"),
        ("words list.txt --clue-column 2", 2, "needs --word-column"),
        ("words list.txt --word-column 9", 1, "no column 9"),
        ("words list.txt --language xx", 1, "no language “xx”"),
        ("words list.txt --language ru", 1, "no key"),
        ("words list.txt --encoding klingon", 1, "no encoding “klingon”"),
        ("words list.txt --encoding hex", 1, "no encoding “hex”"),
        ("words list.txt --encoding utf-32", 1, "not in the encoding utf-32"),
        ("play --language tr", 1, "give your own list"),
        ("words missing.txt", 1, "missing.txt"),
        ("play --words .", 1, ".: "),
        ("play --game plain --misses 26", 1, "from 1 to 25"),
        ("play --game plain --length 99", 1, "length 99"),
        ("play --game smarty --secret cat", 1, "takes no secret"),
        ("play --secret 123", 1, "no letters"),
    ],
)
def test_an_error_is_one_line(run, command, status, cause):
    actual, _, error = run(command)
    assert (actual, error.count("\n")) == (status, 1)
    assert error.startswith("hangman: ")
    assert cause in error


def test_serve_and_build_reach_the_publisher(run, monkeypatch):
    calls = []
    monkeypatch.setattr(publish, "serve", calls.append)
    monkeypatch.setattr(publish, "build", calls.append)
    assert [run(command)[0] for command in ("serve", "serve --port 81", "build out")] == [0, 0, 0]
    assert calls == [None, 81, Path("out")]


def test_a_publishers_error_is_one_line(run, monkeypatch):
    def refuse(_):
        raise publish.PublishError("Port 81 is in use.")

    monkeypatch.setattr(publish, "serve", refuse)
    assert run("serve --port 81") == (1, "", "hangman: Port 81 is in use.\n")


def test_an_ascii_console_survives_any_letter():
    process = spawn("play", "--secret", "café", PYTHONIOENCODING="ascii")
    output, error = process.communicate(b"\xff\nc\na\nf\ne\n")
    assert (process.returncode, error) == (0, b"")
    assert b"Good guess: caf\\xe9" in output


def test_redirected_words_are_utf8_in_any_locale(tmp_path):
    (tmp_path / "list.txt").write_text("слово", "utf-8")
    output, _ = spawn("words", tmp_path / "list.txt", PYTHONIOENCODING="ascii").communicate()
    assert output.decode().split() == ["слово"]


@posix_only
def test_ctrl_c_ends_quietly():
    with spawn("play") as process:
        next(line for line in process.stdout if line.startswith(b"Available"))
        process.send_signal(signal.SIGINT)
        assert (process.wait(), process.stderr.read()) == (130, b"\n")


@posix_only
@pytest.mark.parametrize("command", [["play"], ["words", SOURCE.parent / "site/everyday.txt"]])
def test_a_closed_pipe_ends_quietly(command):
    with spawn(*command) as process:
        process.stdout.close()
        process.stdin.close()
        assert (process.wait(), process.stderr.read()) == (141, b"")
