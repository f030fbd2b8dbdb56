"""Homework, from the pupil's moves to the teacher's table."""

import json
import quopri
import re
import textwrap
from collections import Counter
from datetime import date
from pathlib import Path
from random import Random
from urllib.parse import quote

import pytest

from hangman.backup.exchange import BackupError, exporting, importing
from hangman.links.errors import LinkError
from hangman.play.records.view import saved_games
from hangman.steps import finish
from hangman.storage.retirement import GRACE_MS, deleting, sweeping
from hangman.teach.homework import filing_view as view
from hangman.teach.homework.gradebook import hardest, ranking
from hangman.teach.homework.handin import HandIn, bundled, codes, first_in
from hangman.teach.homework.mark import Mark
from hangman.teach.homework.marking import handing_in
from hangman.teach.homework.register import Register, set_homework
from hangman.teach.homework.store import Fate, Filed, filing, list_set_here
from hangman.teach.undo import Bin
from tests.support import TODAY, Device, awaited, open_link, own_list
from tests.tab import Tab

SITE = "https://smarty-hangman.example.org/classroom/#"
PETS = own_list("cat", "dog", "hen")
LINK = f"class={PETS.id}&misses=2&data={PETS.data}"
FIRST_ROUND = [*"zcat", "/won", *"xy", "/lost", "+hex"]
DATA = Path(__file__).parents[1] / "data"
TAGGED = "v=2&handin=aic25ifgm6vv4haabnfjoylcaqaaaaadbinsypibljx4hk4aakarzqo7ma"
BUNDLE = (
    "v=2&handin=amaaaabopdnggzc5w5qft6xkhamqm3vp5geuslambqgmyupzq5ltombvgjq"
    "zdyus22ywlbgkamabwnyrpxkmcydy"
)
GOT, CLOSE, LOST = Mark(True, 0), Mark(True, 1), Mark(False, 2)


def hand_in(name, *marks, list_id=PETS.id, run=b"ab"):
    return HandIn(list_id, name, TODAY, run, marks)


def made(words, moves, link=LINK):
    play = open_link(link, words, moves)
    return finish(handing_in(play.link, play.sources, play.moves, "Ana", TODAY))


def teacher(*texts):
    tab = Tab()
    tab.app.library.keep(PETS, "Pets", listed=True)
    return tab, [collect(tab, text) for text in texts][-1]


def collect(tab, text):
    return finish(filing(tab.app.store, text))


def results(tab):
    """Return the latest homework's gradebook, and its words from the hardest."""
    register = Register(tab.app)
    [book] = finish(register.marking(register.homework[:1]))
    return book, finish(ranking(book, finish(register.wording(book))))


def test_it_carries_the_first_round_whatever_practice_follows(words):
    first = made(words, FIRST_ROUND)
    assert first.marks == (CLOSE, LOST, Mark(False, 1))
    practice = [*FIRST_ROUND, "/lost", "/practise", *"dog", "/won", "q"]
    assert made(words, practice) == made(words, ["!", "/again", *practice]) == first


def test_marks_are_in_the_lists_order_however_it_was_shuffled(words):
    letters = own_list(*"abcdefgh")
    link, moves = f"class={letters.id}&order=shuffled&misses=1&data={letters.data}", []
    for _ in letters.entries:
        moves += ["c", "/won" if open_link(link, words, moves).game.secret == "c" else "/lost"]
    assert moves.index("/won") != 5
    assert [mark.got for mark in made(words, moves[:-1], link).marks].index(True) == 2


def test_a_link_that_has_been_sent_reads_the_same_for_ever():
    link = "#v=2&handin=aec25ifgm6vv4haabnfjoylcaqaaaaadljx4hk4aakavrhvb7u"
    sent = hand_in("Zoë", GOT, LOST, CLOSE)
    tagged = sent._replace(tag="0a1b2c3d", is_spelling=True)
    assert (first_in(link), first_in(TAGGED)) == (sent, tagged)
    assert [each.hand_in for each in teacher(BUNDLE)[1]] == [sent, tagged]


