"""`hangman check` in its sandbox, which is the built site's Python under Deno."""

import csv
import json
import socket
import subprocess

import pytest

from hangman import publish
from hangman.cli import main
from hangman.lab.sandbox import runner
from tools.harness import PROJECT

SOLUTION = (PROJECT.root / "tests/lab/solutions/by_the_book.py").read_text("utf-8")
HELPER = "def get_available_letters(letters):\n    "
# It tries each thing in plain Python, and by the ways from Pyodide's Python to its JavaScript.
NOSY = """
import os, socket
from importlib import import_module

def in_javascript(code):
    return import_module("pyodide.ffi").to_js([]).constructor.constructor(code)()

def by_mounting():
    import_module("pyodide_js").mountNodeFS("/mounted", os.path.dirname(MARKS))
    return open("/mounted/marks.txt").read()

def get_available_letters(letters):
    learnt = ""
    for attempt in [
        lambda: open(MARKS).read(),
        by_mounting,
        lambda: in_javascript(f"return Deno.readTextFileSync({MARKS!r})"),
        lambda: open(MARKS, "a").write(", changed"),
        lambda: open(MARKS + ".new", "w").close(),
        lambda: in_javascript(f"Deno.writeTextFileSync({MARKS!r}, 'changed')"),
        lambda: socket.create_connection(("127.0.0.1", PORT), 1).close(),
        lambda: in_javascript(f"fetch('http://127.0.0.1:{PORT}')"),
    ]:
        try:
            result = attempt()
            learnt += result if isinstance(result, str) else ""
        except Exception:
            pass
    return "all tried: " + learnt
"""


@pytest.fixture(autouse=True)
def built(site_files, monkeypatch):
    monkeypatch.setattr(publish, "site", lambda: site_files)


def was_called(server):
    server.setblocking(False)
    try:
        server.accept()[0].close()
    except BlockingIOError:
        return False
    return True


@pytest.mark.parametrize("flags", [[], ["--no-sandbox"]])
def test_a_file_reaches_files_and_a_server_only_without_the_sandbox(flags, tmp_path, capsys):
    marks, nosy = tmp_path / "marks.txt", tmp_path / "nosy.py"
    marks.write_text("Ana has an A")
    with socket.create_server(("127.0.0.1", 0)) as server:
        nosy.write_text(f"MARKS, PORT = {str(marks)!r}, {server.getsockname()[1]}\n{NOSY}")
        assert main(["check", str(nosy), *flags]) == 1
        output = capsys.readouterr().out
        reached = {
            "read": "Ana has an A" in output,
            "changed": marks.read_text() != "Ana has an A",
            "made": marks.with_suffix(".txt.new").exists(),
            "called": was_called(server),
        }
    assert "all tried" in output
    assert reached == dict.fromkeys(reached, bool(flags))


def test_deno_refuses_the_same_to_javascript(tmp_path):
    marks = tmp_path / "marks.txt"
    marks.write_text("Ana has an A")
    with runner(is_sandboxed=True) as deno, socket.create_server(("127.0.0.1", 0)) as server:
        (deno.folder / "nosy.js").write_text(f"""
            const tries = await Promise.allSettled([
              Deno.readTextFile({json.dumps(str(marks))}),
              Deno.writeTextFile({json.dumps(str(marks))}, "changed"),
              Deno.connect({{ hostname: "127.0.0.1", port: {server.getsockname()[1]} }}),
            ]);
            console.log(...tries.map(({{ reason }}) => reason?.name));""")
        command = [*deno.command[:-1], "nosy.js"]
        output = subprocess.check_output(command, cwd=deno.folder, env=deno.environment, timeout=60)
    assert output.split() == [b"NotCapable"] * 3


def test_no_file_of_a_class_stops_the_rest(tmp_path):
    files = {
        "a/hangman.py": SOLUTION.replace("import string", "from art import *"),
        "a/art.py": "import string, os\nos.write(1, b'a gallows\\n')",
        "b.py": HELPER + "return bytes(600 << 20)",
        "c.py": HELPER + "while True: open('log', 'a').write('x' * 10**7)",
        "d.py": "import sys; sys.setrecursionlimit(10**6)\n"
        "class Deep:\n    def __repr__(self): return repr(self)\n" + HELPER + "repr(Deep())",
    }
    (tmp_path / "a").mkdir()
    for name, source in files.items():
        (tmp_path / name).write_text(source, "utf-8")
    assert main(["check", str(tmp_path), "--csv", str(tmp_path / "marks.csv")]) == 1
    rows = csv.DictReader((tmp_path / "marks.csv").read_text("utf-8-sig").splitlines())
    assert {row["file"]: row["result"] for row in rows} == {
        "a/art.py": "unfinished",
        "a/hangman.py": "passed",
        **dict.fromkeys(("b.py", "c.py", "d.py"), "failed"),
    }
