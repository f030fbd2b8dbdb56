/** Runs before each measured page: guesses as soon as a person could, and notes the times. */

window.measured = new Promise((resolve, reject) => {
  setTimeout(reject, 120_000, new Error("No answer in two minutes"));
  const found = { shift: 0, longestBlock: 0 };
  const observe = (type, note) =>
    new PerformanceObserver((list) => list.getEntries().forEach(note)).observe({
      type,
      buffered: true,
    });
  observe("layout-shift", ({ value }) => (found.shift += value));
  observe(
    "longtask",
    ({ duration }) => (found.longestBlock = Math.max(found.longestBlock, duration / 1000)),
  );

  /** Resolve with the time at which the body first matches a selector, once that is painted. */
  function painted(selector) {
    return new Promise((then) => {
      new MutationObserver((_, observer) => {
        if (!document.body?.matches(selector)) return;
        observer.disconnect();
        requestAnimationFrame(() => setTimeout(() => then(performance.now())));
      }).observe(document, { subtree: true, attributeFilter: ["data-state", "data-opening"] });
    });
  }

  /** Press the first free key, and resolve with the time at which the message changes. */
  function guess() {
    return new Promise((then) => {
      const answers = new MutationObserver(() => then(performance.now()));
      answers.observe(document.getElementById("message"), { childList: true, subtree: true });
      document.querySelector("[data-letter]:not([aria-disabled])").click();
    });
  }

  /** Report the times of the answer, and of Python's first board. */
  function finish([answer, python]) {
    const clock = (performance.timeOrigin + answer) / 1000;
    setTimeout(
      () => resolve({ ...found, seconds: answer / 1000, python: python / 1000, clock }),
      100,
    );
  }

  const answered = painted("[data-opening], [data-state=playing]").then(guess);
  Promise.all([answered, painted("[data-state=playing]")]).then(finish);
  painted("[data-state=error]").then(() => reject(new Error("The page shows a problem")));
});
