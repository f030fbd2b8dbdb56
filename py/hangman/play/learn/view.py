"""The choice of languages, game and theme."""

from collections.abc import Mapping

from hangman.board.pictures import illustrated
from hangman.play.learn.link import LearnLink, theme_name
from hangman.play.topics.progress import Progress
from hangman.play.topics.view import collected
from hangman.shell.forms import shipped_languages
from hangman.shell.templates import Html, aside, html, icon, join
from hangman.translation import tr
from hangman.variants.starter import THEMES, read_starter
from hangman.variants.topics import ANY


def form(choice: LearnLink, themes: Html) -> Html:
    """Draw the dialog's body."""
    chip = """<label class="chip"><input type="radio" name="game" value="{game}"{checked} />
      <span>{name}</span></label>"""
    games = {"plain": tr("Guess the letters"), "spell": tr("Spell the word")}
    return html(
        """<form class="dialog-body" id="learn-form" data-change="revise-learning">
          <div class="fields">
            <label>{speak} <select name="speaks">{spoken}</select></label>
            <label>{learn} <select name="learns">{learnt}</select></label></div>
          <fieldset class="segments"><legend class="visually-hidden">{game}</legend>{games}
          </fieldset>
          <div id="themes">{themes}</div>
          <button type="button" data-action="word-book">{icon}{book}</button>
        </form>""",
        speak=tr("I speak"),
        spoken=shipped_languages(choice.speaks),
        learn=tr("I am learning"),
        learnt=shipped_languages(choice.learns),
        game=tr("Game"),
        games=[
            html(chip, game=game, name=name, checked=" checked" * (game == choice.game))
            for game, name in games.items()
        ],
        themes=themes,
        icon=icon("stories"),
        book=tr("Word book"),
    )


def _note(choice: LearnLink) -> str:
    """Say what to do next."""
    if choice.learns == choice.speaks:
        return tr("First words, for children who are learning to read. Pick a theme to start.")
    return tr("Pick a theme to start. For a young child, choose the same language twice.")


def themes(choice: LearnLink, pack: str, progress: Mapping[str, Progress]) -> Html:
    """Draw a button for each theme, under the picture of its first word."""
    pictures = {each.theme: each.picture for each in reversed(read_starter(pack))}
    buttons = join(
        html(
            """<button type="button" data-action="start-theme" data-value="{theme}">
              <span class="emoji" aria-hidden="true">{picture}</span><span>{name}</span>
              <small>{collected}</small></button>""",
            theme=theme,
            picture=illustrated(pictures.get(theme, "🎲")),
            name=theme_name(theme),
            collected=collected(progress[theme]),
        )
        for theme in (*THEMES, ANY)
    )
    return join([aside(_note(choice)), html('<div class="topics">{all}</div>', all=buttons)])
