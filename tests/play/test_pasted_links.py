"""Open a link finds the link in what was pasted, whatever became of its #."""

import pytest

import tests.tab  # noqa: F401  It stands in for the browser, which the dialog's module imports.
from hangman.play.open_link import link_among

LINK = "v=1&game=plain&seed=No%231&list=en1"


@pytest.mark.parametrize("sign", ["#", "%23", "?", "index.html%23", "?from=chat%23", "%23x/#"])
@pytest.mark.parametrize("words", ["{}", "Try this one: {} Good luck!"])
def test_the_link_is_found(sign, words):
    assert link_among(words.format(f"https://school.test/games/{sign}{LINK}")) == LINK


@pytest.mark.parametrize("text", ["", "https://school.test/%23news", "100%23"])
def test_other_text_is_no_link(text):
    assert link_among(text) == ""
