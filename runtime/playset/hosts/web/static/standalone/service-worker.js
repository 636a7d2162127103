// Keeps every file of one version. A new version is used only once all of it has arrived.
// The export puts VERSION, FILES and MAKER_FILES above this.

const worker = /** @type {ServiceWorkerGlobalScope} */ (/** @type {unknown} */ (self));
const prefix = `playset ${worker.registration.scope} `;
const own = prefix + VERSION;

// It is kept for those who have opened the level maker, so that later versions keep theirs too.
const MAKER_MARK = "uses-the-maker";

async function install() {
  await keep(FILES);
  if (await caches.match(MAKER_MARK)) await keepTheMaker();
  await worker.skipWaiting();
}

async function keepTheMaker() {
  await (await caches.open(own)).put(MAKER_MARK, new Response());
  await keep(MAKER_FILES);
}

/** @param {string[]} files */
async function keep(files) {
  const cache = await caches.open(own);
  for (const file of files) {
    // A file with its contents in its name may be kept already. The rest must come afresh.
    const isLasting = file.includes("/");
    const kept = isLasting ? await caches.match(file) : undefined;
    await cache.put(file, kept ?? (await download(file, isLasting ? "default" : "reload")));
  }
}

/**
 * Throws unless the host gives this version's file, so that nothing wrong is kept for good.
 * @param {string} file
 * @param {RequestCache} cache
 */
async function download(file, cache) {
  const response = await fetch(file, { cache });
  const isPage = response.headers.get("Content-Type")?.startsWith("text/html");
  const isRight =
    file === "index.html" ? (await response.clone().text()).includes(VERSION) : !isPage;
  if (!response.ok || !isRight) throw new Error(`${file} is not of version ${VERSION}`);
  // Some hosts redirect index.html to the folder, and a browser opens no redirected answer.
  return response.redirected ? new Response(response.body, response) : response;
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
worker.addEventListener("message", (event) => event.waitUntil(keepTheMaker()));
worker.addEventListener("fetch", (event) => event.respondWith(answer(event.request)));
