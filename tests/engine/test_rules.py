import pytest

import hangman
from hangman.engine.language import UNNAMED

WORDS = ["tact", "tart", "text", "tilt", "that", "Café", "wi-fi", "hi-fi"]


def game_of(name, secret="tact", **settings):
    return hangman.new_game(name, WORDS, secret=secret, **settings)


@pytest.mark.parametrize("typed", ["A", " a ", "á", "a\u0301", "Ａ"])
def test_case_spaces_and_accents_are_ignored(typed):
    assert game_of("classic").guess(typed).pattern == "_a__"


@pytest.mark.parametrize(("letter", "left"), [("e", 4), ("u", 4), ("y", 5), ("z", 5)])
def test_a_wrong_vowel_costs_two_but_y_is_no_vowel(letter, left):
    assert game_of("classic").guess(letter).guesses_left == left


def test_guesses_never_go_below_zero():
    game = game_of("classic").play(*"zeio")
    assert (game.guesses_left, game.status) == (0, "lost")


@pytest.mark.parametrize("typed", ["", "ab", "*", "+", "7", "я"])
def test_a_non_letter_costs_a_warning_in_classic(typed):
    game = game_of("classic").guess(typed)
    assert (game.guesses_left, game.warnings_left) == (6, 2)


def test_a_hint_is_free_and_ignores_misses():
    game = game_of("hints").play("t", "x", "*", "*")
    assert (game.guesses_left, game.warnings_left, game.moves) == (5, 3, ("t", "x", "*"))
    assert list(game.matches - game.candidates) == ["text"]


def test_plain_rules_charge_one_miss_and_refuse_non_letters():
    game = game_of("plain", misses=5)
    assert [game.play(*moves).guesses_left for moves in ("e", "aa", "$", "*", "+")] == [
        4,
        4,
        5,
        5,
        5,
    ]
    assert game.guess("$").moves == ()


@pytest.mark.parametrize(
    ("answer", "status", "score"),
    [(" TACT ", "won", 12), ("zzzz", "lost", 0), ("tacts", "playing", 0), ("", "playing", 0)],
)
def test_the_whole_word_ends_the_game_unless_its_length_is_wrong(answer, status, score):
    game = game_of("plain", misses=5).guess("z").guess_word(answer)
    assert (game.status, game.score, game.guesses_left) == (status, score, 4)


def test_input_after_the_end_changes_nothing():
    won = game_of("plain").play(*"tac")
    assert won.guess("z") is won
    assert won.guess_word("tart") is won


def test_smarty_breaks_ties_by_fewest_shown_then_by_pattern():
    assert hangman.new_game("smarty", ["aab", "bba"], length=3).guess("a").pattern == "__a"
    assert hangman.new_game("smarty", ["abb", "bab"], length=3).guess("a").pattern == "_a_"


def test_smarty_compares_a_word_with_its_secret_and_nemesis_dodges():
    smarty = hangman.new_game("smarty", WORDS, length=4)
    assert smarty.guess_word(smarty.secret).status == "won"
    nemesis = hangman.new_game("nemesis", WORDS, length=4)
    dodged = nemesis.guess_word(nemesis.secret)
    assert (dodged.status, dodged.secret == nemesis.secret) == ("lost", False)
    assert hangman.new_game("nemesis", ["only"], length=4).guess_word("only").status == "won"


def test_a_repeat_leaves_smartys_candidates_and_secret_alone():
    game = hangman.new_game("smarty", WORDS, length=4).guess("t")
    again = game.guess("t")
    assert (again.candidates, again.secret) == (game.candidates, game.secret)


