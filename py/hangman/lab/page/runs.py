"""Running the student's code, and showing how that goes."""

from functools import partial

from hangman.lab.arena.contests import CONTESTS, STUDENT
from hangman.lab.arena.standings import Standings
from hangman.lab.checker.checklist import Checklist
from hangman.lab.events import TOP_LEVEL, Finding, Played, Report
from hangman.lab.jobs import Job
from hangman.lab.page.results import Results
from hangman.lab.page.worker import Worker
from hangman.lab.views import findings, standings
from hangman.shell.page import dom
from hangman.shell.page.browser import to_js
from hangman.shell.page.dom import by_id
from hangman.shell.tasks import Tasks
from hangman.translation import tr


class Runs:
    """One run at a time, and the latest results of each job."""

    def __init__(self, tasks: Tasks) -> None:
        """Have a worker ready."""
        self._tasks = tasks
        self._view = Results()
        self._spare = Worker()
        self._running: Worker | None = None
        self._latest: dict[str, tuple[list[Finding], Standings | None]] = {}
        self._wins: dict[str, int] = {}
        self._rivals: dict[str, list[Played]] = {}
        """Our own players' games, which are the same in every run."""

    def show(self, job: str) -> None:
        """Show a job's latest results."""
        self._view.show(*self._latest.get(job, ()))

    def forget(self, job: str) -> None:
        """Drop the results of a job, whose code is no longer in the editor."""
        self.stop()
        self._latest.pop(job, None)
        self.show(job)

    def start(self, job: str, source: str) -> None:
        """Run some code, unless some is running."""
        if not self._running:
            self._running = self._spare
            self._tasks.restart("run", self._run(self._running, job, source))

    def stop(self) -> None:
        """End the run, if there is one, and say where it was."""
        if worker := self._running:
            self._tasks.cancel("run")
            self._finish(worker)
            if worker.report.calling in ("", TOP_LEVEL):
                say(tr("Stopped."))
            else:
                say(tr("Stopped while {function} was running.", function=worker.report.calling))

    async def _run(self, worker: Worker, job: str, source: str) -> None:
        """Do a job, and show what came of it."""
        with_rivals = job not in self._rivals
        self._latest.pop(job, None)
        self.show(job)
        say(tr("Running…"))
        _set_controls(is_running=True)
        try:
            work = Job(job, source, with_rivals=with_rivals)
            await worker.run(work, partial(_show_progress, job, with_rivals))
        finally:
            self._finish(worker)
        summary = self._keep(job, worker.report)
        self.show(job)
        say(summary)

    def _finish(self, worker: Worker) -> None:
        """Be ready for the next run. It gets a fresh Python, which no earlier code has touched."""
        if worker is self._running:
            worker.end()
            self._running, self._spare = None, Worker()
            _set_controls(is_running=False)

    def _keep(self, job: str, report: Report) -> str:
        """Note a job's results, and return a sentence that sums them up."""
        if not report.has_begun:
            return tr("Python could not start. Reload the page, then try again.")
        self._latest[job] = (report.findings, None)
        if job not in CONTESTS:
            return findings.summary(report)
        if report.failures:
            return findings.headline(report.failures[0])
        own = [game for game in report.games if STUDENT in (game.guesser, game.opponent)]
        rivals = self._rivals.setdefault(job, report.games[len(own) :])
        results = Standings(CONTESTS[job], own + rivals)
        self._latest[job] = (report.findings, results)
        before, self._wins[job] = self._wins.get(job), standings.wins(results)
        return standings.summary(results, before)


def say(sentence: str) -> None:
    """Tell the student something, on the screen and aloud."""
    by_id("message").textContent = sentence
    if sentence:
        by_id("status").scrollIntoView(to_js({"block": "nearest"}))


def _set_controls(*, is_running: bool) -> None:
    """Offer Run or Stop. Neither is really disabled, which would drop the keyboard's focus."""
    by_id("run").setAttribute("aria-disabled", str(is_running).lower())
    by_id("stop").setAttribute("aria-disabled", str(not is_running).lower())
    dom.show_progress(by_id("progress"), None)
    by_id("progress").hidden = not is_running


def _show_progress(job: str, with_rivals: bool, report: Report) -> None:
    """Move the bar by the games played, or the functions checked."""
    if contest := CONTESTS.get(job):
        entrants = 1 + len(contest.rivals) * with_rivals
        share = len(report.games) / (entrants * contest.games_each)
    else:
        share = len(report.findings) / len(Checklist.of(report).rows)
    dom.show_progress(by_id("progress"), share)
