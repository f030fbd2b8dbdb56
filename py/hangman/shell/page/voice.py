"""What the page tells the player: the live region, notices, and problems that stop a game."""

from hangman.shell.cues import Cue
from hangman.shell.messages import Message
from hangman.shell.page import dom
from hangman.shell.page.browser import loader
from hangman.shell.page.dom import by_id
from hangman.shell.problems import Problem, Remedy
from hangman.shell.templates import join


class PageVoice:
    """Everything spoken goes through the one live region."""

    is_muted = False

    def __init__(self) -> None:
        """Start with nothing to add."""
        self._unheard: list[Message] = []

    def say(self, message: Message) -> None:
        """Replace the message. A notice raised on the way to it is read out after it."""
        if self.is_muted:
            return
        by_id("message").innerHTML = join(part.markup() for part in (message, *self._unheard))
        self._unheard.clear()

    def cue(self, cue: Cue, feedback: str) -> None:
        """Mark a move by the kind of feedback that the player has chosen."""
        loader.playCue(cue.value, feedback)

    def notice(self, text: str) -> None:
        """Show a notice over the picture until it is dismissed; play goes on."""
        box, line = by_id("notice"), by_id("notice-text")
        if box.hidden:
            line.textContent = text
        elif text not in line.textContent:
            line.textContent += f" {text}"
        box.hidden = False
        self.mention(text)

    def withdraw(self, text: str) -> None:
        """Take down a notice that no longer holds, and leave any other."""
        line = by_id("notice-text")
        if text in line.textContent:
            line.textContent = line.textContent.replace(text, "").strip()
            by_id("notice").hidden |= not line.textContent

    def mention(self, text: str) -> None:
        """Have something read out with the next message, so that it interrupts nothing."""
        self._unheard.append(Message("", text))

    def problem(self, problem: Problem) -> None:
        """Explain why there is no game."""
        dom.close_dialog()
        by_id("problem-title").textContent = problem.title
        by_id("problem-text").textContent = problem.text
        by_id("problem-new").hidden = False
        for remedy in Remedy:
            by_id(remedy.value).hidden = remedy is not problem.remedy
        self.say(Message(f"{problem.title}. {problem.text}"))
        by_id("problem").focus()
