"""Word lists as people write and save them: reading them, and writing them back."""
