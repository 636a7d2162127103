// Keeps Python, unpacked and started, for the next visit. It is only ever a short cut, so nothing
// here fails. An origin has one copy, which the sites of one release share.

const STORE = "python";

/** @typedef {Python & {snapshot: Blob}} Kept */

/** @param {Site} site */
const keyOf = (site) => JSON.stringify([site.python, import.meta.url.split("/").at(-2)]);

/**
 * @param {Site} site
 * @returns {Promise<Kept | undefined>}
 */
export function recall(site) {
  return transact("readonly", (store) => store.get(keyOf(site)));
}

/**
 * @param {Site} site
 * @param {Kept} kept
 */
export function keep(site, kept) {
  return transact("readwrite", (store) => {
    store.clear();
    return store.put(kept, keyOf(site));
  });
}

export function forget() {
  return transact("readwrite", (store) => store.clear());
}

/**
 * Returns the request's result, or nothing if the browser will not keep things.
 * @param {IDBTransactionMode} mode
 * @param {(store: IDBObjectStore) => IDBRequest} ask
 */
async function transact(mode, ask) {
  try {
    const opening = indexedDB.open("playset-python");
    opening.onupgradeneeded = () => opening.result.createObjectStore(STORE);
    const database = await resultOf(opening);
    try {
      return await resultOf(ask(database.transaction(STORE, mode).objectStore(STORE)));
    } finally {
      database.close();
    }
  } catch (error) {
    console.warn("Python is not kept between visits", error);
  }
}

/** @param {IDBRequest} request */
function resultOf(request) {
  return new Promise((resolve, reject) => {
    request.onsuccess = () => resolve(request.result);
    request.onerror = () => reject(request.error);
  });
}
