"""A result that is sent to a friend."""

import pytest

from hangman.board.ending import share_text
from tests.support import open_link
from tests.tab import Tab

SEEDED = "game=classic&seed=k3x9"


@pytest.mark.parametrize("is_finished", [False, True])
def test_a_friends_result_outlives_coming_back_another_way(is_finished):
    friend, me = Tab().open(SEEDED).win(), Tab()
    if is_finished:
        me.open(SEEDED).lose()
    me.open(friend.result_link())
    assert Tab(me.storage).open(SEEDED).play.link.rival == friend.play.result


def test_my_own_result_is_not_a_friends_but_an_equal_one_is():
    me, friend = Tab().open(SEEDED).win(), Tab().open(SEEDED).win()
    mine = me.result_link()
    assert me.open(mine).play.link.rival is None
    assert me.open(friend.result_link()).play.link.rival == me.play.result


def test_a_shared_result_has_no_spoiler(words):
    secret = open_link("daily=2027-01-31", words).game.secret
    play = open_link("daily=2027-01-31", words, ["*", "?", "q", *dict.fromkeys(secret)])
    hits = len(set(secret))
    assert share_text(play) == (
        f"Hangman · The word of 31 Jan 2027\n🟨⬛{'🟩' * hits}\nWon, score {5 * hits}, with hints"
    )
