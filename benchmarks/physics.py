"""Times a tick of Stacktris's physics and rules, beside bare pymunk stepping the same bodies.

The pieces are poured into a bin. `tumbling` is the first five seconds, and `piled` the next five,
with sleeping turned off on both sides so that there is still work to do.
"""

import math
import random
import statistics
import tempfile
import time
from pathlib import Path

import pymunk

import playset
from playset.engine.real_time.match import LiveMatch
from playset.language.kernel.layout import TICK_SECONDS
from playset.physics.world import SUBSTEPS, new_space

TICKS = 300
REPEATS = 3
BIN = """
format: 1
game: stacktris
board:
  arena:
    view: [-25, -5, 25, 40]
    areas: {safe: [-1000, -3, 1000, 1000]}
    bodies:
      - {kind: table, at: [0, -0.35], scale: [8, 1]}
      - {kind: table, at: [-24.5, 17], scale: [0.15, 50]}
      - {kind: table, at: [24.5, 17], scale: [0.15, 50]}
"""


def poured(count: int) -> LiveMatch:
    luck = random.Random(1)
    text = BIN
    for number in range(count):
        at = [number % 10 * 4.5 - 20.25, number // 10 * 4.2 + 2.2]
        kind = luck.choice("IOTSZJL")
        angle = luck.randrange(360)
        text += f"      - {{kind: {kind}, at: {at}, angle: {angle}}}\n"
    with tempfile.TemporaryDirectory() as folder:
        path = Path(folder) / "bin.yaml"
        path.write_text(text, encoding="utf-8")
        match = playset.load(path).start()
    assert isinstance(match, LiveMatch)
    return match


def bare_twin(match: LiveMatch) -> pymunk.Space:
    world = match.bodies.world
    space = new_space()
    space.gravity = world.space.gravity
    space.damping = world.space.damping
    for site, thing in world.things.items():
        if world.held >> site & 1:
            continue
        like = thing.body
        body = pymunk.Body(body_type=pymunk.Body.STATIC)
        if like.body_type == pymunk.Body.DYNAMIC:
            body = pymunk.Body(like.mass, like.moment)
        body.position = like.position
        body.angle = like.angle
        body.velocity = like.velocity
        shapes = thing.outline.shapes(body)
        for shape, original in zip(shapes, thing.shapes, strict=True):
            shape.friction = original.friction
            shape.elasticity = original.elasticity
            shape.sensor = original.sensor
        space.add(body, *shapes)
    return space


def phases(count: int) -> list[tuple[float, float]]:
    """The mean seconds of a tick, ours and bare. They take turns, so noise falls on both."""
    match = poured(count)
    means = []
    match.step()
    space = bare_twin(match)
    space.sleep_time_threshold = match.bodies.world.space.sleep_time_threshold = math.inf
    for _ in range(2):
        ours = bare = 0.0
        for _ in range(TICKS):
            start = time.perf_counter()
            match.step()
            middle = time.perf_counter()
            for _ in range(SUBSTEPS):
                space.step(TICK_SECONDS / SUBSTEPS)
            ours = ours + middle - start
            bare = bare + time.perf_counter() - middle
        means.append((ours / TICKS, bare / TICKS))
    assert not match.over
    return means


def main() -> None:
    print(f"{'pieces':>6} {'scene':10}{'ours, ms':>10}{'bare, ms':>10}{'ratio':>7}")
    for count in (50, 200):
        runs = [phases(count) for _ in range(REPEATS)]
        for name, results in zip(("tumbling", "piled"), zip(*runs, strict=True), strict=True):
            ours, bare = (statistics.median(column) * 1000 for column in zip(*results, strict=True))
            print(f"{count:6} {name:10}{ours:10.2f}{bare:10.2f}{ours / bare:7.2f}")


if __name__ == "__main__":
    main()
