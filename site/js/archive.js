/** The build's archives of bytecode, once gunzipped: a line of JSON with sizes, then the files. */

export const PYTHONPATH = "/lib/bytecode";

/** Yield the path and bytes of each file. */
export function* filesOf(archive) {
  let offset = archive.indexOf(0x0a) + 1;
  const sizes = JSON.parse(new TextDecoder().decode(archive.subarray(0, offset)));
  for (const [path, size] of Object.entries(sizes)) {
    yield [path, archive.subarray(offset, (offset += size))];
  }
}

/** Put the files on Python's path, without copying their bytes. */
export function unpack(archive, FS) {
  for (const [path, bytes] of filesOf(archive)) {
    const file = `${PYTHONPATH}/${path}`;
    FS.mkdirTree(file.slice(0, file.lastIndexOf("/")));
    FS.writeFile(file, bytes, { canOwn: true });
  }
}
