// Hands links and files to the player, and takes them from the player.

const dialog = /** @type {HTMLDialogElement} */ (document.querySelector("#words"));
const fileInput = /** @type {HTMLInputElement} */ (document.querySelector("#file"));
const OPENING_MILLISECONDS = 500;
const isFramed = window.top !== window;

export class Sharing {
  /** @type {(words: string) => void} */
  tell = () => {};
  /** @type {(words: string) => string} */
  tr = (words) => words;
  isOutOfReach =
    isFramed || matchMedia("(display-mode: fullscreen), (display-mode: standalone)").matches;

  /** @param {Site} site */
  constructor(site) {
    this.site = site;
  }

  /**
   * A frame's own address may be gone with the next upload, so its links lead to its parent.
   * @param {string} fragment
   */
  addressWith(fragment) {
    const home = (isFramed && (this.site.address || parentAddress())) || location.href;
    return new URL(`#${fragment}`, home).href;
  }

  /**
   * A parent page does not pass the fragment on, so a link to it may have to be pasted.
   * @param {string} fragment
   */
  async share(fragment) {
    const url = this.addressWith(fragment);
    const words = this.tr("If this does not open by itself, paste it into Open a link, in {game}:");
    const advice = words.replace("{game}", () => document.title);
    const data = isFramed ? { text: `${advice} ${url}` } : { url };
    await this.#handOver(data, this.tr("The link is copied."), this.tr("Copy this link:"));
  }

  /** @param {string} text */
  async shareText(text) {
    await this.#handOver({ text }, this.tr("The result is copied."), this.tr("Copy this result:"));
  }

  /**
   * Tries the system's sheet, and then the clipboard. Over plain http, or in a frame that is not
   * allowed them, it shows the text to be copied by hand.
   * @param {{text?: string, url?: string}} data
   * @param {string} news
   * @param {string} prompt
   */
  async #handOver(data, news, prompt) {
    const text = data.text ?? data.url ?? "";
    try {
      return await navigator.share(data);
    } catch (error) {
      if (error instanceof Error && error.name === "AbortError") return;
    }
    try {
      await navigator.clipboard.writeText(text);
      this.tell(news);
    } catch {
      showDialog(prompt, text, this.tr("Close"));
    }
  }

  /**
   * @param {string} prompt
   * @param {string} text
   * @param {string} label
   * @param {(text: string) => void} take
   */
  askForText(prompt, text, label, take) {
    const box = showDialog(prompt, text, this.tr("Close"), label);
    dialog.onclose = () => dialog.returnValue && take(box.value);
    box.onkeydown = (event) => {
      if (event.key !== "Enter" || event.isComposing) return;
      event.preventDefault();
      // The page's own listener would take the key too, once the dialog is closed.
      event.stopPropagation();
      dialog.close("open");
    };
  }

  /**
   * @param {string} download
   * @param {Uint8Array<ArrayBuffer>} data
   */
  offerFile(download, data) {
    const href = URL.createObjectURL(new Blob([data]));
    Object.assign(document.createElement("a"), { href, download }).click();
  }

  /**
   * The input is part of the page, since iOS may tell of no change to one that is not.
   * @param {number} limit The most bytes to read.
   * @param {(data: Uint8Array) => void} take
   */
  askForFile(limit, take) {
    fileInput.value = "";
    fileInput.onchange = async () => {
      const file = fileInput.files?.[0];
      if (file) take(new Uint8Array(await file.slice(0, limit).arrayBuffer()));
    };
    fileInput.click();
  }
}

/** Often only the parent's host is told. After a reload, the referrer may be the frame itself. */
function parentAddress() {
  const isParent = document.referrer && new URL(document.referrer).origin !== location.origin;
  return isParent ? document.referrer : location.ancestorOrigins?.[0]?.replace(/^null$/, "");
}

/**
 * Shows text to copy, or with a `label` a box to type in. A frame may not be allowed `prompt`.
 * @param {string} prompt
 * @param {string} text
 * @param {string} closing
 * @param {string} label
 */
function showDialog(prompt, text, closing, label = "") {
  const find = (/** @type {string} */ selector) =>
    /** @type {HTMLElement} */ (dialog.querySelector(selector));
  const box = /** @type {HTMLTextAreaElement} */ (find("textarea"));
  find("p").textContent = prompt;
  find("button").textContent = closing;
  find("[value=open]").hidden = box.readOnly = !label;
  find("[value=open]").textContent = label;
  box.rows = label ? 1 : 4;
  // The tap that opens it ends in a click, on whichever button has come under the finger.
  let deafUntil = performance.now() + OPENING_MILLISECONDS;
  dialog.onpointerdown = () => {
    deafUntil = 0;
  };
  for (const button of dialog.querySelectorAll("button")) {
    button.onclick = (event) => event.timeStamp > deafUntil && dialog.close(button.value);
  }
  box.value = text;
  dialog.onclose = box.onkeydown = null;
  dialog.returnValue = "";
  dialog.showModal();
  box.select();
  return box;
}
