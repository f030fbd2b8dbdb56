"""The review of a finished game."""

from playwright.sync_api import expect

import hangman


def test_the_review_shows_how_the_computer_cheated(regular, words):
    game = hangman.new_game("smarty", words, seed="a", misses=2)
    regular.open("game=smarty&seed=a&misses=2").type("ea")
    regular.press("Review")
    step = regular.page.locator("#review-step")
    expect(step).to_contain_text(f"{len(game.candidates):,}")
    expect(step.locator(".families li")).to_have_count(len(game.guess("e").last.families))
    expect(step).to_contain_text("The coach is a computer player")
    regular.press("Next")
    expect(step).to_contain_text("Move 2: A")
    regular.press("Summary")
    assert step.locator("li").all_text_contents() == list(game.play("e", "a").candidates)[:60]


def test_the_puzzles_review_shows_a_line_that_wins(regular):
    regular.open("puzzle=2026-03-01")
    assert regular.panel.locator("li").count() == int(regular.value("candidates")) > 20
    regular.type("qqqqqqqqq")
    regular.press("Review", "Summary")
    line = regular.page.locator("#review-step ol b").all_text_contents()
    regular.close()
    regular.press("Replay")
    regular.settled().type("".join(line))
    assert regular.state == "won"
    assert regular.record("puzzle") == [1, 0, 0, 0, 0]


def test_on_a_low_screen_a_review_step_opens_at_its_explanation(regular):
    regular.page.set_viewport_size({"width": 640, "height": 360})
    regular.open("game=smarty&seed=a&misses=2").type("ea")
    regular.press("Review", "Next")
    expect(regular.page.locator("#review-step").get_by_text("Move 2: A")).to_be_in_viewport()
