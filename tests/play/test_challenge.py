"""A word that one player sets for another."""

from hangman.board.ending import share_text
from hangman.engine.game import Status
from hangman.links.table import parse
from hangman.play.records.view import saved_games
from hangman.storage.challenges import keep_challenge
from tests.support import own_list
from tests.tab import Tab


def test_a_setter_sees_the_friends_result_without_solving_their_own_word():
    word = own_list("otter")
    setter, friend = Tab(), Tab().open(f"challenge={word.id}&data={word.data}")
    setter.app.saves.mark_seen(friend.play.link)
    setter.open(friend.lose().result_link())
    assert (setter.game.pattern, setter.game.status) == ("otter", Status.LOST)
    assert "Your friend" in setter.voice.said
    assert share_text(setter.play) == ""


def test_a_setter_is_greeted_as_one_and_keeps_the_friends_result():
    word = own_list("otter")
    link = f"challenge={word.id}&data={word.data}"
    setter, friend = Tab(), Tab().open(link)
    setter.app.saves.mark_seen(friend.play.link)
    assert "Someone set" in friend.voice.said
    assert setter.open(link).voice.said == "You set this word. Send its link to a friend."
    assert (setter.game.pattern, setter.type("z").play.moves) == ("otter", ())
    setter.open(friend.win().result_link())

    later = Tab(setter.storage).open(link)
    assert (later.play.is_setters, later.play.link.rival) == (True, friend.play.result)
    assert (later.app.saved.result, later.app.saved.counted) == ("", 0)
    assert "you set this word · 1 friend has played" in saved_games(list(later.app.saves), 0)
    assert "topic=" in Tab(setter.storage).open().fragment


def set_challenge(word):
    own, setter = own_list(word), Tab()
    link = parse(f"challenge={own.id}&seed=a&data={own.data}")
    keep_challenge(setter.app.store, link, own, 1)
    return setter, link


def test_a_challenge_is_found_again_and_never_counts_for_its_setter():
    setter, link = set_challenge("sea otter")
    [save] = setter.app.saves
    later = Tab(setter.storage).open(save.link)
    assert (save.pattern, later.fragment) == ("sea otter", str(link))
    assert "topic=" in Tab(setter.storage).open().fragment
    assert later.app.saved.counted == 0


def test_every_friends_result_is_kept_once():
    setter, link = set_challenge("otter")
    answers = [Tab().open(link).win().result_link(), Tab().open(link).lose().result_link()]
    for answer in [*answers, answers[0], link]:
        setter.open(answer)
    assert [rival.won for rival in setter.play.rivals] == [True, False]
    assert "Friends who got it: 1 of 2." in setter["#panel"]
