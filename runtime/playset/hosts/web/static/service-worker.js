// Keeps every file of one version. A new version is used only once all of it has arrived.
// The export puts VERSION and FILES above this.

const worker = /** @type {ServiceWorkerGlobalScope} */ (/** @type {unknown} */ (self));
const prefix = `playset ${worker.registration.scope} `;
const own = prefix + VERSION;

async function install() {
  const cache = await caches.open(own);
  for (const file of FILES) {
    // A file with its contents in its name may be kept already. The rest must come afresh.
    const isLasting = file.includes("/");
    const kept = isLasting ? await caches.match(file) : undefined;
    if (kept) await cache.put(file, kept);
    else await cache.add(new Request(file, { cache: isLasting ? "default" : "reload" }));
  }
  await worker.skipWaiting();
}

/** The version before is kept too, since a page of it may still be open. */
async function activate() {
  const older = (await caches.keys()).filter((name) => name.startsWith(prefix) && name !== own);
  await Promise.all(older.slice(0, -1).map((name) => caches.delete(name)));
  await worker.clients.claim();
}

/** @param {Request} request */
async function answer(request) {
  const { origin, pathname } = new URL(request.url);
  const address = origin + pathname.replace(/\/$/, "/index.html");
  const current = await caches.match(address, { cacheName: own });
  return current ?? (await caches.match(address)) ?? fetch(request);
}

worker.addEventListener("install", (event) => event.waitUntil(install()));
worker.addEventListener("activate", (event) => event.waitUntil(activate()));
worker.addEventListener("fetch", (event) => event.respondWith(answer(event.request)));
