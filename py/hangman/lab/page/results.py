"""The results half of the page."""

from hangman.lab.arena.standings import Standings
from hangman.lab.views import replay
from hangman.lab.views import standings as views
from hangman.shell.page import dom
from hangman.shell.page.browser import Element, Event, document, or_none
from hangman.shell.templates import Html, join


class Results:
    """Shows findings and standings, and answers the controls among the standings."""

    _standings: Standings

    def __init__(self) -> None:
        """Listen for the life of the page."""
        self._element = dom.by_id("results")
        dom.listen(self._element, "change", self._on_choice)
        dom.listen(self._element, "click", self._on_click)

    def show(self, findings: Html, standings: Standings | None = None) -> None:
        """Draw the results of a run."""
        self._cards = findings
        if standings:
            self._standings = standings
            self._show_challenger(standings.contest.challengers[0])
        else:
            dom.fill(self._element, findings)
        scroll_to_failure(self._element)

    def _show_challenger(self, challenger: str) -> None:
        """Draw the standings, with the detail of the games against one challenger."""
        standings = self._standings
        self._game = standings.worst(challenger)
        parts = [
            self._cards,
            views.totals(standings),
            views.by_length(standings, challenger),
            replay.frame(standings, challenger, self._game),
        ]
        dom.fill(self._element, join(parts))
        self._show_turn(0)

    def _show_turn(self, turn: int) -> None:
        """Draw a turn of the chosen game."""
        dom.fill(document.getElementById("step-board"), replay.board(self._game, turn))
        dom.fill(document.getElementById("step-printed"), replay.printed(self._game, turn))
        document.getElementById("step-text").textContent = replay.story(self._game, turn)

    def _on_choice(self, event: Event) -> None:
        """Follow the menu of challengers, or that of games."""
        if event.target.id == "challenger":
            self._show_challenger(event.target.value)
        else:
            self._game = self._standings.games[int(event.target.value)]
            self._show_turn(0)

    def _on_click(self, event: Event) -> None:
        """Go to the turn that a button names."""
        if button := or_none(event.target.closest("[data-turn]")):
            self._show_turn(int(button.dataset.turn))


def scroll_to_failure(pane: Element) -> None:
    """Scroll new results to their top, or just far enough to show the first broken rule whole."""
    pane.scrollTop = 0
    if failure := dom.find("li.wrong", pane):
        box, item = pane.getBoundingClientRect(), failure.getBoundingClientRect()
        pane.scrollTop = min(item.bottom - box.bottom + 16, item.top - box.top)
