"""Steps and checks that the Teach door's tests share."""

import re

from playwright.sync_api import expect

from e2e.game.test_access import violations
from tools.harness import PROJECT


def press(player, *names):
    """Press buttons one after another, waiting for each: a dialog may be on its way."""
    for name in names:
        controls = (player.page.get_by_role(role, name=name) for role in ("button", "link"))
        expect(next(controls).or_(next(controls)).last).to_be_visible()
        player.settled().press(name)


def make_list(teacher, text, title):
    teacher.begin_list(text=text, title=title)
    teacher.save_list()


def set_homework(teacher):
    """Press Set homework, and return the link."""
    press(teacher, "Set homework")
    return homework_link(teacher)


def homework_link(teacher):
    box = teacher.page.locator("#homework-link")
    expect(box).to_have_value(re.compile("homework="))
    return box.input_value()


def expect_title(teacher, title):
    expect(teacher.page.locator("#place-title")).to_have_text(title)
    teacher.settled()


def hand_in_as(pupil, name):
    """Hand a finished list in, and return the link."""
    press(pupil, "Hand in")
    pupil.dialog.get_by_label("Your name").fill(name)
    press(pupil, "Get my hand-in link")
    return pupil.shared_link()


def expect_accessible(player):
    if not player.page.evaluate("'axe' in window"):
        player.page.evaluate((PROJECT.packages / "axe-core/axe.min.js").read_text("utf-8"))
    assert violations(player) == []


def stored(player, kind):
    keys = player.page.evaluate("Object.keys(localStorage)")
    return [key for key in keys if key.startswith(f"hangman:{kind}:")]
