// Lays an element over each thing on the screen, and keeps the address and history in step.

import { isFromScreenReader } from "./input.js";

/** @typedef {[string, string | number | null, boolean, number, number, number, number]} Thing */

const byId = (/** @type {string} */ id) => /** @type {HTMLElement} */ (document.getElementById(id));

export class Announcer {
  /** @type {Map<string, HTMLElement>} */
  #elements = new Map();
  /** @type {PageWindow | undefined} */
  #host;
  #canGoBack = false;
  #hash = location.hash;
  #isPressTaken = false;

  /** @param {PageWindow} host */
  attach(host) {
    this.#host = host;
    addEventListener("pointerdown", (event) => {
      this.#isPressTaken = !isFromScreenReader(event);
    });
    addEventListener("click", () => {
      this.#isPressTaken = false;
    });
    addEventListener("popstate", () => this.#wentBack(host));
    // A browser skips an entry that was made with no touch behind it.
    for (const name of ["pointerup", "keydown"]) addEventListener(name, () => this.#catchBack());
  }

  /** @param {string} description */
  describe(description) {
    const { things, status, text, notice, language, canGoBack, fragment } = JSON.parse(description);
    document.documentElement.lang = language;
    for (const [id, words] of Object.entries({ status, text, notice })) {
      if (byId(id).textContent !== words) byId(id).textContent = words;
    }
    this.#lay(things);
    this.#canGoBack = canGoBack;
    this.#hash = fragment && `#${fragment}`;
    if (this.#hash !== location.hash) history.replaceState(history.state, "", this.#address());
    this.#catchBack();
  }

  #address() {
    return location.pathname + location.search + this.#hash;
  }

  #catchBack() {
    if (this.#canGoBack && !history.state && navigator.userActivation?.isActive !== false) {
      history.replaceState({ isBeneath: true }, "");
      history.pushState({ isOnTop: true }, "", this.#address());
    }
  }

  /** @param {PageWindow} host */
  #wentBack(host) {
    if (!history.state) {
      // The address was changed by hand, or by a link.
      host.open(location.hash.slice(1));
    } else if (history.state.isBeneath && this.#canGoBack) {
      history.forward();
      host.go_back();
    } else if (history.state.isBeneath) {
      history.back();
    } else {
      history.replaceState(history.state, "", this.#address());
    }
  }

  /**
   * An element lasts as long as its thing, so that a screen reader keeps its place.
   * @param {Thing[]} things
   */
  #lay(things) {
    const old = this.#elements;
    const holder = byId("things");
    this.#elements = new Map();
    for (const [words, spot, isEnabled, x, y, width, height] of things) {
      const key = typeof spot === "string" ? `button ${spot}` : `site ${words.split(",")[0]}`;
      const element = old.get(key) ?? document.createElement("div");
      old.delete(key);
      this.#elements.set(key, element);
      element.setAttribute("role", spot === null ? "img" : "button");
      element.setAttribute("aria-label", words);
      element.setAttribute("aria-disabled", String(!isEnabled));
      element.style.cssText = `left:${x}px;top:${y}px;width:${width}px;height:${height}px`;
      // A real press has been taken as a pointer's. Only an assistive tool's click counts here.
      element.onclick = (event) => {
        const isAssisted = event.detail === 0 || !this.#isPressTaken;
        if (spot !== null && isAssisted) this.#host?.press_spot(spot);
      };
    }
    for (const element of old.values()) element.remove();
    [...this.#elements.values()].forEach((element, index) => {
      const there = holder.children[index] ?? null;
      if (there !== element) holder.insertBefore(element, there);
    });
  }
}