def test_fifty_words_and_the_longest_name_fit_in_500_characters():
    longest = hand_in("🦊" * 40, *[Mark(False, 25)] * 50)
    assert len(SITE + longest.link) <= 500
    assert first_in(SITE + longest.link) == longest


@pytest.mark.parametrize(
    "mangle",
    [
        "({}).".format,
        "{}\nthanks miss".format,
        str.upper,
        lambda link: link.replace("&", "&amp;"),
        lambda link: "https://safe.example/?url=" + quote(link, safe="") + "&data=05",
        lambda link: "\r\n> ".join(textwrap.wrap(link, 52)),
        lambda link: quopri.encodestring(f"My homework is here: {link}".encode()).decode(),
    ],
)
def test_a_link_survives_chat_and_mail(mangle):
    sent = hand_in("Zoë", *[GOT, LOST] * 25)
    assert first_in(mangle(SITE + sent.link)) == sent


@pytest.mark.parametrize("link", [hand_in("Ana", GOT, LOST, CLOSE).link, TAGGED, BUNDLE])
def test_every_cut_and_every_changed_character_is_noticed(link):
    cuts = [link[:end] + "\nsee you tomorrow" for end in range(len(link) - 1)]
    swaps = [
        link[:at] + ("b" if link[at] == "a" else "a") + link[at + 1 :]
        for at in range(len("v=2&handin="), len(link) - 1)
    ]
    for damaged in cuts + swaps:
        with pytest.raises(LinkError):
            first_in(damaged)


def test_pasting_twice_counts_once_but_two_pupils_may_share_a_name():
    sam = hand_in("Sam", GOT, GOT, GOT)
    resent = sam._replace(name="sam", day=date(2027, 2, 1))
    text = f"{sam.link} {resent.link} {sam._replace(run=b'cd').link}"
    tab, filed = teacher(text, text)
    assert len(results(tab)[0].counted) == 2
    assert view.filing_report(filed) == "Added 0 hand-ins. 3 were here already."


def test_each_link_outside_the_table_is_reported_as_what_it_is():
    (tab, _), week = teacher(""), own_list("owl")
    tab.app.library.keep(week, "<Week 2>", listed=True)
    good, other = hand_in("Ana", GOT, GOT, GOT), hand_in("Bo", GOT, list_id=week.id)
    foreign = hand_in("Di", GOT, list_id="f" * 16)
    lines = ["hi", good.link, good.link[:-9], "", other.link, hand_in("Cy", GOT).link, foreign.link]
    filed = collect(tab, "\n".join(lines))
    report = view.details(filed, Counter([Register(tab.app).get(week.id, "")]))
    assert [line[:14] for line in report.split("<li>")[1:]] == [
        "1 hand-in is u",
        "Line 3: this l",
        "Line 6: this l",
        "Line 7: this h",
    ]
    assert view.filing_report(filed) == "Added 2 hand-ins. 3 are left out."
    assert ("Di" in report, "&lt;Week 2" in report) == (False, True)
    assert len(tab.app.store.keys("handin:")) == 2


def test_a_cut_link_is_read_only_as_far_as_the_next():
    text = f"{SITE}{hand_in('Ana', GOT).link[:20]}\n" * 100
    assert sum(len(code) for _, code in codes(text)) < len(text)


def test_a_pupils_device_collects_nothing_until_it_imports_the_teachers_lists():
    pupil, link = Tab().open(LINK), hand_in("Ana", GOT, GOT, GOT).link
    before = dict(pupil.storage.data)
    assert finish(filing(pupil.app.store, link)) == [Filed(1, Fate.NOT_SET_HERE)]
    assert pupil.storage.data == before
    finish(importing(pupil.app.store, finish(exporting(teacher("")[0].app.store)).encode()))
    assert finish(filing(pupil.app.store, link))[0].fate is Fate.ADDED


def test_a_format_2_list_from_a_link_is_the_teachers_unless_it_was_played_here():
    tab = Tab().open(LINK)
    tab.app.library.change(PETS.id, origin="")
    assert list_set_here(tab.app.store, PETS.id)
    assert not list_set_here(tab.type("c").app.store, PETS.id)


