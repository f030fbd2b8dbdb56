"""Which keys count as a guess."""

import pytest

from tests.tab import Tab

HOUSE = "game=plain&mode=test&secret=house&seed=a"


@pytest.mark.parametrize("keys", ["nф", "nñ", "ñn", "nλ"])
def test_a_key_of_another_script_or_a_twin_of_a_guess_is_free(keys):
    tab = Tab().open(HOUSE).type(keys)
    assert (tab.game.allowance - tab.game.guesses_left, len(tab.play.moves)) == (1, 1)


def test_a_true_repeat_still_costs_what_the_rules_say():
    game = Tab().open(HOUSE).type("nn").game
    assert game.allowance - game.guesses_left == 2
