// Starts Python with its files, and gives a share for the progress bar.

import { bodyOf, damaged, fetched, imported, responseTo, Trouble, waitFor } from "./downloads.js";

const FETCHING_SHARE = 0.85;

/** @typedef {(bytes: number) => void} Count */

/**
 * @param {string} address
 * @param {Count} count
 */
async function unpacked(address, count) {
  const packed = new Blob([await fetched(address, count)]);
  const stream = packed.stream().pipeThrough(new DecompressionStream("deflate"));
  return new Response(stream).arrayBuffer().catch(damaged(address));
}

/**
 * A bundle holds the length of a list, the list of names and sizes, and the files.
 * @param {ArrayBuffer} data
 * @returns {[string, Uint8Array][]}
 */
function filesIn(data) {
  const length = new DataView(data).getUint32(0, true);
  /** @type {[string, number][]} */
  const listed = JSON.parse(new TextDecoder().decode(new Uint8Array(data, 4, length)));
  let end = 4 + length;
  return listed.map(([name, size]) => {
    end += size;
    return [name, new Uint8Array(data, end - size, size)];
  });
}

/**
 * @param {any} python
 * @param {ArrayBuffer} bundle
 */
function install(python, bundle) {
  for (const [name, data] of filesIn(bundle)) {
    python.FS.mkdirTree(name.slice(0, name.lastIndexOf("/")));
    python.FS.writeFile(name, data);
  }
}

/**
 * Adds a bundle to a Python that is running.
 * @param {any} python
 * @param {string} address
 */
export async function loadBundle(python, address) {
  install(python, await unpacked(address, () => {}));
}

/**
 * Compiles it as it arrives, which lets the browser keep the code, if the host gives its type.
 * @param {string} address
 * @param {number} size
 * @param {Count} count
 */
async function compiled(address, size, count) {
  const response = await responseTo(address);
  const isTyped = response.headers.get("Content-Type") === "application/wasm";
  const streaming = isTyped ? WebAssembly.compileStreaming(response.clone()) : undefined;
  // Its failure is told below, unless the download's is told first.
  streaming?.catch(() => {});
  const bytes = await bodyOf(response, address, count);
  if (bytes.byteLength !== size) damaged(address)();
  return (streaming ?? WebAssembly.compile(bytes)).catch((cause) =>
    Promise.reject(cannotRun(cause)),
  );
}

/** @param {unknown} cause */
function cannotRun(cause) {
  const advice =
    cause instanceof RangeError
      ? "There is not enough memory. Close other tabs."
      : "The browser may be too old, or the host may forbid it.";
  return new Trouble(`The game's WebAssembly could not start (${cause}). ${advice}`, { cause });
}

/**
 * Pyodide fetches its WebAssembly itself, and never returns if that cannot be instantiated. So it
 * is pointed at an empty file, and given our module when it asks the browser for its own.
 * @param {(indexURL: string) => Promise<any>} load
 * @param {WebAssembly.Module} module
 */
async function withModule(load, module) {
  const usual = WebAssembly.instantiateStreaming;
  const empty = URL.createObjectURL(new Blob());
  try {
    return await new Promise((resolve, reject) => {
      const refuse = (/** @type {unknown} */ cause) => reject(cannotRun(cause));
      self.onunhandledrejection = (event) => refuse(event.reason);
      WebAssembly.instantiateStreaming = (_, imports) => {
        const instantiating = WebAssembly.instantiate(module, imports);
        instantiating.catch(refuse);
        return instantiating.then((instance) => ({ instance, module }));
      };
      load(`${empty}#`).then(resolve, reject);
    });
  } finally {
    WebAssembly.instantiateStreaming = usual;
    self.onunhandledrejection = null;
    URL.revokeObjectURL(empty);
  }
}

/**
 * @param {Site} site
 * @param {Count} count
 */
async function startPyodide(site, count) {
  const { wasm, stdlib } = site.files;
  const at = (/** @type {string} */ name) => new URL(name, site.base).href;
  const [module, library, loader, runtime] = await Promise.all([
    compiled(at(wasm[0]), wasm[1], count),
    unpacked(at(stdlib[0]), count),
    imported(at(`${site.pyodide}/pyodide.js`)),
    imported(at(`${site.pyodide}/pyodide.asm.js`)),
  ]);
  const stdLibURL = URL.createObjectURL(new Blob([library]));
  const load = (/** @type {string} */ indexURL) =>
    loader.loadPyodide({
      indexURL,
      lockFileContents: { info: site.lockInfo, packages: {} },
      stdLibURL,
      createPyodideModule: runtime.default,
      env: { HOME: "/home", PLAYSET_HOME: "/home", PYTHONOPTIMIZE: "2" },
    });
  const python = await waitFor("Python to start", withModule(load, module));
  URL.revokeObjectURL(stdLibURL);
  return python;
}

/**
 * @param {Site} site
 * @param {[string, number][]} wanted The bundles.
 * @param {(share: number) => void} show
 */
export async function loadPython(site, wanted, show) {
  const total = [site.files.wasm, site.files.stdlib, ...wanted].reduce(
    (sum, [, size]) => sum + size,
    0,
  );
  let arrived = 0;
  const count = (/** @type {number} */ bytes) => {
    arrived += bytes;
    show((FETCHING_SHARE * arrived) / total);
  };
  const [python, ...bundles] = await Promise.all([
    startPyodide(site, count),
    ...wanted.map(([name]) => unpacked(new URL(name, site.base).href, count)),
  ]);
  for (const bundle of bundles) install(python, bundle);
  python.runPython("import sys; sys.path.append('/site')");
  show(0.95);
  // So that the bar is drawn before Python takes the thread.
  await new Promise((resolve) => setTimeout(resolve));
  return python;
}
