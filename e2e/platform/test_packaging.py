"""Builds from nothing: the same bytes each time, and a wheel that needs no checkout and no Node."""

import os
import shutil
import subprocess
import sys
import zipfile
from select import select

import pytest

from e2e.platform.support import GAME, open_game, win_with_late_parts
from hangman.publish.folder import read_folder
from tests.support import slow
from tools.harness import PROJECT

DEADLINE = {"timeout": 280}


def hatch(target, folder, output):
    environment = os.environ | {"PYTHONPATH": "", "PYTHONHASHSEED": "7", "TZ": "Asia/Tokyo"}
    command = [sys.executable, "-m", "hatchling", "build", "-t", target, "-d", output]
    subprocess.run(command, cwd=folder, env=environment, check=True, **DEADLINE)
    return next(output.iterdir())


@pytest.fixture(scope="module", params=["from the cache", *slow("from nothing")])
def wheel(request, tmp_path_factory, site_files):
    """Built from the sdist, and so in another folder and with new file times."""
    scratch = tmp_path_factory.mktemp("packaging")
    shutil.unpack_archive(hatch("sdist", PROJECT.root, scratch / "sdist"), scratch, filter="data")
    source = next(scratch.glob("smarty_hangman-*"))
    (source / "node_modules").symlink_to(PROJECT.packages)
    if request.param == "from the cache":
        (source / "build").mkdir()
        (source / "build/cache").symlink_to(PROJECT.root / "build/cache")
    return hatch("wheel", source, scratch / "wheel")


def test_a_wheel_holds_the_same_bytes_and_serves_them(wheel, site_files, new_context, tmp_path):
    zipfile.ZipFile(wheel).extractall(tmp_path / "unzipped")
    carried = read_folder(tmp_path / "unzipped/hangman/_site")
    assert carried.keys() == site_files.keys()
    assert [path for path in carried if carried[path] != site_files[path]] == []

    (notices,) = tmp_path.glob("unzipped/*.dist-info/licenses")
    assert {"NOTICES.md", "site/licenses/Pyodide.txt"} <= read_folder(notices).keys()

    installed = tmp_path / "installed"
    pip = [sys.executable, "-m", "pip", "install", "--quiet", "--no-index", "--target", installed]
    subprocess.run([*pip, "--no-deps", wheel], check=True, **DEADLINE)
    options = {"cwd": tmp_path, "env": {"PATH": "", "PYTHONPATH": str(installed)}, "text": True}
    count = "import hangman; print(len(hangman.load_words()))"
    assert (
        int(subprocess.check_output([sys.executable, "-c", count], **options, **DEADLINE)) > 55_900
    )

    check = [installed / "bin/hangman", "check", PROJECT.root / "tests/lab/samples/edx-right.py"]
    assert "rules are kept" in subprocess.check_output(check, **options, **DEADLINE)

    command = [installed / "bin/hangman", "serve"]
    with subprocess.Popen(command, stdout=subprocess.PIPE, **options) as server:
        try:
            assert select([server.stdout], [], [], 60)[0], "it printed no address"
            url = next(word for word in server.stdout.readline().split() if "://" in word)
            page = open_game(new_context(), url + GAME)
            win_with_late_parts(page)
            page.close()  # Or its background downloads would fail when the server stops.
        finally:
            server.kill()
