/** Runs before each measured page: guesses as soon as a person could, and notes the times. */

window.measured = new Promise((resolve, reject) => {
  setTimeout(reject, 120_000, new Error("No answer in two minutes"));
  let layoutShift = 0;
  new PerformanceObserver((list) => {
    for (const shift of list.getEntries()) layoutShift += shift.value;
  }).observe({ type: "layout-shift", buffered: true });

  /** Report the time of the answer. */
  function finish(shiftWhileLoading) {
    const now = performance.now();
    resolve({
      seconds: now / 1000,
      clock: (performance.timeOrigin + now) / 1000,
      shiftWhileLoading,
    });
  }

  /** Call `then` once the page as it now stands has been painted. */
  function afterPaint(then) {
    requestAnimationFrame(() => setTimeout(then));
  }

  /** Press the first free key, and finish when the message changes. */
  function guess() {
    const shiftWhileLoading = layoutShift;
    const answers = new MutationObserver(() => finish(shiftWhileLoading));
    answers.observe(document.getElementById("message"), { childList: true, subtree: true });
    document.querySelector("[data-letter]:not([aria-disabled])").click();
  }

  new MutationObserver((_, observer) => {
    if (document.body.dataset.state === "loading") return;
    observer.disconnect();
    if (document.body.dataset.state === "playing") afterPaint(guess);
    else reject(new Error(`The page's state is ${document.body.dataset.state}`));
  }).observe(document, { subtree: true, attributeFilter: ["data-state"] });

  // The floor has nothing to guess with. It is done when its empty script is.
  addEventListener("py:done", () => {
    if ("empty" in document.body.dataset) afterPaint(() => finish(layoutShift));
  });
});
