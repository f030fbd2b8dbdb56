"""A duel, in which the player sees the cheater cheat."""
