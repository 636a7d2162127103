// Fetches the site's files, and words each way in which that can fail.

/** A failure whose message is for the player. */
export class Trouble extends Error {}

/** What the start is waiting for, and when anything last came of it. */
export const waiting = { names: /** @type {Set<string>} */ (new Set()), since: performance.now() };

const nameOf = (/** @type {string} */ address) => address.split("/").at(-1) ?? "";

/**
 * Notes that the start waits for this work, so that a stall can be named.
 * @template T
 * @param {string} name
 * @param {Promise<T>} work
 */
export async function waitFor(name, work) {
  waiting.names.add(name);
  try {
    return await work;
  } finally {
    waiting.names.delete(name);
    waiting.since = performance.now();
  }
}

/** @param {string} address */
function responseTo(address) {
  const asking = fetch(address).then((response) => {
    if (!response.ok) throw new Error(`the host answered ${response.status}`);
    if (response.headers.get("Content-Type")?.startsWith("text/html")) {
      throw new Error("the host sent a web page in its place");
    }
    return response;
  });
  return waitFor(nameOf(address), asking).catch(notFetched(address));
}

/**
 * @param {Response} response
 * @param {string} address
 * @param {(bytes: number) => void} count
 */
function bodyOf(response, address, count) {
  const counting = new TransformStream({
    transform(chunk, stream) {
      waiting.since = performance.now();
      count(chunk.length);
      stream.enqueue(chunk);
    },
  });
  const reading = new Response(response.body?.pipeThrough(counting)).arrayBuffer();
  return waitFor(nameOf(address), reading).catch(notFetched(address));
}

/**
 * @param {string} address
 * @param {(bytes: number) => void} count
 */
export async function fetched(address, count = () => {}) {
  return bodyOf(await responseTo(address), address, count);
}

/** @param {string} address */
export function imported(address) {
  return waitFor(nameOf(address), import(address)).catch(notFetched(address));
}

/**
 * Gives what to do with the error of a download.
 * @param {string} address
 * @returns {(cause: Error) => never}
 */
function notFetched(address) {
  return (cause) => {
    const why = cause instanceof TypeError ? "Check the connection." : `(${cause.message})`;
    throw new Trouble(`Part of the game, ${nameOf(address)}, could not be downloaded. ${why}`, {
      cause,
    });
  };
}

/**
 * Gives what to do with the error of a file that has come, but cannot be read.
 * @param {string} address
 * @returns {(cause?: unknown) => never}
 */
export function damaged(address) {
  return (cause) => {
    const message = `Part of the game, ${nameOf(address)}, is damaged, or the host has changed it.`;
    throw new Trouble(message, { cause });
  };
}

/**
 * @param {unknown} cause
 * @returns {never}
 */
export function cannotRun(cause) {
  const advice =
    cause instanceof RangeError
      ? "There is not enough memory. Close other tabs."
      : "The browser may be too old, or the host may forbid it.";
  throw new Trouble(`The game's WebAssembly could not start (${cause}). ${advice}`, { cause });
}
