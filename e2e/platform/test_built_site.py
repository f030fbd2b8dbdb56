"""What a real build holds, and what stops one. These need Node, but no browser."""

import gzip
import json
import re
import shutil
import subprocess
from pathlib import Path

import pytest

from hangman.publish import PublishError
from hangman.publish.folder import RECORD, read_folder, write_folder
from tools.build import licences
from tools.build.extras import CODE, EXTRAS
from tools.build.project import PROJECT, Project
from tools.build.pyodide import library_edits, patches
from tools.harness import RULES


@pytest.fixture(scope="module")
def archives(site_files):
    return {
        Path(path).stem: set(json.loads(gzip.decompress(content).partition(b"\n")[0]))
        for path, content in site_files.items()
        if path.endswith(".bin") and not re.search("-rest|chardet|openpyxl|locales", path)
    }


def test_each_module_is_shipped_once_and_when_it_is_needed(archives):
    common = [paths for name, paths in archives.items() if f"{name}.bin" not in EXTRAS]
    for extra in CODE:
        used = [*common, archives[f"library-{extra}"], archives[f"code-{extra}"]]
        assert sum(map(len, used)) == len(set().union(*used))
    assert "hangman/teach/teams/screen.pyc" in archives["code-late"]
    assert "hangman/lab/jobs.pyc" in archives["code-lab"]
    assert "pyscript/__init__.pyc" in archives["runtime"]
    assert "hangman/engine/game.pyc" in archives["code"]
    assert "hangman/lists/reader.pyc" in archives["code-late"]
    # Nothing imports this codec by name, but an export with a byte-order mark needs it.
    assert {"csv.pyc", "encodings/utf_8_sig.pyc"} <= archives["library-late"]


def test_only_a_workbook_brings_its_reader_and_zipfile(site_files, archives):
    path = next(path for path in site_files if path.endswith("/openpyxl.bin"))
    wanted = {"hangman/lists/workbook.pyc", "openpyxl/__init__.pyc", "zipfile/__init__.pyc"}
    assert wanted <= set(json.loads(gzip.decompress(site_files[path]).partition(b"\n")[0]))
    assert not wanted & (archives["code-late"] | archives["library-late"])


def test_what_a_page_cannot_use_is_not_shipped(archives):
    unwanted = re.compile(
        r"hangman/(site_files|cli|console/(?!lines|__init__)|publish)|(ssl|socket|subprocess)\."
    )
    found = {(name, path) for name in archives for path in archives[name] if unwanted.match(path)}
    # Students' games import it to clear the screen.
    assert found == {("library-lab", "subprocess.pyc")}


def test_no_file_holds_a_path_of_the_machine_that_built_it(site_files):
    for path, content in site_files.items():
        content = gzip.decompress(content) if path.endswith(".bin") else content
        assert str(PROJECT.root / "py").encode() not in content, path


def test_the_page_of_licences_links_every_notice(site_files):
    linked = set(re.findall(r'href="([\w-]+\.txt)"', site_files["licenses/index.html"].decode()))
    assert linked == {Path(path).name for path in site_files if re.match(r"licenses/.*txt", path)}
    assert b"Apache License" in site_files["licenses/npm.txt"]
    assert b"def init_loaded_packages" in site_files["licenses/changes.txt"]


def test_a_package_without_a_licence_text_fails_the_build(monkeypatch):
    monkeypatch.setattr(licences, "_STAND_INS", {})
    with pytest.raises(PublishError, match="has no licence file"):
        licences.licences(PROJECT)


@pytest.mark.parametrize("target", patches.TARGETS, ids=lambda target: target.pattern)
def test_a_change_to_a_patched_file_fails_the_build(target, tmp_path):
    for each in patches.TARGETS:
        write_folder(read_folder(PROJECT.packages, each.pattern), tmp_path / "node_modules")
        (tmp_path / "node_modules" / RECORD).unlink()
    patches.check_patches(Project(tmp_path))
    next((tmp_path / "node_modules").glob(target.pattern)).write_text("changed")
    with pytest.raises(PublishError, match="has changed") as raised:
        patches.check_patches(Project(tmp_path))
    if target is not patches.PYSCRIPT:
        assert "HANGMAN_STOCK_PYODIDE=1" in str(raised.value)
        patches.check_patches(Project(tmp_path, is_stock=True))


def test_an_edit_that_no_longer_fits_fails_the_build(monkeypatch):
    monkeypatch.setitem(library_edits.EDITED, "asyncio/events.py", {"^import nothing$": ""})
    with pytest.raises(PublishError, match=r"(?s)has changed.*HANGMAN_STOCK_PYODIDE=1"):
        library_edits.edited_library(PROJECT.packages / "pyodide/python_stdlib.zip")


def test_netlify_reads_its_config_as_we_do(tmp_path):
    shutil.copy(PROJECT.root / "netlify.toml", tmp_path)
    script = """
      import { resolveConfig } from "@netlify/config";
      const options = { repositoryRoot: process.argv[1], cwd: process.argv[1], branch: "main" };
      const { config, logs } = await resolveConfig({ ...options, offline: true, buffer: true });
      console.log(JSON.stringify({ config, logs }));
    """
    command = ["node", "--input-type=module", "--eval", script, tmp_path]
    parsed = json.loads(subprocess.check_output(command, cwd=PROJECT.root, timeout=120))
    config = parsed["config"]
    assert {rule["for"]: rule["values"] for rule in config["headers"]} == RULES
    assert Path(config["build"]["publish"]).name == config["build"]["command"].split()[-1]
    assert parsed["logs"]["stderr"] == []


def test_the_spare_part_is_small_enough_for_chrome_to_compile_in_mid_call(site_files):
    (rest,) = (content for path, content in site_files.items() if "python-rest" in path)
    assert len(rest) < 8_000_000


def test_a_shared_link_unfurls_without_scripts(site_files):
    html = site_files["index.html"].decode()
    for name in ("og:title", "og:description", "og:image"):
        assert re.search(rf'<meta\s+property="{name}"\s+content="[^"]+"', html)
    (picture,) = re.findall(r'"og:image" content="(.*?)"', html)
    assert site_files[picture].startswith(b"\x89PNG")
