"""The editor and its buttons, which the assignment, the bot and the opponent share."""

from hangman.lab.checker.courses import COURSES
from hangman.lab.drafts import Drafts
from hangman.lab.jobs import words_in
from hangman.lab.page.runs import Runs, say
from hangman.lab.source import MAX_BYTES, SourceError, read_source
from hangman.lab.views.starters import ASSIGNMENTS, starter
from hangman.shell.page import dom, files
from hangman.shell.page.browser import Element, Event, lasting, loader, or_none, window
from hangman.shell.page.dom import by_id
from hangman.shell.tasks import Tasks
from hangman.translation import tr


class Workbench:
    """One draft at a time, and all that can be done with it."""

    def __init__(self, tasks: Tasks, drafts: Drafts) -> None:
        """Make the editor, and listen for the life of the page."""
        self._draft = "bot"
        self._tasks, self._drafts = tasks, drafts
        self._runs = runs = Runs(tasks, lambda: self._editor.text())
        self._kept_notice = by_id("draft-status").textContent
        self._editor: Element = loader.createEditor(
            by_id("editor"), tr("Your Python code"), lasting(self._save), lasting(runs.start)
        )
        # Otherwise a key pressed here would write an old draft over another tab's work.
        dom.listen(window, "storage", lambda _: self._show_draft())
        dom.listen(by_id("run"), "click", lambda _: runs.start())
        dom.listen(by_id("play"), "click", lambda _: runs.play())
        dom.listen(by_id("stop"), "click", lambda _: runs.stop())
        dom.listen(by_id("download"), "click", lambda _: self.download())
        dom.listen(by_id("undo"), "click", lambda _: self._undo())
        dom.listen(by_id("reset"), "click", lambda _: self._replace(starter(self._draft)))
        dom.listen(by_id("mend-spaces"), "click", lambda _: self._mend_spaces())
        for pane in ("results", "console"):
            dom.listen(by_id(pane), "click", self._on_results_click)

    def turn_to(self, draft: str) -> None:
        """Show a draft, and its results."""
        self._draft = draft
        by_id("run").textContent = tr("Check") if draft in ASSIGNMENTS else tr("Run")
        self._show_draft()
        self._runs.turn_to(draft)

    def take(self, file: Element) -> None:
        """Put a file in place of the code in the editor."""
        self._tasks.restart("file", self._open(file))

    def download(self) -> None:
        """Offer the code as a file, by the name that its course gives it."""
        assignment = ASSIGNMENTS.get(self._draft)
        name = assignment.file_name if assignment else f"{self._draft}.py"
        files.download(name, self._editor.text())

    def _show_draft(self) -> None:
        """Put the draft in the editor."""
        self._editor.open(self._draft, self._drafts.read(self._draft))
        self._show_notices()

    def _save(self) -> None:
        """Keep the code in the editor."""
        self._drafts.write(self._draft, self._editor.text())
        self._show_notices()

    def _show_notices(self) -> None:
        """Say whether the code is kept, has no-break spaces, or is newer than its results."""
        is_kept = self._drafts.is_kept(self._draft)
        warning = tr("This browser is not keeping your code. Download it before you leave.")
        by_id("draft-status").textContent = self._kept_notice if is_kept else warning
        by_id("draft-status").classList.toggle("unsaved", not is_kept)
        by_id("odd-spaces").hidden = self._editor.withPlainSpaces() == self._editor.text()
        self._runs.mark_stale()

    def _mend_spaces(self) -> None:
        """Make every no-break space a plain one. The button goes, so its neighbour is focused."""
        self._editor.replace(self._editor.withPlainSpaces())
        by_id("run").focus()

    def _replace(self, source: str) -> bool:
        """Put other code in the editor, and tell whether that took the place of the student's."""
        before, is_loss = self._editor.text(), self._drafts.has_work(self._draft)
        is_loss = is_loss and before.splitlines() != source.splitlines()
        if is_loss:
            self._drafts.set_aside(self._draft, before)
        if self._editor.replace(source):
            self._runs.forget()
            say(tr("Your code was replaced. Undo brings it back.") * is_loss)
        return is_loss

    def _undo(self) -> None:
        """Take back the last change, or else an earlier visit's. A phone has no key for this."""
        replaced = self._drafts.replaced(self._draft)
        if self._editor.undo():
            say("")
        elif replaced is None or replaced == self._editor.text():
            say(tr("There is nothing to undo."))
        else:
            self._replace(replaced)

    async def _open(self, file: Element) -> None:
        """Put a file in the editor, or say why not."""
        try:
            is_loss = self._replace(read_source(await files.read(file, MAX_BYTES)))
        except (SourceError, OSError) as error:
            say(str(error))
            return
        way_back = " " + tr("Your code was replaced. Undo brings it back.")
        say(tr("“{name}” is in the editor.", name=file.name) + way_back * is_loss)

    def _on_results_click(self, event: Event) -> None:
        """Show the line that a button names, or offer the course's word list."""
        if button := or_none(event.target.closest("[data-line]")):
            self._editor.goToLine(int(button.dataset.line))
        elif button := or_none(event.target.closest("[data-words]")):
            course = COURSES[button.dataset.words]
            files.download(course.words_file, course.words_text(words_in(loader.words)))
