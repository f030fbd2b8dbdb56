"""Encodings, other kinds of file, limits and the real lists."""

import codecs
import io
import zipfile
from pathlib import Path

import pytest

from hangman.lists.entries import MAX_BYTES, MAX_ENTRIES, ListError
from hangman.lists.reader import AmbiguousListError, Columns, read, read_file, reading_steps

TEXT = "café;l’été – 5 €\r\nGröße;size\r\nœuf;egg\r\n"
ENTRIES = (("café", "l'été – 5 €"), ("Größe", "size"), ("œuf", "egg"))


def zipped(*names):
    buffer = io.BytesIO()
    with zipfile.ZipFile(buffer, "w") as archive:
        for name in names:
            archive.writestr(name, "<x/>")
    return buffer.getvalue()


@pytest.mark.parametrize(
    "data",
    [
        *map(TEXT.encode, ["utf-8", "utf-8-sig", "utf-16", "utf-16-le", "utf-16-be"]),
        TEXT.encode() + b"\x1a",
        codecs.BOM_UTF16_BE + TEXT.encode("utf-16-be"),
        "\ufeff" + TEXT.replace("é", "e\u0301"),
    ],
)
def test_every_encoding_gives_the_same_entries(data):
    assert read(data).entries == ENTRIES


def test_an_accent_far_down_an_old_file_is_read(words):
    data = "\n".join([*words[:40_000], "fenêtre"]).encode("cp1252")
    assert read(data).encodings[0] == ("Windows-1252", "fenêtre")


@pytest.mark.parametrize(
    ("source", "advice"),
    [
        (zipped("xl/workbook.xml"), "workbook cannot be opened.*CSV"),
        (zipped("mimetype", "content.xml"), "workbook.*Save it as CSV"),
        (zipped("_rels/.rels", "word/document.xml"), "document.*plain text"),
        (b"\xd0\xcf\x11\xe0\xa1\xb1\x1a\xe1", "workbook"),
        (b"%PDF-1.7\n", "PDF.*paste"),
        (b"\x89PNG\r\n\x1a\n", "picture.*Type"),
        (b"\xff\xd8\xff\xe0", "picture"),
        (b"\0\0\0\x18ftypheic", "picture"),
        (r"{\rtf1\ansi cat}", "plain text"),
        ("<!DOCTYPE html><p>cat", "web page"),
        ('[\n  "cat",\n  "dog"\n]', "JSON"),
        (bytes(range(256)) * 4, "not a text file"),
        (b"", "empty"),
        (" \n,,\n", "empty"),
        ("Word,Clue\n", "no words.*header"),
        ("猫\n犬", "no words.*no key"),
    ],
)
def test_what_is_not_a_list_gets_advice(source, advice):
    with pytest.raises(ListError, match=advice):
        read(source)


@pytest.mark.parametrize(
    ("unit", "times", "limit"),
    [
        (b"a", MAX_BYTES + 1, "10 MB"),
        ("é", MAX_BYTES // 2 + 1, "10 MB"),
        ("a\n", MAX_ENTRIES + 200, "600,000"),
        ("b ", MAX_ENTRIES + 200, "600,000"),
    ],
)
def test_a_list_past_a_limit_is_refused_before_its_rows_are_read(unit, times, limit):
    done = []
    with pytest.raises(ListError, match=limit):
        done.extend(reading_steps(unit * times))
    assert max(done, default=0) <= 0.3


def test_the_limit_on_entries_is_exact(monkeypatch):
    monkeypatch.setattr("hangman.lists.collector.MAX_ENTRIES", 2)
    assert len(read("Word\ncat\ndog").entries) == 2
    with pytest.raises(ListError, match="more than"):
        read("cat\ndog\nfox")


def test_a_file_in_doubt_needs_its_columns(tmp_path):
    path = tmp_path / "list.csv"
    path.write_text("a small furry pet,cat\nan animal that barks,dog\n")
    with pytest.raises(AmbiguousListError, match="column 2"):
        read_file(path)
    assert read_file(path, Columns(1, 0)).entries[0] == ("cat", "a small furry pet")


def assert_read_whole(path):
    reading = read_file(path)
    assert [entry.word for entry in reading.entries] == path.read_text().split()
    assert (reading.skipped, reading.title, reading.column_names) == ((), "", ())


@pytest.mark.parametrize("name", ["mit-words.txt", "duke-lowerwords.txt"])
def test_a_course_list_is_read_whole(shared, name):
    assert_read_whole(shared(f"course-lists/{name}"))


def test_the_shipped_list_is_read_whole():
    assert_read_whole(Path(__file__).parents[2] / "site/words.txt")


@pytest.mark.parametrize("joint", ["\n", " ", ", ", ",pet;", " - a pet\r\n"])
def test_a_long_list_reports_progress_and_loses_nothing(words, joint):
    some = words[10_000:16_000]
    text = joint.join([*some, ""])
    done = list(reading_steps(text))
    assert done == sorted(done)
    assert (done[0], done[-1]) == (0, 1)
    assert len(set(done)) > 10
    assert [entry.word for entry in read(text).entries] == some


def test_dictionaries_are_read_as_any_other_list_is():
    for line in ["fox", "Café", "ΟΔΟΣ", "слово", "\ufb01g", "猫", "ʻ", "donʼt", "CAT", "x" * 81]:
        # A space after a word keeps its batch off the fast path.
        assert read(f"dog\n{line}\ncat") == read(f"dog \n{line}\ncat")


def test_a_repeat_is_found_across_batches(words):
    reading = read("\n".join([*words[:1000], words[5].upper()]))
    assert reading.skipped == ((1001, words[5].upper(), "it repeats a word on line 6"),)
