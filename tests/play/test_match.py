"""Two players at one device."""

import pytest

from hangman.backup.exchange import exporting, importing
from hangman.lists.entries import Entry
from hangman.play.match.link import setting
from hangman.play.records.statistics import tallying
from hangman.play.records.view import saved_games
from hangman.steps import finish
from tests.support import TODAY
from tests.tab import Tab

LINK = "match=3&names=Ana%7C%3CBo%3E&seed=a"


class Pair(Tab):
    def set(self, word, clue=""):
        return self.act(self.app.start_again, (*self.play.moves, *setting(Entry(word, clue))))

    def words(self, *misses):
        """Play words with so many misses each, or with None, give one up."""
        for count in misses:
            if self.play.is_over:
                self.click(
                    ("Ana", "&lt;Bo&gt;")[self.play.moves.count("/guess") % 2] + " sets a word"
                )
            self.set("otter").type("zqxjkvw"[: count or 0])
            self.act(self.app.move, "!") if count is None else self.win()
        return self


def test_a_word_is_hidden_from_when_it_is_set_until_it_is_over():
    tab = Pair().open(LINK).type("e")
    assert (tab.voice.said, tab.play.moves) == ("<Bo>, look away!", ())
    tab.set("Café noir", "a drink").type("e")
    assert (tab["#word@data-pattern"], tab["#clue"]) == ("___é ____", "a drink")
    everything = [
        tab.canvas.drawing,
        tab.fragment,
        tab.storage.data,
        saved_games([*tab.app.saves], 0),
    ]
    assert "noir" not in str(everything)
    tab.win().click("&lt;Bo&gt; sets a word")
    assert ("noir" in str(tab.canvas.drawing), tab.voice.said) == (False, "Ana, look away!")


@pytest.mark.parametrize(
    ("misses", "outcome"),
    [
        ((1, 0), "Ana wins this round."),
        ((7, None), "&lt;Bo&gt; wins this round."),
        ((None, None), "This round is a draw."),
        ((1, 0, None, 5), "Ana wins the match!"),
        ((1, 0, 0, 1, 0, 2), "&lt;Bo&gt; wins the match!"),
        ((1, 0, 0, 0), "This round is a draw."),
        ((1, 0, 0, 1, 2, 2), "The match is a draw."),
    ],
)
def test_the_fewer_misses_win_a_round_and_the_most_rounds_the_match(misses, outcome):
    tab = Pair().open(LINK).words(*misses)
    assert outcome in tab["#panel"]
    assert tab.app.saved.done == ("Rematch" in tab["#ending"]) == ("match" in outcome)


def test_a_match_is_saved_like_any_game_and_counts_for_nobody():
    tab = Pair().open(LINK).words(1, 0).click("Ana sets a word").set("hen").type("e")
    elsewhere = Pair()
    finish(importing(elsewhere.app.store, finish(exporting(tab.app.store)).encode()))
    for other in (Pair(tab.storage).open(), elsewhere.open(LINK)):
        assert (other.game.pattern, other["#progress"]) == ("_e_", tab["#progress"])
    assert finish(tallying(tab.lose().words(0).app.saves, TODAY)) == {}


def test_in_a_rematch_the_other_player_begins():
    tab = Pair().open(LINK).words(1, 0, 1, 0).click("Rematch")
    assert (tab.voice.said, tab.play.moves) == ("Ana, look away!", ())


def test_the_words_have_their_languages_keys():
    assert "ß" in Pair().open("match=5&lang=de").set("Hund").game.keys
