"""The interface is in British English, and its forms describe rules without naming a course."""

import re

import pytest

from hangman.shell.forms import honest_games
from tools.messages import template

AMERICAN = re.compile(
    r"""\b(
      (col|fav|flav|behavi|hon|hum|lab|neighb)or(s|ed|ing|ite|ites|ful)?
    | (cent|met|theat|lit)er(s|ed)?
    | \w{3,}(?<!s)(?<!pr)[iy]z(e|es|ed|ing|ation|ations)
    | (cancel|label|level|model|travel|total)(ed|ing)
    | (mis)?spelled | learned | gray | math | catalogs? | gotten | (def|off)enses?
    | practic(ed|ing) | (to|can|and)\ practice | practice\ (the|them|these|it) | licenses?
    )\b""",
    re.IGNORECASE | re.VERBOSE,
)


def american_in(sentence):
    return AMERICAN.search(re.sub(r"<[^>]*>|\{[^}]*\}", "", sentence))


def test_no_sentence_has_an_american_spelling():
    ids = (message.id for message in template())
    sentences = [text for each in ids for text in ([each] if isinstance(each, str) else each)]
    assert list(filter(american_in, sentences)) == []


@pytest.mark.parametrize(
    ("american", "british"),
    [
        ("Your favorite color", "Your favourite colour"),
        ("Is it spelled right?", "Is it spelt right?"),
        ("Practice the words", "Practise the words, in a practice list"),
        ("It is not recognized", "It is not recognised: resize the prize"),
        ("See the licenses", 'See the <a href="licenses/">licences</a>'),
    ],
)
def test_the_two_spellings_are_told_apart(american, british):
    assert american_in(american)
    assert not american_in(british)


def test_a_form_says_what_each_set_of_rules_does():
    assert re.findall(r'value="(\w+)".*?>(.*?)<', honest_games("plain")) == [
        ("plain", "Wrong letter: 1 miss"),
        ("spell", "Spelling: type it in order"),
        ("classic", "Wrong vowel: 2 misses"),
        ("hints", "Wrong vowel: 2 misses, with hints"),
    ]
