"""The puzzle's board, which lists its words."""

from hangman.board.playthrough import Playthrough
from hangman.play.today.screen import DayScreen
from hangman.shell.templates import Html, html
from hangman.translation import plural
from hangman.variants.puzzle import winning_line

_FEW = 15


class PuzzleScreen(DayScreen):
    """A day's board, with the words in the picture's place until it is over."""

    def panel(self, play: Playthrough) -> Html:
        """Draw a tile for each word that is left. Those that the last guess ruled out fall away."""
        if play.is_over:
            return super().panel(play)
        left, turn = play.game.candidates, play.game.last
        before, standing = turn.among if turn and turn.among else left, set(left)
        tiles = ('<li class="fallen" aria-hidden="true">{word}</li>', "<li>{word}</li>")
        return html(
            """<h2 data-testid="candidates" data-value="{n}">{fit}</h2>
            <ul class="puzzle {size}" lang="{lang}" translate="no">{tiles}</ul>""",
            size="few" * (len(left) <= _FEW),
            n=len(left),
            fit=plural("{n} word left", "{n} words left", len(left)),
            lang=self.link.language_code,
            tiles=[html(tiles[word in standing], word=word) for word in before],
        )

    def winning_line(self) -> tuple[str, ...]:
        """Return a sure way to win."""
        return winning_line(self.state.opening.game)
