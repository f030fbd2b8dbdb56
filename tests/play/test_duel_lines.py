"""What a duel shows of the cheater is true."""

import re

import pytest

from hangman.play.duel.view import line
from tests.tab import Tab


def claims(letter, held, before, after, is_hit):
    """Return what each remark needs in order to be true, by plain recount."""
    having = [word for word in before if letter in word]
    return {
        "Cornered": len(after) == 1,
        "so I swapped|Swapped": letter in held and not is_hit,
        "getting tight": len(after) <= 3,
        "None of my words": not having,
        "cost me some": not is_hit and len(after) < len(before) and letter not in held,
        "could not dodge": having == before,
        "suits me better": is_hit and having != before,
    }


@pytest.mark.parametrize("cheater", ["smarty", "nemesis"])
def test_each_remark_and_each_count_is_true_of_its_move(cheater):
    heard = set()
    for seed in range(6):
        tab = Tab().open(f"duel={cheater}&level=easy&seed={seed}")
        for letter in ("eaiojqustrnlzxdcpmbghy", "eaiosnrtuqldcpmbghy")[seed % 2]:
            before, held = list(tab.game.candidates), tab.game.secret
            game = tab.type(letter).game
            assert f'data-testid="candidates" data-value="{len(game.candidates)}"' in tab["#panel"]
            if tab.play.is_over:
                break
            facts = claims(letter, held, before, list(game.candidates), letter in game.shown)
            [remark] = [each for each in facts if re.search(each, line(game).text)]
            assert facts[remark]
            assert line(game).text in tab.voice.heard
            assert f">{game.secret}<" not in tab["#panel"]
            heard.add(remark)
    assert len(heard) >= 6


def test_the_end_replays_each_dodge_and_then_the_word():
    tab, dodged = Tab().open("duel=smarty&seed=a"), []
    for letter in "eaoiutnsrlpdcmbg":
        held = tab.game.secret
        if not tab.play.is_over and letter in held and letter not in tab.type(letter).game.shown:
            dodged.append((held, letter.upper()))
        elif letter not in tab.game.guessed:
            tab.type(letter)
    assert re.findall(r"<li><s>(\w+)</s> <b>(\w)", tab["#panel"]) == dodged != []
    assert f"<strong>{tab.game.secret}</strong>" in tab["#panel"]


def test_dukes_own_game_still_shows_nothing_while_it_is_played():
    assert Tab().open("game=smarty&seed=a").type("ea")["#panel"] == ""
