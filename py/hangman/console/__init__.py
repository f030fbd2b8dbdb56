"""The games on a text console."""
