"""What a student starts from, and what the lab says when it cannot start."""

import ast
import re
from io import BytesIO
from pathlib import Path

import pytest
from babel.messages.mofile import write_mo
from babel.messages.pofile import read_po

from hangman import translation
from hangman.lab.checker.checklist import Checklist
from hangman.lab.checker.courses import COURSES
from hangman.lab.events import Mark, Verdict
from hangman.lab.views.starters import ASSIGNMENTS, starter

SITE = Path(__file__).parents[2] / "site"


def test_every_course_has_a_starter():
    assert [each.course for each in ASSIGNMENTS.values()] == list(COURSES.values())


@pytest.mark.parametrize("draft", ASSIGNMENTS)
def test_a_starter_runs_and_is_its_courses_with_no_mistake_yet(run, draft):
    course, source = ASSIGNMENTS[draft].course, starter(draft)
    assert set(course.functions) <= set(re.findall(r"def (\w+)", source))
    assert run("play", source).findings[0].verdict == Verdict.LOADED
    checklist = Checklist.of(run("check", source))
    assert (checklist.course, checklist.verdict) == (course, Mark.NOT_REACHED)


@pytest.mark.parametrize("path", sorted(SITE.glob("locales/*.po")), ids=lambda path: path.stem)
def test_starters_are_plain_python_in_every_language(path):
    compiled = BytesIO()
    write_mo(compiled, read_po(BytesIO(path.read_bytes())))
    translation.install(compiled.getvalue())
    try:
        sources = [starter(draft) for draft in (*ASSIGNMENTS, "bot", "opponent")]
    finally:
        translation.install(None)
    assert starter("check") not in sources
    for source in sources:
        ast.parse(source)
        assert not re.search(r"[^\S \n]", source)


def test_the_lab_has_its_own_words_for_each_of_the_games_problems():
    game, lab = ((SITE / name).read_text("utf-8") for name in ("parts/problems.html", "lab.html"))
    shared = re.findall(r'id="(?:problem|question)-\w+"|Chrome or Edge.*?later', game)
    assert shared
    assert [text for text in shared if text not in lab] == []
    assert "The game " not in lab
