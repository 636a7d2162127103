// Fetches and unpacks a site's large files, and puts the files of a bundle in Python's folders.

import { cannotRun, damaged, fetched, imported } from "./downloads.js";

/**
 * @param {Site} site
 * @param {string} name
 * @param {(bytes: number) => void} [count]
 */
export async function unpacked(site, name, count) {
  const address = new URL(name, site.base).href;
  const [packed, xz] = await Promise.all([
    fetched(address, count),
    site.xzDecoder && imported(new URL(site.xzDecoder, site.base).href),
  ]);
  const input = new Blob([packed]).stream();
  const output = xz
    ? new xz.XzReadableStream(input)
    : input.pipeThrough(new DecompressionStream("deflate"));
  const chunks = [];
  try {
    const reader = output.getReader();
    for (let next = await reader.read(); !next.done; next = await reader.read()) {
      chunks.push(next.value);
    }
  } catch (cause) {
    // The decoder is WebAssembly too.
    const isRefused = cause instanceof RangeError || cause instanceof WebAssembly.CompileError;
    (isRefused ? cannotRun : damaged(address))(cause);
  }
  return new Blob(chunks);
}

/**
 * A bundle holds the length of a list, the list of names and sizes, and the files.
 * Returns their names.
 * @param {any} files Emscripten's file system.
 * @param {Blob} bundle
 */
export async function install(files, bundle) {
  const data = await bundle.arrayBuffer();
  const length = new DataView(data).getUint32(0, true);
  /** @type {[string, number][]} */
  const listed = JSON.parse(new TextDecoder().decode(new Uint8Array(data, 4, length)));
  let start = 4 + length;
  for (const [name, size] of listed) {
    files.mkdirTree(name.slice(0, name.lastIndexOf("/")));
    files.writeFile(name, new Uint8Array(data, start, size));
    start += size;
  }
  data.transfer?.(0);
  return listed.map(([name]) => name);
}
