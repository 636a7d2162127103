// Starts a Python, afresh or from a snapshot of another's memory. This leans on the insides of
// the one version of Pyodide that `publishing/downloads.py` pins.

import { install } from "./bundles.js";
import { cannotRun, imported, waitFor } from "./downloads.js";

/** @param {Site} site */
export function importPyodide(site) {
  const at = (/** @type {string} */ name) => new URL(`${site.pyodide}/${name}`, site.base).href;
  return Promise.all([imported(at("pyodide.js")), imported(at("pyodide.asm.js"))]);
}

/**
 * @param {Site} site
 * @param {PythonParts} parts
 */
export async function startPython(site, { interpreter, library, bundles, snapshot }) {
  const [[loader, runtime], standard, memory] = await Promise.all([
    importPyodide(site),
    library.arrayBuffer(),
    snapshot?.arrayBuffer(),
  ]);
  /** @type {string[]} */
  const names = [];
  const installAll = async (/** @type {any} */ files) => {
    for (const bundle of bundles) names.push(...(await install(files, bundle)));
  };
  /** @this {any} */
  function beforePython() {
    const zip = `/lib/python${this.API.pyVersionTuple.slice(0, 2).join("")}.zip`;
    this.FS.writeFile(zip, new Uint8Array(standard), { canOwn: true });
    for (const name of names.filter((one) => one.endsWith(".so"))) loadEarly(this, name);
    if (memory && memory.byteLength > this.HEAP8.length) this.growMemory(memory.byteLength);
  }
  // Pyodide would fetch the library, and keep two more copies of it.
  const stdLibURL = URL.createObjectURL(new Blob());
  const load = (/** @type {string} */ indexURL) =>
    loader.loadPyodide({
      indexURL,
      lockFileContents: { info: site.lockInfo, packages: {} },
      stdLibURL,
      fsInit: installAll,
      createPyodideModule: (/** @type {object} */ settings) =>
        runtime.default(Object.assign(settings, { onRuntimeInitialized: beforePython })),
      env: { HOME: "/home", PLAYSET_HOME: "/home", PYTHONOPTIMIZE: "2", PYTHONPATH: "/site" },
      _loadSnapshot: memory,
    });
  try {
    return await waitFor("Python to start", withModule(load, interpreter));
  } finally {
    URL.revokeObjectURL(stdLibURL);
    // Pyodide would hold on to it.
    memory?.transfer?.(0);
  }
}

/**
 * Python must hold nothing of the page's yet, and have loaded no library by itself.
 * @param {any} python
 */
export function snapshotOf(python) {
  // Set from the start, this would put a proxy between Python and each of the page's objects.
  python._api.config._makeSnapshot = true;
  const memory = python.makeMemorySnapshot();
  const snapshot = new Blob([memory]);
  // The collector may not come to it for minutes.
  memory.buffer.transfer?.(0);
  return snapshot;
}

/**
 * A snapshot has a library's data but not its code. Loaded before Python runs, the code is
 * always in the place that the snapshot expects.
 * @param {any} emscripten
 * @param {string} name
 */
function loadEarly(emscripten, name) {
  emscripten.loadDynamicLibrary(name, { global: false, nodelete: true }, {});
  // A page's files are in its memory, and Python needs only the name.
  emscripten.FS.truncate(name, 0);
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
      const refuse = (/** @type {unknown} */ cause) =>
        Promise.resolve(cause).then(cannotRun).catch(reject);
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
