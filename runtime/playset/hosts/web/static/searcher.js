// Runs in the worker: starts a second Python, and passes messages to `searcher.py`.

import { startPython } from "./pyodide.js";
import { Searches } from "./searches.js";

/** @type {any} */
let searcher;
let isWorking = false;

// A timer would wait four milliseconds between slices.
const { port1: nextSlice, port2: slices } = new MessageChannel();
slices.onmessage = () => {
  isWorking = searcher.work();
  if (isWorking) nextSlice.postMessage(0);
};

/**
 * @param {Site} site
 * @param {PythonParts} parts
 */
async function start(site, parts) {
  const python = await startPython(site, parts);
  const reply = (/** @type {number} */ number, /** @type {Uint8Array} */ answer) =>
    postMessage({ number, answer });
  const searches = new Searches(site, python._module);
  searcher = python.pyimport("playset.hosts.web.searcher").Searcher(searches, reply);
  Object.assign(self, { python });
  postMessage({});
}

addEventListener("message", ({ data: { site, parts, number, question } }) => {
  if (site) {
    start(site, parts).catch((error) => postMessage({ error: String(error) }));
  } else if (question) {
    searcher.ask(number, question);
    if (!isWorking) nextSlice.postMessage(0);
    isWorking = true;
  } else {
    searcher.drop(number);
  }
});
