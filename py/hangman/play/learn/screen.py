"""The board for learning words: the picture leads, and the end is a flash card."""

from abc import abstractmethod

from hangman.board.pictures import illustrated
from hangman.board.playthrough import Playthrough
from hangman.board.screen import BoardScreen
from hangman.engine.moves import Moves
from hangman.play.learn.link import LearnLink, theme_name
from hangman.play.topics.screen import RoundScreen
from hangman.shell.messages import Message
from hangman.shell.ports import Drawing
from hangman.shell.templates import NOTHING, Button, Html, html, icon, join
from hangman.shell.wording import sentences
from hangman.translation import tr


class FlashCardScreen(BoardScreen):
    """A board that ends by showing and saying the word with its article."""

    def draw(self, state: Playthrough) -> Drawing:
        """Put the whole word above its meaning, once it is over."""
        word = html(
            '<b class="headword" lang="{code}" translate="no">{word}</b> ',
            code=self.link.language_code,
            word=state.opening.headword,
        )
        action, symbol, name = self.subject()
        drawing = super().draw(state) | {
            "html@.flash-card": True,
            "#topic@hidden": False,
            "#topic@data-action": action,
            "#topic@aria-describedby": None,
            "#topic-icon": icon(symbol),
            "#topic-name": state.unspoiled(name),
        }
        if state.is_over or drawing["#clue"]:
            drawing["#clue"] = join([word if state.is_over else NOTHING, self.meaning(state)])
        return drawing

    @abstractmethod
    def subject(self) -> tuple[str, str, str]:
        """Return the action, the icon and the name of what stands where a topic would."""

    def meaning(self, play: Playthrough) -> Html:
        """Draw the word's meaning."""
        return illustrated(play.unspoiled(play.opening.clue))

    def announce(self, before: Playthrough | None, moves: Moves) -> None:
        """Say the word as it ends."""
        super().announce(before, moves)
        if before and self.state.is_over:
            self.app.perform("say-word")

    def message(self, play: Playthrough, *, is_move: bool) -> Message:
        """Read out the article too."""
        shown, heard = super().message(play, is_move=is_move)
        has_article = play.is_over and play.opening.headword != play.game.secret
        return Message(shown, sentences(f"{play.opening.headword}." * has_article, heard))


class LearnScreen(FlashCardScreen, RoundScreen):
    """A round of Starter words."""

    link: LearnLink

    def subject(self) -> tuple[str, str, str]:
        """Name the theme, and lead to the others."""
        return "learn", "learn", theme_name(self.link.theme)

    def meaning(self, play: Playthrough) -> Html:
        """Draw the translation, if the player speaks another language."""
        if not play.opening.clue:
            return NOTHING
        return html(
            '<span data-testid="translation" lang="{code}" translate="no">{text}</span>',
            code=self.link.speaks,
            text=super().meaning(play),
        )

    def elsewhere(self) -> list[Button]:
        """Lead to the other themes, and to the words so far."""
        return [("learn", tr("Themes")), ("word-book", tr("Word book"))]
