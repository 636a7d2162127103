import shutil

import pytest

import playset
from plain_search import survey
from playset.boards.regions import islands
from support import ROOT, level_file, problems_in, replace_in, territories, write


def rows_of(path):
    return [row[2:] for row in path.read_text().partition("map: |\n")[2].splitlines()]


def test_a_puzzle_has_the_size_the_pieces_and_the_length_that_were_ordered(run, tmp_path):
    path = tmp_path / "two-of-us.yaml"
    order = ("--size", "7x5", "--pieces", "RN", "--length", 7)
    status, said = run("generate", "chessformer", *order, "-o", path)
    assert status == 0
    assert said == f"Made {path}: 7 moves.\n"
    rows = rows_of(path)
    match = playset.load(path).start()
    assert list(map(len, rows)) == [7] * 5
    assert sorted("".join(rows).replace(".", "").replace("#", "")) == ["N", "R", "k"]
    assert match.level.name == "Two Of Us"
    assert match.level.par == 7
    assert survey(match)[0] == 7
    assert match.opening_events == []
    for piece in "RN":
        fewer = level_file(tmp_path, "/".join(rows).replace(piece, "."))
        assert survey(playset.load(fewer).start())[0] is None


@pytest.mark.sampled
@pytest.mark.parametrize(("game", "things"), [("sokoban", "$$..@"), ("slider", "*PP")])
@pytest.mark.thorough
def test_any_puzzle_with_a_legend_can_be_generated(run, tmp_path, game, things):
    if game == "slider":
        run("new", game := tmp_path / "slider")
    assert (
        run("generate", game, "--size", "6x6", "--length", "5-12", "-o", tmp_path / "one.yaml")[0]
        == 0
    )
    drawn = "".join(rows_of(tmp_path / "one.yaml"))
    assert "".join(sorted(one for one in drawn if one in things)) == things
    assert run("check", "--solve", tmp_path / "one.yaml") == (
        0,
        "Checked 1 file, 0 errors, 0 warnings.\n",
    )


def test_a_level_lends_its_walls_and_its_parameters(run, tmp_path):
    source = level_file(tmp_path, "......./....##./..#..../P..#..k", "params: {pawn_forward: up}")
    run("generate", source, "--keep", "--pieces", "B", "--length", 3, "-o", tmp_path / "new.yaml")
    walls = [
        [one == "#" for one in "".join(rows_of(path))] for path in (source, tmp_path / "new.yaml")
    ]
    assert walls[0] == walls[1]
    assert "params: {pawn_forward: up}\n" in (tmp_path / "new.yaml").read_text()


@pytest.mark.thorough
def test_the_seed_decides_and_not_how_the_work_is_split(run, cluster):
    def made(*more):
        order = ("--size", "5x4", "--pieces", 1, "--length", 4, "--count", 3, "--json")
        return [one["text"] for one in run("generate", "chessformer", *order, *more)[1]["levels"]]

    alone = made()
    assert len({text.partition("map")[2] for text in alone}) == 3
    assert made("--jobs", 2) == made("--cluster", cluster) == alone != made("--seed", 1)


def test_levels_join_a_game_after_its_own_and_replace_nothing(run, tmp_path):
    run("new", tmp_path / "mine")
    order = ("generate", tmp_path / "mine", "--size", "4x4", "--pieces", 1, "--length", 3, "-o")
    for _ in range(2):
        run(*order, tmp_path / "mine")
    assert playset.load(tmp_path / "mine").levels == ["first", "seed-0", "seed-0-2"]
    kept = write(tmp_path / "kept.yaml", "precious")
    assert run(*order, kept) == (1, f"playset: {kept} is there already\n")
    assert kept.read_text() == "precious"


