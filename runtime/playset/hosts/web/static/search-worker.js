// The page's end of the worker in which long searches run, for `background.py`.

export class SearchWorker {
  hasFailed = false;
  #isReady = false;
  /** @type {Worker | undefined} */
  #worker;
  /** @type {Map<number, Uint8Array | undefined>} */
  #answers = new Map();

  /**
   * @param {Site} site
   * @param {PythonParts} parts
   */
  constructor(site, parts) {
    this.site = site;
    this.parts = parts;
  }

  get isStarted() {
    return this.#worker !== undefined;
  }

  /** Returns whether it is ready. A game with no long search never pays for a second Python. */
  start() {
    if (!this.#worker) {
      this.#worker = new Worker(new URL("searcher.js", import.meta.url), { type: "module" });
      this.#worker.onmessage = ({ data }) => this.#take(data);
      this.#worker.onerror = (event) => {
        event.preventDefault();
        this.#take({ error: event.message ?? "it could not be fetched" });
      };
      this.#worker.postMessage({ site: this.site, parts: this.parts });
    }
    return this.#isReady;
  }

  /**
   * @param {number} number
   * @param {Uint8Array} question
   */
  ask(number, question) {
    this.#answers.set(number, undefined);
    this.#worker?.postMessage({ number, question });
  }

  /** @param {number} number */
  answerTo(number) {
    return this.#answers.get(number);
  }

  /** @param {number} number */
  drop(number) {
    this.#answers.delete(number);
    this.#worker?.postMessage({ number });
  }

  /** @param {{number?: number, answer?: Uint8Array, error?: string}} message */
  #take({ number, answer, error }) {
    if (error) {
      console.warn("Searches stay on the page, since the worker failed:", error);
      this.hasFailed = true;
      this.#worker?.terminate();
    } else if (number === undefined) {
      this.#isReady = true;
    } else if (this.#answers.has(number)) {
      this.#answers.set(number, answer);
    }
  }
}
