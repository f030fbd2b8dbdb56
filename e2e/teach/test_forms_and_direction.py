"""The forms fit a phone, and users' text runs in its own direction."""

import pytest
from playwright.sync_api import expect

from e2e.teach.classroom import press

TITLE, CLUE, PUPIL = "חיות!", "حيوان أليف.", "דנה ק."

TOO_WIDE = """(select) => {
  const probe = select.parentNode.appendChild(select.cloneNode());
  probe.style.cssText = "position: fixed; width: auto";
  const isTooWide = (option) => {
    probe.replaceChildren(option.cloneNode(true));
    return probe.offsetWidth > select.offsetWidth;
  };
  const labels = [...select.options].filter(isTooWide).map((option) => option.text);
  probe.remove();
  return labels;
}"""

DIRECTIONS = """(root, text) => [...root.querySelectorAll("*")]
  .filter((each) => [each.value, ...[...each.childNodes].map((node) => node.data)]
    .some((own) => own?.includes?.(text)))
  .map((each) => getComputedStyle(each).direction)"""


def directions(scope, text):
    return set(scope.evaluate(DIRECTIONS, text))


@pytest.mark.parametrize("locale", ["en", "es", "fr", "de"])
def test_the_forms_for_a_challenge_and_for_homework_fit_a_phone(new_player, locale):
    player = new_player(locale=locale).open()
    form = player.dialog.locator("form:has(select[name=game])")

    def open_form(*actions):
        for action in actions:
            button = f"[data-action={action}], [data-submit={action}] .primary"
            player.page.locator(button).locator("visible=true").first.press("Enter")
        expect(form).to_be_visible()

    topic = ["teach", "teach-topics", "use-topic"]
    open_form(*topic, "copy-topic", "save-list")
    player.close()
    for actions in (["play", "match", "challenge"], topic, ["teach", "use-list"]):
        open_form(*actions)
        for select in form.locator("select").all():
            assert select.evaluate(TOO_WIDE) == []
        assert form.evaluate("(form) => form.scrollHeight - form.clientHeight") == 0
        assert not any(name in form.inner_text() for name in ("MIT", "Duke"))
        player.close()


def test_titles_clues_and_names_run_from_right_to_left(regular):
    teacher, dialog = regular, regular.dialog
    teacher.begin_list(text=f"cat - {CLUE}", title=TITLE)
    expect(dialog.get_by_role("cell", name=CLUE)).to_be_visible()
    assert directions(dialog.locator("#editor-preview"), CLUE) == {"rtl"}
    assert directions(dialog, TITLE) == {"rtl"}
    teacher.save_list()
    assert directions(dialog, TITLE) == {"rtl"}

    teacher.page.evaluate("window.print = () => {}; 0")
    press(teacher, "Print a worksheet")
    sheet = teacher.page.locator("#worksheet")
    expect(sheet).to_contain_text(CLUE)
    assert directions(sheet, CLUE) == directions(sheet, TITLE) == {"rtl"}

    press(teacher, "Get link")
    teacher.open(teacher.shared_link()).type("cat")
    press(teacher, "Hand in")
    dialog.get_by_label("Your name").fill(PUPIL)
    assert directions(dialog, PUPIL) == {"rtl"}
    press(teacher, "Get my hand-in link")
    teacher.open(teacher.shared_link())
    expect(teacher.feedback).to_contain_text("1 hand-in")
    assert directions(dialog, PUPIL) == directions(dialog, TITLE) == {"rtl"}

    teacher.close()
    press(teacher, "Teach")
    assert directions(dialog, TITLE) == {"rtl"}
