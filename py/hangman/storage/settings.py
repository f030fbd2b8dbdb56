"""The player's settings. site/js/appearance.js reads the same key before the first paint."""

from hangman.storage.records import Settings
from hangman.storage.store import Store

SETTINGS = "settings"


def load_settings(store: Store) -> Settings:
    """Return the chosen settings, or the defaults."""
    return store.read(Settings, SETTINGS) or Settings()


def change_setting(store: Store, name: str, value: str) -> None:
    """Change one setting, keeping whatever another tab has done to the rest."""
    store.write(SETTINGS, load_settings(store)._replace(**{name: value}))
