"""A lesson on the projector."""

from playwright.sync_api import expect

from e2e.teach.classroom import expect_accessible, make_list, press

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
        teacher.dialog.get_by_role("button", name=name).tap()
    expect(teacher.page.locator("#heading")).to_have_text("Word 1 of 10 · The sea")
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
    teacher.close()
    press(teacher, "Teach", "Use")
    teacher.dialog.get_by_label("3", exact=True).check()
    teacher.dialog.get_by_label("Name of team 1").fill("<Owls>")
    teacher.dialog.get_by_label("Show the clues").uncheck()
    assert "rhinoceros" not in teacher.body.inner_text() + page.url
    expect_accessible(teacher)
    press(teacher, "Start a team game")
    expect_scores(teacher, [0, 0, 0], "<Owls>")
    teacher.expect_pattern("_" * 10)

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
    expect(teacher.dialog).to_contain_text("Practice: Zoo · 1 word")
    teacher.close()


def test_enter_after_typing_does_not_press_the_tool_that_was_clicked_last(teacher):
    make_list(teacher, "hen\nbadger", "Farm")
    press(teacher, "Start a team game")
    teacher.expect_pattern("___")
    teacher.type("z")
    press(teacher, "Undo")
    teacher.type("hen\n\n")
    teacher.expect_pattern("______")
