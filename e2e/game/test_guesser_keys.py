"""On the guesser's places, Space toggles a mark and Enter confirms one."""

from playwright.sync_api import expect


def test_space_toggles_a_mark_and_enter_confirms_it(regular):
    place = regular.open("guesser=6").page.get_by_role("button", name="Place 2", exact=True)
    place.click()
    for key, is_pressed in (("Space", "false"), ("Space", "true"), ("Space", "false")):
        regular.page.keyboard.press(key)
        expect(place).to_have_attribute("aria-pressed", is_pressed)
    regular.page.keyboard.press("Enter")
    expect(place).to_have_attribute("aria-pressed", "true")
    regular.page.keyboard.press("Enter")
    regular.expect_pattern("_e____")
