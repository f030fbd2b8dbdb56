"""The spelling game on the board, and the voice that says its words."""

from types import SimpleNamespace

import pytest

from hangman.links.errors import NewerLinkError
from hangman.links.table import parse
from hangman.shell.actions import HANDLERS
from hangman.shell.speakers import best_voice
from hangman.steps import finish
from hangman.teach.homework.handin import first_in
from hangman.teach.homework.marking import handing_in
from tests.support import TODAY, own_list
from tests.tab import Tab


def homework(*rows, more=""):
    own = own_list(*rows)
    return f"class={own.id}&game=spell{more}&data={own.data}"


def test_nothing_shown_or_announced_spells_the_word():
    tab = Tab().open(homework("necessary=It is Necessary to eat", more="&title=necessary%20words"))
    for key in "nezcessar":
        assert "necessary" not in f"{tab.canvas.drawing} {tab.voice.said} {tab.voice.heard}".lower()
        tab.type(key)
    assert (tab["#clue"], tab["#guesses-left"]) == ("It is … to eat", 7)
    assert not any("data-used" in place for place in tab.canvas.drawing)
    assert tab.type("y")["#clue"] == "It is Necessary to eat"


def test_the_page_says_that_only_the_accent_was_wrong():
    tab = Tab().open(homework("été=summer", more="&lang=fr"))
    assert tab.type("e").voice.said == "Not E, but only the accent is wrong."
    assert tab.type("a").voice.said == "No, A does not come next."
    assert Tab(tab.storage).open(tab.type("é").fragment)["#word@data-pattern"] == "é__"


def test_without_a_voice_the_clue_stands_in_or_the_page_says_that_there_is_none():
    tab = Tab().open(homework("cat=It purrs", more="&clues=hide"))
    assert (tab["#clue"], tab["#unheard"], tab["#hear-key@hidden"]) == ("It purrs", "", True)
    tab.open(homework("cat"))
    assert "no voice" in tab["#unheard"]
    assert "no voice" in tab.voice.heard


def test_with_a_voice_the_word_is_said_at_once_and_again_on_enter(monkeypatch):
    said, tab = [], Tab()
    monkeypatch.setitem(HANDLERS, "say-word", lambda app, _: said.append(tab.game.secret))
    tab.can_speak = lambda code: True
    tab.open(homework("cat=It purrs", more="&clues=hide")).type(["c", "Enter"])
    assert said == ["cat", "cat"]
    assert (tab["#clue"], tab["#unheard"], tab["#hear-key@hidden"]) == ("", "", False)


def test_homework_is_marked_by_wrong_letters_and_wrong_accents():
    tab = Tab().open(homework("tell", "été", "chat", more="&lang=fr&misses=2&homework=0a1b2c3d"))
    play = tab.type("tell").click("Next word").type("eété").click("Next word").type("cxx").play
    sent = finish(handing_in(play.link, play.sources, play.moves, "Ana", TODAY))
    assert (first_in(sent.link).marks, sent.is_spelling) == (
        ((True, 0), (True, 1), (False, 2)),
        True,
    )


def test_only_a_spelling_link_needs_the_newer_format():
    link = str(parse(homework("cat")))
    assert link.startswith("v=3&")
    assert str(parse(link)) == link
    with pytest.raises(NewerLinkError):
        parse(link.replace("spell", "plain"))


@pytest.mark.parametrize(
    ("voices", "player", "chosen"),
    [
        ("Albert:en-US Daniel:en-GB Samantha:en-US:default", "en-GB", "Samantha"),
        ("Albert:en-US:default Karen:en-AU:default Samantha:en-US:default", "en-US", "Samantha"),
        ("Karen:en_AU Tom:en_US Daniel:en_GB", "en-GB en-US", "Daniel"),
        ("Monica:es-ES Isabela:es-US", "en-US en", "Isabela"),
        ("Paulina:es-MX Monica:es-ES", "de-DE", "Monica"),
        ("Bells:en-US", "en-US", "Bells"),
    ],
)
def test_the_voice_is_the_default_and_then_of_the_players_region(voices, player, chosen):
    listed = [
        SimpleNamespace(name=name, lang=tag, default=bool(default))
        for name, tag, *default in (voice.split(":") for voice in voices.split())
    ]
    assert best_voice(listed, player.split()).name == chosen
