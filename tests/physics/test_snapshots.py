"""A long real-time match goes on from a snapshot, and its save still plays from the start."""

import random

import numpy as np
import pytest

import playset
from playset.app.profile import Profile
from playset.app.progress import Progress
from playset.documents.problems import Report
from playset.engine import snapshots
from playset.engine.live import LiveMatch
from playset.engine.saves import read_save, write_save
from playset.hosts.desktop.storage import FolderStorage
from playset.language.kernel.primitives import each
from playset.search.live_players import playing
from playset.stage.session import Session


@pytest.fixture
def saved(home, monkeypatch):
    """A small tower, with a piece still moving."""
    monkeypatch.setattr(snapshots, "_FEWEST_TICKS", 100)
    game = playset.load("stacktris")
    session = Session(game, game.load_level(None, Report()), 3)
    for _ in playing(session.match, "beginner", random.Random(1), 900):
        pass
    progress = Progress(Profile(FolderStorage(home)))
    progress.note(game, None, session)
    progress.flush()
    return game, session.match, progress


def poses(match):
    return match.bodies.world.poses[sorted(match.bodies.world.things)]


def test_it_opens_without_a_tick_and_the_tower_stands_as_it_would_have(saved, monkeypatch):
    game, match, progress = saved
    with monkeypatch.context() as patched:
        patched.delattr(LiveMatch, "step")
        resumed = progress.load(game, None).match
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
    game, _, progress = saved
    resumed = progress.load(game, None).match
    for _ in playing(resumed, "beginner", random.Random(2), 1400):
        pass
    (tmp_path / "save.json").write_bytes(write_save(game, resumed, ["person"]))
    replayed = read_save(tmp_path / "save.json", Report()).match
    assert replayed.history == resumed.history
    assert np.array_equal(poses(replayed), poses(resumed))


@pytest.mark.parametrize("damage", [lambda kept: b"", lambda kept: kept.replace(b"1", b"2", 90)])
def test_a_damaged_one_is_passed_over(saved, home, damage):
    game, match, progress = saved
    (file,) = home.glob("cache/snapshots/*")
    file.write_bytes(damage(file.read_bytes()))
    assert progress.load(game, None).match.history == match.history
