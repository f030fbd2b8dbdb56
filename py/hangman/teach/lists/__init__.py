"""A teacher's lists: making one, and choosing how it is played."""