@pytest.mark.parametrize(
    ("secret", "letters", "pattern"),
    [
        ("wi-fi", "", "__-__"),
        ("Café don't", "ect", "C__é ___'t"),
        ("R2-D2", "r", "R2-_2"),
        ("Straße", "ß", "____ß_"),
        ("Οδυσσέας", "σε", "___σσέ_ς"),
        ("мой ёж", "ие", "___ ё_"),
        ("за\u0301мок", "а", "_а\u0301___"),
    ],
)
def test_words_are_played_as_people_write_them(secret, letters, pattern):
    assert game_of("plain", secret).play(*letters).pattern == pattern


def test_a_phrase_is_guessed_without_its_punctuation():
    game = game_of("plain", "Wi-Fi")
    assert list(game.candidates) == ["hi-fi", "wi-fi"]
    assert game.guess_word("wifi").pattern == "Wi-Fi"


def test_keys_come_in_whole_groups():
    assert UNNAMED.keys_for("straße") == UNNAMED.keys_for("brød") == UNNAMED.keys_for("plainø")
    assert UNNAMED.keys_for("cat") == "abcdefghijklmnopqrstuvwxyz"
    assert len(UNNAMED.keys_for("γατα")) == 24


@pytest.mark.parametrize(
    ("word", "reason"),
    [("123", "no letters"), ("猫", "no key"), ("a_b", "underscore"), ("a" * 81, "longer than 80")],
)
def test_an_unplayable_word_is_explained(word, reason):
    assert reason in UNNAMED.why_unplayable(word)


@pytest.mark.parametrize(
    ("name", "settings", "cause"),
    [
        ("chess", {}, "no game called"),
        ("plain", {"misses": 0}, "from 1 to 25"),
        ("plain", {"misses": 26}, "from 1 to 25"),
        ("smarty", {"length": 2}, "3 or more"),
        ("smarty", {"length": 9}, "no words of length 9"),
        ("smarty", {"secret": "tact"}, "no secret"),
        ("classic", {"secret": "tact", "length": 5}, "the secret has 4"),
    ],
)
def test_an_impossible_setting_is_named(name, settings, cause):
    with pytest.raises(hangman.SetupError, match=cause):
        hangman.new_game(name, WORDS, **settings)


def test_default_secrets_are_everyday_words_of_fair_length(words):
    secrets = {hangman.new_game("hints", words, seed=seed).secret for seed in range(300)}
    assert secrets <= set(words.everyday)
    assert {len(secret) for secret in secrets} == set(range(5, 11))
    anything = {hangman.new_game("hints", words, seed=n, pool="any").secret for n in range(50)}
    assert anything - set(words.everyday)


def test_spelling_out_the_drawn_length_gives_the_same_word(words):
    for seed in range(50):
        secret = hangman.new_game("classic", words, seed=seed).secret
        assert hangman.new_game("classic", words, seed=seed, length=len(secret)).secret == secret


def test_a_withdrawn_word_is_never_drawn_or_shown_and_shifts_no_other():
    before = hangman.WordList(WORDS[:5])
    after = hangman.WordList(WORDS[:5], withdrawn=frozenset({"tart"}))
    pairs = {
        tuple(hangman.new_game("hints", words, seed=seed).secret for words in (before, after))
        for seed in range(60)
    }
    assert {old for old, new in pairs if old != new} == {"tart"}
    assert "tart" not in {new for _, new in pairs}
    assert "tart" not in hangman.new_game("hints", after).matches


def test_letters_without_keys_are_in_no_candidate_and_no_answer():
    game = hangman.new_game("plain", ["жук"], secret="cat")
    assert list(game.candidates) == list(game.matches) == []
    assert game.guess_word("жук") == game


@pytest.mark.parametrize("setting", ["misses", "length"])
def test_a_number_given_as_text_is_named(setting):
    with pytest.raises(hangman.SetupError, match=f"(?i){setting}.*(number|int)"):
        hangman.new_game("plain", WORDS, **{setting: "4"})


def test_words_from_readlines_lose_their_line_ends():
    game = hangman.new_game("smarty", ["tact\n", "tart\r\n", "\n"], length=4)
    assert list(game.candidates) == ["tact", "tart"]
