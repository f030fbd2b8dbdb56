/**
 * Plays back what Python recorded: see tools/build/opening. A step sets names, draws places and
 * leads to other steps. Any text in one may quote a {name} or a {place}.
 */
export class Playback {
  #drawing = {};

  /** Start with nothing drawn. */
  constructor(steps, names) {
    Object.assign(this, { steps, names });
  }

  /** Fill in a text's quotations, the innermost first. */
  read(text) {
    const quote = (_, name) => this.names[name] ?? this.#drawing[name] ?? "";
    const filled = text && text.replace(/\{([^{}]+)\}/g, quote);
    return filled === text ? text : this.read(filled);
  }

  /** Take a step, and tell whether it was recorded. */
  take(name) {
    const step = this.steps[this.read(name)];
    Object.assign(this.names, step?.set);
    Object.assign(this.#drawing, step?.draw);
    step?.then?.forEach((next) => this.take(next));
    return Boolean(step);
  }

  /** Take the steps of a link's settings, and tell whether all of them were recorded. */
  open(link) {
    this.take("start");
    const isKnown = [...link].every(
      ([key, value]) => this.take(`${key}=${value}`) || this.take(key),
    );
    return isKnown && this.take("{mode}");
  }

  /** Return the drawing as it stands. */
  get drawing() {
    const places = Object.entries(this.#drawing);
    return Object.fromEntries(places.map(([place, value]) => [place, this.read(value)]));
  }
}
