"""The words that links need, fetched when first wanted and then kept."""

from collections.abc import Callable

from hangman.engine.shipped import Dictionary
from hangman.engine.wordlist import WordList
from hangman.links.link import Link, Sources
from hangman.shell.ports import Device
from hangman.shell.tasks import drive
from hangman.storage.library import Library
from hangman.variants.topics import TopicEntry, read_topics


class Supplies:
    """Shipped dictionaries from the site, and users' lists from the device or the link."""

    def __init__(self, device: Device, library: Library) -> None:
        """Start with nothing fetched."""
        self._device = device
        self._library = library
        self._words: dict[str, WordList] = {}
        self._topics: dict[str, tuple[TopicEntry, ...]] = {}

    async def words(self, dictionary: Dictionary) -> WordList:
        """Return a shipped dictionary's words."""
        if dictionary.id not in self._words:
            words = await self._device.text(dictionary.words_file)
            everyday = await self._device.text(dictionary.everyday_file)
            self._words[dictionary.id] = dictionary.word_list(words, everyday)
        return self._words[dictionary.id]

    async def topics(self, dictionary: Dictionary, name: str = "") -> tuple[TopicEntry, ...]:
        """Return a shipped dictionary's topics, or those in another of its files."""
        if (name := name or dictionary.topics_file) not in self._topics:
            self._topics[name] = read_topics(await self._device.text(name))
        return self._topics[name]

    async def sources(self, link: Link, show: Callable[[float | None], None]) -> Sources:
        """Gather all that a link's boards are made from, and no more."""
        own = await drive(self._library.supplying(link), show) if link.own_list_id else None
        if dictionary := link.dictionary:
            if link.plays_topics:
                topics = await self.topics(dictionary, link.topics_file)
                return Sources(dictionary.word_list("", ""), own, topics)
            is_needed = link.needs_dictionary
            words = await self.words(dictionary) if is_needed else dictionary.word_list("", "")
            topics = await self.topics(dictionary) if link.consults_topics else ()
            return Sources(words, own, topics, link.pack and await self._device.text(link.pack))
        assert own
        if link.has_chosen_secret:  # Hints from the list itself would give its words away.
            return Sources(WordList((), language=own.words.language), own)
        return Sources(own.words, own)
