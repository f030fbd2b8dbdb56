"""A list that each pupil plays alone, the hand-in, and the teacher's results."""
