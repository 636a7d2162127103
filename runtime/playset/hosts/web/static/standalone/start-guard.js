// Says why the page cannot start, where its modules cannot. It is written into the page, in
// syntax that old browsers read.

// biome-ignore-all lint: old browsers have neither const nor arrow functions.

window.startGuard = (function () {
  var SLOW_MILLISECONDS = 20000;
  var browsers = "Safari 16.4, Firefox 113 or Chrome 112, or a later one";
  var guard = { browsers: browsers, hasRefused: false, say: say, standDown: standDown };

  /** @param {string} selector */
  function find(selector) {
    return /** @type {HTMLElement} */ (document.querySelector(selector));
  }

  /** @param {string} words */
  function say(words) {
    find("#trouble").textContent = words;
    find("#cover").hidden = find("#trouble").hidden = find("#cover button").hidden = false;
  }

  /** @param {string} words */
  function refuse(words) {
    if (!guard.hasRefused) say(words);
    guard.hasRefused = find("progress").hidden = true;
    standDown();
  }

  /** @param {Event} event */
  function onError(event) {
    if (event instanceof ErrorEvent) {
      refuse(
        "The game's scripts could not run (" + event.message + "). It needs " + browsers + ".",
      );
    } else if (event.target === document.querySelector("script[src$='/page.js']")) {
      refuse(
        "The game's scripts (page.js and others) could not be downloaded, or the host does not " +
          "serve them as JavaScript. Check the connection.",
      );
    }
  }

  function standDown() {
    clearTimeout(slow);
    removeEventListener("error", onError, true);
  }

  var slow = setTimeout(function () {
    say("Still waiting for the game's scripts (page.js and others). Check the connection.");
  }, SLOW_MILLISECONDS);
  addEventListener("error", onError, true);
  find("#no-scripts").hidden = true;
  find("#cover button").onclick = function () {
    location.reload();
  };
  if (location.protocol === "file:") {
    refuse("This page cannot be opened as a file. Put its folder on a web host, or use a server.");
  } else if (!window.DecompressionStream || !window.HTMLDialogElement) {
    refuse("This browser is too old for the game, which needs " + browsers + ".");
  } else if (!window.WebAssembly) {
    refuse(
      "This game needs WebAssembly, which this browser has turned off, as Lockdown Mode does.",
    );
  }
  return guard;
})();
