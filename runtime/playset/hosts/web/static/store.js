// localStorage, for `storage.py`. Sites in different folders of one host are kept apart.

export class Store {
  #prefix = `playset ${new URL(".", location.href).pathname} `;

  names() {
    const keys = attempt(() => Object.keys(localStorage)) ?? [];
    const own = keys.filter((key) => key.startsWith(this.#prefix));
    return own.map((key) => key.slice(this.#prefix.length));
  }

  /** @param {string} name */
  read(name) {
    return attempt(() => localStorage.getItem(this.#prefix + name)) ?? undefined;
  }

  /**
   * Returns why it could not, if it could not.
   * @param {string} name
   * @param {string} text
   */
  write(name, text) {
    try {
      localStorage.setItem(this.#prefix + name, text);
      return "";
    } catch (error) {
      const isFull = error instanceof Error && error.name === "QuotaExceededError";
      return isFull ? "its storage is full" : "it does not let this page store anything";
    }
  }

  /** @param {string} name */
  remove(name) {
    attempt(() => localStorage.removeItem(this.#prefix + name));
  }
}

/**
 * Where storage is forbidden, even naming it throws.
 * @template T
 * @param {() => T} work
 */
function attempt(work) {
  try {
    return work();
  } catch {
    return undefined;
  }
}
