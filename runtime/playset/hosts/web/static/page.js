// Starts Python, and hands it the page. No rule, layout or animation lives on this side.

import { Announcer } from "./announcer.js";
import { install, unpacked } from "./bundles.js";
import { Trouble, waiting } from "./downloads.js";
import { Glyphs, loadFonts } from "./glyphs.js";
import { listen } from "./input.js";
import { forget } from "./kept-python.js";
import { loadPython } from "./loading.js";
import { Network } from "./network.js";
import { keepForOffline, keepTheMakerForOffline, reloadOnChange } from "./offline.js";
import { SearchWorker } from "./search-worker.js";
import { Searches } from "./searches.js";
import { Sharing } from "./sharing.js";
import { Speakers } from "./speakers.js";
import { Store } from "./store.js";
import { Graphics } from "./webgl.js";

const find = (/** @type {string} */ selector) =>
  /** @type {HTMLElement} */ (document.querySelector(selector));

const siteText = find("#site").textContent ?? "";
/** @type {Site} */
const site = { ...JSON.parse(siteText), base: location.href };
const canvas = /** @type {HTMLCanvasElement} */ (find("canvas"));
const progress = /** @type {HTMLProgressElement} */ (find("progress"));

const STALL_MILLISECONDS = 20_000;

let hasFailed = false;

/** @param {unknown} error */
function fail(error) {
  console.error(error);
  hasFailed = true;
  // It may be what is wrong.
  if (!(error instanceof Trouble)) forget();
  const cause = String(error).trim().split("\n").at(-1);
  const stopped = `The game has stopped. Progress is kept. ${cause}`;
  startGuard.say(error instanceof Trouble ? error.message : stopped);
  progress.hidden = true;
}

/** Says what the start is waiting for, while nothing comes of it. Returns the timer. */
function watchForStalls() {
  return setInterval(() => {
    if (hasFailed) return;
    const [name = "the browser"] = waiting.names;
    if (performance.now() - waiting.since > STALL_MILLISECONDS) {
      startGuard.say(`Still waiting for ${name}. Check the connection.`);
    } else {
      find("#trouble").hidden = find("#cover button").hidden = true;
    }
  }, 1000);
}

/** @param {PageWindow} host */
function fit(host) {
  const { width, height } = canvas.getBoundingClientRect();
  canvas.width = Math.max(Math.round(width * devicePixelRatio), 1);
  canvas.height = Math.max(Math.round(height * devicePixelRatio), 1);
  host.resize(width, height, devicePixelRatio);
}

/**
 * @param {PageWindow} host
 * @param {Graphics} graphics
 * @param {(seconds: number) => void} pollControllers
 */
function runFrames(host, graphics, pollControllers) {
  let last = performance.now();
  const frame = (/** @type {number} */ now) => {
    const seconds = Math.max(now - last, 0) / 1000;
    last = now;
    if (!graphics.gl.isContextLost()) {
      pollControllers(seconds);
      host.frame(seconds);
    }
    if (!hasFailed) requestAnimationFrame(frame);
  };
  requestAnimationFrame(frame);
}

/**
 * @param {any} python
 * @param {(trouble: string) => void} take
 */
function fetchMaker(python, take) {
  const loading = unpacked(site, site.maker).then((bundle) => install(python.FS, bundle));
  loading.then(keepTheMakerForOffline, () => {});
  loading
    .then(
      () => take(""),
      (error) => take(error.message),
    )
    .catch(fail);
}

/** An address that names a game starts at its board, and not at a title screen. */
function showTheBoard() {
  const game = new URLSearchParams(location.hash.slice(1)).get("game") ?? "";
  if (!Object.hasOwn(site.covers, game)) return;
  find("#cover img").setAttribute("src", site.covers[game]);
  find("#cover h1").className = "";
}

async function main() {
  showTheBoard();
  const graphics = new Graphics(canvas);
  const stallTimer = watchForStalls();
  const showShare = (/** @type {number} */ share) => {
    progress.value = share;
  };
  const [{ python, forSearching }] = await Promise.all([
    loadPython(site, showShare),
    loadFonts(site.fonts),
    graphics.loadPictures(site.pictures),
  ]);
  clearInterval(stallTimer);
  const announcer = new Announcer();
  const page = {
    site: siteText,
    languages: [...navigator.languages],
    gl: graphics,
    glyphs: new Glyphs(),
    audio: new Speakers(site.sounds),
    sharing: new Sharing(site),
    network: new Network(site),
    storage: new Store(),
    searches: new Searches(site, python._module),
    worker: new SearchWorker(site, forSearching),
    fetchMaker: (/** @type {(trouble: string) => void} */ take) => fetchMaker(python, take),
    describe: (/** @type {string} */ text) => announcer.describe(text),
    vibrate: (/** @type {number} */ milliseconds) => {
      if (navigator.userActivation?.hasBeenActive) navigator.vibrate?.(Math.round(milliseconds));
    },
  };
  const [seed] = crypto.getRandomValues(new Uint32Array(1));
  /** @type {PageWindow} */
  const host = python.pyimport("playset.hosts.web.start").start(page, seed);
  Object.assign(window, { playset: { python, host, page } });

  page.sharing.tell = (words) => host.tell(words);
  page.sharing.tr = (words) => host.translate(words);
  fit(host);
  new ResizeObserver(() => fit(host)).observe(canvas);
  host.app.use_fingers(matchMedia("(hover: none)").matches);
  host.open(location.hash.slice(1));
  announcer.attach(host);
  graphics.onRestored = () => {
    host.restore_graphics();
    fit(host);
  };
  const pollControllers = listen(find("#screen"), host, page.audio);
  host.frame(0);
  find("#cover").hidden = true;
  runFrames(host, graphics, pollControllers);
  if (site.purpose === "export") keepForOffline();
}

startGuard.standDown();
addEventListener("error", (event) => event.error && fail(event.error));
if (site.purpose === "watch") reloadOnChange(site.version);
if (!startGuard.hasRefused) main().catch(fail);
