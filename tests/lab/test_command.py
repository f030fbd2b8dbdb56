"""`hangman check`, without the sandbox, which needs the built site: see e2e/lab."""

import csv
import json
import sys

import pytest

from hangman.cli import main
from hangman.lab import limits
from hangman.lab.checker.courses import EDX, MIT

HELPER = "def get_available_letters(letters):\n    "


@pytest.fixture
def check(tmp_path, monkeypatch, capfd):
    monkeypatch.chdir(tmp_path)

    def call(source, *flags, encoding="utf-8"):
        (tmp_path / "hangman.py").write_text(source, encoding, newline="\r\n")
        return main(["check", "hangman.py", "--no-sandbox", *flags]), "".join(capfd.readouterr())

    return call


@pytest.fixture
def check_class(tmp_path, capfd):
    def call(files, *flags):
        for name, source in files.items():
            (tmp_path / name).parent.mkdir(exist_ok=True)
            (tmp_path / name).write_text(source, "utf-8")
        table = tmp_path / "marks.csv"
        status = main(["check", str(tmp_path), "--no-sandbox", "--csv", str(table), *flags])
        rows = list(csv.DictReader(table.read_text("utf-8-sig").splitlines()))
        return status, capfd.readouterr().out, rows

    return call


def test_a_right_solution_saved_on_windows_passes(check, solution, tmp_path):
    (tmp_path / "art.py").write_text("import os, string\nos.write(1, b'a gallows')")
    source = solution("import string", "from art import string  # Zoë’s")
    status, output = check(source, encoding="cp1252")
    assert (status, output.splitlines()[-1]) == (0, "All 24 rules are kept.")
    assert "gallows" not in output
    assert sorted(path.name for path in tmp_path.iterdir()) == ["art.py", "hangman.py"]


def test_a_difference_is_shown_and_fails(check):
    status, output = check(HELPER + "return letters")
    assert status == 1
    assert "get_available_letters([])" in output
    assert "Expected: 'abcdefghijklmnopqrstuvwxyz'" in output
    assert output.endswith("Look again at: get_available_letters.\n")


@pytest.mark.parametrize("source", ["", "# To do", "print('hello')", HELPER + "pass"])
def test_a_file_with_nothing_to_check_fails(check, source):
    status, output = check(source)
    assert (status, output.splitlines()[-1]) == (1, "There is nothing to check yet.")


def test_one_right_function_passes(check):
    right = "return ''.join(c for c in 'abcdefghijklmnopqrstuvwxyz' if c not in letters)"
    status, output = check(HELPER + right)
    assert status == 0
    assert "Rules passed: 1 of 24" in output


def test_a_hang_inside_python_is_ended_and_named(check, monkeypatch):
    monkeypatch.setattr(limits, "PATIENCE_SECONDS", 1.5)
    status, output = check(HELPER + "return sum(iter(int, 1))")
    assert status == 1
    assert "get_available_letters: It ran for too long" in output


def test_a_process_that_dies_is_named(check):
    status, output = check(HELPER + "import os; os.abort()")
    assert status == 1
    assert "get_available_letters: Python itself stopped" in output


def test_a_file_that_is_not_code_is_one_line(check):
    assert check("%PDF-1.7") == (
        1,
        "hangman: This file is not plain text. Save your code as a .py file.\n",
    )


def test_a_missing_file_is_one_line(tmp_path, capsys):
    assert main(["check", str(tmp_path / "none.py")]) == 1
    assert capsys.readouterr().err.endswith("none.py: No such file or directory\n")


