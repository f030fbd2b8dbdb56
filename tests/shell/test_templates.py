"""Markup and wording that every feature uses."""

from hangman.shell.templates import html
from hangman.shell.wording import percent


def test_values_are_text_unless_they_are_markup():
    inner = html("<i>{text}</i>", text="<b>&{x}")
    assert html('<p title="{title}">{parts}</p>', title='"', parts=[inner, "<"]) == (
        '<p title="&quot;"><i>&lt;b&gt;&amp;{x}</i>&lt;</p>'
    )


def test_only_a_certainty_is_called_one():
    assert [percent(share) for share in (0, 0.001, 0.5, 0.999, 1)] == [
        "0%",
        "<1%",
        "50%",
        ">99%",
        "100%",
    ]
