"""The picture of a shared link."""

import pytest

from hangman import publish
from hangman.publish.preview import picture_tag


@pytest.mark.parametrize(
    ("environment", "start"),
    [
        ({}, ""),
        ({"URL": "https://another.test"}, ""),
        ({"NETLIFY": "true", "URL": "https://game.test"}, "https://game.test/"),
        ({"HANGMAN_URL": "https://school.test/a&b/"}, "https://school.test/a&amp;b/"),
    ],
)
def test_the_picture_has_a_whole_address_where_the_host_gives_one(
    environment, start, monkeypatch, tmp_path
):
    monkeypatch.setattr(publish, "site", lambda: {"index.html": picture_tag("a.png").encode()})
    monkeypatch.setattr(publish.os, "environ", environment)
    publish.build(tmp_path)
    page = (tmp_path / "index.html").read_text("utf-8")
    assert page == f'<meta property="og:image" content="{start}a.png" />'


def test_an_address_without_a_scheme_is_refused():
    with pytest.raises(publish.PublishError, match="must start with https://"):
        publish.located({}, {"HANGMAN_URL": "school.test"})
