"""`hangman check FILE`."""

import pytest

from hangman.cli import main
from hangman.lab import limits

HELPER = "def get_available_letters(letters):\n    "


@pytest.fixture
def check(tmp_path, monkeypatch, capfd):
    monkeypatch.chdir(tmp_path)

    def call(source, encoding="utf-8"):
        (tmp_path / "hangman.py").write_text(source, encoding, newline="\r\n")
        return main(["check", "hangman.py"]), "".join(capfd.readouterr())

    return call


def test_a_right_solution_saved_on_windows_passes(check, solution, tmp_path):
    (tmp_path / "art.py").write_text("import os\nos.write(1, b'a gallows')")
    status, output = check("import art  # Zoë’s\n" + solution(), "cp1252")
    assert (status, output.splitlines()[-1]) == (0, "All 24 rules are kept.")
    assert "gallows" not in output
    assert sorted(path.name for path in tmp_path.iterdir()) == ["art.py", "hangman.py"]


def test_a_difference_is_shown_and_fails(check):
    status, output = check(HELPER + "return letters")
    assert status == 1
    assert output.splitlines()[1:6] == [
        "get_guessed_word: It is not written yet, or its name is spelt differently.",
        "get_available_letters: It returned something other than what was expected.",
        "    Call: get_available_letters([])",
        "    Returned: []",
        "    Expected: 'abcdefghijklmnopqrstuvwxyz'",
    ]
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
    status, output = check(HELPER + "import os; os._exit(0)")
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
