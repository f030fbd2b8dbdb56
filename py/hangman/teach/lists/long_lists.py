"""A list that is too long for its link: the file that goes with it, out and in."""

from hangman.links.errors import LinkError, MissingListError
from hangman.links.packing import STORED_UNPACKED_BYTES, OwnList, packing, unpacking
from hangman.links.table import link_in, parse
from hangman.lists.entries import MAX_BYTES, ListError
from hangman.lists.reader import reading_steps
from hangman.shell import problems
from hangman.shell.actions import action
from hangman.shell.app import App
from hangman.shell.page import dom, files
from hangman.shell.page.browser import Element
from hangman.shell.page.dom import by_id
from hangman.teach.lists.reading import read_list
from hangman.teach.lists.view import unreadable
from hangman.translation import tr

_PACKED = "hangman-list:"


@action("supply-list")
async def supply_chosen(app: App, chooser: Element) -> None:
    """Take the chosen file as the list that the link names."""
    if (file := files.take(chooser)) is not None:
        await supply(app, file)


async def supply(app: App, file: Element) -> None:
    """Open the address's game if the file holds exactly its list."""
    app.wait()
    try:
        link = parse(link_in(*app.device.address()))
        own = await _list_in(file, link.own_list_id)
        if not own or own.id != link.own_list_id:
            raise ListError(
                tr("“{name}” is not the list that this link was made from.", name=file.name)
            )
    except (ListError, OSError) as error:
        app.fail(problems.of_opening(MissingListError(error)))
    else:
        app.library.keep(own, link.title, listed=False)
        app.follow_address()


@action("download-list")
async def download(app: App, _: Element) -> None:
    """Save the shared link's list, packed so that opening the file gives nothing away."""
    dialog = by_id("share-dialog").dataset
    if own := await dom.with_progress(app.library.opening(dialog.listId)):
        files.download(f"{dialog.listTitle or 'words'}.txt", f"{_PACKED}{own.data}\n")
    else:
        dom.feedback(unreadable())


async def _list_in(file: Element, list_id: str) -> OwnList | None:
    """Read a packed file, or the words themselves as a teacher has them."""
    _, is_packed, data = (await files.read(file, MAX_BYTES)).partition(_PACKED.encode())
    if not is_packed:
        reading = await dom.with_progress(reading_steps(await read_list(file)))
        return await dom.with_progress(packing(reading.entries))
    try:
        steps = unpacking(list_id, data.decode("latin-1").strip(), STORED_UNPACKED_BYTES)
        return await dom.with_progress(steps)
    except LinkError:
        return None
