"""What is kept on the device: games, lists and settings. See docs/storage.md."""