def test_results_that_are_stored_stay_visible_without_their_list():
    tab, _ = teacher(hand_in("Ana", GOT, GOT, GOT).link)
    tab.app.store.delete(f"list:{PETS.id}")
    book, words = results(tab)
    assert (book.attempts[0].name, words[0].entry.word) == ("Ana", "Word 1")


@pytest.mark.parametrize("sample", ["storage-v3", "storage-v3-classes", "export-v3-classes"])
def test_stored_results_open_as_homework_without_a_write(sample):
    text = (DATA / f"{sample}.json").read_text("utf-8")
    tab = Tab(Device(json.loads(text) if sample.startswith("storage") else {}))
    if sample.startswith("export"):
        finish(importing(tab.app.store, text.encode()))
    before, (book, words) = dict(tab.storage.data), results(tab)
    assert (book.homework.title, words[0].entry.word) == ("Pets", "dog")
    names = ["Zoë"] if sample == "storage-v3" else ["Zoë Adams", "Robert Bell"]
    assert [attempt.name for attempt in book.attempts] == names
    assert (tab.storage.data, tab.voice.notices) == (before, [])


def test_with_storage_full_no_hand_in_is_reported_as_kept():
    (tab, _), link = teacher(""), hand_in("Ana", GOT, GOT, GOT).link
    tab.storage.is_full = True
    for _ in range(2):
        report = view.filing_report(collect(tab, link))
        assert report.startswith("Added 0 hand-ins. There is no room to save 1 hand-in")
    tab.storage.is_full = False
    assert collect(tab, link)[0].fate is Fate.ADDED


def test_undo_brings_back_homework_and_a_list_that_only_it_was_keeping():
    (tab, _), deleted = teacher(hand_in("Ana", GOT, GOT, GOT).link), Bin()
    finish(deleting(tab.app.store, PETS.id, 1))
    before, register = results(tab), Register(tab.app)
    register.delete(deleted, "Pets", register.homework)
    finish(sweeping(tab.app.store, 2 * GRACE_MS))
    assert tab.storage.data == {}
    deleted.undo(tab.app.store)
    assert (results(tab), deleted.latest) == (before, "")


def test_after_handing_in_no_word_shows_unasked():
    def words_on_show(tab):
        page = [str(tab.canvas.drawing), tab.voice.said, tab.voice.heard]
        page += [tab.app.screen.share_text(), saved_games(list(tab.app.saves), 0)]
        return set(re.findall(r"\b(?:cat|dog|hen)\b", " ".join(page)))

    pupil = Tab().open(LINK).win()
    pupil.click("Next word").lose().click("Next word").win()
    assert len(words_on_show(pupil)) == 3
    assert words_on_show(pupil.act(pupil.app.screen.note_hand_in, "code")) == set()
    assert len(words_on_show(pupil.click("See my answers"))) == 3
    pupil.click("Practise the ones I missed").type("do")

    second = Tab(pupil.storage).open(LINK)
    assert (words_on_show(second), second.game.pattern) == (set(), "___")
    assert not second.click("Next pupil").app.screen.is_covered
    assert (second.app.saved.hand_ins, second["#kept-hand-ins@hidden"]) == ("code", False)
    assert "Undo" not in second["#offers"] + Tab(second.storage).open(LINK)["#offers"]
    second.type("c").act(second.app.start_again, (*second.play.moves, "/again"))
    assert second.click("Undo start over").game.pattern == "c__"


def test_homework_in_a_frame_offers_a_tab_of_its_own_while_nothing_would_be_lost():
    pupil = Tab()
    pupil.in_frame = True
    assert f"data={PETS.data}" in pupil.open(LINK)["#offers"]
    assert "own tab" not in pupil.win().click("Next word")["#offers"]


def test_the_hardest_words_come_first_and_make_the_practice_list():
    links = [hand_in("Bo", CLOSE, GOT, LOST).link, hand_in("ana", CLOSE, LOST, LOST).link]
    _, words = results(teacher(" ".join(links))[0])
    assert [(row.entry.word, row.missed_by, row.misses) for row in words] == [
        ("hen", 2, 4),
        ("dog", 1, 2),
        ("cat", 0, 2),
    ]
    assert [entry.word for entry in hardest(words)] == ["hen", "dog"]


