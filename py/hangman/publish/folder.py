"""A site in memory, and its way to and from a folder that may hold other people's files."""

import contextlib
import hashlib
from pathlib import Path

from hangman.publish.errors import PublishError

Files = dict[str, bytes]
"""Contents by relative path, with forward slashes."""

RECORD = ".hangman-build"
"""Lists what a build wrote, so that the next one replaces those files and no others."""


def digest(files: Files) -> str:
    """Return a short name that changes whenever a path or a byte does."""
    total = hashlib.sha256()
    for path, content in sorted(files.items()):
        total.update(f"{path}\0{len(content)}\0".encode())
        total.update(content)
    return total.hexdigest()[:12]


def read_folder(folder: Path, pattern: str = "**/*") -> Files:
    """Read the files under `folder` that match `pattern`, in name order, except hidden ones."""
    paths = {path.relative_to(folder).as_posix(): path for path in folder.glob(pattern)}
    return {
        name: path.read_bytes()
        for name, path in sorted(paths.items())
        if path.is_file() and not path.name.startswith(".")
    }


def write_folder(files: Files, folder: Path) -> None:
    """Make `folder` hold `files` in place of an earlier build. Refuse to overwrite others."""
    try:
        earlier = _recorded(folder)
        for name, content in files.items():
            path = folder / name
            if name not in earlier and path.exists() and path.read_bytes() != content:
                raise PublishError(
                    f"{path} is not from an earlier build, so nothing was written. "
                    "Move it away, or choose another folder."
                )
        # Recorded first, so that a build that is cut short can be run again.
        _record(folder, earlier | files.keys())
        for name, content in files.items():
            (folder / name).parent.mkdir(parents=True, exist_ok=True)
            (folder / name).write_bytes(content)
        for name in earlier - files.keys():
            _remove(folder, name)
        _record(folder, set(files))
    except OSError as error:
        raise PublishError(f"Cannot write {error.filename or folder}: {error.strerror}.") from error


def _recorded(folder: Path) -> set[str]:
    """Return the files of the earlier build, ignoring any line that leads out of `folder`."""
    record = folder / RECORD
    names = record.read_text("utf-8", "replace").splitlines() if record.exists() else []
    return {name for name in names if folder.resolve() in (folder / name).resolve().parents}


def _record(folder: Path, names: set[str]) -> None:
    """Write down which files are the build's."""
    folder.mkdir(parents=True, exist_ok=True)
    (folder / RECORD).write_bytes("".join(f"{name}\n" for name in sorted(names)).encode())


def _remove(folder: Path, name: str) -> None:
    """Delete one file, and the folders that this leaves empty."""
    (folder / name).unlink(missing_ok=True)
    with contextlib.suppress(OSError):
        for parent in Path(name).parents[:-1]:
            (folder / parent).rmdir()
