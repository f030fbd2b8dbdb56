"""Testing mode on the page: the console's transcript, and the warning about Nemesis."""

import io
from gettext import NullTranslations

import pytest

from hangman.board.panel import panel
from hangman.cli import main
from hangman.play.transcript.view import transcribing
from hangman.steps import finish
from hangman.translation import tr
from hangman.variants.table import GAMES
from tests.support import open_link


def transcript(words, game, moves):
    link = f"game={game}&length=9&misses=4&seed=k3&mode=test"
    return finish(transcribing(open_link(link, words, moves)))


@pytest.fixture
def console(monkeypatch, capsys):
    def run(game, answers):
        monkeypatch.setattr("sys.stdin", io.StringIO("".join(f"{line}\n" for line in answers)))
        main(f"play --game {game} --length 9 --misses 4 --seed k3 --mode test".split())
        return capsys.readouterr().out.removesuffix("\n")

    return run


@pytest.mark.parametrize("game", GAMES)
def test_a_whole_game_reads_as_on_the_console(words, console, game):
    moves = "eeaiostnrlcdupmghbyfvkwzxqj"
    assert transcript(words, game, moves) == console(game, moves)


@pytest.mark.parametrize(
    ("game", "moves", "typed"),
    [
        ("hints", "e?*!", "e?*"),
        ("nemesis", ["e", "+chocolate"], ["e", "+", "chocolate"]),
    ],
)
def test_so_do_hints_slips_giving_up_and_whole_words(words, console, game, moves, typed):
    assert transcript(words, game, moves) == console(game, typed)


def test_an_unfinished_game_stops_at_the_prompt(words, console):
    so_far = transcript(words, "smarty", "e")
    assert console("smarty", "ea").startswith(f"{so_far}a\n")


def test_it_stays_in_english_on_a_translated_page(words, monkeypatch):
    class Shouting(NullTranslations):
        def gettext(self, message):
            return message.upper()

    english = transcript(words, "smarty", "e")
    monkeypatch.setattr("hangman.translation._catalogue", Shouting())
    assert transcript(words, "smarty", "e") == english
    assert tr("Play") == "PLAY"


@pytest.mark.parametrize(("game", "outcome"), [("nemesis", "lost"), ("smarty", "won")])
def test_the_panel_warns_when_its_secret_would_lose(words, game, outcome):
    play = open_link(f"game={game}&length=12&seed=a&mode=test", words)
    assert play.game.guess_word(play.game.secret).status == outcome
    assert ("dodges whole words" in panel(play)) == (outcome == "lost")