def test_one_list_set_twice_has_two_games_and_two_sets_of_results(words):
    tab, _ = teacher("")
    first = awaited(set_homework(tab.app, PETS))
    assert awaited(set_homework(tab.app, PETS)) == first
    second = awaited(set_homework(tab.app, PETS, like=first._replace(options="game=spell")))
    assert (first.due, str(first.link(PETS))[:4]) == ("2027-01-17", "v=3&")
    assert first.link(PETS).game_id != first._replace(tag=second.tag).link(PETS).game_id
    moves = [*"czat", "/won", *"dog", "/won", *"hen"]
    for homework in (first, second):
        collect(tab, made(words, moves, homework.link(PETS)).link)
    books = finish(Register(tab.app).marking([first, second]))
    assert [[attempt.score for attempt in book.attempts] for book in books] == [[3], [2]]


def test_a_word_spelt_with_a_slip_is_wrong_for_the_pupil_as_for_the_teacher():
    tab, _ = teacher("")
    homework = awaited(set_homework(tab.app, PETS))._replace(options="game=spell")
    pupil = Tab().open(homework.link(PETS))
    assert "no wrong letter" in pupil["#offers"]
    assert "not counted as right" in pupil.type("czat").voice.said
    assert pupil.click("Next word").type("dog").voice.said.endswith("Right so far: 1 of 2.")
    ticks = [("cat", False), ("dog", True), ("hen", False)]
    assert pupil.click("Next word").type("hzen").app.screen.first_round == ticks
    assert "You got 1 of 3." in pupil["#panel"]
    collect(tab, made(pupil.play.sources.words, pupil.play.moves, pupil.play.link).link)
    assert results(tab)[0].attempts[0].hand_in.right == [right for _, right in ticks]
    assert "1 of 3" in pupil.act(pupil.app.screen.note_hand_in, "code")["#ending"]
    pupil.click("See my answers").click("Practise the ones I missed")
    assert "You got 1 of 2." in pupil.type("cat").click("Next word").type("zhen")["#panel"]


def test_a_pupil_is_told_the_date_and_what_counts_and_keeps_their_work_when_the_date_moves():
    homework = awaited(set_homework(teacher("")[0].app, PETS))
    pupil = Tab().open(homework.link(PETS))
    for told in (pupil["#offers"], pupil.voice.heard):
        assert re.search("Due 17 Jan 2027.*Your first try is the one that counts", told)
        assert "wrong letter" not in told
    assert pupil.type("zcat").voice.said == "You guessed the word! Right so far: 1 of 1."
    pupil.click("Next word").open(homework._replace(due="2027-02-01").link(PETS))
    assert (pupil.game.secret, "Due 1 Feb 2027" in pupil["#offers"]) == ("dog", True)
    assert pupil.open(f"{LINK}&due=soon").voice.shown_problem


@pytest.mark.parametrize("is_given", [True, False])
@pytest.mark.parametrize(("first", "then"), [("plain", "spell"), ("spell", "plain")])
def test_a_link_stays_its_own_game_when_the_teacher_changes_to_the_other(
    words, is_given, first, then
):
    tab, _ = teacher("")
    tab.app.library.change(PETS.id, options=f"game={first}")
    old = awaited(set_homework(tab.app, PETS))._replace(is_given=is_given, class_id="0000000a")
    new = Register(tab.app).replay_as(old, old.chosen._replace(game=then))
    assert set(Register(tab.app).homework) == ({old, new} if is_given else {new})
    for each in (old, new):
        collect(tab, made(words, [*"czat", "/won", *"dog", "/won", *"hen"], each.link(PETS)).link)
    register = Register(tab.app)
    assert {
        book.homework.chosen.game: (book.homework.class_id, [each.score for each in book.attempts])
        for book in finish(register.marking(register.homework))
    } == {"plain": ("0000000a", [3]), "spell": ("0000000a", [2])}
    assert register.replay_as(new, old.chosen).link(PETS) == old.link(PETS)
    assert len(Register(tab.app).homework) == 2


