"""The cheaters on everyday words, and the story of how they cheated."""

import random

import pytest

import hangman
from hangman.board.ending import cheat_story, share_text
from hangman.engine.shipped import BY_LANGUAGE
from hangman.engine.turns import Outcome
from hangman.variants.duel import CHEATERS
from hangman.variants.topics import LEVELS
from tests.support import open_link
from tests.tab import Tab


@pytest.mark.parametrize("code", BY_LANGUAGE)
@pytest.mark.parametrize("cheater", CHEATERS)
def test_a_duel_is_on_everyday_words_and_a_harder_level_has_fewer_misses(words, cheater, code):
    links = (f"duel={cheater}&level={level}&seed=a&lang={code}" for level in LEVELS)
    easy, normal, hard = (open_link(link, words).game for link in links)
    assert easy.allowance > normal.allowance > hard.allowance
    assert set(easy.candidates) <= set(hangman.load_words(language=code).everyday)


@pytest.mark.parametrize("cheater", CHEATERS)
def test_the_story_counts_the_misses_that_were_in_the_word_held(words, cheater):
    dodges = 0
    for seed in range(20):
        game, held = open_link(f"duel={cheater}&seed={seed}", words).game, []
        for letter in random.Random(seed).sample("etaoinsrhldcum", 14):
            if game.status is hangman.Status.PLAYING:
                before, game = game, game.guess(letter)
                if game.last.outcome is Outcome.MISS and letter in before.secret:
                    held.append(before.secret)
        story = cheat_story(game)
        assert f"dodged {len(held)} right" in story if held else "never dodged" in story
        assert not held or held[0] in story
        dodges += len(held)
    assert dodges > 20


def test_the_shared_result_owns_up_too():
    tab = Tab().open("duel=smarty&level=hard&seed=a").type("eaiouytnsrlcdmpbg")
    assert f"{len(tab.game.dodged)} " in share_text(tab.play).partition("dodged")[2]
    assert tab.game.secret not in share_text(tab.play)
