"""Learn: rounds of the Starter pack, in a language that the player is learning."""
