"""The guesser takes a reply only as it was meant, and My games counts the moves that stand."""

from hangman.play.records.view import standing
from tests.tab import Tab


def reply_truly(tab, key):
    while asked := tab.play.state.question:
        places = [str(n) for n, letter in enumerate(key, 1) if letter == asked]
        tab.type([*places, "Enter" if places or asked == key else "0"])
    return tab


def in_my_games(tab):
    return standing(tab.app.saved, tab.app.screen.link)


def test_no_with_a_marked_place_is_explained_and_changes_nothing():
    tab = Tab().open("guesser=6").type("20")
    assert (tab.play.moves, tab.play.marked) == ((), {2})
    assert tab.voice.said.startswith("You have marked E.")
    assert tab.type("20").play.moves == ("e:",)


def test_no_misses_yet_is_said_only_while_the_computer_can_still_miss():
    tab = Tab().open("guesser=6")
    assert "No misses yet" in tab["#thought"]
    while asked := tab.play.state.question:
        word = next(w for w in tab.play.state.game.likely if asked in w)
        tab.type([*(str(n) for n, letter in enumerate(word, 1) if letter == asked), "Enter"])
    assert (tab.canvas.state, tab.play.state.misses) == ("lost", ())
    assert "No misses yet" not in tab["#thought"]


def test_what_the_computer_has_left_is_called_misses():
    tab = Tab().open("guesser=6").type("0")
    assert "I have 5 misses left." in tab.voice.heard
    assert "misses left" in tab["#guesses-label"]


def test_a_german_word_can_be_told_without_its_umlaut():
    tab = reply_truly(Tab().open("guesser=5&list=de1"), "öxqyß")
    tab.act(tab.app.screen.tell, "Oexqyss")
    assert (tab.canvas.state, tab.play.state.told) == ("won", "Öxqyß")


def test_an_undo_takes_a_move_away():
    tab = Tab().open("guesser=6").type("00")
    assert in_my_games(tab) == "2 moves"
    assert in_my_games(tab.act(tab.app.move, "<")) == "1 move"
    assert in_my_games(tab.act(tab.app.move, "<")) == "not begun"


def test_so_it_does_in_a_team_game():
    tab = Tab().open("teams=2&topic=animals&seed=a").type("ez")
    assert in_my_games(tab.click("Undo")) == "1 move"
