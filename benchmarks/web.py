"""Times the exported page in Chromium, beside stock Pyodide and the desktop in the same run.

Needs `pip install '.[browser]'`, and `chromium` on the path. Name games, `search`, `play`
or `maker` to run only those parts.
"""

import gzip
import shutil
import statistics
import sys
import time
from typing import Any

import psutil
from playwright.sync_api import Browser, Page, sync_playwright

from playset.documents.folders import built_in_games
from playset.publishing import Files, downloads
from playset.publishing.site import site_of
from playset.server.serving import Server

GAMES = ("tic-tac-toe", "chessformer", "tetroid", "dice-wars", "stacktris")
VISITS = 3

STOCK_PAGE = b"""<script type="module">
import { loadPyodide } from "./stock/pyodide.mjs";
(await loadPyodide()).runPython("1");
window.startedAt = performance.now();
</script>"""
NOTE_THE_START = """addEventListener("DOMContentLoaded", () => {
  const cover = document.querySelector("#cover");
  const note = () => { window.startedAt ??= cover.hidden ? performance.now() : undefined; };
  if (cover) new MutationObserver(note).observe(cover, { attributes: true });
});"""
FETCHED_BEFORE_THE_START = """performance.getEntriesByType("resource")
  .filter((one) => one.startTime < startedAt && one.name.startsWith("http"))
  .map((one) => new URL(one.name).pathname.slice(1))"""

# Each is run by both Pythons, and leaves its figure in `found`.
FRAMES = """
import statistics, time, playset
from playset.documents.problems import Report
from playset.search.opponents import quickest_strong
from playset.play.session import Session
from playset.stage.staging import stage_of
from playset.theme.reading import load_theme
game = playset.load({game!r})
session = Session(game, game.load_level(None, Report()), 1, [quickest_strong(game.rules)] * 8)
stage = stage_of(session, load_theme(game, Report()))
stage.resize(390, 844)
seconds = []
while len(seconds) < 300:
    if stage.controller.is_closed or not (session.view.moves or stage.controller.is_real_time):
        stage.controller.restart()
    start = time.perf_counter()
    stage.tick(1 / 60)
    work(stage.scene())
    seconds.append(time.perf_counter() - start)
found = statistics.median(seconds) * 1000
"""
BEFORE_OPENGL = "work = lambda scene: scene.world.batches.listed()"
# With the renderer's Python, but without the browser's drawing.
WITH_THE_RENDERER = """
import js
js.eval("playset.page.gl.run = () => {}")
work = js.playset.host.present
"""
SEARCH = """
import time, playset
match = playset.load("connect-four").start()
start = time.perf_counter()
playset.choose(match, "hard", seed=1)
found = time.perf_counter() - start
"""
LONG_PLAY = """
import js
stage = js.playset.host.app.stage
session = stage.session
from playset.play.seats import Computer, Ladder
session.seats = (Computer({agent!r}, Ladder(session.game.rules)),) * len(session.seats)
stage.controller.restart()
found = finished = 0
def go_on():
    global finished
    if session.match.over:
        finished += session.view.number
        stage.controller.restart()
    stage.controller.skipping = True
    return finished + session.view.number
"""
# The browser's drawing is left out, since here that is done in software.
IN_THE_MAKER = """
import js, time
from playset.app.host import Touch
js.eval("playset.page.gl.run = () => {}")
host = js.playset.host
app = host.app
maker = app._making._maker
found = 0

def touch(what, cell):
    start = time.perf_counter()
    what(Touch(1, *app.screen.editor.cells.middle_of([cell]), True))
    host.frame(1 / 60)
    return time.perf_counter() - start
"""
STROKES = """
import statistics
from playset.editing.sheets.strokes import Block
editor = app.screen.editor
editor.resize_to(Block(0, 0, 16, 10))
for symbol, cell in (("R", (0, 9)), ("k", (15, 9))):
    editor.pick(symbol)
    touch(host.loop.press, cell), touch(host.loop.release, cell)
editor.pick("#")
seconds = []
for row in range(8):
    seconds += [touch(host.loop.move if x else host.loop.press, (x, row)) for x in range(16)]
    touch(host.loop.release, (15, row))
median, slow = (1000 * statistics.quantiles(seconds, n=20)[at] for at in (9, 18))
found = median
"""
# Opens a level with its corner changed, and undoes that, which is the stroke that is timed.
BEFORE_A_VERDICT = """
maker.remix(app._content.level(maker.game, maker.game.level_files[{number}]))
editor = app.screen.editor
if {is_a_map}:
    editor.set_radius(0)
    editor.choose("eraser")
    corner = min(editor.territories.names)
else:
    corner = (0, 0)
    editor.pick("#" if editor.grid[corner] != "#" else ".")
touch(host.loop.press, corner), touch(host.loop.release, corner)
"""
SECONDS_TO_A_VERDICT = """async (isThere) => {
  const start = performance.now();
  playset.python.runPython("app.screen.activate('undo'); app.tick(0)");
  while (!playset.python.runPython(isThere)) await new Promise(requestAnimationFrame);
  return (performance.now() - start) / 1000;
}"""
# A task includes the wait for a software renderer. None of under 50 ms is reported.
NOTE_THE_LONGEST_TASK = """() => {
  window.longestTask = window.longestFrame = 0;
  const request = requestAnimationFrame;
  window.requestAnimationFrame = (frame) => request((now) => {
    const start = performance.now();
    frame(now);
    longestFrame = Math.max(longestFrame, performance.now() - start);
  });
  const note = (one) => { longestTask = Math.max(longestTask, one.duration); };
  new PerformanceObserver((list) => list.getEntries().forEach(note)).observe({ type: "longtask" });
}"""


