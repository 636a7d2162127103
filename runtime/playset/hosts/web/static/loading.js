// Fetches Python and its files, with a share for the progress bar.

/** A failure whose message is for the player. */
export class Trouble extends Error {}

const FETCHING_SHARE = 0.85;

/**
 * @param {string} address
 * @param {(bytes: number) => void} count
 */
export async function fetched(address, count = () => {}) {
  try {
    const response = await fetch(address);
    if (!response.ok || !response.body) throw new Error(`status ${response.status}`);
    const counting = new TransformStream({
      transform(chunk, stream) {
        count(chunk.length);
        stream.enqueue(chunk);
      },
    });
    return await new Response(response.body.pipeThrough(counting)).arrayBuffer();
  } catch (error) {
    throw notFetched(address, error);
  }
}

/**
 * @param {string} address
 * @param {unknown} cause
 */
function notFetched(address, cause) {
  const name = address.split("/").at(-1);
  const message = `Part of the game (${name}) could not be downloaded. Check the connection.`;
  return new Trouble(message, { cause });
}

/** @param {ArrayBuffer} data */
function unzipped(data) {
  const stream = new Blob([data]).stream().pipeThrough(new DecompressionStream("gzip"));
  return new Response(stream).arrayBuffer();
}

/**
 * A bundle is gzip of: the length of a list, the list of names and sizes, and the files.
 * @param {ArrayBuffer} bundle
 * @returns {Promise<[string, Uint8Array][]>}
 */
async function filesIn(bundle) {
  const data = await unzipped(bundle);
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
 * @param {Site} site
 * @param {[string, number][]} wanted The bundles.
 * @param {(share: number) => void} show
 */
export async function loadPython(site, wanted, show) {
  const { wasm, stdlib } = site.files;
  const total = [wasm, stdlib, ...wanted].reduce((sum, one) => sum + one[1], 0);
  let arrived = 0;
  const get = (/** @type {[string, number]} */ [address]) =>
    fetched(new URL(address, site.base).href, (bytes) => {
      arrived += bytes;
      show((FETCHING_SHARE * arrived) / total);
    });
  const folder = new URL(`${site.pyodide}/`, site.base).href;
  const script = (/** @type {string} */ name) =>
    import(folder + name).catch((error) => Promise.reject(notFetched(name, error)));

  const start = async () => {
    const [, library, loader, module] = await Promise.all([
      // Pyodide fetches this itself, and then finds it in the browser's cache.
      get(wasm).then(() => {}),
      get(stdlib).then(unzipped),
      script("pyodide.js"),
      script("pyodide.asm.js"),
    ]);
    const stdLibURL = URL.createObjectURL(new Blob([library]));
    const python = await loader.loadPyodide({
      indexURL: folder,
      lockFileContents: { info: site.lockInfo, packages: {} },
      stdLibURL,
      createPyodideModule: module.default,
      env: { HOME: "/home", PLAYSET_HOME: "/home", PYTHONOPTIMIZE: "2" },
    });
    URL.revokeObjectURL(stdLibURL);
    return python;
  };
  const [python, bundles] = await Promise.all([
    start(),
    Promise.all(wanted.map((file) => get(file).then(filesIn))),
  ]);
  for (const [name, data] of bundles.flat()) {
    python.FS.mkdirTree(name.slice(0, name.lastIndexOf("/")));
    python.FS.writeFile(name, data);
  }
  python.runPython("import sys; sys.path.append('/site')");
  show(0.95);
  // So that the bar is drawn before Python takes the thread.
  await new Promise((resolve) => setTimeout(resolve));
  return python;
}
