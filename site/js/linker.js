/** Joins the two parts of Python's WebAssembly. tools/build/pyodide/split.py explains. */

// A table holds only WebAssembly's functions, so this module makes one of a JavaScript function:
// (module (func (export "") (import "" "")))
const WRAPPER = [
  0, 97, 115, 109, 1, 0, 0, 0, 1, 4, 1, 96, 0, 0, 2, 5, 1, 0, 0, 0, 0, 7, 4, 1, 0, 0, 0,
];

/** Instantiate the `first` part. Its first call of a cold function runs `link`, as you may too. */
export async function instantiate(first, imports, readRest) {
  const instance = await WebAssembly.instantiate(first, imports);
  const link = () => {
    const rest = new WebAssembly.Module(readRest());
    new WebAssembly.Instance(rest, { ...imports, first: instance.exports });
  };
  const wrapper = new WebAssembly.Module(Uint8Array.from(WRAPPER));
  instance.exports.links.set(
    0,
    new WebAssembly.Instance(wrapper, { "": { "": link } }).exports[""],
  );
  return { instance, link };
}
