"""Running the student's code, and showing how that goes."""

import re
from collections.abc import Callable, Coroutine
from functools import partial
from typing import Any, NamedTuple

from hangman.lab.arena.contests import CONTESTS, STUDENT
from hangman.lab.arena.standings import Standings
from hangman.lab.checker.checklist import Checklist
from hangman.lab.checker.courses import course_of
from hangman.lab.events import TOP_LEVEL, Played
from hangman.lab.jobs import CHECK, PLAY, Job
from hangman.lab.page.console import Console
from hangman.lab.page.results import Results
from hangman.lab.page.worker import Worker
from hangman.lab.views import findings, standings
from hangman.lab.views.brief import brief, no_results, words_button
from hangman.lab.views.starters import ASSIGNMENTS
from hangman.shell.page import dom
from hangman.shell.page.browser import to_js
from hangman.shell.page.dom import by_id
from hangman.shell.tasks import Tasks
from hangman.shell.templates import Html, join
from hangman.translation import tr


class Outcome(NamedTuple):
    """What came of running some code."""

    source: str
    summary: str
    findings: Html
    standings: Standings | None = None


class Runs:
    """One run at a time, and the latest outcome of each draft."""

    def __init__(self, tasks: Tasks, read_code: Callable[[], str]) -> None:
        """Have a worker ready for the code that is in the editor."""
        self._tasks, self._read_code = tasks, read_code
        self._view, self._console = Results(), Console()
        self._spare = Worker()
        self._running: Worker | None = None
        self._draft = self._doing = ""
        self._latest: dict[str, Outcome] = {}
        self._wins: dict[str, int] = {}
        self._rivals: dict[str, list[Played]] = {}
        """Our own players' games, which are the same in every run."""

    def turn_to(self, draft: str) -> None:
        """End any run, and show a draft's latest outcome, or what to do if it has none."""
        self.stop()
        self._draft = draft
        self._console.close()
        if outcome := self._latest.get(draft):
            self._view.show(outcome.findings, outcome.standings)
        elif assignment := ASSIGNMENTS.get(draft):
            self._view.show(brief(assignment.course))
        else:
            self._view.show(no_results())
        self.mark_stale()

    def forget(self) -> None:
        """Drop the draft's outcome."""
        self._latest.pop(self._draft, None)
        self.turn_to(self._draft)

    def mark_stale(self) -> None:
        """Say which results are of other code than is now in the editor."""
        source, outcome = self._read_code(), self._latest.get(self._draft)
        is_stale = outcome is not None and outcome.source != source
        by_id("stale").hidden = not is_stale
        by_id("results").classList.toggle("stale", is_stale)
        by_id("console-stale").hidden = self._console.source == source
        if is_stale and outcome and by_id("message").textContent == outcome.summary:
            say("")

    def start(self) -> None:
        """Check the code or enter it for its contest, unless that is under way."""
        if not self._running or self._doing == PLAY:
            self.forget()
            say(tr("Running…"))
            self._begin(CHECK, partial(self._test, self._read_code()))

    def play(self) -> None:
        """Start the student's own game afresh."""
        self.stop()
        say("")
        self._console.open(self._read_code())
        self.mark_stale()
        self._begin(PLAY, self._console.play)

    def stop(self) -> None:
        """End the run, if there is one, and say where it was."""
        if worker := self._running:
            self._tasks.cancel("run")
            self._finish(worker)
            if worker.report.calling in ("", TOP_LEVEL):
                say(tr("Stopped."))
            else:
                say(tr("Stopped while {function} was running.", function=worker.report.calling))

    def _begin(self, doing: str, work: Callable[[Worker], Coroutine[Any, Any, str]]) -> None:
        """Give the spare worker some work, which returns a sentence on how it went."""
        self._running = worker = self._spare
        self._doing = doing
        self._set_controls()

        async def see_through() -> None:
            """Do the work, and tell of it."""
            try:
                sentence = await work(worker)
            finally:
                self._finish(worker)
            say(sentence if worker.report.has_begun else no_python())
            self.mark_stale()

        self._tasks.restart("run", see_through())

    def _finish(self, worker: Worker) -> None:
        """Be ready for the next run. It gets a fresh Python, which no earlier code has touched."""
        if worker is self._running:
            worker.end()
            self._running, self._spare = None, Worker()
            self._console.end_input()
            self._set_controls()

    def _set_controls(self) -> None:
        """Offer Run or Stop, and show whether code is running."""
        offer("run", not self._running or self._doing == PLAY)
        offer("stop", bool(self._running))
        dom.show_progress(by_id("progress"), None)
        by_id("progress").hidden = not self._running

    async def _test(self, source: str, worker: Worker) -> str:
        """Check some code or play its contest, and show the outcome."""
        outcome = await (self._check if self._draft in ASSIGNMENTS else self._compete)(
            source, worker
        )
        if worker.report.has_begun:
            self._latest[self._draft] = outcome
            self._view.show(outcome.findings, outcome.standings)
        return outcome.summary

    async def _check(self, source: str, worker: Worker) -> Outcome:
        """Check code by the chosen course, unless it is plainly for another."""
        chosen, seeming = ASSIGNMENTS[self._draft].course, course_of(source)
        course = seeming if re.search(seeming.signs, source) else chosen
        report = await worker.run(
            Job(CHECK, source, course.key),
            lambda so_far: _show_share(len(so_far.findings), len(Checklist.of(so_far).rows)),
        )
        summary = findings.summary(report)
        if course is not chosen:
            summary += " " + tr(
                "This code was checked as {course}, whose names it uses.", course=course.name
            )
        return Outcome(source, summary, join([findings.report_html(report), words_button(course)]))

    async def _compete(self, source: str, worker: Worker) -> Outcome:
        """Play a contest's games, and the rivals' too if this is the first time."""
        name, contest = self._draft, CONTESTS[self._draft]
        with_rivals = name not in self._rivals
        games = (1 + len(contest.rivals) * with_rivals) * contest.games_each
        report = await worker.run(
            Job(name, source, with_rivals=with_rivals),
            lambda so_far: _show_share(len(so_far.games), games),
        )
        found = join(map(findings.card, report.findings))
        if report.failures:
            return Outcome(source, findings.headline(report.failures[0]), found)
        own = [game for game in report.games if STUDENT in (game.guesser, game.opponent)]
        results = Standings(contest, own + self._rivals.setdefault(name, report.games[len(own) :]))
        before, self._wins[name] = self._wins.get(name), standings.wins(results)
        return Outcome(source, standings.summary(results, before), found, results)


def say(sentence: str) -> None:
    """Tell the student something, on the screen and aloud."""
    by_id("message").textContent = sentence
    if sentence:
        by_id("status").scrollIntoView(to_js({"block": "nearest"}))


def no_python() -> str:
    """Say that a worker never began its job."""
    return tr("Python could not start. Reload the page, then try again.")


def offer(button_id: str, is_offered: bool) -> None:
    """Show whether a button will act. To really disable it would drop the keyboard's focus."""
    by_id(button_id).setAttribute("aria-disabled", str(not is_offered).lower())


def _show_share(done: int, total: int) -> None:
    """Move the bar."""
    dom.show_progress(by_id("progress"), done / total)
