"""Times a frame of each built-in game at 1280 x 720, beside a frame of the bare background."""

import statistics
import time
from collections.abc import Callable
from dataclasses import replace
from functools import partial

from playset.cli.common import open_level
from playset.cli.pictures import set_stage
from playset.documents.folders import data_folder, games_in
from playset.render.context import use_offscreen_context
from playset.stage.scene import Scene


def milliseconds(work: Callable[[], object]) -> float:
    times = []
    for _ in range(25):
        start = time.perf_counter()
        work()
        times.append(time.perf_counter() - start)
    return statistics.median(times) * 1000


def main() -> None:
    use_offscreen_context()
    from pyglet import gl

    from playset.render.renderer import Renderer

    renderer = Renderer(live=True)

    def draw(scene: Scene) -> None:
        renderer.draw(scene)
        gl.glFinish()

    print(gl.gl_info.get_renderer())
    print(f"{'median ms':14}{'scene':>8}{'moving':>8}{'still':>8}{'bare':>8}")
    for name, path in games_in(data_folder("content")).items():
        stage = set_stage(*open_level(str(path)), 0, (1280, 720))
        stage.play(stage.sitting.match.moves[0])
        stage.tick(0.1)
        moving = stage.scene()
        scenes = (moving, replace(moving, in_motion=False), replace(moving, world=None, overlay=[]))
        times = [milliseconds(stage.scene), *(milliseconds(partial(draw, one)) for one in scenes)]
        print(f"{name:14}" + "".join(f"{taken:8.1f}" for taken in times))


if __name__ == "__main__":
    main()
