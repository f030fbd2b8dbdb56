"""The data of the Starter and Tricky packs, and what may not change in them or in the topics."""

import hashlib
import re
import unicodedata
from collections import Counter
from statistics import mean

import pytest

from hangman.engine.letters import LATIN
from hangman.engine.shipped import BY_LANGUAGE
from hangman.variants.topics import read_topics
from tests.tab import Tab
from tools import tricky

ROOT = tricky.SITE.parent
ARTICLES = {
    "en": {"a", "an", "the"},
    "es": {"el", "la", "los", "las"},
    "fr": {"le", "la", "l'", "les"},
    "de": {"der", "die", "das"},
}
EMOJI_STYLE = "\ufe0f"

in_every_language = pytest.mark.parametrize("code", BY_LANGUAGE)


def table(name, header):
    text = (tricky.SITE / name).read_text("utf-8")
    assert unicodedata.is_normalized("NFC", text)
    first, *rows = (line.split("\t") for line in text.splitlines())
    assert first == header.split()
    assert all(cell == cell.strip() for row in rows for cell in row)
    return [dict(zip(first, row, strict=True)) for row in rows]


STARTER = table("packs/starter1.txt", "theme level picture en es fr de")
TRICKY, TOPICS = (
    {code: table(f"{stem}{code}1.txt", "topic word picture clue") for code in BY_LANGUAGE}
    for stem in ("packs/tricky-", "topics/")
)


def starter_words(code):
    return [row[code].rpartition("|")[2] for row in STARTER]


def nouns(code):
    return [row[code].split("|") for row in STARTER if "|" in row[code]]


def words_of(rows):
    return [row["word"] for row in rows]


def digest_of(lines):
    return hashlib.sha256("\n".join(lines).encode()).hexdigest()[:12]


def repeated(items):
    return [item for item, count in Counter(items).items() if count > 1]


def test_the_starter_pack_has_many_themes_of_three_rounds_or_more():
    themes = Counter(row["theme"] for row in STARTER)
    assert len(STARTER) >= 420
    assert len(themes) >= 20
    assert min(themes.values()) >= 15
    assert all(re.fullmatch("[a-z]+", theme) for theme in themes)
    assert {row["level"] for row in STARTER} == {"A1", "A2"}


def test_a_beginners_first_words_are_at_the_first_level():
    first = {row["en"].rpartition("|")[2] for row in STARTER if row["level"] == "A1"}
    assert first >= {"cat", "red", "milk", "one", "mother", "hand", "shoe", "house", "book", "eat"}


def test_each_starter_row_has_a_picture_of_its_own():
    pictures = [row["picture"].replace(EMOJI_STYLE, "") for row in STARTER]
    assert all(pictures)
    assert repeated(pictures) == []


@in_every_language
def test_a_noun_has_an_article_of_its_language(code):
    assert {article for article, _ in nouns(code)} == ARTICLES[code]
    unlike_german = [row for row in STARTER if ("|" in row[code]) != ("|" in row["de"])]
    assert [row for row in unlike_german if code != "en" or "|" in row["en"]] == []


def test_english_has_the_for_what_there_is_one_of_and_no_article_for_a_mass_or_a_plural():
    definite = {word for article, word in nouns("en") if article == "the"}
    assert definite == {"sun", "moon", "world", "alphabet", "night", "wind", "heat", "cold"}
    assert {row["en"] for row in STARTER} >= {"milk", "tennis", "love", "trousers"}


def test_an_article_fits_the_sound_or_the_capital_that_follows():
    fold = BY_LANGUAGE["fr"].language.fold
    for article, word in nouns("en"):
        takes_an = word[0] in "aeiou" and not word.startswith("uni")
        assert article in ("the", "an" if takes_an else "a"), word
    for article, word in nouns("fr"):
        # Whether h is silent cannot be told from the spelling.
        if article != "les" and word[0] != "h":
            assert (article == "l'") == (fold(word)[0] in "aeiou"), word
    assert [word for _, word in nouns("de") if not word[0].isupper()] == []


@in_every_language
def test_no_word_comes_twice_in_a_theme(code):
    keys = map(BY_LANGUAGE[code].language.fold, starter_words(code))
    assert repeated(zip((row["theme"] for row in STARTER), keys, strict=True)) == []


@in_every_language
def test_every_word_can_be_typed_with_its_languages_keys(code):
    language = BY_LANGUAGE[code].language
    allowed = set(LATIN if code == "en" else language.letters) | set(" -")
    words = starter_words(code) + words_of(TRICKY[code])
    assert [word for word in words if not set(language.fold(word)) <= allowed] == []