def on_desktop(code: str) -> float:
    names: dict[str, Any] = {}
    exec(code, names)
    return float(names["found"])


def on_page(page: Page, code: str) -> float:
    return float(page.evaluate("code => playset.python.runPython(code)", f"{code}\nfound"))


def new_page(browser: Browser) -> Page:
    for old in browser.contexts:
        old.close()
    context = browser.new_context(viewport={"width": 390, "height": 844}, has_touch=True)
    context.add_init_script(NOTE_THE_START)
    return context.new_page()


def seconds_to_start(page: Page, address: str) -> float:
    page.goto("about:blank")
    page.goto(address)
    return float(page.wait_for_function("window.startedAt", polling=200).json_value()) / 1000


def serving(files: Files) -> str:
    server = Server(files)
    server.start(0)
    return server.address


def measure(browser: Browser, game: str, stock: str) -> None:
    files = site_of([built_in_games()[game]])
    address = f"{serving(files)}#game={game}"
    starts = []
    for _ in range(VISITS):
        page = new_page(browser)
        bare = seconds_to_start(page, stock)
        first = seconds_to_start(page, address)
        fetched = ["index.html", *page.evaluate(FETCHED_BEFORE_THE_START)]
        page.wait_for_function("navigator.serviceWorker.controller")
        page.wait_for_timeout(1000)
        starts.append((bare, first, seconds_to_start(page, address)))
    bare, first, again = map(statistics.median, zip(*starts, strict=True))
    megabytes = sum(len(gzip.compress(files[name])) for name in fetched) / 1e6
    frames = FRAMES.format(game=game)
    desktop = on_desktop(BEFORE_OPENGL + frames)
    alike = on_page(page, BEFORE_OPENGL + frames)
    whole = on_page(page, WITH_THE_RENDERER + frames)
    figures = (megabytes, bare, first, again, desktop, alike, whole)
    print(f"{game:12}" + "".join(f"{one:9.2f}" for one in figures), flush=True)


def measure_search(browser: Browser) -> None:
    page = new_page(browser)
    seconds_to_start(
        page, serving(site_of([built_in_games()["connect-four"]])) + "#game=connect-four"
    )
    page.evaluate("(s => Object.keys(s.addresses).map(key => s.fetch(key)))(playset.page.searches)")
    time.sleep(1)
    native = min(on_desktop(SEARCH) for _ in range(6))
    compiled = min(on_page(page, SEARCH) for _ in range(6))
    print(f"Connect Four's hard: {native:.3f} s native, {compiled:.3f} s on the page")


