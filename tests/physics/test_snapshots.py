"""A real-time match goes on from its snapshot where playing it again is slow or goes otherwise."""

import base64
import json
import random
import zlib

import numpy as np
import pytest

import playset
from playset.documents.problems import ContentError, Report
from playset.engine.real_time import saves as live_saves
from playset.engine.real_time.match import LiveMatch
from playset.engine.saves import read_save, write_save
from playset.language.kernel.primitives import each
from playset.physics.world import PhysicsWorld
from playset.search.live_players import playing


@pytest.fixture
def saved(tmp_path):
    """A small tower, with a piece still moving."""
    game = playset.load("stacktris")
    match = game.start(seed=3)
    for _ in playing(match, "beginner", random.Random(1), 900):
        pass
    (tmp_path / "save.json").write_bytes(write_save(game, match, ["person"]))
    return game, match, tmp_path / "save.json"


@pytest.fixture
def is_long(monkeypatch):
    monkeypatch.setattr(live_saves, "_LONGEST_REPLAYED", 100)


@pytest.fixture
def elsewhere(saved, monkeypatch):
    """A machine on which bodies fall a little differently."""
    step = PhysicsWorld.step
    monkeypatch.setattr(
        PhysicsWorld, "step", lambda world, down, *rest: step(world, down * 1.01, *rest)
    )


def with_snapshot(path, change):
    save = json.loads(path.read_bytes())
    figures = json.loads(zlib.decompress(base64.b64decode(save["snapshot"])))
    change(figures)
    save["snapshot"] = base64.b64encode(zlib.compress(json.dumps(figures).encode())).decode()
    path.write_text(json.dumps(save))


def poses(match):
    return match.bodies.world.poses[sorted(match.bodies.world.things)]


def test_it_opens_without_a_tick_and_the_tower_stands_as_it_would_have(saved, is_long, monkeypatch):
    _, match, path = saved
    with monkeypatch.context() as patched:
        patched.delattr(LiveMatch, "step")
        resumed = read_save(path, Report()).match
    assert len(poses(match)) > 4
    assert resumed.state == match.state
    assert np.array_equal(poses(resumed), poses(match))
    for one in (match, resumed):
        one.run_until(1200)
    assert resumed.score == match.score
    standing = list(each(match.bodies.world.resting))
    assert len(standing) > 3
    moved = (resumed.bodies.world.poses - match.bodies.world.poses)[standing]
    assert abs(moved).max() < 0.01


def test_what_is_played_after_it_can_be_replayed_exactly_without_it(saved, tmp_path):
    game, _, path = saved
    with pytest.MonkeyPatch.context() as patched:
        patched.setattr(live_saves, "_LONGEST_REPLAYED", 100)
        resumed = read_save(path, Report()).match
    for _ in playing(resumed, "beginner", random.Random(2), 1400):
        pass
    (tmp_path / "save.json").write_bytes(write_save(game, resumed, ["person"]))
    replayed = read_save(tmp_path / "save.json", Report()).match
    assert replayed.history == resumed.history
    assert np.array_equal(poses(replayed), poses(resumed))


def test_a_short_match_goes_on_where_physics_differs(saved, elsewhere):
    _, match, path = saved
    resumed = read_save(path, Report()).match
    assert resumed.state == match.state
    assert np.array_equal(poses(resumed), poses(match))


def test_with_no_snapshot_it_is_refused_unless_the_same_bodies_and_counts_come_of_it(saved):
    _, match, path = saved
    save = json.loads(path.read_bytes())
    del save["snapshot"]
    save["position"]["the bodies"] = "elsewhere"
    path.write_text(json.dumps(save))
    assert read_save(path, Report()).match.state == match.state
    save["position"]["dropped"] = "elsewhere"
    path.write_text(json.dumps(save))
    with pytest.raises(ContentError, match="another machine"):
        read_save(path, Report())


def first_body(**keys):
    return lambda figures: figures["bodies"]["world"]["things"][-1].update(keys)


@pytest.mark.parametrize(
    "damage",
    [
        dict.clear,
        lambda figures: figures["state"].pop(),
        lambda figures: figures.update(state=[7] * len(figures["state"])),
        lambda figures: figures["bodies"].update(ticks=5),
        first_body(stuff=[1, 0, -1, False, False]),
        first_body(pose=[float("nan"), 0, 0]),
        first_body(site=5000),
        first_body(kind="x"),
    ],
)
def test_a_damaged_one_is_passed_over(saved, is_long, damage):
    _, match, path = saved
    with_snapshot(path, damage)
    assert read_save(path, Report()).match.history == match.history
