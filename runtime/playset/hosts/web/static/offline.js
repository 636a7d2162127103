// Keeps the site for playing offline, or else follows a designer's saves.

const POLLING_MILLISECONDS = 700;

/** Over plain http there are no service workers, and the game is simply not kept. */
export function keepForOffline() {
  navigator.serviceWorker?.register("service-worker.js").catch(console.warn);
}

/** @param {string} version */
export function reloadOnChange(version) {
  setInterval(async () => {
    const response = await fetch("version.txt", { cache: "no-store" }).catch(() => undefined);
    if (response?.ok && (await response.text()) !== version) location.reload();
  }, POLLING_MILLISECONDS);
}
