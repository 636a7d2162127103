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
    try {
      if (navigator.share) {
        await navigator.share({ url });
      } else {
        await navigator.clipboard.writeText(url);
        this.tell("The link is copied.");
      }
    } catch (error) {
      if (!(error instanceof Error && error.name === "AbortError")) prompt("Copy this link:", url);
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
