"""Judges a solution to a course's assignment, rule by rule."""
