"""The usual screen: the word, the keys, the picture and the card at the end."""
