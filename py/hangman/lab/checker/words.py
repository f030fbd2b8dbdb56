"""The word list that a file finds while it is checked.

It is short, so that a slow solution is checked as quickly as a fast one, and it holds no word that
a game's own sentences are likely to use.
"""

from hangman.engine.wordlist import WordList

_TEXT = """
addle adobe agile aisle amble ample amply ankle apple aptly assess badger balloon banana barrel
basket batch beetle belly berry bucket bully bunch butter cab cactus camel candle canoe cap carrot
cat catch cattle cherry chili cob cocoa cod copper cub cup daddy dairy daisy ditch dolly dolphin
dumpy ferry fetch filly finch fluffy folly fudge funnel fuzzy gecko giddy goblet golly gravel gully
hammer hatch hedge hilly hitch hobby holly hunch hutch igloo jacket jelly jetty jockey jolly judge
jumpy kettle kitten kitty koala ladder latch ledge lemon llama lobby locket lumpy lunch mango melon
mitten muddy muffin munch nudge nutty otter paddle panda parrot patch pebble pelican penguin pepper
pickle pinch pitch pocket poppy puddle pumpkin punch puppy puzzle quartz rabbit raccoon rally rocket
rubber saddle silly socket tact tactic tart taut tent tilt tint toad toot trot tuba tuft tulip
tunnel turtle velvet walnut wedge winch witch yacht zebra
anteater flamingo hedgehog kangaroo alligator crocodile porcupine chimpanzee woodpecker
"""

WORDS = WordList(sorted(_TEXT.split()))
