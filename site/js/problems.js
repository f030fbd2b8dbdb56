/**
 * Puts the page's policy in force, and tells the player why the game cannot start. The build writes
 * this into the page, and it is in old syntax, so that it runs when nothing else does. netlify.toml
 * allows it by its hash.
 */

(function () {
  "use strict";

  var QUIET_SECONDS = 13;
  var REFRESH_MS = 3000;

  var shown = false;
  var suspects = [];
  var quiet = 0;

  /** Return an element. */
  function byId(id) {
    return document.getElementById(id);
  }

  /** Do something once the body is there, and before the page's other scripts run. */
  function whenParsed(action) {
    if (document.readyState !== "loading") action();
    else document.addEventListener("readystatechange", action, { once: true });
  }

  /** Show the first problem reported; later ones are only its consequences. */
  function show(kind) {
    whenParsed(function () {
      if (shown) return;
      shown = true;
      var problem = byId("problem-" + kind);
      var title = problem.querySelector("h2").textContent;
      var text = problem.querySelector("p").textContent;
      var dialog = document.querySelector("dialog[open]");
      if (dialog) dialog.close();
      document.body.setAttribute("data-state", "error");
      byId("problem-title").textContent = title;
      byId("problem-text").textContent = text;
      byId("message").textContent = title + ". " + text;
      byId("retry").hidden = !problem.hasAttribute("data-retry");
      byId("retry").onclick = tryAgain;
    });
  }

  /** Reload, first replacing any bad copy of a file, which the browser would keep for a year. */
  function tryAgain() {
    var timer = setTimeout(reload, REFRESH_MS);
    function reload() {
      clearTimeout(timer);
      location.reload();
    }
    window.Promise.allSettled(suspects.map(refresh)).then(reload);
  }

  /** Fetch a tag's file past the cache. With a hash to check, `fetch` waits for all of it. */
  function refresh(tag) {
    return fetch(tag.src || tag.href, { cache: "reload", integrity: tag.integrity });
  }

  /** Explain that a tag's file has not come, and let the page be painted without it. */
  function giveUpOn(tag) {
    show("runtime");
    tag.remove();
    if (tag.rel !== "stylesheet") return;
    // With no styles, the board would bury the problem.
    whenParsed(function () {
      var problem = byId("problem");
      document.body.textContent = "";
      document.body.appendChild(problem).focus();
    });
  }

  /** Return the tags of the stylesheet and the scripts, which the build gives hashes. */
  function fileTags() {
    return [].slice.call(document.querySelectorAll("[integrity]"));
  }

  /** Explain a file that did not arrive whole, or a loader that cannot be parsed. */
  function onError(event) {
    if (event.target.integrity) {
      // A script also fails when one that it imports does, and not every browser says which.
      suspects = suspects.length ? suspects : fileTags();
      giveUpOn(event.target);
    } else if (!window.hangmanLoader && event.error instanceof SyntaxError) show("browser");
  }

  /** Count a second. These files are small, so the arrival of any one is progress enough. */
  function tick() {
    if (++quiet !== QUIET_SECONDS) return;
    fileTags().forEach(function (tag) {
      if (!tag.hasLoaded) giveUpOn(tag);
    });
  }

  /** Note that a file has come. */
  function onLoad(event) {
    event.target.hasLoaded = true;
    quiet = 0;
  }

  /** Enforce the policy. It names our host, since to WebKit a sandboxed frame has no 'self'. */
  function enforcePolicy() {
    var policy = document.querySelector("meta[name=policy]").content;
    var tag = document.createElement("meta");
    tag.httpEquiv = "Content-Security-Policy";
    tag.content = policy.replace(/'self'/g, "'self' " + location.protocol + "//" + location.host);
    document.head.appendChild(tag);
  }

  enforcePolicy();
  window.hangmanProblem = show;
  addEventListener("error", onError, true);
  document.addEventListener("load", onLoad, true);
  addEventListener("load", clearInterval.bind(window, setInterval(tick, 1000)));
  if (typeof WebAssembly !== "object") show("webassembly");
  else if (!window.DecompressionStream || !WebAssembly.Tag) show("browser");
})();