def tab_megabytes() -> float:
    """What the tab's process, with its worker, does not share with others."""
    children = psutil.Process().children(recursive=True)
    tabs = [one for one in children if "--type=renderer" in " ".join(one.cmdline())]
    return float(max(one.memory_full_info().uss for one in tabs)) / 1e6


def measure_long_play(
    browser: Browser, game: str, agent: str, moves: int, with_worker: bool
) -> None:
    """Computers play in every seat, as fast as they can. A slower machine would start a worker."""
    page = new_page(browser)
    seconds_to_start(page, f"{serving(site_of([built_in_games()[game]]))}#game={game}")
    page.wait_for_timeout(2000)
    if with_worker:
        page.evaluate("playset.page.worker.start()")
    on_page(page, LONG_PLAY.format(agent=agent))
    page.evaluate(NOTE_THE_LONGEST_TASK)
    memory = []
    for quarter in range(1, 5):
        while on_page(page, "found = go_on()") < moves * quarter / 4:
            page.wait_for_timeout(200)
        memory.append(f"{tab_megabytes():.0f}")
    ours, task = page.evaluate("[longestFrame, longestTask]")
    print(f"{game}, {moves} moves of {agent}, {len(page.workers)} workers: MB by quarter", *memory)
    print(f"  longest frame of ours {ours:.0f} ms, longest task {task:.0f} ms", flush=True)


def open_maker(browser: Browser, game: str) -> Page:
    page = new_page(browser)
    seconds_to_start(page, f"{serving(site_of([built_in_games()[game]]))}#game={game}&make")
    page.get_by_role("button", name="Share").wait_for(state="attached")
    page.wait_for_timeout(1500)
    on_page(page, IN_THE_MAKER)
    return page


def seconds_to_verdicts(page: Page, is_there: str, is_a_map: bool) -> list[float]:
    seconds = []
    for number in range(int(on_page(page, "found = len(maker.game.level_files)"))):
        on_page(page, BEFORE_A_VERDICT.format(number=number, is_a_map=is_a_map))
        seconds.append(page.evaluate(SECONDS_TO_A_VERDICT, is_there))
    return sorted(seconds)


def measure_maker(browser: Browser) -> None:
    page = open_maker(browser, "chessformer")
    median = on_page(page, STROKES)
    slow = on_page(page, "found = slow")
    still = on_page(page, WITH_THE_RENDERER + FRAMES.format(game="chessformer"))
    print(f"A stroke on 16 x 10: median {median:.1f} ms, 95% within {slow:.1f} ms", end="; ")
    print(f"a frame of play {still:.1f} ms")
    seconds = seconds_to_verdicts(page, "app.screen.status.startswith('Solvable in')", False)
    print(f"Verdicts: median {seconds[49]:.3f} s, 95th {seconds[94]:.3f}, last {seconds[-1]:.3f}")
    page = open_maker(browser, "dice-wars")
    seconds = seconds_to_verdicts(page, "bool(app.screen._verdict.shares)", True)
    print(f"First charts: median {statistics.median(seconds):.2f} s, last {seconds[-1]:.2f}")


def main() -> None:
    pyodide = {f"stock/{name}": data for name, data in downloads.pyodide().items()}
    stock = serving(pyodide | {"index.html": STOCK_PAGE})
    print("MB fetched; seconds to start; ms a frame")
    columns = ("gzipped", "stock", "first", "return", "desktop", "page", "rendered")
    print(" " * 12 + "".join(f"{name:>9}" for name in columns))
    with sync_playwright() as playwright:
        program = shutil.which("chromium")
        browser = playwright.chromium.launch(
            executable_path=program, args=["--enable-unsafe-swiftshader"]
        )
        parts = sys.argv[1:] or [*GAMES, "search", "play", "maker"]
        for game in (one for one in GAMES if one in parts):
            measure(browser, game, stock)
        if "maker" in parts:
            measure_maker(browser)
        if "search" in parts:
            measure_search(browser)
        if "play" in parts:
            for with_worker in (False, True):
                measure_long_play(browser, "connect-four", "hard", 40, with_worker)
                measure_long_play(browser, "dice-wars", "hard", 1000, with_worker)


if __name__ == "__main__":
    main()
