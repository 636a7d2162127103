"""Times frames of each built-in game in play at 1280 x 720, beside frames of the bare background.

`ours` is all the work before OpenGL: the tick, the scene, and the arrays that are uploaded.
`drawn` is the whole frame, at the quality that the app picks, and `still` the frame at rest.
"""

import statistics
import time
from dataclasses import replace
from typing import Any
from unittest import mock

import playset
from playset.cli.common import open_level
from playset.documents.data import data_folder
from playset.documents.folders import games_in
from playset.documents.problems import Report
from playset.play.session import Session
from playset.render.context import use_offscreen_context
from playset.scene.scene import Scene
from playset.stage.staging import Stage, stage_of
from playset.theme.reading import load_theme

FRAMES = 400
# Dice have piled up by then, and no player is out yet.
WARM_UP_MOVES = 60
WARM_UP_SECONDS = 20


def in_play(path: str) -> Stage:
    game, level = open_level(path)
    agent = "classic" if "classic" in game.rules.opponents else "easy"
    if game.rules.dynamics:
        agent = next(iter(game.rules.dynamics.players))
    session = Session(game, level, 1, [agent] * len(game.players))
    stage = stage_of(session, load_theme(game, Report()))
    for _ in range(WARM_UP_SECONDS * 10 * bool(game.rules.dynamics)):
        stage.tick(0.1)
    for _ in range(WARM_UP_MOVES * (len(session.players) > 2)):
        if move := playset.choose(session.match, agent, seed=1):
            stage.controller.play(move)
    stage.controller.settle()
    return stage


def summary(seconds: list[float]) -> str:
    """The median and the 95th percentile, in milliseconds."""
    late = statistics.quantiles(seconds, n=20)[-1]
    return f"{statistics.median(seconds) * 1000:7.1f} /{late * 1000:6.1f}"


def main() -> None:
    use_offscreen_context()
    from pyglet import gl

    from playset.render.overlay_pass import OverlayPass
    from playset.render.renderer import Renderer
    from playset.render.textures import Textures

    renderer = Renderer(live=True)
    overlay = OverlayPass(Textures())

    def drawing(scene: Scene) -> float:
        start = time.perf_counter()
        renderer.draw(scene)
        gl.glFinish()
        return time.perf_counter() - start

    def calls(scene: Scene) -> int:
        names = ("glDrawArrays", "glDrawArraysInstanced", "glDrawElementsInstanced")
        spies: dict[str, Any] = {name: mock.Mock(wraps=getattr(gl, name)) for name in names}
        with mock.patch.multiple(gl, **spies):
            drawing(scene)
        return sum(spy.call_count for spy in spies.values())

    print(gl.gl_info.get_renderer(), "; median / 95th percentile in ms", sep="")
    print(f"{'':12}{'ours':>15}{'drawn':>15}{'still':>15}{'bare':>15}{'calls':>7}")
    for name, path in games_in(data_folder("content")).items():
        stage = in_play(str(path))
        ours = list[float]()
        drawn = list[float]()
        most = 0
        while len(ours) < FRAMES:
            if stage.controller.is_closed and not stage.animating:
                stage.controller.restart()
            start = time.perf_counter()
            stage.tick(1 / 30)
            scene = stage.scene()
            built = time.perf_counter() - start
            if scene.world and scene.in_motion:
                scene.world.batches.listed()
                overlay.rows(scene.overlay, 1)
                ours.append(time.perf_counter() - start)
                drawn.append(built + drawing(scene))
                most = max(most, calls(scene))
        others = (replace(scene, in_motion=False), replace(scene, world=None, overlay=[]))
        still, bare = ([drawing(one) for _ in range(30)] for one in others)
        print(f"{name:12}{''.join(map(summary, (ours, drawn, still, bare)))}{most:7}")


if __name__ == "__main__":
    main()
