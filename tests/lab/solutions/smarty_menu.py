"""Right, for Duke: other questions in another order, dashes for gaps, and ties broken by chance."""
# ruff: noqa

import os
import random
from collections import defaultdict

with open(os.path.join("data", "lowerwords.txt")) as file:
    WORDS = [line.strip() for line in file]


def play():
    left = int(input("How many wrong letters may you guess? "))
    length = int(input("How long a word do you want to guess? "))
    print("1) Testing\n2) Normal game")
    while (choice := input("Your choice: ")) not in ("1", "2"):
        print("That is not on the menu.")
    words = [word for word in WORDS if len(word) == length]
    board, unused, secret = "-" * length, set("abcdefghijklmnopqrstuvwxyz"), random.choice(words)
    while left and "-" in board:
        print(board.upper(), "with", left, "to go. Unused:", unused)
        letter = input("> ")
        if letter == "+":
            is_right = input("> ") == secret
            return print("Spot on, you win!" if is_right else f"Not that one. I had {secret}.")
        if letter not in unused:
            print("Again?! That is a miss.")
            left -= 1
            continue
        unused.remove(letter)
        families = defaultdict(list)
        for word in words:
            families["".join(c if c == letter else b for c, b in zip(word, board))].append(word)
        board = max(families, key=lambda key: (len(families[key]), random.random()))
        words = families[board]
        secret = random.choice(words)
        left -= letter not in board
        if choice == "1":
            print({key: len(family) for key, family in families.items()})
            print(f"(secret {secret}, one of {len(words)})")
    print(f"You win: {secret}" if left else f"Hanged! I had {secret}.")


while True:
    play()
    if input("Another round? ") != "yes":
        break
