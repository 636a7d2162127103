// Hands links and files to the player, and takes files from them.

const LARGEST_FILE = 32 << 20;

export class Sharing {
  /** @type {(words: string) => void} */
  tell = () => {};

  /**
   * Over plain http a page may neither share nor copy, so the link is shown.
   * @param {string} fragment
   */
  async share(fragment) {
    const url = new URL(`#${fragment}`, location.href).href;
    await this.#handOver({ url }, url, "link");
  }

  /** @param {string} text */
  async shareText(text) {
    await this.#handOver({ text }, text, "result");
  }

  /**
   * @param {ShareData} data
   * @param {string} words
   * @param {string} noun
   */
  async #handOver(data, words, noun) {
    try {
      if (navigator.share) {
        await navigator.share(data);
      } else {
        await navigator.clipboard.writeText(words);
        this.tell(`The ${noun} is copied.`);
      }
    } catch (error) {
      const isCalledOff = error instanceof Error && error.name === "AbortError";
      if (!isCalledOff) prompt(`Copy this ${noun}:`, words);
    }
  }

  /**
   * @param {string} download
   * @param {Uint8Array<ArrayBuffer>} data
   */
  offerFile(download, data) {
    const href = URL.createObjectURL(new Blob([data]));
    Object.assign(document.createElement("a"), { href, download }).click();
  }

  /** @param {(data: Uint8Array) => void} take */
  askForFile(take) {
    const input = Object.assign(document.createElement("input"), { type: "file", accept: ".zip" });
    input.addEventListener("change", async () => {
      const file = input.files?.[0];
      if (file) take(new Uint8Array(await file.slice(0, LARGEST_FILE).arrayBuffer()));
    });
    input.click();
  }
}
