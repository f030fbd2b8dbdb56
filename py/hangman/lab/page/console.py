"""The console in which a student plays their own game."""

import asyncio

from hangman.lab.events import Finding, Verdict
from hangman.lab.jobs import PLAY, Job
from hangman.lab.page.worker import Worker
from hangman.lab.views import findings
from hangman.shell.page import dom
from hangman.shell.page.browser import Event, document, to_js
from hangman.shell.page.dom import by_id
from hangman.shell.templates import NOTHING, html
from hangman.translation import tr


class Console:
    """Shows what a program prints, and hands it each typed line."""

    def __init__(self) -> None:
        """Listen for the life of the page."""
        self._log, self._line = by_id("console-log"), by_id("console-line")
        self._typed_ahead: asyncio.Queue[str] = asyncio.Queue()
        self.source = ""
        """The code that was last played."""
        dom.listen(self._line, "keydown", self._on_key)
        dom.listen(by_id("console-send"), "click", lambda _: self._send())
        dom.listen(self._log, "click", self._on_log_click)

    def open(self, source: str) -> None:
        """Show an empty console. Call this in a click, or a phone would keep its keyboard away."""
        self.source, self._typed_ahead = source, asyncio.Queue()
        self._log.textContent = self._line.value = ""
        dom.fill(by_id("console-end"), NOTHING)
        by_id("console").hidden = by_id("console-entry").hidden = False
        self._line.focus()
        by_id("console").scrollIntoView(to_js({"block": "nearest"}))

    def close(self) -> None:
        """Put the console away."""
        by_id("console").hidden = True

    def end_input(self) -> None:
        """Take no more lines. The focus goes where a spare Enter starts nothing."""
        if by_id("console-entry").contains(document.activeElement):
            self._log.focus()
        by_id("console-entry").hidden = True

    async def play(self, worker: Worker) -> str:
        """Run the program to its end, and return a sentence on how it ended."""
        typed: list[str] = []
        while True:
            turn = (await worker.run(Job(PLAY, self.source, typed=typed))).findings[-1]
            self._print(turn.printed)
            by_id("progress").hidden = True
            if turn.verdict != Verdict.ASKS:
                return self._ending(turn)
            typed.append(await self._typed_ahead.get())
            self._print(typed[-1] + "\n", "typed")

    def _ending(self, turn: Finding) -> str:
        """Show any error, with a way to its line, and say how the program ended."""
        if turn.verdict == Verdict.LOADED:
            is_silent = not self._log.textContent
            return (
                tr("Your program ended and printed nothing. Have you written the game yet?")
                if is_silent
                else tr("Your program has ended.")
            )
        if turn.verdict == Verdict.ERROR:
            self._print("\n" + turn.came, "error")
        for line in turn.lines:
            label = tr("Go to line {number}", number=line.number)
            button = '<button type="button" class="link" data-line="{number}">{label}</button>'
            dom.fill(by_id("console-end"), html(button, number=line.number, label=label))
        return findings.headline(turn)

    def _print(self, text: str, style: str = "") -> None:
        """Add text, and keep the end in view."""
        piece = document.createElement("span")
        piece.className, piece.textContent = style, text
        self._log.append(piece)
        self._log.scrollTop = self._log.scrollHeight

    def _on_key(self, event: Event) -> None:
        """Send the line on Enter. A form would not be submitted in some sandboxed frames."""
        if event.key == "Enter" and not (event.isComposing or event.repeat):
            self._send()

    def _on_log_click(self, _: Event) -> None:
        """Go on typing after a click, as in a terminal, unless it selected some text."""
        if document.getSelection().type != "Range":
            self._line.focus()

    def _send(self) -> None:
        """Hand over the typed line, even if the program has not yet asked for it."""
        self._typed_ahead.put_nowait(self._line.value)
        self._line.value = ""
        self._line.focus()
