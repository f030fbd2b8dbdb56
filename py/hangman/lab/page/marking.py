"""The section in which an instructor checks a class's files."""

from collections.abc import Sequence

from hangman.lab.checker.courses import COURSES
from hangman.lab.events import Report
from hangman.lab.jobs import Job
from hangman.lab.marking.exports import as_csv
from hangman.lab.marking.handins import handed_in, told_apart
from hangman.lab.marking.marks import Marked, Marker
from hangman.lab.page.results import scroll_to_failure
from hangman.lab.page.runs import no_python, offer
from hangman.lab.page.worker import Worker
from hangman.lab.source import MAX_BYTES, read_source
from hangman.lab.views import marks
from hangman.lab.views.standings import option
from hangman.shell.page import dom, files
from hangman.shell.page.browser import Element, Event, or_none, to_js, window
from hangman.shell.page.dom import by_id
from hangman.shell.tasks import Tasks
from hangman.shell.templates import join
from hangman.translation import tr

_MOST_AT_ONCE = 3


class NoPythonError(Exception):
    """A worker never began, which is no fault of the file that it was given."""


class Marking:
    """The chosen files, and their results so far. The work goes on behind other sections."""

    def __init__(self, tasks: Tasks) -> None:
        """Listen for the life of the page."""
        self._tasks = tasks
        self._files: dict[str, Element] = {}
        self._results: list[Marked] = []
        self._no_detail = by_id("class-detail").innerHTML
        courses = join(option(key, course.name, False) for key, course in COURSES.items())
        by_id("class-course").insertAdjacentHTML("beforeend", courses)
        dom.listen(by_id("class-course"), "change", lambda _: self._start())
        for chooser in ("class-files", "class-folder"):
            dom.listen(by_id(chooser), "change", lambda event: self.take(take_all(event.target)))
        dom.listen(by_id("class-stop"), "click", lambda _: self._stop())
        dom.listen(by_id("class-csv"), "click", lambda _: self.download())
        dom.listen(by_id("class-table"), "click", self._on_table_click)

    def take(self, chosen: Sequence[Element]) -> None:
        """Check the code among some files. Those of a folder go by their paths within it."""
        paths = told_apart(
            file.webkitRelativePath.partition("/")[2] or file.name for file in chosen
        )
        by_path = dict(zip(paths, chosen, strict=True))
        if names := handed_in(paths):
            self._files = {name: by_path[name] for name in names}
            self._start()
        elif chosen:
            _say(tr("None of these is a .py or .ipynb file. If you have a zip, unpack it first."))

    def download(self) -> None:
        """Offer the results so far."""
        if self._results:
            files.download("marks.csv", as_csv(self._results))

    def _start(self) -> None:
        """Check the chosen files from the first."""
        if self._files:
            self._results = []
            dom.fill(by_id("class-table"), marks.table())
            dom.fill(by_id("class-detail"), self._no_detail)
            _say(tr("Running…"))
            self._set_controls(is_running=True)
            self._tasks.restart("class", self._mark_all())

    def _stop(self) -> None:
        """Keep the results so far, and check no more."""
        if not by_id("class-progress").hidden:
            self._tasks.cancel("class")
            self._set_controls(is_running=False)
            _say(tr("Stopped.") + " " + marks.summary(self._results))

    async def _mark_all(self) -> None:
        """Fill the table, leaving half of the processor to the page."""
        marker = Marker(self._read, _run_apart, by_id("class-course").value or None)
        at_once = min(max(window.navigator.hardwareConcurrency // 2, 1), _MOST_AT_ONCE)
        try:
            _say(marks.summary(await marker.mark_all(list(self._files), at_once, self._add)))
        except NoPythonError:
            _say(no_python())
        self._set_controls(is_running=False)

    async def _read(self, name: str) -> str:
        """Return the code in one of the chosen files."""
        if name not in self._files:
            raise FileNotFoundError(name)
        return read_source(await files.read(self._files[name], MAX_BYTES))

    def _add(self, marked: Marked) -> None:
        """Put a file's row in the table."""
        body = by_id("class-table").querySelector("tbody")
        body.insertAdjacentHTML("beforeend", marks.row(marked))
        self._results.append(marked)
        self._set_controls(is_running=True)

    def _set_controls(self, *, is_running: bool) -> None:
        """Offer the buttons that can act, and show how far the work has got."""
        offer("class-stop", is_running)
        offer("class-csv", bool(self._results))
        dom.show_progress(by_id("class-progress"), len(self._results) / len(self._files))
        by_id("class-progress").hidden = not is_running

    def _on_table_click(self, event: Event) -> None:
        """Show the checklist of the file whose row was pressed."""
        if row := or_none(event.target.closest("[data-mark]")):
            if before := dom.find("[aria-current]", by_id("class-table")):
                before.removeAttribute("aria-current")
            row.setAttribute("aria-current", "true")
            detail = by_id("class-detail")
            dom.fill(detail, marks.detail(self._results[row.sectionRowIndex]))
            scroll_to_failure(detail)
            detail.scrollIntoView(to_js({"block": "nearest"}))


def take_all(chooser: Element) -> list[Element]:
    """Return the files just chosen, and clear the input so that they can be chosen again."""
    chosen = list(chooser.files)
    chooser.value = ""
    return chosen


async def _run_apart(job: Job) -> Report:
    """Do a job in a worker that no other file shares."""
    worker = Worker()
    try:
        report = await worker.run(job)
    finally:
        worker.end()
    if not report.has_begun:
        raise NoPythonError
    return report


def _say(sentence: str) -> None:
    """Tell the instructor something."""
    by_id("class-message").textContent = sentence
