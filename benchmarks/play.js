// Plays the page from inside, so that the times hold no round trip to the benchmark.
window.bench = {
  longestTask: 0,

  /** Wait until `isDone` holds, looking again after each change to the page. */
  until(isDone) {
    return new Promise((resolve) => {
      const observer = new MutationObserver(look);
      /** Finish if the condition now holds. */
      function look() {
        if (!isDone()) return;
        observer.disconnect();
        resolve();
      }
      observer.observe(document, { subtree: true, childList: true, attributes: true });
      look();
    });
  },

  /** Open a link and wait for its game. */
  async open(link) {
    document.body.dataset.state = "loading";
    location.hash = link;
    await this.until(() => document.body.dataset.state !== "loading");
  },

  /** Press a key in a task of its own; return the milliseconds to the DOM, and to its layout. */
  async press(key, isDone = () => true) {
    await new Promise((resolve) => setTimeout(resolve));
    const start = performance.now();
    document.body.dispatchEvent(new KeyboardEvent("keydown", { key, bubbles: true }));
    if (!isDone()) await this.until(isDone);
    const updated = performance.now() - start;
    document.body.getBoundingClientRect();
    return [updated, performance.now() - start];
  },

  /** Ask for the coach's letter, and return it with the time taken. */
  async advice() {
    await this.press("*");
    const time = await this.press("*", () => document.querySelector(".advice"));
    return [document.querySelector(".advice").textContent[4], time];
  },

  /** Play a game to its end, and return the time of each move, or of each piece of advice. */
  async play(link, withCoach = false) {
    await this.open(link);
    const times = [];
    for (const letter of "esiarntolcdupmghbyfvkwzxqj") {
      if (document.body.dataset.state !== "playing") break;
      if (withCoach) {
        const [advised, time] = await this.advice();
        times.push(time);
        await this.press(advised);
      } else {
        times.push(await this.press(letter));
      }
    }
    return times;
  },

  /** Return the longest task since the last call. The browser reports only those over 50 ms. */
  async freeze() {
    await new Promise((resolve) => setTimeout(resolve, 100));
    const longest = this.longestTask;
    this.longestTask = 0;
    return longest;
  },
};

new PerformanceObserver((list) => {
  const durations = list.getEntries().map((task) => task.duration);
  window.bench.longestTask = Math.max(window.bench.longestTask, ...durations);
}).observe({ type: "longtask" });

// Python's heap is the memory of the one WebAssembly instance that exports any.
for (const name of ["instantiate", "instantiateStreaming"]) {
  const original = WebAssembly[name];
  WebAssembly[name] = async (...parameters) => {
    const result = await original(...parameters);
    window.bench.memory ??= (result.instance ?? result).exports.memory;
    return result;
  };
}
