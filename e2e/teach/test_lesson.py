"""A lesson on the projector."""

from urllib.parse import quote

import pytest
from playwright.sync_api import expect

from e2e.game.test_fit import CLIPPED
from e2e.teach.classroom import expect_accessible, expect_title, make_list, press
from tests.support import own_list

WORDS = "rhinoceros - A horned giant\nhen - 🐔\nskipped\nbadger - It digs"
OVERFLOW = """() => {
  const root = document.documentElement;
  return [root.scrollWidth - root.clientWidth, root.scrollHeight - root.clientHeight];
}"""


def size(teacher, hook):
    text = teacher.page.get_by_test_id(hook)
    return text.evaluate("text => parseFloat(getComputedStyle(text).fontSize)")


def expect_scores(teacher, scores, turn):
    expect(teacher.page.locator("#scoreboard b")).to_have_text([str(n) for n in scores])
    expect(teacher.page.locator('#scoreboard [aria-current="true"]')).to_contain_text(turn)


def test_four_taps_lead_from_the_bare_address_to_a_team_game(new_player):
    teacher = new_player(viewport={"width": 1024, "height": 768}, has_touch=True).open()
    teacher.page.get_by_role("button", name="Teach").tap()
    for name in ("Start from a topic", "The sea", "Start a team game"):
        teacher.place.locator("a, button", has_text=name).first.tap()
    expect(teacher.page.locator("#heading")).to_contain_text("Word 1 of 10 · The sea")
    teacher.key("e").tap()
    scores = [teacher.pattern.lower().count("e"), 0]
    expect_scores(teacher, scores, "Blue team")
    assert teacher.page.evaluate(OVERFLOW) == [0, 0]
    pattern = teacher.pattern
    assert teacher.reload().pattern == pattern
    expect_scores(teacher, scores, "Blue team")

    press(teacher, "Play", "Today", "Today’s word")
    expect(teacher.page.locator("#scoreboard")).to_be_hidden()
    press(teacher, "Teach", "Carry on the team game")
    expect_scores(teacher, scores, "Blue team")


def test_a_whole_lesson(teacher):
    page = teacher.page
    make_list(teacher, WORDS, "Zoo")
    press(teacher.teach(), "Project")
    expect(teacher.place.get_by_role("heading", name="On the projector")).to_be_visible()
    teacher.place.get_by_text("Options").click()
    teacher.place.get_by_label("3", exact=True).check()
    teacher.place.get_by_label("Name of team 1").fill("<Owls>")
    teacher.place.get_by_label("Show the clues").uncheck()
    assert "rhinoceros" not in teacher.body.inner_text() + page.url
    expect_accessible(teacher)
    press(teacher, "Start a team game")
    expect_scores(teacher, [0, 0, 0], "<Owls>")
    teacher.expect_pattern("_" * 10)

    page.get_by_role("button", name="Undo").click(force=True)
    expect(teacher.message).to_contain_text("There is nothing to undo yet.")
    teacher.type("rr")
    expect_scores(teacher, [2, 0, 0], "Blue team")
    teacher.tap("z")
    page.get_by_role("button", name="Undo").dblclick()
    expect_scores(teacher, [2, 0, 0], "Blue team")
    press(teacher, "Give a clue")
    assert teacher.value("guesses-left") == "8"
    expect(page.get_by_test_id("clue")).to_have_text("A horned giant")
    assert size(teacher, "word") >= 100
    assert size(teacher, "clue") >= 40
    assert page.evaluate(OVERFLOW) == [0, 0]
    expect_accessible(teacher)

    press(teacher, "Whole word")
    teacher.type("rhino\n")
    expect(teacher.feedback).to_contain_text("the turn is not lost")
    teacher.dialog.get_by_label("Answer from Blue team").fill("rhinocerus")
    teacher.type("\n")
    expect_scores(teacher, [2, 0, 0], "Green team")
    teacher.type("+rhinocerox")
    for key in ("⌫", "S"):
        teacher.dialog.get_by_text(key, exact=True).click()
    press(teacher, "Guess")
    expect_scores(teacher, [2, 0, 8], "<Owls>")
    assert teacher.value("secret") == "rhinoceros"

    page.get_by_role("button", name="Next word").dblclick()
    teacher.expect_pattern("___")
    teacher.type("*")
    assert size(teacher, "clue") >= 150
    teacher.type("hen\n\n")
    teacher.expect_pattern("_______")
    page.get_by_role("button", name="Skip").dblclick()
    teacher.expect_pattern("______")
    press(teacher, "Show the word", "See the result")
    expect(page.get_by_role("heading", name="The winner: Green team!")).to_be_visible()
    expect(page.locator("#finale li b")).to_have_text(["badger"])
    assert page.evaluate(OVERFLOW) == [0, 0]
    expect_accessible(teacher)
    press(teacher, "Make a list of these words")
    expect_title(teacher, "Practice: Zoo")


def test_enter_after_typing_does_not_press_the_tool_that_was_clicked_last(teacher):
    make_list(teacher, "hen\nbadger", "Farm")
    press(teacher, "Start a team game")
    teacher.expect_pattern("___")
    teacher.type("z")
    press(teacher, "Undo")
    teacher.type("hen\n\n")
    teacher.expect_pattern("______")


@pytest.mark.parametrize("size", [(1024, 768), (1280, 720)])
def test_the_longest_heading_is_whole_on_the_projector(teacher, size):
    own, title = own_list("rhinoceros=A horned giant"), ("The animals of the savannah, " * 4)[:100]
    teacher.page.set_viewport_size(dict(zip(("width", "height"), size, strict=True)))
    teacher.open(f"teams=4&class={own.id}&title={quote(title)}&data={own.data}")
    expect(teacher.page.locator("#heading")).to_contain_text(title.strip())
    assert (teacher.page.evaluate(CLIPPED), teacher.page.evaluate(OVERFLOW)) == ([], [0, 0])
