"""The built-in levels and maps keep what the playtest promises."""

import itertools
from datetime import date

import pytest

import playset
from playset.documents.loading import load_document
from playset.documents.problems import Report
from playset.engine.level import on_day
from playset.engine.match import Match
from playset.playtest.duplicates import DuplicateFinder, drawing_of
from playset.playtest.verdicts import Verdict
from playset.search.thinking import finish
from playset.theme.reading import load_theme
from support import CONTENT

MAPS = [
    path
    for path in sorted(CONTENT.glob("dice-wars/levels/*"))
    if b"regions: |" in path.read_bytes()
]


def levels_of(name):
    game = playset.load(name)
    return [game.load_level(level, Report()) for level in game.levels]


@pytest.mark.thorough
def test_each_chessformer_level_is_won_at_par_and_needs_all_its_pieces():
    game = playset.load("chessformer")
    for level in levels_of("chessformer"):
        verdict = finish(Verdict(game.start(level.id)).search())
        assert (verdict.solution.length, verdict.spare) == (level.par, {}), level.name
        assert level.hint
        assert verdict.match.opening_events == []


@pytest.mark.thorough
def test_each_sokoban_level_is_won_at_par():
    game = playset.load("sokoban")
    lengths = [playset.solve(game.start(level)).length for level in game.levels]
    assert lengths == [level.par for level in levels_of("sokoban")]


def test_ten_worlds_have_their_own_looks_and_grow_harder_after_their_first_level():
    game = playset.load("chessformer")
    levels = levels_of("chessformer")
    worlds = [
        list(some) for _, some in itertools.groupby(levels, lambda one: one.document.get("world"))
    ]
    assert [len(world) for world in worlds] == [10] * 10
    assert {"".join(filter(str.isupper, one.map.text)) for one in worlds[0]} == {*"BKNPQR"}
    for world in worlds:
        searched = [playset.solve(game.start(one.id)).states for one in world[1:]]
        assert searched == sorted(searched)
    assert min(one.par for one in worlds[-1]) >= 12
    assert len({one.name for one in levels}) == len(levels)
    theme = load_theme(game, Report())
    assert len({theme.for_level(world[0]).palette for world in worlds}) == 10


@pytest.mark.thorough
def test_a_year_of_daily_puzzles_is_won_at_par_and_none_is_another_level_again():
    game = playset.load("chessformer")
    document = load_document(game.daily_file, "level", Report())
    first = date(2027, 1, 1).toordinal()
    days = [game.read_level(on_day(document, first + day), Report()) for day in range(366)]
    for level in days:
        verdict = finish(Verdict(Match(game.rules, level)).search())
        assert (verdict.solution.length, verdict.spare) == (level.par, {}), level.map.text
    seen = DuplicateFinder()
    for level in levels_of("chessformer") + days:
        assert seen.add(level, drawing_of(level, game.rules.legend), ()) is None, level.map.text


def test_the_campaigns_opponents_never_grow_weaker_on_the_whole():
    ladder = ["easy", "classic", "normal", "hard"]
    named = [playset.load(path).start().level.document.get("opponents") for path in MAPS]
    ranks = [[ladder.index(name) for name in names] for names in named]
    for measure in (min, max):
        assert list(map(measure, ranks)) == sorted(map(measure, ranks))
    assert (max(ranks[0]), min(ranks[-1])) == (0, 3)


def test_there_is_a_drawn_map_for_every_number_of_players():
    seats = [len(playset.load(path).start().players) for path in MAPS]
    assert len(seats) >= 24
    assert set(seats) == set(range(2, 9))


@pytest.mark.sampled
@pytest.mark.parametrize("path", MAPS, ids=lambda path: path.stem)
def test_each_seat_of_a_drawn_map_is_within_a_quarter_of_an_even_share(path):
    for agent in ("classic", "normal"):
        wins = playset.simulate(playset.load(path), 2000, agents=agent).wins
        assert max(abs(count * len(wins) / 2000 - 1) for count in wins) <= 0.25, agent
