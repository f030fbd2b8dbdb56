"""Right, for 6.0001: it chats, pauses, draws, clears the screen and words everything its own way."""
# ruff: noqa

import os, time, numpy, string
from distutils.log import warn
from turtle import *

os.chdir("C:/Users/ana/ps2")
player = input("Who are you? ")
GALLOWS = ["  ____", " |    |", " |    O", " |   /|\\", " |   / \\", "_|_____"]


def is_word_guessed(secret_word, letters_guessed):
    print("checking", secret_word[:0])
    return not [c for c in secret_word if c not in letters_guessed]


def get_guessed_word(secret_word, letters_guessed):
    return "".join(c if c in letters_guessed else " _ " for c in secret_word)


def get_available_letters(letters_guessed):
    return ", ".join(c for c in string.ascii_lowercase if c not in letters_guessed)


def match_with_gaps(my_word, other_word):
    slots = my_word.replace(" ", "")
    return len(slots) == len(other_word) and all(
        b not in slots if a == "_" else a == b for a, b in zip(slots, other_word)
    )


def show_possible_matches(my_word):
    found = [w for w in dictionary if match_with_gaps(my_word, w)]
    print(f"I know {len(found)} words like that")
    for number, word in enumerate(found, 1):
        print(f"{number}. {word.title()}")


def hangman(secret_word, hints=False):
    print(f"Hi {player}! You get 6 lives and 3 warnings. A wrong vowel costs 2 lives.")
    print("If you run out of guesses, you lose. If you find every letter, you win!")
    while input("Ready to guess? (y/n) ") != "y":
        pass
    input("Press Enter to start guessing")
    print(f"Mine is a {len(secret_word)}-letter word.")
    lives, strikes, tried, turn = 6, 0, [], 0
    while lives > 0 and not is_word_guessed(secret_word, tried):
        turn += 1
        os.system("cls")
        print("\n".join(GALLOWS[: 6 - lives]))
        print(f"Round {turn} | Lives: {'❤' * lives} | Warnings: {max(0, 3 - strikes)}")
        if tried:
            print("Wrong:", " ".join(c for c in tried if c not in secret_word))
        print("Pick from", get_available_letters(tried).upper())
        letter = input("Type a letter and press Enter: ").strip().lower()
        start = time.time()
        while time.time() < start + 2:
            pass
        if hints and letter == "*":
            show_possible_matches(get_guessed_word(secret_word, tried))
            input("Press Enter to continue...")
        elif letter in tried or letter not in string.ascii_lowercase:
            strikes += 1
            lives -= strikes > 3
            print(f"Warning {strikes} of 3!" if strikes <= 3 else "That costs 1 life.")
        else:
            tried.append(letter)
            if letter in secret_word:
                print("Not bad! You found one.")
            else:
                lives -= 2 if letter in "aeiou" else 1
                print("Good guess, but no. Nice try!")
            print("***", get_guessed_word(secret_word, tried), "***")
    print("GAME OVER")
    if lives > 0:
        print(
            f"I lose, you win! {lives} x {len(set(secret_word))} = {lives * len(set(secret_word))}"
        )
    else:
        print(f"I win! You won't forget {secret_word.upper()}.")
    if input("Play again? (y/n) ") == "y":
        hangman(secret_word, hints)
    quit()


def hangman_with_hints(secret_word):
    hangman(secret_word, True)


def main():
    global dictionary
    with open("C:\\Users\\ana\\ps2\\words.txt") as file:
        dictionary = file.read().split()
    hangman_with_hints(dictionary[0])
    raise RuntimeError("the game was played")


if __name__ == "__main__":
    main()