@pytest.mark.thorough
def test_a_map_is_fair_in_games_of_its_own(run, tmp_path):
    order = ("--players", 3, "--size", "22x20", "--territories", 12, "--layout", "islands")
    assert run("generate", "dice-wars", *order, "-o", tmp_path / "isles.yaml")[0] == 0
    assert problems_in(tmp_path) == []
    game = playset.load(tmp_path / "isles.yaml")
    board = game.start().level.board
    assert board.size == 12
    assert len(islands(board.links)) == 1
    assert bool(board.bridges) is True
    wins = playset.simulate(game, 2000, agents="normal", seed=99).wins
    assert [500 <= count <= 833 for count in wins] == [True] * 3


@pytest.mark.thorough
def test_a_map_that_is_kept_gets_a_fair_setup(run, tmp_path):
    unfair = territories(tmp_path, "Purple 6, Purple 6, Purple 6, Green 2, Green 2, Green 2")
    run("generate", unfair, "--keep", "-o", tmp_path / "fair.yaml")
    game = playset.load(tmp_path / "fair.yaml")
    assert game.start().level.board == playset.load(unfair).start().level.board
    assert 750 <= playset.simulate(game, 2000, agents="normal", seed=5).wins[0] <= 1250


def test_an_order_that_cannot_be_met_says_how_near_it_came(run, tmp_path):
    order = ("--size", "3x1", "--pieces", "R", "--length", 9, "--attempts", 2)
    status, said = run("generate", "chessformer", *order, "-o", tmp_path / "no.yaml")
    assert status == 1
    assert list(tmp_path.iterdir()) == []
    assert said.startswith(
        "playset: The order was not met in 2 attempts. The nearest miss: 1 move."
    )


@pytest.mark.parametrize(
    ("order", "cause"),
    [
        ("chessformer --pieces Rz", "'z' is no piece of its legend"),
        ("chessformer --size 2x2 --pieces 9", "do not fit on 4 squares"),
        ("chessformer --size 2x1 --pieces R", "no room to move"),
        ("chessformer --size 40x40", "at most 1,024 squares"),
        ("chessformer --length 9-3", "such as 8-12"),
        ("chessformer --players 3", "--players is for maps"),
        ("chessformer --count 2", "need a folder"),
        ("sokoban --pieces @@", "more than one keeper"),
        ("dice-wars --length 4", "--length is for puzzles"),
        ("dice-wars --players 9", "for 2 to 8 players"),
        ("dice-wars --size 5x5 --territories 9", "room for 5 territories"),
        ("dice-wars --players 8 --territories 4", "fewer territories than players"),
        ("dice-wars --keep", "differs in every game"),
        ("dice-wars --agent clasic", "did you mean 'classic'"),
        ("tetroid", "neither a puzzle nor"),
    ],
)
def test_an_order_that_makes_no_sense_is_refused(run, order, cause):
    status, said = run("generate", *order.split())
    assert (status, cause in said) == (2, True), said


def test_a_puzzle_with_no_legend_is_refused(run, tmp_path):
    run("new", tmp_path / "mine")
    legend = 'legend:\n  "#": wall\n  P: Blue puck\n  "*": gem\n'
    replace_in(tmp_path / "mine" / "ruleset.yaml", legend, "")
    setup = "setup: {a1: {piece: puck}, b1: {piece: gem}}"
    text = f"format: 1\ngame: mine\nboard: {{square: [2, 1]}}\n{setup}"
    write(tmp_path / "mine" / "levels" / "01-first.yaml", text)
    assert "no legend" in run("generate", tmp_path / "mine")[1]


@pytest.mark.parametrize("pieces", [1, 2])
def test_the_tutorials_game_is_given_so_many_pieces(run, tmp_path, pieces):
    pond = ROOT / "tests/promises/0eab71b/project/pond"
    path = tmp_path / "pond" / "levels" / "made.yaml"
    shutil.copytree(pond, tmp_path / "pond")
    options = ["--pieces", pieces, "--size", "5x5", "--length", "3-6", "-o", path]
    assert run("generate", tmp_path / "pond", *options)[0] == 0
    assert 3 <= playset.solve(playset.load(path).start()).length <= 6
