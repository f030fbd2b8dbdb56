"""Starts the lab, shows the section that the address names, and hands it files and shortcuts."""

from collections.abc import Sequence

from hangman import translation
from hangman.lab.arena.contests import CONTESTS
from hangman.lab.drafts import Drafts
from hangman.lab.marking.handins import handed_in
from hangman.lab.page.marking import Marking, take_all
from hangman.lab.page.runs import say
from hangman.lab.page.workbench import Workbench
from hangman.lab.views.standings import option
from hangman.lab.views.starters import ASSIGNMENTS
from hangman.shell.page import dom
from hangman.shell.page.browser import Element, Event, catalogue, document, lasting, loader, window
from hangman.shell.page.device import LocalStorage
from hangman.shell.page.dom import by_id
from hangman.shell.tasks import Tasks
from hangman.shell.templates import join
from hangman.translation import tr

_ASSIGNMENT, _CLASS = "check", "class"
_BY_ADDRESS = {f"{_ASSIGNMENT}={each.course.key}": draft for draft, each in ASSIGNMENTS.items()}


async def start() -> None:
    """Open the section that the address names. No code runs until the student asks."""
    translation.install(catalogue())
    Lab().follow_address()
    loader.watchOffline(lasting(_on_offline_state))
    document.body.dataset.state = "ready"


class Lab:
    """The page's sections."""

    def __init__(self) -> None:
        """Make the sections, and listen for the life of the page."""
        tasks, drafts = Tasks(_report_fault), Drafts(LocalStorage())
        self._workbench, self._marking = Workbench(tasks, drafts), Marking(tasks)
        self._section = _ASSIGNMENT
        # A student takes one course, so an address that names none leads to their work.
        self._assignment = max(ASSIGNMENTS, key=drafts.has_work)
        names = (
            (address, ASSIGNMENTS[draft].course.name) for address, draft in _BY_ADDRESS.items()
        )
        dom.fill(by_id("course"), join(option(address, name, False) for address, name in names))
        dom.listen(by_id("course"), "change", lambda event: _go_to(event.target.value))
        dom.listen(by_id("file"), "change", lambda event: self._take(take_all(event.target)))
        dom.listen(window, "hashchange", lambda _: self.follow_address())
        dom.listen(window, "keydown", self._on_key)
        for event_type in ("dragover", "drop"):
            # On its way down, before the editor would put a file's text where it is dropped.
            window.addEventListener(event_type, lasting(self._on_drag), True)

    def follow_address(self) -> None:
        """Show a section. The address holds its name, perhaps a course, and never code."""
        address = window.location.hash[1:]
        self._assignment = _BY_ADDRESS.get(address, self._assignment)
        self._section = section = address if address in (*CONTESTS, _CLASS) else _ASSIGNMENT
        for part in document.querySelectorAll("[data-job]"):
            part.hidden = section not in part.dataset.job.split()
        for link in document.querySelectorAll("nav a"):
            link.removeAttribute("aria-current")
            if link.hash == f"#{section}":
                link.setAttribute("aria-current", "page")
                document.title = tr("{section}: Hangman lab", section=link.textContent)
        by_id("course").selectedIndex = list(ASSIGNMENTS).index(self._assignment)
        self._workbench.turn_to(section if section in CONTESTS else self._assignment)
        is_known = address in ("", section, *_BY_ADDRESS)
        say("" if is_known else tr("The lab has no section at this address."))

    def _take(self, chosen: Sequence[Element]) -> None:
        """Put one file in the editor. Several that hold code are a class."""
        code = [file for file in chosen if handed_in([file.name])]
        if len(code) > 1 or self._section == _CLASS:
            _go_to(_CLASS)
            self._marking.take(chosen)
        elif chosen:
            self._workbench.take((code or chosen)[0])

    def _on_drag(self, event: Event) -> None:
        """Take files that are dropped anywhere, which the browser would leave the page to open."""
        if "Files" in list(event.dataTransfer.types):
            event.preventDefault()
            event.stopPropagation()
            if event.type == "drop":
                self._take(list(event.dataTransfer.files))

    def _on_key(self, event: Event) -> None:
        """Download the work on Ctrl+S, where the browser would save the page."""
        if (event.ctrlKey or event.metaKey) and not event.altKey and _is_s(event):
            event.preventDefault()
            if not event.repeat:
                (self._marking if self._section == _CLASS else self._workbench).download()


def _is_s(event: Event) -> bool:
    """Tell the S key, which in another script's layout is known by its place."""
    return bool(event.key.lower() == "s" if event.key.isascii() else event.code == "KeyS")


def _go_to(address: str) -> None:
    """Show another section or course, as a link would."""
    window.location.hash = address


def _report_fault(error: BaseException) -> None:
    """Own up to an error of ours, in whichever section is on show."""
    window.console.error(repr(error))
    sentence = tr("Something went wrong in the lab itself. Reload the page, then try again.")
    by_id("class-message").textContent = sentence
    say(sentence)


def _on_offline_state(state: str) -> None:
    """Say when the lab is ready for use offline."""
    status = by_id("offline-status")
    status.dataset.offline = state
    status.textContent = tr("✓ Ready offline") if state == "ready" else ""
