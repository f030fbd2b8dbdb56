from collections import Counter

from hypothesis import given
from hypothesis import strategies as st

import hangman
from hangman.engine.language import UNNAMED
from hangman.variants.table import GAMES

lists = st.lists(st.text("abcde", min_size=4, max_size=4), min_size=1, max_size=30, unique=True)
letters = st.lists(st.sampled_from("abcdefg"), max_size=10)
inputs = st.lists(
    st.tuples(st.booleans(), st.sampled_from([*"abcdez*+$", "abcd"]) | st.text(max_size=5)),
    max_size=15,
)


@given(lists, letters, st.sampled_from(["smarty", "nemesis"]))
def test_a_cheater_never_contradicts_what_it_has_shown(words, guesses, name):
    history = [hangman.new_game(name, words, length=4, misses=25, seed="x")]
    for letter in guesses:
        history.append(game := history[-1].guess(letter))
        fitting = [word for word in words if UNNAMED.reveal(word, game.guessed) == game.pattern]
        assert list(game.candidates) == sorted(fitting)
        assert all(UNNAMED.reveal(game.secret, past.guessed) == past.pattern for past in history)


@given(lists, st.sampled_from("abcdef"))
def test_the_partition_equals_the_textbook_one(words, letter):
    game = hangman.new_game("smarty", words, length=4).guess(letter)
    textbook = Counter(UNNAMED.reveal(word, letter) for word in words)
    assert {family.pattern: len(family.words) for family in game.last.families} == textbook
    assert len(game.candidates) == max(textbook.values())


@given(lists, inputs, st.sampled_from(list(GAMES)))
def test_no_input_raises_and_a_replay_equals_the_game(words, typed, name):
    game = hangman.new_game(name, words, length=4, seed="x")
    for is_word, text in typed:
        game = game.guess_word(text) if is_word else game.guess(text)
        assert game.guesses_left >= 0
    replayed = hangman.new_game(name, words, length=4, seed="x").play(*game.moves)
    assert (replayed, replayed.secret) == (game, game.secret)


@given(st.text(max_size=12))
def test_any_secret_is_refused_or_can_be_won(secret):
    try:
        game = hangman.new_game("plain", [], secret=secret)
    except hangman.SetupError:
        return
    for letter in game.keys:
        if (tried := game.guess(letter)).guesses_left == game.guesses_left:
            game = tried
    assert (game.status, game.pattern) == ("won", game.secret)
