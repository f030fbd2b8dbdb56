"""The drawings that stand for emoji."""

import gzip
import re
from xml.etree import ElementTree

import pytest

from hangman.board.pictures import illustrated
from tools import drawings
from tools.build.drawings import address_of, sheets
from tools.build.project import PROJECT


@pytest.fixture(scope="module")
def files():
    return {address_of(sheet): content for sheet in sheets(PROJECT) for content in sheet.values()}


def test_every_picture_in_the_data_has_a_view_of_its_own(files):
    views = {
        f"{address}#{view.get('id')}"
        for address, content in files.items()
        for view in ElementTree.fromstring(content).iterfind("{*}view")
    }
    shown = {emoji: re.findall('src="(.*?)"', illustrated(emoji)) for emoji in drawings.pictures()}
    assert [emoji for emoji in shown if not shown[emoji]] == [], "python3 -m tools.drawings"
    assert {address for [address] in shown.values()} <= views
    assert len({address for [address] in shown.values()}) == len(shown)


def test_the_sheets_are_few_and_small_and_need_nothing_that_the_policy_forbids(files):
    assert len(files) <= 6
    assert sum(len(gzip.compress(content)) for content in files.values()) <= 420_000
    assert not any(re.search(rb'style|script|href="[^#]', content) for content in files.values())


def test_no_name_gives_the_word_away():
    pattern = r'<img class="drawing" src="assets/[0-9a-f]+/\d\.svg#v\d+" alt="🐘" />'
    assert re.fullmatch(pattern, illustrated("🐘"))


@pytest.mark.parametrize("text", ["🇫🇷", "🐦‍🔥‍🐘", "🏊🏽", "🀄", "a 5 é"])
def test_an_emoji_with_no_drawing_stays_text(text):
    assert illustrated(text) == text


def test_the_rest_of_a_clue_stays_text():
    assert re.sub("<img.*?>", "@", illustrated("<b> 🐘☀️ &")) == "&lt;b&gt; @@ &amp;"
