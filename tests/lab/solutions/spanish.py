"""Right by the other readings: repeats are free, and hints leave out what a miss rules out.

It also asks again at once after a bad input, and starts a game with no `__main__` guard.
"""
# ruff: noqa

with open("D:\Clase\Python\words.txt") as file:
    palabras = file.read().split()


def is_word_guessed(secret_word, letters_guessed):
    return "_" not in get_guessed_word(secret_word, letters_guessed)


def get_guessed_word(secret_word, letters_guessed):
    if not secret_word:
        return ""
    first = secret_word[0] if secret_word[0] in letters_guessed else "_ "
    return first + get_guessed_word(secret_word[1:], letters_guessed)


def get_available_letters(letters_guessed):
    letras = list("abcdefghijklmnopqrstuvwxyz")
    for letra in letters_guessed:
        letras.remove(letra)
    return " ".join(letras)


def match_with_gaps(my_word, other_word):
    return get_guessed_word(other_word, my_word) == my_word


def show_possible_matches(my_word, wordlist, fallos=()):
    print("Posibles:")
    posibles = [p for p in wordlist if match_with_gaps(my_word, p) and not set(p) & set(fallos)]
    for palabra in posibles or ["ninguna"]:
        print("-", palabra)


def hangman_with_hints(secret_word, pistas=True):
    vidas, avisos, usadas = 6, 3, []
    while True:
        print(get_guessed_word(secret_word, usadas), "| vidas:", vidas)
        print("Quedan:", get_available_letters(usadas))
        while vidas > 0:
            try:
                letra = input("¿Letra? ").lower()
            except:
                continue
            if letra == "*" and pistas:
                fallos = set(usadas) - set(secret_word)
                show_possible_matches(get_guessed_word(secret_word, usadas), palabras, fallos)
            elif letra in usadas:
                print("Ya la has dicho.")
            elif letra.isalpha():
                usadas.append(letra)
                if letra not in secret_word:
                    vidas -= 2 if letra in "aeiou" else 1
                break
            elif avisos:
                avisos -= 1
                print("Avisos:", avisos)
            else:
                vidas -= 1
        if vidas <= 0:
            return print("Era", secret_word)
        if is_word_guessed(secret_word, usadas):
            return print("Puntos:", vidas * len(set(secret_word)))


hangman_with_hints("apple")


def hangman(secret_word):
    hangman_with_hints(secret_word, False)
