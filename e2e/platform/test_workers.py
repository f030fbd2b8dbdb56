"""Workers run the same kind of Python as their page."""

import pytest

from e2e.lab.student import Student
from e2e.platform.support import GAME, expect_state, open_game, spares_needed
from e2e.platform.test_offline import RESUMED
from e2e.platform.test_split import WATCH_FOR_GC
from tools.harness import wait_for_snapshot

MAC = "Mozilla/5.0 (Macintosh; Intel Mac OS X 10_15_7) AppleWebKit/605.1.15 Safari/605.1.15"
# That is when the worker gives up `fetch`.
UNTIL_PYTHON_IS_UP = """async () => {
  while (self.fetch && performance.now() < 60_000) await new Promise((go) => setTimeout(go, 20));
}"""


def apple_device(new_context, touch_points):
    """An iPad says that it is a Mac, and only its page can count its touch points."""
    context = new_context(user_agent=MAC, service_workers="allow")
    context.add_init_script(f"""Object.defineProperties(Navigator.prototype, {{
      platform: {{ value: "MacIntel" }}, maxTouchPoints: {{ value: {touch_points} }} }})""")
    return context


def test_an_ipad_resumes_from_its_snapshot(new_context, host):
    page = open_game(apple_device(new_context, 5), host.url + GAME)
    wait_for_snapshot(page)
    page.reload()
    expect_state(page, "playing")
    assert page.evaluate(RESUMED)
    assert spares_needed(page) == []


@pytest.mark.parametrize(("touch_points", "modules"), [(5, 0), (0, 2)], ids=["iPad", "Mac"])
def test_the_labs_worker_uses_wasm_gc_only_if_the_page_does(
    new_context, host, touch_points, modules
):
    watch = WATCH_FOR_GC.replace("window.", "self.")
    script = next(path for path in host.files if path.endswith("/worker.js"))
    host.files = host.files | {script: watch.encode() + host.files[script]}
    page = apple_device(new_context, touch_points).new_page()
    page.add_init_script(watch)
    Student(page).open(f"{host.url}lab.html")
    worker = page.workers[0] if page.workers else page.wait_for_event("worker")
    worker.evaluate(UNTIL_PYTHON_IS_UP)
    assert worker.evaluate("gcModules") == page.evaluate("gcModules") == modules
