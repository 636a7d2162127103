// Keeps the site for playing offline, or else follows a designer's saves.

const POLLING_MILLISECONDS = 700;

/**
 * Over plain http there are no service workers. A frame is not kept either: its parent page needs
 * the network, and each upload would leave another copy behind.
 */
export function keepForOffline() {
  if (window.top !== window) return;
  navigator.serviceWorker?.register("service-worker.js").catch(console.warn);
}

export function keepTheMakerForOffline() {
  navigator.serviceWorker?.ready.then(({ active }) => active?.postMessage("keep the maker"));
}

/** @param {string} version */
export function reloadOnChange(version) {
  setInterval(async () => {
    const response = await fetch("version.txt", { cache: "no-store" }).catch(() => undefined);
    if (response?.ok && (await response.text()) !== version) location.reload();
  }, POLLING_MILLISECONDS);
}
