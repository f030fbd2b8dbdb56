"""The pages fit a phone, and users' text runs in its own direction."""

import pytest
from playwright.sync_api import expect

from benchmarks.school import school_year
from e2e.game.test_access import OVERFLOW
from e2e.teach.classroom import expect_accessible, hand_in_as, press, set_homework
from tests.support import slow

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

SQUEEZED = """(field) => {
  const probe = field.parentNode.appendChild(field.cloneNode());
  probe.style.cssText = "position: fixed; width: auto";
  const lack = probe.offsetWidth - field.offsetWidth;
  probe.remove();
  return lack > 0;
}"""

CUT = """() => [...document.querySelectorAll("#workspace :is(a, button, .chip > span, .card)")]
  .filter((box) => box.checkVisibility() && box.scrollWidth > box.clientWidth + 1)
  .map((box) => box.textContent)"""

DIRECTIONS = """(root, text) => [...root.querySelectorAll("*")]
  .filter((each) => [each.value, ...[...each.childNodes].map((node) => node.data)]
    .some((own) => own?.includes?.(text)))
  .map((each) => getComputedStyle(each).direction)"""


def directions(scope, text):
    return set(scope.evaluate(DIRECTIONS, text))


def misfits(player):
    """Name what is cut off, or makes the page scroll sideways, with every fold open."""
    page = player.page
    page.evaluate("document.querySelectorAll('#place details').forEach((d) => (d.open = true))")
    selects = player.place.locator("select:is([name=game], [name=order], [name=picture])").all()
    found = [label for select in selects for label in select.evaluate(TOO_WIDE)]
    return found + page.evaluate(CUT) + ["scrolls"] * bool(page.evaluate(OVERFLOW)[0])


@pytest.mark.parametrize("locale", ["de", *slow("en", "es", "fr")])
def test_every_page_fits_a_phone(new_player, locale):
    player, found = new_player(locale=locale).open("teach"), {}
    found["welcome"] = misfits(player)
    device, places = school_year(classes=1, weeks=3, pupils=4)
    player.page.evaluate("stored => Object.assign(localStorage, stored).length", device)
    for place in places:
        expect(player.open(f"teach={place}").page.locator("#place-title")).to_be_focused()
        found[place] = misfits(player)
        if locale == "de":
            expect_accessible(player)
    assert {place: faults for place, faults in found.items() if faults} == {}

    player.open(f"teach={next(place for place in places if place.startswith('results/'))}")
    for width in (360, 820, 1200, 1440):
        player.page.set_viewport_size({"width": width, "height": 900})
        assert not player.place.locator("[name=due]").evaluate(SQUEEZED), width

    player.open("match")
    player.page.locator("[data-action=challenge]:visible").press("Enter")
    form = player.dialog.locator("form:has(select[name=game])")
    expect(form).to_be_visible()
    assert [cut for each in form.locator("select").all() for cut in each.evaluate(TOO_WIDE)] == []
    assert form.evaluate("(form) => form.scrollHeight - form.clientHeight") == 0


def test_titles_clues_and_names_run_from_right_to_left(regular):
    teacher, place = regular, regular.place
    teacher.begin_list(text=f"cat - {CLUE}", title=TITLE)
    expect(place.get_by_role("cell", name=CLUE)).to_be_visible()
    assert directions(place.locator("#editor-preview"), CLUE) == {"rtl"}
    teacher.save_list()
    assert directions(place, TITLE) == directions(place, CLUE) == {"rtl"}

    teacher.page.evaluate("window.print = () => {}; 0")
    press(teacher, "Print a worksheet")
    sheet = teacher.page.locator("#worksheet")
    expect(sheet).to_contain_text(CLUE)
    assert directions(sheet, CLUE) == directions(sheet, TITLE) == {"rtl"}

    teacher.open(set_homework(teacher)).type("cat")
    teacher.open(hand_in_as(teacher, PUPIL))
    expect(place).to_contain_text(PUPIL)
    assert directions(place, PUPIL) == directions(place, TITLE) == {"rtl"}
    assert directions(teacher.teach().place, TITLE) == {"rtl"}
