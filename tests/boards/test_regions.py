import hashlib
import math
from itertools import combinations

import pytest

import playset
from playset.boards.generating import BoardPlan, generate
from support import problems_in, regions_file, write

TWO = "params: {players: 2}"
STRAIT = """
    format: 1
    game: dice-wars
    name: Strait
    params: {players: 2}
    board:
      regions: |
        A A B B . D
         A C C . D D
      bridges: [[B, D]]
    setup:
      A: {owner: Purple, dice: 3}
      D: {owner: Green, dice: 2}
"""


def borders(path):
    board = playset.load(path).start().level.board
    pairs = ((site, other) for site, near in enumerate(board.links) for other in near)
    return sorted({"".join(sorted(map(board.name, pair))) for pair in pairs})


def touch(one, other):
    """From the picture alone: hexes are 1 wide, and even rows sit half a hex to the right."""
    points = [(column + row % 2 / 2, row * 3**0.5 / 2) for column, row in (one, other)]
    return math.dist(*points) < 1.01


def is_whole(things, joined):
    reached = [things[0]]
    rest = list(things[1:])
    for thing in reached:
        reached += [other for other in rest if joined(thing, other)]
        rest = [other for other in rest if other not in reached]
    return not rest


def test_territories_meet_by_border_and_bridge_and_the_rest_is_dealt(tmp_path):
    path = write(tmp_path / "strait.yaml", STRAIT)
    assert borders(path) == ["AB", "AC", "BC", "BD"]
    assert problems_in(path) == []
    for seed in range(10):
        events = playset.load(path).start(seed=seed).opening_events
        dealt = {event.values[0]: event.values[2] for event in events if event.name == "change"}
        diced = {event.values[1] for event in events if event.name == "set dice"}
        assert sorted(dealt) == ["B", "C"]
        assert sorted(dealt.values()) == ["Green", "Purple"]
        assert diced == {"B", "C"}


@pytest.mark.parametrize("rows", ["A B/C D", "A   B  /     C\tD", "/A B/ C D/", "A B . ./C D"])
def test_even_rows_sit_to_the_right_however_they_are_typed(tmp_path, rows):
    assert borders(regions_file(tmp_path, rows, TWO)) == ["AB", "AC", "BC", "BD", "CD"]


def test_names_may_be_numbers_words_or_accented_either_way(tmp_path):
    extra = TWO + "\nsetup: {01: {dice: 2}, e\u0301: {dice: 2}, no: {dice: 2}}"
    assert borders(regions_file(tmp_path, "01 \xe9 . no", extra, "[[no, 01]]")) == [
        "01no",
        "01\xe9",
    ]


@pytest.mark.parametrize(
    ("rows", "bridges", "extra", "line", "cause"),
    [
        ("A B/B A", "[]", TWO, 7, "'A' is in 2 separate parts"),
        ("A B . C", "[]", TWO, 6, "'C' cannot be reached"),
        ("A B", "[[A, b]]", TWO, 4, "no territory 'b'"),
        ("A B", "[[A, A]]", TWO, 4, "back to itself"),
        ("A B//A B", "[]", TWO, 8, "blank line"),
        ("A B # north", "[]", TWO, 6, "comment"),
        ("AA.B/ACCB", "[]", TWO, 6, "read as one hex"),
        ("AABB/ACCB", "[]", TWO, 6, "each row is read as one hex"),
        (". .", "[]", TWO, 5, "no territory here"),
        ("A B", "[]", "", 3, "fewer territories than players"),
        ("A B", "[]", TWO + "\nsetup: {A: {owner: Red}}", 8, "Red has no seat"),
        ("A B", "[]", TWO + "\nsetup: {a: {dice: 2}}", 8, "no site 'a'"),
        ("A B", "[]", TWO + "\nsetup: {A: {dice: 9}}", 8, "cannot be 9"),
        ("A " * 257, "[]", TWO, 5, "limit of 256"),
        (
            "/".join(" ".join(f"{r}_{c}" for c in range(41)) for r in range(25)),
            "[]",
            "",
            5,
            "1,024",
        ),
    ],
    ids=lambda value: str(value)[:20],
)
def test_a_mistake_in_a_map_is_pointed_at(tmp_path, rows, bridges, extra, line, cause):
    (problem,) = problems_in(regions_file(tmp_path, rows, extra, bridges))
    assert (problem.line, cause in problem.message) == (line, True), problem


@pytest.mark.parametrize(
    ("game", "board", "cause"),
    [
        (
            "dice-wars",
            "{generate: {size: [10, 10], regions: 21}}",
            "need 105, and the board has 100",
        ),
        ("dice-wars", "{generate: {size: [9, 9], regions: 9}}\nsetup: {A: {dice: 1}}", "differs"),
        ("dice-wars", "{square: [3, 3], regions: A}", "exactly one"),
        ("tic-tac-toe", "{regions: A B}", "'line' (line 14), which needs a grid"),
    ],
)
def test_a_board_that_cannot_be_is_refused(tmp_path, game, board, cause):
    (problem,) = problems_in(write(tmp_path / "a.yaml", f"format: 1\ngame: {game}\nboard: {board}"))
    assert cause in problem.message


def test_a_variant_replaces_the_board_and_a_board_file_is_checked(tmp_path):
    write(tmp_path / "boards" / "row.yaml", "format: 1\nregions: A B C D E F G")
    for board in ("{regions: A B C D E F G}", "boards/row.yaml"):
        path = write(tmp_path / "ruleset.yaml", f"format: 1\nextend: dice-wars\nboard: {board}")
        assert borders(path) == ["AB", "BC", "CD", "DE", "EF", "FG"]
    assert len(problems_in(write(tmp_path / "boards" / "x.yaml", "format: 1\nregions: A . B"))) == 1


@pytest.mark.parametrize(
    "plan",
    [
        BoardPlan((28, 32), 30),
        BoardPlan((24, 24), 16, layout="ring"),
        BoardPlan((26, 28), 16, layout="islands"),
        BoardPlan((10, 10), 20),
        BoardPlan((9, 7), 9, 6, "islands"),
        BoardPlan((1, 9), 3, 1, "ring"),
        BoardPlan((5, 5), 1),
        BoardPlan((1, 1), 1, 1),
    ],
    ids=str,
)
def test_every_plan_with_room_gives_whole_territories_on_a_whole_map(plan):
    for seed in range(12):
        board = generate(plan, seed)
        cells = [cell for region in board.hexes for cell in region]
        assert board.size == plan.regions
        assert len(cells) == len(set(cells))
        assert all(0 <= x < plan.size[0] and 0 <= y < plan.size[1] for x, y in cells)
        assert all(len(one) >= plan.smallest and is_whole(one, touch) for one in board.hexes)
        assert is_whole(range(board.size), lambda one, other, b=board: other in b.links[one])
    for one, other in combinations(range(board.size), 2):
        meet = any(touch(a, b) for a in board.hexes[one] for b in board.hexes[other])
        assert (other in board.links[one]) == (meet or {one, other} in map(set, board.bridges))


def test_a_seed_gives_the_board_that_saves_expect():
    boards = [
        generate(BoardPlan((28, 32), 30, 5, layout), 7)
        for layout in ("continent", "ring", "islands")
    ]
    text = repr([(board.hexes, board.bridges) for board in boards])
    assert hashlib.sha256(text.encode()).hexdigest()[:12] == "54b97e566e38"
