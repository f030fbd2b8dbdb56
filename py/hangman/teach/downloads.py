"""Files for the user to keep. The library that writes a workbook comes only when it is needed."""

from collections.abc import Mapping, Sequence

from hangman.shell.page import dom, files
from hangman.shell.page.browser import downloaded, loader
from hangman.teach.view import band
from hangman.translation import tr


async def download_workbook(title: str, sheets: Mapping[str, Sequence[Sequence[object]]]) -> None:
    """Save tables as one file. Raises `DownloadError`."""
    with dom.busy():
        await downloaded(loader.loadPackage("openpyxl"))
        from hangman.teach.workbook import workbook

        download(f"{title}.xlsx", workbook(sheets, band))


def download(name: str, content: str | bytes) -> None:
    """Save a file, and say where it is. A browser inside an app may fail without a word."""
    files.download(name, content)
    dom.feedback(
        tr(
            "Look for {name} in your downloads."
            " If it is not there, open this page in your usual browser.",
            name=name,
        )
    )
