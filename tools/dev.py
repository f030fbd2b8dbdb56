"""Set up whatever a task needs, then do it. Needs only Python 3.11+ and Node 20+.

serve [--port N]     build the site and serve it
build DIR            write the deployable site
test [ARGS]          run the tests, or pass ARGS to pytest
test --all [ARGS]    run the slow ones too
test --fast [ARGS]   run only tests/, which needs neither a browser nor Node
lint                 check style and types
install              only set up .venv and node_modules
smoke [BROWSER ...]  play one seeded game in Chromium, Firefox and WebKit
bench NAME [ARGS]    run benchmarks/NAME.py
profile              find which of Pyodide's functions to load first
messages [CODE ...]  update the translations in site/locales, or begin one
icons                render site/icons from site/icon.svg
"""

import os
import subprocess
import sys
from collections.abc import Callable
from functools import partial
from pathlib import Path

if sys.version_info < (3, 11):  # noqa: UP036 (this script is the first thing a newcomer runs)
    sys.exit(f"This project needs Python 3.11 or later; this is {sys.version.split()[0]}.")

ROOT = Path(__file__).resolve().parents[1]
VENV = ROOT / ".venv"
PYTHON = VENV / ("Scripts/python.exe" if os.name == "nt" else "bin/python")
ENVIRONMENT = os.environ | {"PYTHONPATH": os.pathsep.join([str(ROOT / "py"), str(ROOT)])}

sys.path[:0] = [str(ROOT / "py"), str(ROOT)]

import tomllib  # noqa: E402

from hangman.publish import PublishError  # noqa: E402
from tools.build.project import PROJECT  # noqa: E402


def run(*command: str | Path) -> int:
    """Run a command in the checkout, and return its exit status."""
    return subprocess.run(command, cwd=ROOT, env=ENVIRONMENT).returncode


def ask(*command: str | Path) -> subprocess.CompletedProcess[str]:
    """Run a command in the checkout, and keep its output."""
    return subprocess.run(command, cwd=ROOT, env=ENVIRONMENT, capture_output=True, text=True)


def install_python_tools() -> None:
    """Make .venv hold the pinned tools."""
    has_pip = PYTHON.exists() and ask(PYTHON, "-m", "pip", "--version").returncode == 0
    if not has_pip and run(sys.executable, "-m", "venv", VENV):
        sys.exit("Cannot make .venv. On Debian or Ubuntu: sudo apt install python3-venv")
    pins = tomllib.loads((ROOT / "pyproject.toml").read_text("utf-8"))["dependency-groups"]["dev"]
    installed = ask(PYTHON, "-m", "pip", "freeze").stdout.lower().replace("_", "-").split()
    if not set(pins) <= set(installed):
        print("Installing the test tools into .venv", flush=True)
        options = ("--quiet", "--no-compile", "--disable-pip-version-check")
        if run(PYTHON, "-m", "pip", "install", *options, *pins):
            sys.exit("pip could not install the test tools; its message is above.")


def install() -> int:
    """Make .venv and node_modules hold the pinned tools, so that tasks can run side by side."""
    PROJECT.install_packages(tools=True)
    install_python_tools()
    return 0


def install_browser() -> None:
    """Install the tools, and a Chromium from Playwright unless the system has one that starts."""
    install()
    probe = (PYTHON, "-c", "from tools.harness import check_browser; check_browser()")
    if ask(*probe).returncode == 0:
        return
    run(PYTHON, "-m", "playwright", "install", "--only-shell", "chromium")
    if (attempt := ask(*probe)).returncode:
        sys.exit(
            f"{attempt.stderr[-1500:]}\nThe browser tests need Chromium, and none would start. "
            "Install it (Debian: sudo apt install chromium), or set CHROMIUM to its path."
        )


def hangman(*arguments: str) -> int:
    """Run the `hangman` command of this checkout, which needs no virtual environment."""
    command = [sys.executable, "-c", "import sys, hangman.cli; sys.exit(hangman.cli.main())"]
    if os.name == "posix":  # Take over this process, so that a signal reaches the server.
        os.execve(sys.executable, [*command, *arguments], ENVIRONMENT)
    return subprocess.run([*command, *arguments], env=ENVIRONMENT).returncode


def test(*arguments: str) -> int:
    """Run the tests, by default in two processes."""
    options = [each for each in arguments if each not in ("--fast", "--all")]
    options = (options or ["-n2", "--dist=worksteal"]) + ["-m", ""] * ("--all" in arguments)
    if "--fast" in arguments:
        install_python_tools()
        return run(PYTHON, "-m", "pytest", "--override-ini=testpaths=tests", *options)
    install_browser()
    return run(PYTHON, "-m", "pytest", *options)


def lint() -> int:
    """Run every check of style and types, even after one has failed."""
    install()
    statuses = [
        run(PYTHON, "-m", "ruff", "check"),
        run(PYTHON, "-m", "ruff", "format", "--check"),
        run(PYTHON, "-m", "mypy"),
        run("node", "node_modules/eslint/bin/eslint.js"),
        run("node", "node_modules/prettier/bin/prettier.cjs", "--check", "**/*.{js,mjs,css}"),
    ]
    return int(any(statuses))


def tool(prepare: Callable[[], object], module: str, *arguments: str) -> int:
    """Install what a module needs, and run it in .venv."""
    prepare()
    return run(PYTHON, "-m", module, *arguments)


def bench(name: str = "startup", *arguments: str) -> int:
    """Run a benchmark."""
    return tool(install_browser, f"benchmarks.{name}", *arguments)


TASKS: dict[str, Callable[..., int]] = {
    "serve": partial(hangman, "serve"),
    "build": partial(hangman, "build"),
    "test": test,
    "lint": lint,
    "install": install,
    "smoke": partial(tool, install, "tools.smoke"),
    "bench": bench,
    "profile": partial(tool, install_browser, "tools.profiler"),
    "messages": partial(tool, install_python_tools, "tools.messages"),
    "icons": partial(tool, install_browser, "tools.icons"),
}


def main(name: str = "", *arguments: str) -> int | str:
    """Do one task, and return an exit status or a message."""
    if name in ("-h", "--help"):
        print(__doc__)
        return 0
    if name not in TASKS or (name in ("lint", "install", "profile", "icons") and arguments):
        return f"usage: python3 tools/dev.py TASK\n\n{__doc__}"
    try:
        return TASKS[name](*arguments)
    except PublishError as error:
        return str(error)
    except KeyboardInterrupt:
        return 130


if __name__ == "__main__":
    sys.exit(main(*sys.argv[1:]))