def test_a_class_gets_a_row_each_whatever_one_file_does(check_class, solution, monkeypatch):
    monkeypatch.setattr(limits, "PATIENCE_SECONDS", 3)
    files = {
        "a.py": HELPER + "return sum(iter(int, 1))",
        "B.py": HELPER + "import os; os.abort()",
        "c.py": HELPER + "while True: print('flood' * 999)",
        "d.py": "%PDF-1.7",
        "e.py": "def isWordGuessed(word, letters):\n    pass",
        "ee.py": "def is_word_guessed(word, letters):\n    return set(word) <= set(letters)",
        "f/hangman.py": solution(),
        "f/words.txt": "apple",
        "__MACOSX/._a.py": "",
    }
    status, output, rows = check_class(files)
    assert status == 1
    assert [list(row.values())[:4] for row in rows] == [
        ["a.py", "fail", "failed", "6.0001"],
        ["B.py", "fail", "failed", "6.0001"],
        ["c.py", "fail", "failed", "6.0001"],
        ["d.py", "fail", "not read", ""],
        ["e.py", "fail", "unfinished", "6.00.1x"],
        ["ee.py", "pass", "unfinished", "6.0001"],
        ["f/hangman.py", "pass", "passed", "6.0001"],
    ]
    assert list(rows[0])[:2] == ["file", "verdict"]
    assert [rows[-1][rule.key] for rule in MIT.rules] == ["passed"] * len(MIT.rules)
    assert rows[-1]["miss"] == ""  # A rule of edX's alone.
    assert output.splitlines()[7].split()[:3] == ["7/7", "f/hangman.py", "Passed"]
    assert output.splitlines()[-1].startswith("7 files checked. Failed: 3.")


def test_names_stay_text_and_a_course_can_be_fixed(check_class):
    _, output, rows = check_class({"=1+1,@x\x1b[2J.py": ""}, "--course", "edX")
    assert (rows[0]["file"], rows[0]["course"]) == ("\u200b=1+1,\u200b@x[2J.py", EDX.key)
    assert "\x1b" not in output


def test_a_file_gets_nothing_from_a_classmate_or_through_a_link(check_class, solution, tmp_path):
    (tmp_path / "c").mkdir()
    (tmp_path / "c/linked.py").symlink_to(tmp_path / "a.py")
    files = {"a.py": solution(), "b.py": "from a import *", "c/c.py": "from linked import *"}
    _, _, rows = check_class(files)
    assert [row["verdict"] for row in rows] == ["pass", "fail", "fail", "fail"]
    assert rows[-1]["result"] == "not read"


def test_gradescope_gets_a_point_for_each_rule_kept(check, solution, tmp_path):
    check(solution("return shown", "return shwon"), "--gradescope", "results.json")
    results = json.loads((tmp_path / "results.json").read_text())
    tests = results["tests"]
    assert len(tests) == len(MIT.rules) > results["score"] == sum(t["score"] for t in tests) > 0
    assert [(t["status"], t["max_score"]) for t in tests[:2]] == [("passed", 1), ("failed", 1)]
    assert "NameError" in tests[1]["output"]


def test_gradescope_takes_a_folders_best_file_and_explains_a_missing_one(solution, tmp_path):
    (tmp_path / "a_test.py").write_text("")
    (tmp_path / "game.py").write_text(solution(), "utf-8")

    def results_of(path):
        main(["check", str(path), "--no-sandbox", "--gradescope", str(tmp_path / "results.json")])
        return json.loads((tmp_path / "results.json").read_text())

    assert results_of(tmp_path)["score"] == len(MIT.rules)
    missing = results_of(tmp_path / "hangman.py")
    assert (missing["score"], missing["output"]) == (0, "hangman.py\nNo such file or directory")


@pytest.mark.parametrize(
    ("out", "says"), [("hangman.py", "would replace"), ("none/marks.csv", "No such file")]
)
def test_a_bad_place_for_the_results_is_refused_first(check, tmp_path, out, says):
    status, output = check("mine = 1", "--csv", out)
    assert (status, output.count("\n"), says in output) == (1, 1, True)
    assert (tmp_path / "hangman.py").read_text() == "mine = 1"


def test_a_folder_without_code_is_one_line(tmp_path, capsys):
    assert main(["check", str(tmp_path)]) == 1
    assert capsys.readouterr().err.endswith("no .py or .ipynb file in this folder.\n")


def test_without_deno_nothing_runs_and_the_flag_is_named(tmp_path, monkeypatch, capsys):
    monkeypatch.setitem(sys.modules, "deno", None)
    (tmp_path / "a.py").write_text(f"open({str(tmp_path / 'ran')!r}, 'w')")
    assert main(["check", str(tmp_path / "a.py")]) == 1
    assert "--no-sandbox" in capsys.readouterr().err
    assert not (tmp_path / "ran").exists()