@in_every_language
def test_no_word_is_withdrawn_or_excluded_from_its_dictionary(code):
    name = "words/labels/" if code == "en" else f"dictionaries/labels/{code}1-"
    excluded = re.sub("#.*", "", (ROOT / f"tools/{name}excluded.txt").read_text("utf-8"))
    unfit = {word.lower() for word in (*excluded.split(), *BY_LANGUAGE[code].withdrawn)}
    words = " ".join(starter_words(code) + words_of(TRICKY[code])).lower()
    assert unfit & {*words.split(), *re.findall(r"\w+", words)} == set()


@in_every_language
def test_tricky_words_are_many_and_in_no_topic(code):
    rows = TRICKY[code]
    assert len(rows) >= (320 if code == "en" else 160)
    assert {(row["topic"], row["picture"]) for row in rows} == {("tricky", "")}
    assert repeated(map(BY_LANGUAGE[code].language.fold, words_of(rows + TOPICS[code]))) == []


@in_every_language
def test_a_tricky_clue_is_short_and_holds_neither_its_word_nor_its_stem(code):
    fold = BY_LANGUAGE[code].language.fold
    assert repeated(row["clue"] for row in TRICKY[code]) == []
    for row in TRICKY[code]:
        word, clue = fold(row["word"]), fold(row["clue"])
        assert re.fullmatch(r".{8,90}[.?!]", clue), row
        assert word not in clue, row
        assert not re.search(rf"\b{word[: max(4, len(word) - 2)]}", clue), row


@in_every_language
def test_tricky_words_cost_both_players_far_more_misses_than_topic_words(code):
    hard, usual = (
        [*zip(*tricky.measured(BY_LANGUAGE[code], words_of(rows[code])), strict=True)]
        for rows in (TRICKY, TOPICS)
    )
    assert min(hard[0]) >= 12
    assert min(hard[1]) >= (4 if code == "en" else 2)
    assert mean(hard[1]) >= 2 * mean(usual[1])


def test_the_two_players_count_their_misses():
    assert tricky.misses_in_order("bed", list("eadcbz")) == 2
    assert dict(tricky.misses_by_list({"bat", "cat", "hat"}, list("atcbh"))) == {
        "cat": 0,
        "bat": 1,
        "hat": 2,
    }


@pytest.mark.parametrize(
    ("code", "starter_digest", "tricky_digest"),
    [
        ("en", "a1b0ca123ee5", "e25c75c6e5ea"),
        ("es", "2918814765e0", "979fc3020d71"),
        ("fr", "1313aa938118", "b057869123c3"),
        ("de", "9ef063839ea9", "58bcfb6403a2"),
    ],
)
def test_a_pack_keeps_its_words_and_their_order(code, starter_digest, tricky_digest):
    # A link picks a word by its place in its theme and level.
    placed = zip(STARTER, starter_words(code), strict=True)
    fixed = (f"{row['theme']} {row['level']} {word}" for row, word in placed)
    assert digest_of(fixed) == starter_digest
    assert digest_of(words_of(TRICKY[code])) == tricky_digest


@pytest.mark.parametrize(
    ("code", "digest"),
    [
        ("en", "08a52b6727a3"),
        ("es", "9bdc0c3495ba"),
        ("fr", "aefc3e78d5d5"),
        ("de", "cdce98128aaf"),
    ],
)
def test_a_topic_keeps_its_words_their_order_and_their_steps_of_help(code, digest):
    # A save records only that help was asked for, so one step more or less would replay wrongly.
    entries = read_topics((tricky.SITE / BY_LANGUAGE[code].topics_file).read_text("utf-8"))
    fixed = (f"{each.topic} {each.word} {each.has_picture_step}" for each in entries)
    assert digest_of(fixed) == digest


@in_every_language
def test_no_picture_stands_for_two_words_of_a_topic(code):
    rows = (row for row in TOPICS[code] if row["picture"])
    assert repeated((row["topic"], row["picture"].strip(f"+{EMOJI_STYLE}")) for row in rows) == []


def test_a_picture_added_after_release_takes_no_step_of_help():
    tab = Tab().open("topic=any&level=easy&seed=b&word=3")
    assert (tab.game.secret, tab.play.emoji) == ("potion", "")
    tab.type("*")
    assert (tab.game.pattern, tab.play.emoji) == ("p_____", "")
    assert tab.win().play.emoji == "🧪"


def test_english_clues_are_spelt_the_british_way():
    american = (
        r"\b((col|flav|neighb|arm|fav|harb|hum)or(s|ed|ful|ite)?|(cen|thea|kilome|li)ters?"
        r"|(trave|peda|jewe)l(ed|ers?|ing|ry)|gray|cozy|math|plow|curb|airplanes?)\b"
    )
    clues = (row["clue"] for row in TOPICS["en"] + TRICKY["en"])
    assert [clue for clue in clues if re.search(american, clue, re.IGNORECASE)] == []
