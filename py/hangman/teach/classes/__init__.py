"""A teacher's classes: names, and marks across homework. None of it ever goes into a link."""
