"""The built-in levels and maps keep what the playtest promises."""

import itertools

import pytest

import playset
from playset.documents.problems import Report
from playset.playtest.verdicts import Verdict
from playset.search.thinking import finish
from support import CONTENT

MAPS = [
    path
    for path in sorted(CONTENT.glob("dice-wars/levels/*"))
    if b"regions: |" in path.read_bytes()
]


def levels_of(name):
    game = playset.load(name)
    return [game.load_level(level, Report()) for level in game.levels]


def test_each_chessformer_level_is_won_at_par_and_needs_all_its_pieces():
    game = playset.load("chessformer")
    for level in levels_of("chessformer"):
        verdict = finish(Verdict(game.start(level.id)).search())
        assert (verdict.solution.length, verdict.spare) == (level.par, {}), level.name
        assert level.hint
        assert verdict.match.opening_events == []


def test_each_sokoban_level_is_won_at_par():
    game = playset.load("sokoban")
    lengths = [playset.solve(game.start(level)).length for level in game.levels]
    assert lengths == [level.par for level in levels_of("sokoban")]


def test_the_worlds_teach_the_pieces_and_then_grow_longer():
    levels = levels_of("chessformer")
    worlds = [
        list(some) for _, some in itertools.groupby(levels, lambda one: one.document.get("world"))
    ]
    assert [len(world) for world in worlds] == [6, 8, 6, 6, 6, 8]
    assert sorted("".join(filter(str.isupper, one.map.text)) for one in worlds[0]) == [*"BKNPQR"]
    for world in worlds:
        assert [one.par for one in world] == sorted(one.par for one in world)
    assert worlds[-1][0].par >= 12
    assert len({one.name for one in levels}) == len(levels)


def test_there_is_a_drawn_map_for_every_number_of_players():
    seats = [len(playset.load(path).start().players) for path in MAPS]
    assert len(seats) >= 12
    assert set(seats) == set(range(2, 9))


@pytest.mark.parametrize("path", MAPS, ids=lambda path: path.stem)
def test_each_seat_of_a_drawn_map_is_within_a_quarter_of_an_even_share(path):
    for agent in ("classic", "normal"):
        wins = playset.simulate(playset.load(path), 2000, agents=agent).wins
        assert max(abs(count * len(wins) / 2000 - 1) for count in wins) <= 0.25, agent