def test_hand_ins_with_no_record_show_as_the_game_that_was_played():
    tab, _ = teacher(hand_in("Ana", GOT, GOT, CLOSE).link)
    tab.app.library.change(PETS.id, options="game=spell")
    assert not results(tab)[0].homework.chosen.is_spelling


def test_a_new_list_is_set_as_the_game_that_was_chosen_last():
    (tab, _), week = teacher(""), own_list("owl")
    first = awaited(set_homework(tab.app, PETS))._replace(is_given=True)
    Register(tab.app).replay_as(first, first.chosen._replace(game="spell", misses=2))
    tab.app.library.keep(week, "Week 2", listed=True)
    second = awaited(set_homework(tab.app, week))
    assert second.chosen == first.chosen._replace(game="spell")
    assert awaited(set_homework(tab.app, week)) == second


def test_a_try_leaves_no_game_and_offers_no_hand_in():
    tab, _ = teacher("")
    before = finish(exporting(tab.app.store))
    tab.open(f"{LINK}&trial=results/{PETS.id}").win().click("Next word").win()
    assert "hand-in" not in tab.click("Next word").win()["#ending"]
    assert f'"teach=results/{PETS.id}"' in tab["#ending"]
    assert (finish(exporting(tab.app.store)), tab.app.saves.latest_link()) == (before, "")
    assert tab.open(LINK).play.moves == ()


def test_a_whole_class_on_one_tablet_fits_in_a_link_that_classroom_takes():
    chance, own = Random(1), own_list(*(f"w{letter}" for letter in "abcdefghijklmnopqrst"))
    names = [
        "".join(chance.choices("abcdefghijklmnopqrstuvwxyzé ", k=12)).strip() for _ in range(30)
    ]
    sent = [
        hand_in(name, *chance.choices([GOT, CLOSE, LOST], k=20), list_id=own.id)._replace(
            name=" ".join(name.split()), tag="0000000a", run=chance.randbytes(2)
        )
        for name in names
    ]
    link, (tab, _) = SITE + bundled(sent), teacher("")
    assert len(link) < 2000
    assert {each.hand_in for each in collect(tab, link)} == {None}
    tab.app.library.keep(own, "Week", listed=True)
    assert [each.hand_in for each in collect(tab, "\n> ".join(textwrap.wrap(link, 70)))] == sent


def test_a_bundle_that_unpacks_without_end_is_refused():
    with pytest.raises(LinkError):
        first_in(bundled([hand_in("Ana", *[GOT] * 100_000)] * 21))


def test_results_travel_in_an_export_and_count_once():
    sent = hand_in("Ana", GOT, GOT, GOT)
    source, target = teacher(sent.link)[0], Tab()
    file = finish(exporting(source.app.store)).encode()
    with pytest.raises(BackupError):
        finish(importing(target.app.store, file.replace(sent.code.encode(), b"ae")))
    assert target.storage.data == {}
    assert [finish(importing(target.app.store, file)).added["handins"] for _ in "12"] == [1, 0]
    assert target.storage.data == source.storage.data


def test_the_first_round_stays_in_reach_during_and_after_practice():
    pupil = Tab().open(LINK).win()
    pupil.click("Next word").lose().click("Next word").win()
    pupil.click("Practise the ones I missed")
    assert "First round: 2 of 3" in pupil["#offers"]
    assert "First round: 2 of 3\n1 of 1 word in practice" in pupil.win().app.screen.share_text()


def test_starting_over_can_be_undone_until_the_first_word_is_left():
    pupil = Tab().open(LINK).win()
    before = pupil.click("Next word").type("d").play.moves
    pupil.act(pupil.app.start_again, (*pupil.play.moves, "/again")).type("z")
    assert "Undo start over" in pupil.open(LINK)["#offers"]
    assert pupil.click("Undo start over").open(LINK).play.moves == before
    pupil.act(pupil.app.start_again, (*pupil.play.moves, "/again")).win().click("Next word")
    assert pupil["#offers"] == ""
