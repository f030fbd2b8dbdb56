"""The team game, from its link to its winners."""

import re
from html import unescape

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from hangman.board.view import is_picture
from hangman.links.table import link_in, mode_of, parse
from hangman.teach.teams import view
from hangman.variants.setup import SetupError
from tests.support import own_list
from tests.tab import Tab

ZOO = own_list("otter=It floats", "ice cream", "hen=🐔")
LINK = f"class={ZOO.id}&misses=2&clues=hide&data={ZOO.data}&teams=2"


class Room(Tab):
    def start(self, link=LINK):
        return self.open(link)

    @property
    def match(self):
        return self.play

    def moves(self, text):
        for move in text.split():
            self.act(self.app.move, move)
        return self.match


def test_a_team_gets_a_point_for_each_letter_that_it_uncovers():
    room = Room().start()
    assert (room.moves("t").scores, room.match.turn) == ((2, 0), 1)
    assert room.voice.said == "Yes, T is in the word. Red team: 2 points!"
    assert (room.moves("z").scores, room.match.turn) == ((2, 0), 0)
    assert room.moves("o +otter").scores == (3, 2)


def test_a_wrong_whole_word_loses_only_the_turn():
    match = Room().start().moves("z +water")
    assert (match.is_guessing, match.game.guesses_left, match.turn) == (True, 1, 0)
    assert [match.word_move(text) for text in ("Otter!", "ott", "ωωωωω")] == ["+otter", "", ""]


@pytest.mark.parametrize("key", ["t", "T", "5", "ж", "<", ".", "!", ">"])
def test_a_key_that_is_no_new_letter_changes_nothing(key):
    room = Room().start()
    before = room.moves("t")
    room.type(key)
    assert room.match is before
    assert room.voice.said.endswith("It cost nothing.")


def test_the_scored_rules_give_way_to_the_plain_ones():
    match = Room().start(LINK + "&game=hints").moves("a +otter")
    assert (match.game.guesses_left, match.scores) == (5, (0, 5))


def test_it_ends_on_the_winners_and_the_words_to_go_over():
    match = Room().start().moves("z +otter > ! > >")
    assert [(each.entry.word, each.is_found) for each in match.to_go_over] == [
        ("ice cream", False),
        ("otter", True),
    ]
    finale = view.finale(match)
    assert "The winner: Blue team!" in finale
    assert "found 1 of 2 words" in finale
    assert "hen" not in finale
    assert "It’s a draw: Red team, Blue team" in view.finale(Room().start().moves("o e ."))


def test_a_game_that_ends_at_once_counts_no_words_and_names_no_winner():
    finale = view.finale(Room().start().moves("."))
    assert ("before any word" in finale, "0 of" in finale, "draw" in finale) == (True, False, False)


@pytest.mark.parametrize("moves", ["", "*", "!", ".", "> *"])
def test_a_tool_is_off_just_when_it_would_do_nothing_and_then_says_why(moves):
    match = Room().start().moves(moves)
    tools = re.findall(r'value="(.+)"\s+aria-disabled="(\w+)" title="(.*?)"', view.tools(match))
    for move, is_off, why in tools:
        assert (is_off == "true") == bool(why)
        assert bool(why) == (match.play(unescape(move)) is match) or move == "&gt;"
    assert len(tools) == 5


def test_a_topic_gives_its_clue_and_then_its_picture():
    room = Room().start("topic=animals&seed=d&teams=1")
    seen = [(m.card.shows_clue, m.picture) for m in (room.match, room.moves("*"), room.moves("*"))]
    assert seen == [(False, ""), (True, ""), (True, "🐎")]
    assert room.moves(">").picture == ""


def test_a_topic_is_played_in_its_language_with_no_word_twice():
    room = Room().start("topic=food&lang=es&teams=3&rounds=99")
    words = []
    for _ in range(room.match.total):
        words.append(room.match.game.secret)
        assert "ñ" in room.match.game.keys
        room.moves(">")
    assert room.match.is_ended
    assert len(set(words)) == room.match.total < 99


def standing(match):
    return match.place, match.turn, match.scores, match.game.shown, match.played, match.is_ended


@settings(max_examples=40)
@given(st.lists(st.sampled_from([*"otzhen*!><.", "+otter", "+water"]), max_size=14))
def test_undo_takes_back_any_move_and_a_reload_loses_nothing(moves):
    room = Room().start()
    for move in moves:
        before = room.match
        if room.moves(move) is not before and move != "<":
            assert standing(room.match.play("<")) == standing(before)
    assert standing(Room(room.storage).start(room.fragment).match) == standing(room.match)


def test_two_tabs_follow_each_other():
    first = Room().start()
    second = Room(first.storage).start()
    first.moves("t")
    assert second.moves("o").game.shown == "_tt__"
    second.moves("o")
    assert first.act(first.app.catch_up).match.scores == (2, 1)


def test_names_travel_as_text_and_do_not_change_the_game():
    link = parse(LINK + "&names=%7C%3Cb%3EOwls%20%26%20Co")
    assert parse(str(link)) == link
    assert link.game_id == parse(LINK).game_id
    board = view.scoreboard(Room().start(str(link)).match)
    assert "Red team" in board
    assert "&lt;b&gt;Owls &amp; Co" in board


@pytest.mark.parametrize(
    ("link", "cause"),
    [
        ("teams=5", "“teams” must be"),
        ("teams=2&rounds=0", "at least 1 word"),
        ("teams=2&misses=0", "from 1 to 25"),
        ("topic=sea&teams=2&mode=test", "testing mode"),
        ("teams=2&game=smarty", "“game” must be"),
    ],
)
def test_an_impossible_link_is_explained(link, cause):
    with pytest.raises(SetupError, match=cause):
        parse(link)


def test_only_a_key_makes_a_link_a_team_game():
    assert mode_of(link_in("", "topic=sea&amp;TEAMS=2")).keys == "teams"
    assert mode_of("class=0&title=My%20teams%3D2&seed=teams=2").keys == "class"


def test_only_emoji_make_a_picture():
    assert all(map(is_picture, ["🐔", "👩🏽‍🚀", "🇫🇷", "☀️ 🌧️"]))
    assert not any(map(is_picture, ["", "a 🐔", "5", "?"]))
