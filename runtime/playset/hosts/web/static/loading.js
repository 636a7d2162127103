// Brings the page's Python to where the app is imported, and gives a share for the progress bar.

import { install, unpacked } from "./bundles.js";
import { cannotRun } from "./downloads.js";
import { keep, recall } from "./kept-python.js";
import { importPyodide, snapshotOf, startPython } from "./pyodide.js";

const FETCHING_SHARE = 0.85;

/** @typedef {(share: number) => void} Show */

/**
 * Returns it, and the parts of one that only searches.
 * @param {Site} site
 * @param {Show} show
 */
export async function loadPython(site, show) {
  const [started, bundles] = await Promise.all([
    resume(site).then((resumed) => resumed ?? startAfresh(site, show)),
    Promise.all(Object.values(site.bundles).map(([name]) => unpacked(site, name))),
    importPyodide(site),
  ]);
  // These come after the snapshot, so that it serves any game.
  for (const bundle of bundles) await install(started.python.FS, bundle);
  return started;
}

/** @param {Site} site */
async function resume(site) {
  const kept = await recall(site);
  return kept && start(site, kept, kept.snapshot).catch(console.warn);
}

/**
 * @param {Site} site
 * @param {Show} show
 */
async function startAfresh(site, show) {
  const parts = await download(site, show);
  const started = await start(site, parts);
  show(0.95);
  // So that the bar is drawn before Python takes the thread.
  await new Promise((resolve) => setTimeout(resolve));
  started.python.runPython("from playset.hosts.web.start import import_app; import_app()");
  keep(site, { ...parts, snapshot: snapshotOf(started.python) });
  return started;
}

/**
 * @param {Site} site
 * @param {Python} parts
 * @param {Blob} [snapshot]
 */
async function start(site, { interpreter, library, own, packages }, snapshot) {
  const code = await WebAssembly.compile(await interpreter.arrayBuffer()).catch(cannotRun);
  /** @type {PythonParts} */
  const forSearching = { interpreter: code, library, bundles: [own] };
  const python = await startPython(site, { ...forSearching, bundles: [own, packages], snapshot });
  return { python, forSearching };
}

/**
 * @param {Site} site
 * @param {Show} show
 * @returns {Promise<Python>}
 */
async function download(site, show) {
  const total = Object.values(site.python).reduce((sum, [, size]) => sum + size, 0);
  let arrived = 0;
  const count = (/** @type {number} */ bytes) => {
    arrived += bytes;
    show((FETCHING_SHARE * arrived) / total);
  };
  const parts = Object.entries(site.python).map(async ([part, [name]]) => [
    part,
    await unpacked(site, name, count),
  ]);
  return Object.fromEntries(await Promise.all(parts));
}
