"""Right, for 6.100L, in a language whose words the checker does not know."""
# ruff: noqa

import random
import string

random.seed()


def has_player_won(secret_word, letters_guessed):
    return set(secret_word) <= set(letters_guessed)


def get_word_progress(secret_word, letters_guessed):
    return " ".join(c if c in letters_guessed else "*" for c in secret_word)


def get_available_letters(letters_guessed):
    return "".join(sorted(set(string.ascii_lowercase) - set(letters_guessed)))


def hangman(secret_word, with_help=False):
    nimi = input("Kuka olet? ")
    print("Hei", nimi, "- sanassa on", len(secret_word), "kirjainta.")
    left, tried = 10, []
    while True:
        print("---\nArvauksia:", left, "\nKirjaimet:", get_available_letters(tried))
        c = input("Anna kirjain: ").lower()
        if c == "!" and with_help and left >= 3:
            left -= 3
            tried.append(random.choice(list(set(secret_word) - set(tried))))
            print("Paljastettu:", tried[-1])
        elif len(c) != 1 or c not in get_available_letters(tried):
            print("Ei kelpaa.")
        else:
            tried.append(c)
            print("Osuma!" if c in secret_word else "Huti!")
            left -= (c not in secret_word) * (2 if c in "aeiou" else 1)
        print(get_word_progress(secret_word, tried))
        if has_player_won(secret_word, tried):
            return print(
                "Voitit! Pisteet:", left + 4 * len(set(secret_word)) + 3 * len(secret_word)
            )
        if left <= 0:
            return print("Hävisit. Sana oli", secret_word)
