"""A right solution in the assignment's own words. The tests make their mistakes by editing it."""
# ruff: noqa

import random
import string

WORDLIST_FILENAME = "words.txt"


def load_words():
    return open(WORDLIST_FILENAME, "r").readline().split()


wordlist = load_words()


def is_word_guessed(secret_word, letters_guessed):
    for letter in secret_word:
        if letter not in letters_guessed:
            return False
    return True


def get_guessed_word(secret_word, letters_guessed):
    shown = ""
    for letter in secret_word:
        shown += letter if letter in letters_guessed else "_ "
    return shown


def get_available_letters(letters_guessed):
    return "".join(c for c in string.ascii_lowercase if c not in letters_guessed)


def play(secret_word, has_hints):
    guesses, warnings, tried = 6, 3, []
    print("I am thinking of a word that is", len(secret_word), "letters long.")
    while guesses > 0 and not is_word_guessed(secret_word, tried):
        print("-------------")
        print("You have", guesses, "guesses left.")
        print("Available letters:", get_available_letters(tried))
        letter = input("Please guess a letter: ").lower()
        if has_hints and letter == "*":
            print("Possible word matches are:")
            show_possible_matches(get_guessed_word(secret_word, tried))
        elif not letter.isalpha() or letter in tried:
            if warnings > 0:
                warnings -= 1
                print("Oops! You have", warnings, "warnings left.")
            else:
                guesses -= 1
                print("Oops! You have no warnings left so you lose one guess.")
        else:
            tried.append(letter)
            if letter not in secret_word:
                guesses -= 2 if letter in "aeiou" else 1
            news = (
                "Good guess:" if letter in secret_word else "Oops! That letter is not in my word:"
            )
            print(news, get_guessed_word(secret_word, tried))
    if guesses > 0:
        print("Congratulations, you won!")
        print("Your total score for this game is:", guesses * len(set(secret_word)))
    else:
        print("Sorry, you ran out of guesses. The word was", secret_word)


def hangman(secret_word):
    play(secret_word, False)


def match_with_gaps(my_word, other_word):
    my_word = my_word.replace(" ", "")
    if len(my_word) != len(other_word):
        return False
    for mine, other in zip(my_word, other_word):
        if mine == "_" and other in my_word:
            return False
        if mine != "_" and mine != other:
            return False
    return True


def show_possible_matches(my_word):
    found = [word for word in wordlist if match_with_gaps(my_word, word)]
    print(" ".join(found) or "No matches found")


def hangman_with_hints(secret_word):
    play(secret_word, True)


if __name__ == "__main__":
    raise RuntimeError("the game was started")
