from pathlib import Path

import pytest

from hangman import WordList
from hangman.lab import jobs, limits
from hangman.lab.events import Report, decode, encode

SOLUTIONS = Path(__file__).with_name("solutions")


@pytest.fixture(scope="session")
def few_words(words):
    """Enough of the dictionary for every scripted hint, with some that turn up in sentences."""
    wanted = ("ca", "ta", "te", "th", "am", "ap", "ar", "wo", "le")
    return WordList(word for word in words if len(word) <= 5 and word.startswith(wanted))


@pytest.fixture
def run(few_words, monkeypatch):
    """Do a job, and return its report as it would come from another process."""
    monkeypatch.setattr(limits, "STEPS", 100_000)

    def run(job, source, words=few_words, **options):
        report = Report()
        work = jobs.Job(job, source, **options)
        jobs.run(work, words, lambda event: report.add(decode(encode(event))))
        assert report.is_done
        return report

    return run


@pytest.fixture(scope="session")
def solution():
    """Return a right solution's source, or the first one's with a passage rewritten."""

    def read(old="", new="", name="by_the_book"):
        source = (SOLUTIONS / f"{name}.py").read_text("utf-8")
        assert not old or source.count(old) == 1
        return source.replace(old, new)

    return read
