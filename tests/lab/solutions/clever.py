"""Right, for Duke's later Clever Hangman: two levels, free repeats, and no whole word."""
# ruff: noqa

import random


def run(filename):
    debug = input("Which mode: (d)ebug or (p)lay: ") == "d"
    length = int(input("How many letters in the word you'll guess: "))
    print("How many misses do you want? Hard has 8 and Easy has 12.")
    left = {"h": 8, "e": 12}[input("(h)ard or (e)asy> ")]
    words = [word for word in open(filename).read().split() if len(word) == length]
    board, tried = "_" * length, ""
    while left and "_" in board:
        print(
            "not yet guessed:", "".join(" " if c in tried else c for c in map(chr, range(97, 123)))
        )
        print("misses remaining =", left)
        print(" ".join(board))
        if debug:
            print("(word is", random.choice(words) + ")", "# possible words:", len(words))
        while (letter := input("letter> ")) in tried:
            print("you already guessed that")
        tried += letter
        families = {}
        for word in words:
            families.setdefault("".join(c if c in tried else "_" for c in word), []).append(word)
        if debug:
            for key in sorted(families):
                print(key, ":", len(families[key]))
        board, words = max(families.items(), key=lambda pair: (len(pair[1]), pair[0].count("_")))
        if letter not in board:
            left -= 1
            print("you missed:", letter, "not in word")
    print("you guessed the word:" if left else "you're hung!! word is", random.choice(words))


if __name__ == "__main__":
    run("lowerwords.txt")
