import pytest

from hangman.publish import PublishError
from hangman.publish.folder import RECORD, digest, read_folder, write_folder

FIRST = {"index.html": b"one", "assets/a/app.js": b"1"}
SECOND = {"index.html": b"two", "assets/b/app.js": b"2"}


def test_a_build_replaces_the_last_one_and_keeps_other_files(tmp_path):
    own = {"CNAME": b"example.org", "assets/photo.jpg": b"mine"}
    write_folder(FIRST, tmp_path)
    for name, content in own.items():
        (tmp_path / name).write_bytes(content)
    write_folder(SECOND, tmp_path)
    assert read_folder(tmp_path) == SECOND | own
    assert not (tmp_path / "assets/a").exists()


def test_someone_elses_page_is_not_overwritten(tmp_path):
    (tmp_path / "index.html").write_bytes(b"my home page")
    with pytest.raises(PublishError, match=r"index\.html is not from an earlier build"):
        write_folder(FIRST, tmp_path)
    assert [path.name for path in tmp_path.iterdir()] == ["index.html"]
    assert (tmp_path / "index.html").read_bytes() == b"my home page"


def test_a_damaged_record_cannot_delete_outside_the_folder(tmp_path):
    outside = tmp_path / "notes.txt"
    outside.write_text("keep")
    write_folder(FIRST, tmp_path / "out")
    (tmp_path / "out" / RECORD).write_text(f"../notes.txt\n{outside}\n\nindex.html\n")
    write_folder(SECOND, tmp_path / "out")
    assert outside.read_text() == "keep"


def test_a_file_in_place_of_the_folder_is_explained(tmp_path):
    (tmp_path / "out").write_text("keep")
    with pytest.raises(PublishError, match="Cannot write"):
        write_folder(FIRST, tmp_path / "out")


def test_a_digest_follows_names_and_contents_but_not_order():
    assert digest({"a": b"1", "b": b"2"}) == digest({"b": b"2", "a": b"1"})
    assert len({digest({"a": b"b1"}), digest({"ab": b"1"}), digest({"a": b"b2"})}) == 3
