"""The Share dialog: a share sheet, Copy, a QR code, and selectable text as the last resort."""

from dataclasses import replace

from hangman.links.link import Link
from hangman.links.openings import with_opening
from hangman.play.share import view as sharing
from hangman.shell.actions import action
from hangman.shell.app import App
from hangman.shell.page import device, dom
from hangman.shell.page.browser import BrowserError, Element, loader, to_js, window
from hangman.shell.page.clipboard import copy_text
from hangman.shell.page.dom import by_id
from hangman.shell.problems import download_failed
from hangman.shell.templates import NOTHING, Html
from hangman.shell.wording import sentences
from hangman.storage.records import RECEIVED
from hangman.translation import tr

QR_CAPACITY = 2953
"""The bytes in the largest QR code, at the lowest level of error correction."""
QR_ACROSS_A_ROOM = 520
"""The bytes in a code 77 squares wide. A metre high and six away, each is 3 pixels to a phone."""


@action("share")
def share_game(app: App, _: Element) -> None:
    """Offer the game on screen, with its result if it is over."""
    if screen := app.screen:
        link = screen.shared_link()
        show(app, link, screen.share_text(), with_opening(link, screen.sources))


def show(app: App, link: Link, result: str = "", written: str = "") -> None:
    """Show the dialog for a link, under the text of a result if there is one."""
    _show_link(app, link, result, ["copy-result"] * bool(result), ["show-qr"], written)


def show_text(app: App, fragment: str, name: str, result: str) -> None:
    """Show some text that belongs to no one game, and the link that ends it."""
    _show(app, fragment, name, "", result, ["copy-result"])


def show_address(app: App, fragment: str, name: str, about: str) -> None:
    """Show a link that is not a game's."""
    _show(app, fragment, name, about, "", ["copy-link", "show-qr"])
    by_id("share-dialog").dataset.pitch = name


def show_for_class(app: App, link: Link) -> None:
    """Show a link that a teacher hands out, with its QR code and a way to embed it."""
    _show_link(app, link, "", [], ["embed"])
    app.tasks.restart("show-qr", _draw_qr())


def show_hand_in(app: App, fragment: str, name: str, about: str) -> None:
    """Show a link that a pupil hands in, with its QR code."""
    _show(app, fragment, name, about, "", ["copy-link", "replay"])
    by_id("share-dialog").dataset.pitch = name
    by_id("share-title").textContent = tr("Hand in")
    app.tasks.restart("show-qr", _draw_qr(is_for_a_room=False))


def _show_link(
    app: App, link: Link, result: str, before: list[str], after: list[str], written: str = ""
) -> None:
    """Show a game's link. A long one also comes as a short link and a file."""
    dialog, length = by_id("share-dialog").dataset, len(device.address_of(link))
    stored = app.library.get(link.own_list_id)
    has_file = bool(stored and stored.origin != RECEIVED) and not app.device.is_framed()
    needs_file = bool(link.own_list_id and not link.data)
    is_long = has_file and bool(link.data) and length > sharing.LONGEST_LINK
    dialog.listId, dialog.listTitle = link.own_list_id, link.title
    dialog.shortAddress = device.address_of(replace(link, data=""))
    about = sentences(
        sharing.about(link, needs_file=needs_file), sharing.too_long(length) * is_long
    )
    more = ["copy-short-link"] * is_long + ["download-list"] * (
        is_long or (has_file and needs_file)
    )
    _show(app, written or link, link.name(), about, result, [*before, "copy-link", *more, *after])


def _show(app: App, fragment: object, name: str, about: str, result: str, ways: list[str]) -> None:
    """Fill the dialog and show it."""
    dialog = by_id("share-dialog").dataset
    dialog.address, dialog.result = device.address_of(fragment), result
    dialog.pitch = result or tr("Can you guess my word?")
    by_id("share-title").textContent = tr("Share")
    by_id("share-text").value = _whole_text()
    by_id("share-name").textContent = name
    by_id("share-about").textContent = about
    _show_code(NOTHING)
    sheet = ["share-sheet"] * hasattr(window.navigator, "share")
    dom.fill(by_id("share-actions"), sharing.ways([*sheet, *ways]))
    dom.show_dialog("share")
    by_id("share-actions").firstElementChild.focus()
    app.tasks.cancel("show-qr")


@action("share-sheet")
def open_share_sheet(app: App, _: Element) -> None:
    """Hand the link to the device's share sheet."""
    dialog = by_id("share-dialog").dataset
    # Browsers allow this only during the click, so it is called before anything is awaited.
    sheet = window.navigator.share(
        to_js({"title": tr("Hangman"), "text": dialog.pitch, "url": dialog.address})
    )
    app.tasks.restart("share", _watch_share_sheet(sheet))


@action("copy-link")
@action("copy-result")
@action("copy-short-link")
@action("embed")
def copy(app: App, button: Element) -> None:
    """Copy what the button names, and put it in the box, in case it must be copied by hand."""
    dialog, box = by_id("share-dialog").dataset, by_id("share-text")
    match button.dataset.action:
        case "copy-link":
            text, box.value = dialog.address, _whole_text()
        case "copy-result":
            text = box.value = _whole_text()
        case "copy-short-link":
            text = box.value = dialog.shortAddress
        case _:
            text = box.value = sharing.snippet(dialog.address, dialog.listTitle)
    copy_text(app, text, box)


@action("show-qr")
async def show_qr(app: App, _: Element) -> None:
    """Add the QR code to the dialog."""
    await _draw_qr()


async def qr_code(address: str) -> Html:
    """Draw an address that fits in a QR code. Raises `BrowserError` if the library is missing."""
    library = await loader.importQr()
    svg = library.renderSVG(address, to_js({"ecc": "L", "border": 4, "pixelSize": 1}))
    crisp = svg.replace("<svg ", '<svg shape-rendering="crispEdges" ', 1)
    return sharing.qr_image(f"data:image/svg+xml,{window.encodeURIComponent(crisp)}")


async def _draw_qr(*, is_for_a_room: bool = True) -> None:
    """Draw the link as a QR code, and say if it is too long for one or makes a dense one."""
    dialog = by_id("share-dialog").dataset
    if len(dialog.address) > QR_CAPACITY:
        _remark(tr("This list is too long for a QR code. Send the link instead."))
        return
    try:
        _show_code(await qr_code(dialog.address))
    except BrowserError:
        dom.feedback(download_failed())
        return
    if is_for_a_room and len(dialog.address) > QR_ACROSS_A_ROOM:
        dense = tr(
            "This code is too dense to scan from across a room. Come close, or send the link."
        )
        _remark(dense)


def _remark(text: str) -> None:
    """Add to what the dialog says of its link."""
    by_id("share-about").textContent += f" {text}"


def _show_code(image: Html) -> None:
    """Put a QR code in the dialog, which then widens, or take it out."""
    dom.fill(by_id("share-qr"), image)
    by_id("share-dialog").classList.toggle("with-code", bool(image))


def _whole_text() -> str:
    """Return the result, if any, and the link."""
    dialog = by_id("share-dialog").dataset
    return f"{dialog.result}\n{dialog.address}".strip()


async def _watch_share_sheet(sheet: Element) -> None:
    """Say so if the share sheet failed; closing it is no failure."""
    try:
        await sheet
    except BrowserError as error:
        if "AbortError" not in str(error):
            dom.feedback(tr("Sharing did not work here. Use Copy link instead."))
