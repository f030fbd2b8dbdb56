/** Puts a drawing in the document, touching only what has changed. hangman/shell/ports.py explains. */

/** For each element and each part of it: what the page came with, and what has been drawn. */
const memories = new WeakMap();

export let drawn = {};

/** Make the page show a drawing, and put back whatever it no longer mentions. */
export function draw(drawing) {
  for (const place in drawn) if (!(place in drawing)) put(place);
  for (const place in drawing) put(place, drawing[place]);
  drawn = drawing;
}

/** Change one place, or with no value restore it. */
function put(place, value) {
  const [selector, name = ""] = place.split("@");
  for (const element of document.querySelectorAll(selector)) {
    if (!memories.has(element)) memories.set(element, {});
    const memory = (memories.get(element)[name] ??= { original: read(element, name) });
    const wanted = value === undefined ? memory.original : value;
    if (wanted !== memory.drawn) write(element, name, (memory.drawn = wanted));
  }
}

/** Return an element's content, class, custom property or attribute. */
function read(element, name) {
  if (name.startsWith(".")) return element.classList.contains(name.slice(1)) ? "" : null;
  return name ? element.getAttribute(name) : element.innerHTML;
}

/** Set one of those. */
function write(element, name, value) {
  if (!name) fill(element, value);
  else if (name.startsWith(".")) element.classList.toggle(name.slice(1), value !== null);
  else if (name.startsWith("--")) element.style.setProperty(name, value);
  else if (value === null) element.removeAttribute(name);
  else element.setAttribute(name, value);
}

/** Replace an element's content. If that takes the focus away, its successor gets it. */
function fill(element, html) {
  const focused = document.activeElement;
  element.innerHTML = html;
  if (focused.isConnected) return;
  const twin = element.querySelector(`[data-letter="${focused.dataset.letter}"]`);
  (document.getElementById(focused.id) ?? twin ?? element.closest("[tabindex]"))?.focus();
}
