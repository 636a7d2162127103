"""A theme's `layout` says where things lie, upright and sideways."""

import pytest

from support import problems_in, stage_for, write

RULES = """
format: 1
name: Laid Out
players: [Ann, Bob]
board: {square: [3, 3]}
cards: {rank: [7, 8, 9], copies: 3}
piles: {deck: , hand: {per: player}}
setup: deal(deck, hand, 2)
actions:
  rest: {do: shuffle(deck)}
  call: {choose: {number: 1..3}, do: shuffle(deck)}
end: [{when: not deck, draw: true}]
"""
THEME = """
format: 1
hud:
  items:
    - {button: rest, area: tools}
piles:
  deck: {area: stock}
  hand: {area: own}
layout:
  upright: |
    stock tools
    board board
    choices choices
    own own
  sideways: |
    own board choices
    tools board stock
"""


def game(tmp_path, theme=THEME):
    write(tmp_path / "theme.yaml", theme)
    return write(tmp_path / "ruleset.yaml", RULES)


@pytest.mark.parametrize(
    ("size", "across", "down"),
    [
        ((390, 844), "stock board tools", "stock board choices own"),
        ((844, 390), "tools board stock", "choices board stock"),
    ],
)
def test_each_thing_lies_in_its_area(tmp_path, size, across, down):
    stage = stage_for(game(tmp_path), size)
    buttons = {one.name: one.rect for one in stage.buttons()}
    places = stage.viewport.cards().places
    found = {"tools": buttons["rest"], "choices": buttons["pick 2"]}
    found |= {"stock": places[0].first, "own": places[1].first}
    for name, rect in found.items():
        area = stage.hud.tiles.areas[name]
        assert area.inset(-1, -1).contains(rect.x, rect.y)
        assert area.inset(-1, -1).contains(rect.right, rect.bottom)
        assert not rect.overlaps(stage.board_area)
    found["board"] = stage.board_area
    for axis, order in enumerate((across.split(), down.split())):
        assert sorted(order, key=lambda name: found[name].centre[axis]) == order


@pytest.mark.parametrize(
    ("old", "new", "words"),
    [
        ("area: tools", "area: tool", "unknown area 'tool'"),
        ("upright: |", "upright:", "joins these rows"),
        ("own own", "own", "row 4 of this layout has 1 words"),
        ("own own", "own stock", "'stock' is not a rectangle"),
        ("board board", ". .", "has no 'board'"),
    ],
)
def test_a_mistake_in_it_is_named(tmp_path, old, new, words):
    problems = problems_in(game(tmp_path, THEME.replace(old, new)).parent)
    assert [words in one.message for one in problems if one.severity == "error"] == [True]
