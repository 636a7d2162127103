// `playset serve` gives this as its service worker. No page registers it, but a browser takes it
// as the update of one that was left at this address, and it then removes both.

const uninstaller = /** @type {ServiceWorkerGlobalScope} */ (/** @type {unknown} */ (self));

async function uninstall() {
  const { registration, clients } = uninstaller;
  for (const name of await caches.keys()) {
    if (name.startsWith(`playset ${registration.scope} `)) await caches.delete(name);
  }
  await registration.unregister();
  // Going to an address with a fragment would not load the page again.
  for (const page of await clients.matchAll({ type: "window" })) {
    const address = new URL(page.url);
    address.search = address.search ? "" : "?fresh";
    page.navigate(address).catch(console.warn);
  }
}

uninstaller.addEventListener("install", () => uninstaller.skipWaiting());
uninstaller.addEventListener("activate", (event) => event.waitUntil(uninstall()));
