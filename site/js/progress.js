/** Moves the loading bar as the files for the first guess arrive. */

const received = new Map();
let total;

/** Say which files the bar stands for, as pairs of a name and a size. */
export function expectFiles(sizes) {
  sizes.forEach(([name]) => received.set(name, 0));
  total = sizes.reduce((sum, [, size]) => sum + size, 0);
}

/** Note how much of a file has come. A second attempt does not move the bar back. */
export function showProgress(name, bytes) {
  if (!received.has(name) || bytes <= received.get(name)) return;
  received.set(name, bytes);
  const sum = [...received.values()].reduce((sum, each) => sum + each);
  for (const bar of document.querySelectorAll("#loading-bar, #wait progress"))
    bar.value = sum / total;
}
