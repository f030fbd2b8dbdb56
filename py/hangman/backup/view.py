"""What an import did."""

from itertools import islice

from hangman.backup.exchange import Imported
from hangman.play.records.view import standing
from hangman.shell.wording import sentences
from hangman.translation import plural, tr

_REPLACED_NAMED = 3


def import_report(done: Imported) -> str:
    """Say what an import added, replaced, skipped and could not keep."""
    added = done.added
    named = [(save, save.parsed_link()) for save in islice(done.replaced.values(), _REPLACED_NAMED)]
    names = "; ".join(
        tr("{game} (yours was: {standing})", game=link.name(), standing=standing(save, link))
        for save, link in named
    )
    replaced = plural(
        "Replaced {n} game here by the file’s copy: {names}.",
        "Replaced {n} games here by the file’s copies, such as: {names}.",
        len(done.replaced),
        names=names,
    )
    skipped = plural(
        "{n} other thing in the file was here already.",
        "{n} other things in the file were here already.",
        done.skipped,
    )
    not_kept = plural(
        "There was no room to store {n}, so it lasts only until you close this tab. Keep the file.",
        "There was no room to store {n}, so they last only until you close this tab."
        " Keep the file.",
        done.not_kept,
    )
    return sentences(
        tr(
            "Added {games} and {lists}.",
            games=plural("{n} game", "{n} games", added["games"] + added["matches"]),
            lists=plural("{n} list", "{n} lists", added["lists"]),
        ),
        plural("Added {n} hand-in.", "Added {n} hand-ins.", added["handins"])
        * ("handins" in added),
        plural("Added {n} class.", "Added {n} classes.", added["classes"]) * ("classes" in added),
        plural("Added {n} piece of homework.", "Added {n} pieces of homework.", added["homework"])
        * ("homework" in added),
        tr("Added your unfinished work from the lab or the list editor.") * ("drafts" in added),
        tr("The lab has other code here. Press Undo there to see the file’s.")
        * ("behind undo" in added),
        tr("Some code or an unsaved list was left in the file, as this device has its own.")
        * ("left in file" in added),
        replaced if done.replaced else "",
        skipped if done.skipped else "",
        not_kept if done.not_kept else "",
    )
