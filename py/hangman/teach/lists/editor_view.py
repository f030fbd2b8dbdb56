"""The list editor's form. It is drawn empty, and the editor fills it."""

from hangman.shell.templates import html, icon
from hangman.teach.view import LISTS, View
from hangman.translation import tr

_FORM = """<form class="editor" id="editor-form" data-submit="save-list"><div class="card">
  <label>{title} <input name="title" id="editor-name" dir="auto" maxlength="100" autocomplete="off"
    data-input="list-named" /></label>
  <label id="editor-text-field">{words} <textarea id="editor-text" dir="auto"
    spellcheck="false" autocapitalize="none" data-input="list-typed"
    placeholder="{example}"></textarea></label>
  <div class="file-row">
    <label class="button">{choose} <input type="file" class="visually-hidden" id="editor-file"
      data-change="list-file" /></label>
    <span class="aside" id="editor-source" dir="auto"></span></div>
  <div id="editor-encodings" data-change="list-encoding"></div>
  <label class="beside">{language} <select id="editor-language" data-change="list-language"
    aria-describedby="editor-doubt"></select></label>
  <p class="caution" id="editor-doubt" role="status"></p>
  <p class="caution" id="editor-notice" role="status"></p>
  <p class="caution" id="editor-unkept" role="status"></p>
  <p class="feedback" id="editor-feedback" tabindex="-1"></p></div>
  <div class="card reading">
    <div class="fields" id="editor-columns" data-change="list-columns"></div>
    <div class="preview" id="editor-preview"></div><p class="aside waiting">{waiting}</p></div>
  <div class="tools"><button>{save}</button>
    <button class="primary" value="homework">{icon}{homework}</button>
    <button type="button" class="link" id="editor-discard" data-action="discard-edit"
      hidden>{discard}</button>
    <button type="button" class="link" id="editor-undo" data-action="undo-discard"
      hidden>{undo}</button></div></form>"""


def editor_view(list_id: str, title: str) -> View:
    """Draw the form for a list, or with no id for a new one."""
    form = html(
        _FORM,
        title=tr("Title"),
        words=tr("Words, one a line, each with a clue if you like"),
        example=tr("glacier - a slow river of ice"),
        choose=tr("Choose a file"),
        language=tr("Language of the words"),
        waiting=tr("Your words and their clues will show here, as pupils will get them."),
        save=tr("Save list"),
        icon=icon("inbox"),
        homework=tr("Set homework"),
        discard=tr("Discard changes"),
        undo=tr("Undo"),
    )
    if list_id:
        return View(LISTS, tr("Edit the list"), form, parent=(f"list/{list_id}", title))
    return View(LISTS, tr("New list"), form, parent=(LISTS, tr("Lists")))
