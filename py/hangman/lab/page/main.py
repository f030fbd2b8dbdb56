"""Starts the lab, and turns the browser's events into actions."""

from hangman import translation
from hangman.lab.drafts import Drafts
from hangman.lab.page.runs import Runs, say
from hangman.lab.source import MAX_BYTES, SourceError, read_source
from hangman.lab.views.starters import starter
from hangman.shell.page import dom, files
from hangman.shell.page.browser import (
    Element,
    Event,
    catalogue,
    document,
    lasting,
    loader,
    or_none,
    window,
)
from hangman.shell.page.device import LocalStorage
from hangman.shell.page.dom import by_id
from hangman.shell.tasks import Tasks
from hangman.translation import tr

JOBS = ("bot", "opponent", "check")


async def start() -> None:
    """Open the section that the address names. No code runs until the student asks."""
    translation.install(catalogue())
    Workbench().follow_address()
    loader.watchOffline(lasting(_on_offline_state))
    document.body.dataset.state = "ready"


class Workbench:
    """The editor and its buttons, which the three sections share."""

    def __init__(self) -> None:
        """Make the editor, and listen for the life of the page."""
        self._job = JOBS[0]
        self._drafts = Drafts(LocalStorage())
        self._tasks = Tasks(_report_fault)
        self._runs = Runs(self._tasks)
        self._kept_notice = by_id("draft-status").textContent
        self._editor = loader.createEditor(
            by_id("editor"), tr("Your Python code"), lasting(self._save), lasting(self._run)
        )
        dom.listen(window, "hashchange", lambda _: self.follow_address())
        # Otherwise a key pressed here would write an old draft over another tab's work.
        dom.listen(window, "storage", lambda _: self._show_draft())
        dom.listen(by_id("run"), "click", lambda _: self._run())
        dom.listen(by_id("stop"), "click", lambda _: self._runs.stop())
        dom.listen(by_id("undo"), "click", lambda _: self._undo())
        dom.listen(by_id("reset"), "click", lambda _: self._replace(starter(self._job)))
        dom.listen(by_id("file"), "change", self._on_file)
        dom.listen(by_id("results"), "click", self._on_results_click)

    def follow_address(self) -> None:
        """Show a section. The address holds its name and nothing else."""
        name = window.location.hash[1:]
        self._job = name if name in JOBS else JOBS[0]
        self._runs.stop()
        for job in JOBS:
            section = document.querySelector(f'[data-job="{job}"]')
            link = document.querySelector(f'nav [href="#{job}"]')
            section.hidden = job != self._job
            link.removeAttribute("aria-current")
            if job == self._job:
                link.setAttribute("aria-current", "page")
                document.title = tr("{section}: Hangman lab", section=link.textContent)
        self._show_draft()
        self._runs.show(self._job)
        say(tr("The lab has no section at this address.") if name not in ("", *JOBS) else "")

    def _show_draft(self) -> None:
        """Put the section's draft in the editor."""
        self._editor.open(self._job, self._drafts.read(self._job))
        self._show_whether_kept()

    def _run(self) -> None:
        """Run the code in the editor."""
        self._runs.start(self._job, self._editor.text())

    def _save(self) -> None:
        """Keep the code in the editor."""
        self._drafts.write(self._job, self._editor.text())
        self._show_whether_kept()

    def _show_whether_kept(self) -> None:
        """Say whether the device has the code in the editor."""
        is_kept = self._drafts.is_kept(self._job)
        warning = tr("This browser is not keeping your code. Copy it before you leave.")
        by_id("draft-status").textContent = self._kept_notice if is_kept else warning
        by_id("draft-status").classList.toggle("unsaved", not is_kept)

    def _replace(self, source: str) -> None:
        """Put other code in the editor."""
        before = self._editor.text()
        is_loss = before not in ("", starter(self._job))
        if is_loss and before.splitlines() != source.splitlines():
            self._drafts.set_aside(self._job, before)
        if self._editor.replace(source):
            self._runs.forget(self._job)
            say(tr("Your code was replaced. Undo brings it back.") if is_loss else "")

    def _undo(self) -> None:
        """Take back the last change, or else an earlier visit's. A phone has no key for this."""
        replaced = self._drafts.replaced(self._job)
        if self._editor.undo():
            say("")
        elif replaced is None or replaced == self._editor.text():
            say(tr("There is nothing to undo."))
        else:
            self._replace(replaced)

    def _on_file(self, event: Event) -> None:
        """Take a chosen file."""
        if (file := files.take(event.target)) is not None:
            self._tasks.restart("file", self._open(file))

    async def _open(self, file: Element) -> None:
        """Put a file in the editor, or say why not."""
        try:
            self._replace(read_source(await files.read(file, MAX_BYTES)))
            say(tr("“{name}” is in the editor. Press Run.", name=file.name))
        except (SourceError, OSError) as error:
            say(str(error))

    def _on_results_click(self, event: Event) -> None:
        """Show the line that a finding's button names."""
        if button := or_none(event.target.closest("[data-line]")):
            self._editor.goToLine(int(button.dataset.line))


def _report_fault(error: BaseException) -> None:
    """Own up to an error of ours."""
    window.console.error(repr(error))
    say(tr("Something went wrong in the lab itself. Reload the page, then try again."))


def _on_offline_state(state: str) -> None:
    """Say when the lab is ready for use offline."""
    status = by_id("offline-status")
    status.dataset.offline = state
    status.textContent = tr("✓ Ready offline") if state == "ready" else ""
