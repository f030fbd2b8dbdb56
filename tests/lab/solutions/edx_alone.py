"""Right, for edX: `hangman` alone, as pasted into the course's grader, by recursion."""
# ruff: noqa


def hangman(secretWord, guessed=(), mistakes=0):
    if not guessed:
        print("Length of my word: " + str(len(secretWord)))
    if isWordGuessed(secretWord, list(guessed)):
        return print("Well done!")
    if mistakes == 8:
        return print("Hanged. It was " + secretWord)
    print("Guesses left:-" + str(8 - mistakes) + " Letters:-" + getAvailableLetters(list(guessed)))
    guess = input()
    while guess in guessed:
        guess = input("Had that one. Try again: ")
    guessed = (*guessed, guess)
    print("✅" if guess in secretWord else "❌", getGuessedWord(secretWord, list(guessed)))
    hangman(secretWord, guessed, mistakes + (guess not in secretWord))
