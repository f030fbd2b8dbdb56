/** Stores bytes without their empty blocks. Nearly two thirds of Python's memory is zeros. */

const BLOCK = 65536;

/** Return a Blob of the blocks that hold something, and the layout that restores them. */
export function squeeze(bytes) {
  const offsets = [];
  for (let offset = 0; offset < bytes.length; offset += BLOCK) {
    const isLast = offset + BLOCK >= bytes.length;
    if (isLast || bytes.subarray(offset, offset + BLOCK).some(Boolean)) offsets.push(offset);
  }
  const blob = new Blob(offsets.map((offset) => bytes.subarray(offset, offset + BLOCK)));
  return { blob, layout: { offsets, stored: blob.size, size: bytes.length } };
}

/** Undo `squeeze`. */
export function expand(blocks, { offsets, stored, size }) {
  if (blocks.length !== stored) throw new Error("The stored blocks are incomplete");
  const bytes = new Uint8Array(size);
  offsets.forEach((offset, i) => bytes.set(blocks.subarray(i * BLOCK, (i + 1) * BLOCK), offset));
  return bytes;
}
