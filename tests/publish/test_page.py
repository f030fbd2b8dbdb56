import json

import pytest

from hangman.publish import PublishError
from tools.build.page import data_tag, render


def page_of(folder, **files):
    (folder / "site").mkdir()
    (folder / "secret.html").write_text("outside")
    for name, text in files.items():
        (folder / "site" / f"{name}.html").write_text(text)
    return render(folder / "site", ["<link>"]).decode()


def test_includes_nest_and_are_taken_literally(tmp_path):
    index = "<!-- build: head --><!-- include: a.html -->"
    assert page_of(tmp_path, index=index, a="[<!-- include: b.html -->]", b=r"\1") == r"<link>[\1]"


@pytest.mark.parametrize(
    ("index", "message"),
    [
        ("<!-- include: gone.html -->", "gone.html, which site/index.html includes, is not a file"),
        ("<!-- include: ../secret.html -->", "is not a file under site/"),
        ("<!-- include: index.html -->", "includes itself"),
        ("<head></head>", "exactly once"),
    ],
)
def test_a_broken_page_is_explained(tmp_path, index, message):
    with pytest.raises(PublishError, match=message):
        page_of(tmp_path, index=index)


def test_data_cannot_end_its_tag():
    text = data_tag("x", {"a": "</script>"}).partition(">")[2].partition("</script>")[0]
    assert json.loads(text) == {"a": "</script>"}
