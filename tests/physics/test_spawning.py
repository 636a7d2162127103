"""The piece that waits in Stacktris overlaps nothing, by pymunk's own test of the shapes."""

import pytest

import playset
from playset.language.kernel.primitives import each
from support import write

# Every block of a tall tower is kept from resting, as in one that rocks.
ROCKING = """
    format: 1
    extend: stacktris
    setup:
      - for: n in 1..3
        do: coming[n] = I
      - for: n in 0..{top}
        do: spawn(O, 0, 1 + 2 * n)
      - serve()
      - for: b in O
        do: vy[b] = {speed}
"""


def overlaps(match):
    world = match.bodies.world
    for site in each(world.held):
        for shape in world.things[site].shapes:
            shape.cache_bb()
            yield from world.space.shape_query(shape)


@pytest.mark.parametrize(("top", "speed"), [(4, 0), (1, 22)])
def test_a_piece_stays_clear_of_a_tower_that_is_not_at_rest(tmp_path, top, speed):
    ruleset = write(tmp_path / "ruleset.yaml", ROCKING.format(top=top, speed=speed))
    match = playset.load(ruleset).start()
    for _ in range(90):
        assert match.bodies.world.held
        assert list(overlaps(match)) == []
        match.step()
