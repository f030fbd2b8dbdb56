// Runs before the first paint, so that the page does not change its look once Python is up.
// Python owns these attributes from then on (hangman/shell/app.py).
{
  const { dataset } = document.documentElement;
  const link = new URLSearchParams(location.hash.slice(1));
  let settings = {};
  try {
    settings = JSON.parse(localStorage.getItem("hangman:settings")) ?? {};
  } catch {
    // Python reports blocked or unreadable storage; until then the defaults will do.
  }
  dataset.theme = settings.theme ?? "system";
  dataset.keyboard = settings.keyboard ?? "abc";
  dataset.picture = link.get("picture") ?? settings.picture ?? "gallows";
  const hasPanel = link.get("mode") === "test" || link.has("puzzle") || link.has("duel");
  dataset.panel = hasPanel ? "open" : "closed";
  dataset.screen = link.has("class") && !link.has("teams") ? "homework" : "board";
  if (link.has("teach")) dataset.screen = "waiting";
  if (!location.hash) dataset.address = "bare";

  // The rules can be read while Python loads, even in a frame that may not submit a form.
  document.addEventListener("click", (click) => {
    if (!click.target.closest("#help, #help-dialog .close")) return;
    if (document.body.dataset.state !== "loading") return;
    click.preventDefault();
    const dialog = document.getElementById("help-dialog");
    if (dialog.open) dialog.close();
    else dialog.showModal();
  });
}
