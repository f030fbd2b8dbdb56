"""The one module that imports PyScript. It gives the browser's objects Python manners."""

from collections.abc import Awaitable, Callable
from typing import Any, TypeAlias

from pyodide.ffi import JsException as _JsException
from pyscript import document as _document
from pyscript import ffi
from pyscript import window as _window

from hangman.shell.ports import DownloadError

Element: TypeAlias = Any
Event: TypeAlias = Any

document: Any = _document
window: Any = _window
loader: Any = _window.hangmanLoader
BrowserError: type[Exception] = _JsException


def or_none(value: Any) -> Any:
    """Turn JavaScript's null into None."""
    return None if ffi.is_none(value) else value


def to_js(value: object) -> Any:
    """Turn a dict or a list into its JavaScript twin."""
    return ffi.to_js(value)


def lasting(callback: Callable[..., object]) -> Any:
    """Wrap a callback that JavaScript will keep. It is never freed, so never do this per move."""
    return ffi.create_proxy(callback)


def catalogue() -> bytes | None:
    """Return the compiled catalogue of the language that the loader put the page in, if any."""
    compiled = getattr(loader.language, "catalogue", None)
    return compiled.to_bytes() if compiled else None


async def downloaded(request: Awaitable[Any]) -> Any:
    """Wait for something from the loader, or raise `DownloadError`."""
    try:
        return await request
    except BrowserError as error:
        raise DownloadError from error
