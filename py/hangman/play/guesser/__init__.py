"""The computer guesses a word that the player holds."""
