"""What holds for any text at all."""

import csv
import unicodedata

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from hangman.engine.language import UNNAMED
from hangman.lists.entries import Entry, ListError, tidy
from hangman.lists.reader import Columns, read
from hangman.lists.writer import csv_table, write

why_unplayable = UNNAMED.why_unplayable
PIECES = [
    *["~", " ~ ", "//", "+", "@", "{{c1::cat}}", "#html:false"],
    *'\t\t,,;|:""\'  #*=()<>[]{}-–•_.1é猫\0\xa0\u0301\u200b\ufeff',
    *["cat", "dog", "Fox", "a small pet", "word", "Word", "Clue", "Week 1", "1. ", "2. ", "a) "],
    *[" - ", ", ", ": ", "**", "```", "---", "# ", " (n.)", "sep=;", "%PDF-", "&amp;", "<b>"],
    *["#separator:tab", "#separator:space", "#html:true", "#columns:", "#title:", "#tags column:1"],
]
line = st.lists(st.sampled_from(PIECES), max_size=7).map("".join)
list_like = st.lists(line, max_size=8).map("\n".join)
cell = (line | st.text(max_size=8)).map(tidy)
word = cell.map(lambda text: text.replace("_", "") + "x" * bool(why_unplayable(text))).map(tidy)
entries = st.lists(
    st.builds(Entry, word.filter(lambda text: not why_unplayable(text)), st.just("") | cell),
    min_size=1,
    max_size=5,
    unique_by=lambda entry: entry.word.lower(),
).map(tuple)
columns = st.builds(Columns, st.integers(-3, 3), st.none() | st.integers(-1, 3))
THOROUGH = settings(max_examples=200)


def attempt(source, chosen=None):
    try:
        return read(source, chosen)
    except ListError:
        return None


@given(st.text() | line | st.text("\ufb01\u0133\u0301\u1ffd\u200d\u2019\ud800 \te"))
def test_tidy_gives_one_plain_line_and_is_idempotent(text):
    result = tidy(text)
    assert tidy(result) == result == " ".join(result.split())
    assert unicodedata.is_normalized("NFC", result)
    assert not {"Cc", "Cf", "Cs"} & set(
        map(unicodedata.category, set(result) - {"\u200c", "\u200d"})
    )


def test_tidy_keeps_spelling():
    assert tidy(" \x1b[1mDon’t\xa0 \ufb01\u00adx\tCafe\u0301²\u200b\n") == "Don't fix Café²"
    assert tidy("d\u200dog\u200d 👩\u200d🔬\u200d") == "dog 👩\u200d🔬"


@THOROUGH
@given(list_like | st.text() | st.binary(), st.none() | columns)
def test_any_input_gives_sound_entries_or_a_list_error(source, chosen):
    if reading := attempt(source, chosen):
        assert len({entry.word for entry in reading.entries}) == len(reading.entries) > 0
        for entry in reading.entries:
            assert why_unplayable(entry.word) is None
            assert tuple(map(tidy, entry)) == entry


@THOROUGH
@given(list_like)
def test_confirming_a_reading_changes_only_the_doubt(text):
    if reading := attempt(text):
        confirmed = reading._replace(doubt="")
        assert read(text, reading.columns) == confirmed
        assert read(text, reading.columns, header=reading.has_header) == confirmed


@given(list_like, st.sampled_from(["\r\n", "\r"]), st.sampled_from(["utf-8-sig", "utf-16"]))
def test_line_ends_and_encoding_change_nothing(text, line_end, encoding):
    text = text.replace("\0", "").replace("\ufeff", "")
    assert attempt(text.replace("\n", line_end).encode(encoding)) == attempt(text)


@THOROUGH
@given(st.lists(st.tuples(line, line), min_size=2, max_size=6))
def test_no_line_vanishes(rows):
    """Each line gets a mark, which must turn up in an entry or among the rows left out."""
    marks = [f"zq{letter}" for letter in "bcdfgh"[: len(rows)]]
    text = "\n".join(f"{mark}{a} {b}" for mark, (a, b) in zip(marks, rows, strict=True))
    reading = attempt(text.replace('"', ""))
    if reading and not reading.doubt and reading.columns.word <= 0:
        found = str(reading.entries) + str(reading.skipped)
        assert [mark for mark in marks if mark not in found] == []


@given(entries, st.just("") | cell)
def test_what_is_written_reads_back(entries, title):
    reading = read(write(entries, title).encode())
    assert (reading.entries, reading.title, reading.doubt) == (entries, title, "")


@pytest.mark.parametrize("word", ["word", "1. x", "a, b", "#tag", "ice cream", '"a"', "#html:true"])
@pytest.mark.parametrize("others", [(), (Entry("cat"),), (Entry("cat", "a pet"),)])
def test_awkward_words_read_back(word, others):
    entries = (Entry(word), *others)
    reading = read(write(entries))
    assert (reading.entries, reading.doubt) == (entries, "")


@pytest.mark.parametrize("formula", ['=HYPERLINK("x","y")', "+A1", "-A1", "@SUM(A1)", "a,=B1; -C1"])
@pytest.mark.parametrize("awkward", [(), (Entry("1. x"),)])
def test_no_cell_of_a_written_list_is_a_formula(formula, awkward):
    entries = (*awkward, Entry(formula, "a clue"), Entry("cat", formula))
    text = write(entries, formula)
    assert read(text)[:3:2] == (entries, formula)
    for delimiter in "\t,;":
        cells = [cell for row in csv.reader(text.splitlines(), delimiter=delimiter) for cell in row]
        assert [cell for cell in cells if cell.lstrip().startswith(tuple("=+-@"))] == []


def test_a_table_keeps_names_as_text_and_numbers_as_numbers():
    text = csv_table([["Zoë\nAnn", -3], ['=HYPERLINK("x")', None], ["a;@B1", 0.5]])
    assert list(csv.reader(text.encode().decode("utf-8-sig").splitlines())) == [
        ["Zoë Ann", "-3"],
        ['\u200b=HYPERLINK("x")', ""],
        ["a;\u200b@B1", "0.5"],
    ]
    assert text.startswith("\ufeff")


def test_a_title_with_line_breaks_adds_no_rows():
    reading = read(write([Entry("cat")], "Pets\ndog\u2028fox"))
    assert (reading.entries, reading.title) == ((Entry("cat"),), "Pets dog fox")


def test_words_that_differ_in_capitals_and_clue_read_back():
    entries = (Entry("Essen", "food"), Entry("essen", "to eat"))
    assert read(write(entries)).entries == entries


def test_an_ordinary_list_is_written_plainly():
    entries = [Entry("cat", "a small, furry pet"), Entry("ice cream")]
    assert write(entries, "Week 1") == "# Week 1\n\ncat\ta small, furry pet\nice cream\n"


def test_a_long_list_reads_back(words):
    entries = (*map(Entry, words[:3000]), Entry("a, b", "a clue"))
    reading = read(write(entries, "Long"))
    assert (reading.entries, reading.title, reading.doubt) == (entries, "Long", "")
