// Runs compiled searches in Python's own memory, for `compiler.py`.

const STACK_BYTES = 1 << 20;

export class Searches {
  /** @type {Map<string, any>} */
  #exports = new Map();
  /** @type {Set<string>} */
  #asked = new Set();
  #stackTop = 0;

  /**
   * @param {Site} site
   * @param {any} python Pyodide's Emscripten module.
   */
  constructor(site, python) {
    this.addresses = site.searches;
    this.base = site.base;
    this.python = python;
    this.areCompiled = Object.keys(site.searches).length > 0;
  }

  /** @param {string} key */
  fetch(key) {
    if (this.#asked.has(key) || !(key in this.addresses)) return;
    this.#asked.add(key);
    this.#load(key).catch((error) => {
      console.warn("A search stays slow, since its code could not be loaded", error);
      setTimeout(() => this.#asked.delete(key), 2000);
    });
  }

  /** @param {string} key */
  has(key) {
    return this.#exports.has(key);
  }

  /**
   * @param {string} key
   * @param {string} name
   * @param {number} inputs
   */
  call(key, name, inputs) {
    return Number(this.#exports.get(key)[name](inputs));
  }

  /** @param {string} key */
  async #load(key) {
    const { python } = this;
    const response = await fetch(new URL(this.addresses[key] ?? key, this.base));
    if (!response.ok) throw new Error(`the host answered ${response.status}`);
    const module = await WebAssembly.compile(await response.arrayBuffer());
    const [constants = new ArrayBuffer(0)] = WebAssembly.Module.customSections(module, "constants");
    const base = this.#aligned(constants.byteLength);
    python.HEAPU8.set(new Uint8Array(constants), base);
    this.#stackTop ||= this.#aligned(STACK_BYTES) + STACK_BYTES;
    /** @type {Record<string, any>} */
    const env = {
      __linear_memory: python.wasmMemory ?? python.memory,
      __memory_base: new WebAssembly.Global({ value: "i32" }, base),
      __stack_pointer: new WebAssembly.Global({ value: "i32", mutable: true }, this.#stackTop),
    };
    // The rest is C's library, such as `pow`.
    for (const { name } of WebAssembly.Module.imports(module)) env[name] ??= python[`_${name}`];
    this.#exports.set(key, (await WebAssembly.instantiate(module, { env })).exports);
  }

  /** @param {number} size */
  #aligned(size) {
    return Math.ceil(this.python._malloc(size + 16) / 16) * 16;
  }
}
