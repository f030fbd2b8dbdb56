"""The lab's files come only when it is opened, and then stay."""

import re

import pytest
from playwright.sync_api import expect

from e2e.lab.student import Student
from e2e.platform.support import (
    GAME,
    Host,
    clear_http_cache,
    expect_offline,
    expect_problem,
    expect_state,
    open_game,
)
from tools.harness import running

LAB_FILES = {"editor.js", "library-lab.bin", "code-lab.bin"}


def next_version(files):
    version = re.search(rb'"version": "(\w+)"', files["service-worker.js"])[1]
    return {path: file.replace(version, b"next-version") for path, file in files.items()}


@pytest.mark.slow
def test_offline_a_lab_never_opened_asks_for_a_connection(new_context, site_files, faults):
    with running(Host(site_files)) as host:
        page = open_game(new_context(service_workers="allow"), host.url + GAME)
        expect_offline(page, "ready")
        clear_http_cache(page)
        host.is_down = True
        faults.expect("service-worker.js", "fetching the script", *LAB_FILES)
        page.goto(f"{host.url}lab.html#check")
        expect_problem(page, "The lab needs a connection")
        page.get_by_role("link", name="Back to the game").click()
        expect_state(page, "playing")
        page.go_back()
        expect_problem(page, "The lab needs a connection")

        # By now the host may have dropped the files that the stored page names.
        host.files = next_version(host.files)
        host.is_down = False
        page.click("#retry")
        expect_state(page, "ready")
        assert "next-version" in page.locator("#assets").text_content()
        page.close()


def test_that_request_is_in_the_students_language(new_context, site_files, faults):
    faults.expect("editor.js")
    with running(Host(site_files)) as host:
        host.damage = {"editor.js": "missing", "de.txt": "stall"}
        page = new_context(locale="de").new_page()
        with page.expect_response("**/python-rest.wasm"):
            page.goto(f"{host.url}lab.html")
        host.finished.set()
        expect_state(page, "error")
        assert page.get_attribute("html", "lang") == "de"
        page.close()


def test_the_lab_loads_when_opened_and_then_works_offline(new_context, site_files, faults):
    # Netlify rewrites the links in a page, and leaves ".html" out of them.
    rewritten = site_files["lab.html"].replace(b'"./#lab"', b"'/#lab'")
    with running(Host(site_files | {"lab.html": rewritten})) as host:
        page = open_game(new_context(service_workers="allow"), host.url + GAME)
        expect_offline(page, "ready")
        assert not LAB_FILES.intersection(host.requested)
        student = Student(page).open(f"{host.url}lab.html")
        expect_offline(page, "ready")
        assert LAB_FILES.issubset(host.requested)

        # An update brings its own lab, although the lab is closed by then.
        page.goto(host.url + GAME)
        expect_offline(page, "ready")
        host.files = next_version(host.files)
        page.reload()
        page.click("#apply-update")
        expect_offline(page, "ready")
        clear_http_cache(page)
        host.stop()
    faults.expect("service-worker.js", "fetching the script")  # The check for an update.
    student.open(f"{host.url}lab#check")
    assert "next-version" in page.locator("#assets").text_content()
    student.run("import fractions\nfractions.Fraction(1, 0)", says="did not load")
    expect(student.evidence("Error")).to_have_text("ZeroDivisionError: Fraction(1, 0)")
