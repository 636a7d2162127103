"""Times the real window: how soon the launcher appears, frames a second in play, and memory.

Needs a display, as under `xvfb-run -s '-screen 0 1600x1000x24'`. Memory is read as Linux gives it.
"""

import os
import statistics
import subprocess
import sys
import tempfile
import time
from pathlib import Path
from typing import Any

MOVES = 1000
PLAYING_SECONDS = 30

BARE_WINDOW = "import pyglet; w = pyglet.window.Window(1280, 720); w.clear(); w.flip(); print()"


def megabytes(field: str) -> float:
    lines = Path("/proc/self/status").read_text("utf-8").splitlines()
    return next(int(line.split()[1]) for line in lines if line.startswith(field)) / 1024


def run_app(measure: Any) -> None:
    """Runs the installed command, and tells `measure` of each frame that reaches the screen."""
    from playset.render.context import configure

    configure(headless=False)
    from playset.cli.main import main
    from playset.hosts.desktop.window import PlayerWindow

    original = PlayerWindow.run

    def run(self: PlayerWindow, begin: Any, reloader: Any = None) -> None:
        flip = self.window.flip
        steps = measure(self.app)

        def counted() -> None:
            flip()
            if next(steps, "done") == "done":
                self.app.quit()

        self.window.flip = counted
        original(self, begin, reloader)

    PlayerWindow.run = run  # type: ignore[method-assign]
    main([])


def launching(app: Any) -> Any:
    print(flush=True)
    in_view = len(list(app.screen.menu._placed(spare_rows=0)))
    while sum(hasattr(item, "bitmap") for item in app.scene().overlay) < in_view:
        yield
    print(flush=True)


def playing(app: Any) -> Any:
    app.seed = 1
    for button in ("dice-wars", "seat 1", "seat 1", "start"):
        app.screen.activate(button)
    stage = app.screen
    assert len(stage.session.seats) == 7 and not stage.session.people
    gaps = list[float]()
    for _ in range(100):
        yield
    while sum(gaps) < PLAYING_SECONDS:
        start = time.perf_counter()
        yield
        gaps.append(time.perf_counter() - start)
    late = statistics.quantiles(gaps, n=20)[-1] * 1000
    print(f"seven computers: {len(gaps) / sum(gaps):.1f} frames a second; 95% within {late:.0f} ms")
    sizes = [megabytes("VmRSS")]
    stage.controller.speed = 100
    for _ in range(4):
        for _ in range(MOVES // 4):
            playback = stage.controller.playback
            while stage.controller.playback is playback:
                if stage.controller.is_closed:
                    stage.controller.restart()
                yield
        sizes.append(megabytes("VmRSS"))
    listed = ", ".join(f"{size:.0f}" for size in sizes)
    print(f"MB through {MOVES:,} moves: {listed}; peak {megabytes('VmHWM'):.0f}")


def seconds_to_lines(*arguments: str) -> list[float]:
    start = time.perf_counter()
    command = [sys.executable, *arguments]
    with subprocess.Popen(command, stdout=subprocess.PIPE, stderr=subprocess.DEVNULL) as process:
        return [time.perf_counter() - start for _ in process.stdout or ()]


def main() -> None:
    with tempfile.TemporaryDirectory() as home:
        os.environ["PLAYSET_HOME"] = home
        first = seconds_to_lines(__file__, "launching")
        print(f"launcher, with nothing cached: {first[0]:.2f} s, all its pictures {first[1]:.2f} s")
        runs = [
            seconds_to_lines("-c", BARE_WINDOW) + seconds_to_lines(__file__, "launching")
            for _ in range(5)
        ]
        bare, shown, whole = map(statistics.median, zip(*runs, strict=True))
        print(
            f"launcher: {shown:.2f} s, all its pictures {whole:.2f} s; a bare window {bare:.2f} s"
        )
        subprocess.run([sys.executable, __file__, "playing"], check=True)


if __name__ == "__main__":
    if len(sys.argv) > 1:
        run_app({"launching": launching, "playing": playing}[sys.argv[1]])
    else:
        main()
