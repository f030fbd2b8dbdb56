"""For each rule of each course, right programs with one planted bug, which only that rule catches."""
# ruff: noqa: E501

import re
from pathlib import Path

import pytest

from hangman.lab.checker.check import check
from hangman.lab.checker.courses import COURSES

HERE = Path(__file__).parent
BOOK = (HERE / "solutions/by_the_book.py").read_text("utf-8")
RIGHT = {
    # Half of the assignment is checked in half the time.
    "plain": re.sub(r"(?s)def match_with_gaps.*", "", BOOK),
    "hints": re.sub(r"def hangman\(.*\n.*", "", BOOK),
    "helpers": re.sub(r"def hangman.*\n.*", "", BOOK),
    **{n: (HERE / f"samples/{n}-right.py").read_text("utf-8") for n in ("edx", "6100l", "duke")},
    "clever": (HERE / "solutions/clever.py").read_text("utf-8"),
}

# The rule, the verdict and the shortest game; then the passage, and what replaces it.
MUTANTS = {
    "helpers": [
        ("is_guessed result", "    return True\n\n\ndef get_g", "        return True\n\n\ndef get_g"),
        ("is_guessed result", "return True\n\n\ndef get_g", "return 'True'\n\n\ndef get_g"),
        ("is_guessed no_return", "    return True\n\n\ndef get_g", "\n\ndef get_g"),
        ("is_guessed signature", "is_word_guessed(secret_word, letters_guessed)", "is_word_guessed(letters_guessed, secret_word)"),
        ("progress prints", "return shown", "print(shown)"),
        ("progress spacing", 'else "_ "', 'else "_"'),
        ("progress result", "shown += letter if", "shown += letter if letter not in shown and"),
        ("progress ignores", '    shown = ""\n', '    shown, secret_word = "", "apple"\n'),
        ("available result", "string.ascii_lowercase", "string.ascii_lowercase[:25]"),
        ("available signature", "available_letters(letters_guessed)", "available_letters()"),
        ("available remembers", 'return "".join(c for c in string.ascii_lowercase if c not in letters_guessed)', 'string.ascii_lowercase = "".join(c for c in string.ascii_lowercase if c not in letters_guessed)\n    return string.ascii_lowercase'),
        ("match result", "and other in my_word", "and False"),
        ("match result", 'my_word.replace(" ", "")', "my_word"),
        ("match result", "!= len(other_word)", "> len(other_word)"),
        ("matches missing_word", "word in wordlist if", "word in wordlist[1:] if"),
        ("matches missing_word", "word in wordlist if", "word in wordlist[:-1] if"),
        ("matches extra_word", "if match_with_gaps(my_word, word)", "if word[0] in my_word"),
        ("matches returns", 'print(" ".join(found) or "No matches found")', "return found"),
        ("matches silent", ' or "No matches found"', ""),
        ("matches says_none", ' or "No matches found"', ', "No matches found"'),
    ],
    "plain": [
        ("plays ignores", "    play(secret_word, False)", "    play('apple', False)"),
        ("plays signature", "def hangman(secret_word)", "def hangman(secret_word, guesses)"),
        ("plays never_asks", "while guesses > 0 and not", "while guesses > 0 and"),
        ("length length", 'is", len(secret_word),', 'is", len(secret_word) + 1,'),
        ("length length", 'is", len(secret_word),', 'is", len(set(secret_word)),'),
        ("letters letters t", "letters(tried))", "letters([]))"),
        ("letters letters b", "letters(tried))", "letters([c for c in tried if c in secret_word]))"),
        ("letters letters", '        print("Available letters:", get_available_letters(tried))\n', ""),
        ("pattern pattern t", "news, get_guessed_word(secret_word, tried)", "news, get_guessed_word(secret_word, tried[:-1])"),
        ("feedback says_right b", '"Good guess:" if letter in', '"Good guess:" if letter not in'),
        ("feedback says_right e", "if letter in secret_word else", 'if letter in secret_word + "aeiou" else'),
        ("feedback says_wrong s", "if letter in secret_word else", "if letter == secret_word[0] else"),
        ("feedback says_right b", '"Good guess:" if letter in secret_word else "Oops! That letter is not in my word:"', '"Wrong!" if letter in secret_word else "Correct!"'),
        ("hit guesses t", "tried.append(letter)", "tried.append(letter); guesses -= letter in secret_word"),
        ("guesses guesses", "= 6, 3,", "= 8, 3,"),
        ("guesses guesses", 'guesses, "guesses left."', 'warnings, "guesses left and", guesses, "warnings left."'),
        ("consonant guesses y", '"aeiou"', '"aeiouy"'),
        ("vowel guesses e", '2 if letter in "aeiou" else 1', "1"),
        ("vowel guesses u", '"aeiou"', '"aeio"'),
        ("capitals pattern T", ".lower()", ""),
        ("non_letter warnings $", "= 6, 3,", "= 6, 4,"),
        ("non_letter error $", "warnings -= 1", "warning -= 1"),
        ("non_letter guesses 2", "letter.isalpha()", "letter.isalnum()"),
        ("non_letter warnings *", 'if has_hints and letter == "*":', 'if letter == "*":\n            continue\n        elif has_hints:'),
        ("repeat guesses b b", " or letter in tried", ""),
        ("capitals warnings t T", 'letter = input("Please guess a letter: ").lower()', 'raw = input("Please guess a letter: "); letter = raw.lower(); warnings += raw != letter and letter in tried'),
        ("no_warnings guesses $ $ $ $", "guesses -= 1\n", "pass\n"),
        ("no_warnings guesses $ 2 ? # @", "guesses -= 1\n", "guesses -= 1; warnings = 3\n"),
        ("win went_on t a c", " and not is_word_guessed(secret_word, tried)", ""),
        ("win says_lost t a c", '"Congratulations, you won!"', '"Sorry, you ran out of guesses."'),
        ("loss secret e i o", 'was", secret_word', 'was hard"'),
        ("loss went_on e i o", "while guesses > 0", "while guesses >= 0"),
        ("loss went_on u b d f i", "while guesses > 0", "while guesses != 0"),
        ("loss ended_early e i b", "while guesses > 0", "while guesses > 1"),
        ("score score t a c", "len(set(secret_word))", "len(secret_word)"),
        ("score score b p a l e", "guesses * len(set", "6 * len(set"),
    ],
    "hints": [
        ("hint_game guesses e", '2 if letter in "aeiou" else 1', "1"),
        ("hint_list missing_word *", "matches(get_guessed_word(secret_word, tried))", "matches(secret_word)"),
        ("hint_list extra_word *", "matches(get_guessed_word(secret_word, tried))", "matches('_ _ _ _ '); print('apple')"),
        ("hint_list says_none *", "Possible word matches are:", "No matches found"),
        ("hint_free guesses *", 'print("Possible word matches are:")', "guesses -= 1"),
        ("hint_free warnings * $", 'print("Possible word matches are:")', "warnings = 3 - (warnings == 3)"),
    ],
    "edx": [
        ("is_guessed result", "if ch not in lettersGuessed", "if ch in lettersGuessed"),
        ("progress result", '+ "_ "', '+ ""'),
        ("available result", "return rest", "return list(rest)"),
        ("plays ignores", "    left = 8", "    left, secretWord = 8, chooseWord(wordlist)"),
        ("length length", 'print("My word is", len(secretWord), "letters long.")', "pass"),
        ("letters letters t", "getAvailableLetters(tried)", "getAvailableLetters([])"),
        ("pattern pattern b", 'that letter:", getGuessedWord(secretWord, tried)', 'that letter."'),
        ("feedback says_right b", "Oops! My word does not have that letter", "Good guess"),
        ("hit guesses t", '            print("Good', '            left -= 1\n            print("Good'),
        ("guesses guesses", "left = 8", "left = 6"),
        ("miss guesses e", "left - 1", 'left - 1 - (ch in "aeiou")'),
        ("repeat guesses b b", "if ch in tried", "if ch in tried and ch in secretWord"),
        ("repeat no_message t t", "if ch in tried", "if ch in tried and ch not in secretWord"),
        ("loss says_won", 'if left > 0:\n        print("Congratulations, you won!")\n    else:', 'print("Well done!")\n    if left == 0:'),
        ("win returns t a c", 'print("Congratulations, you won!")', 'return "You won!"'),
        ("win no_message t a c", 'print("Congratulations, you won!")', "pass"),
        ("win says_lost e i o u b d f t a c", "    if left > 0:", "    if left > 1:"),
        ("loss says_won b d f g h j k l", "    if left > 0:", '    print("Congratulations, you won!")\n    if left > 0:'),
    ],
    "6100l": [
        ("is_guessed result", "    return True", "    return secret_word != ''"),
        ("progress result", '+ "*"', '+ "_"'),
        ("available result", '"")\n    return out', '"")\n    return " ".join(out)'),
        ("plays signature", "def hangman(secret_word, with_help):", "def hangman(secret_word):"),
        ("length length", 'is", len(secret_word)', 'is", len(secret_word) - 1'),
        ("letters letters", '        print("Available letters:", get_available_letters(used))\n', ""),
        ("pattern pattern t", '"Good guess:", get_word_progress(secret_word, used)', '"Good guess!"'),
        ("feedback says_wrong t", '"Good guess:"', '"Oops! My word does not have that letter:"'),
        ("hit guesses t", '            print("Good', '            guesses += 1\n            print("Good'),
        ("guesses guesses", "guesses = 10", "guesses = 6"),
        ("dashes dashes", '        print("--------------")\n', ""),
        ("consonant guesses b", "guesses - 1", "guesses - 2"),
        ("vowel guesses e", "guesses - 2", "guesses - 1"),
        ("capitals pattern T", ".lower()", ""),
        ("non_letter guesses hi", "len(g) != 1 or ", ""),
        ("repeat guesses b b", "elif g in used", "elif g in used and g in secret_word"),
        ("help not_revealed", " and ch not in hidden", " or True"),
        ("help guesses !", "guesses - 3", "guesses - 2"),
        ("help not_revealed a e u b !", "guesses < 3", "guesses <= 3"),
        ("help_refused ended_early a e u b c !", "guesses < 3", "guesses < 1"),
        ("help_refused no_message", '"Oops! You have too few guesses for help:", ', ""),
        ("non_letter no_message $", 'That is not a letter:", get_word_progress(secret_word, used))\n        elif g in used:\n            print("Oops! You tried that letter already', 'You tried that already")\n        elif g in used:\n            print("Oops! That is not a letter'),
        ("no_help guesses !", "with_help and ", ""),
        ("win went_on t a c", " and not has_player_won(secret_word, used)", ""),
        ("loss secret e i o u b d", ' + secret_word + "."', ""),
        ("score score t a c", "4 * len(set(secret_word))", "4 * len(secret_word)"),
    ],
    "duke": [
        ("plays never_asks", "    playGame()", "    playGame"),
        ("plays error g 5 8 z", "groups[key].append(w)", "groups[key].add(w)"),
        ("length not_asked g 9", 'int(input("How many letters should the word have (3 or more)? "))', "5"),
        ("guesses not_asked g 5", 'int(input("How many misses are allowed? "))', "8"),
        ("guesses guesses g 5 8", '    guessed = ""', '    guessed, misses = "", misses + 1'),
        ("letters letters g 5 8 z", " if c not in guessed]", "]"),
        ("pattern pattern g 5 8 z", '        print("Progress:", " ".join(template(secret, guessed)))\n', ""),
        ("largest not_largest g 5 8 z", "len(groups[key]) > len(best)", "not best or len(groups[key]) < len(best)"),
        ("largest not_largest g 6 7 e", "len(groups[key]) > len(best)", "not best or guessed[-1] not in key"),
        ("largest no_word_fits", "words = narrow(words, secret, guessed, testing)\n            secret = random.choice(words)", "secret = random.choice(narrow(words, secret, guessed, testing))"),
        ("hit guesses", 'print("You found a letter!")', "misses -= 1"),
        ("miss guesses g 5 8 z", 'in the word.")\n                misses = misses - 1', 'in the word.")'),
        ("repeat no_message g 5 7 z z", 'print("You already guessed that letter.")', "pass"),
        ("whole_word went_on g 5 7 z + zebra", "            return\n", "            continue\n"),
        ("whole_word says_lost", ".lower() == secret", ".lower == secret"),
        ("wrong_word secret g 5 7 z + zebra", '"That is the wrong word. The word was", secret', '"That is the wrong word."'),
        ("wrong_word no_message g 5 7 z + zebra", "That is the wrong word.", "You ran out of guesses."),
        ("feedback says_right", 'print(letter, "is not in the word.")', 'print(letter, "is in the word.")'),
        ("length refuses g 3", "length >= 3", "length > 3"),
        ("plays refuses", "w = line.strip()", "w = line"),
        ("plays never_asks g 5 9", "!= secret:", "== secret:"),
        ("win says_lost", "    if misses > 0:", "    if misses > 1:"),
        ("win went_on", " and template(secret, guessed) != secret", ""),
        ("loss went_on g 5 2 z x", "while misses > 0", "while misses >= 0"),
        ("loss secret g 5 2 z x", '"You ran out of guesses. The word was", secret', '"You ran out of guesses."'),
        ("testing hides_secret t 5 9 a", '"Secret word is:", secret, ', ""),
        ("testing hides_count t 5 9 a", ', " Words possible:", len(words)', ""),
        ("testing hides_families t 5 9 a", ", len(groups[key]))", ")"),
        ("secrecy gives_away g 5 8", '        if testing:\n            print("Secret', '        if True:\n            print("Secret'),
        ("secrecy gives_away", '    if testing:\n        print("Cat', '    if True:\n        print("Cat'),
    ],
    "clever": [("largest not_largest", "= max(", "= min(")],
}  # fmt: skip
CASES = [(name, *mutant) for name, mutants in MUTANTS.items() for mutant in mutants]


@pytest.mark.parametrize(
    ("name", "wanted", "old", "new"), CASES, ids=[" ".join(c[:2]) for c in CASES]
)
def test_a_planted_bug_fails_its_own_rule_with_a_shortest_game(name, wanted, old, new):
    assert RIGHT[name].count(old) == 1
    failures = check(RIGHT[name].replace(old, new)).failures
    [found] = [" ".join([f.rule, f.verdict, *f.typed]) for f in failures]
    assert found == wanted or (len(wanted.split()) == 2 and found.startswith(wanted))


@pytest.mark.parametrize(
    ("course", "names"),
    [
        ("6.0001", ["helpers", "plain", "hints"]),
        ("6.00.1x", ["edx"]),
        ("6.100L", ["6100l"]),
        ("duke", ["duke"]),
    ],
)
def test_every_rule_has_a_planted_bug(course, names):
    planted = {wanted.split()[0] for name in names for wanted, *_ in MUTANTS[name]}
    assert planted == {rule.key for rule in COURSES[course].rules}
