"""The dialogs. None is needed for the first guess, so the browser fetches them after it."""
