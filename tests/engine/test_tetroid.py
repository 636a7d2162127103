"""The rule sheet, against a plain second implementation."""

import random
from collections import Counter

import pytest

import playset
from playset.language.kernel.layout import OCCUPIED
from playset.language.kernel.primitives import each, load
from playset.search.opponents import choosing
from playset.search.thinking import finish
from support import blocks, replace_in, values_of

GRID = {(x, y) for x in range(10) for y in range(10)}
LINES = [{cell for cell in GRID if cell[axis] == n} for axis in (0, 1) for n in range(10)]


def filled(match):
    return {match.level.board.cell(site) for site in each(load(match.state, OCCUPIED))}


def dock(match):
    return [match.rules.names.shapes[n].cells if n >= 0 else () for n in values_of(match, "dock")]


def laid(cells, corner):
    return {(x + corner[0], y + corner[1]) for x, y in cells}


def test_the_shapes_are_those_listed_each_in_every_distinct_turn():
    shapes = playset.load("tetroid").rules.names.shapes
    assert len({shape.cells for shape in shapes}) == len(shapes)
    # Of four cells, all 19 fixed tetrominoes; of five, two bars and four corners.
    assert Counter(len(shape.cells) for shape in shapes) == {1: 1, 2: 2, 3: 6, 4: 19, 5: 6, 9: 1}


@pytest.mark.parametrize("seed", range(3))
def test_a_whole_game_follows_the_rule_sheet(seed):
    match = playset.load("tetroid").start(seed=seed)
    luck = random.Random(seed)
    grid = set()
    score = 0
    streak = 0
    clears = 0
    while True:
        offered = dock(match)
        legal = {
            (slot, corner)
            for slot, cells in enumerate(offered)
            for corner in GRID
            if cells and laid(cells, corner) <= GRID - grid
        }
        spelt = {
            move: (move.code[1] - 1, match.level.board.cell(move.code[2])) for move in match.moves
        }
        assert set(spelt.values()) == legal
        assert match.over == (not legal)
        if match.over:
            break
        move = finish(choosing(match, "normal" if len(match.history) < 45 else "random", luck))
        slot, corner = spelt[move]
        grid |= laid(offered[slot], corner)
        full = [line for line in LINES if line <= grid]
        streak = streak + 1 if full else 0
        clears = clears + len(full)
        score += len(offered[slot]) + (5 * len(full) * (len(full) + 1) + 10 * (streak - 1)) * bool(
            full
        )
        grid = grid.difference(*full)
        match.play(move)
        offered[slot] = ()
        assert filled(match) == grid
        assert match.score == score
        assert dock(match) == offered if any(offered) else all(dock(match))
    assert clears > 5
    assert match.result == "loss"


def test_crossing_lines_clear_together_and_a_streak_adds_to_the_next(tmp_path):
    match = playset.load(blocks(tmp_path, "#.../#.../.###/##.#", "single bar2 single")).start()
    match.play("1-a2")
    assert match.score == 1 + 30
    assert filled(match) == {(1, 0), (3, 0)}
    match = playset.load(blocks(tmp_path, "##./##./...", "single single single")).start()
    match.play("1-c3")
    match.play("2-c2")
    assert match.score == 11 + 21


def test_undo_goes_back_one_placement_and_deals_the_same_again():
    match = playset.load("tetroid").start(seed=4)
    for _ in range(2):
        match.play(match.moves[0])
    before = match.state[:]
    other = match.moves[-1]
    match.play(match.moves[0])
    dealt = dock(match)
    match.undo()
    assert match.state == before
    assert match.can_undo is False
    match.play(other)
    assert dock(match) == dealt


def test_stones_fill_their_lines_and_never_clear(tmp_path):
    rules = blocks(tmp_path, "XXX/.../X.#", "single single single")
    match = playset.load(replace_in(rules, '{"#": bar}', '{"#": bar, X: stone}')).start()
    match.play("1-b1")
    assert filled(match) == {(0, 0), (0, 2), (1, 2), (2, 2)}
    assert match.score == 11
