import codecs
import json

import pytest

import playset
from playset.documents.reading import resolve
from support import level_file, problems_in, texts, write

CLEAN = "format: 1\ngame: chessformer\nname: Café\npar: 2\nmap: |\n  R...\n  ##.k\n"
AS_JSON = {"format": 1, "game": "chessformer", "name": "Café", "par": 2, "map": ["R...", "##.k"]}

SAVED_AS = {
    "utf-8 with a mark": codecs.BOM_UTF8 + CLEAN.encode(),
    "utf-16": CLEAN.encode("utf-16"),
    "utf-16 with no mark": CLEAN.encode("utf-16-be"),
    "windows-1252": CLEAN.encode("cp1252"),
    "crlf": CLEAN.replace("\n", "\r\n").encode(),
    "cr": CLEAN.replace("\n", "\r").encode(),
    "document markers": f"---\n{CLEAN}---\n".encode(),
    "no last line end": CLEAN.rstrip().encode(),
    "trailing spaces": CLEAN.replace("\n", "  \n").encode(),
    "blank lines round the map": CLEAN.replace("|\n", "|+\n\n").encode() + b"\n\n",
    "quoted numbers": CLEAN.replace("2", '"2"').replace("1", "'1'").encode(),
    "spaces for open cells": CLEAN.replace("##.k", "## k").encode(),
    "a short row": CLEAN.replace("R...", "R").encode(),
    "capitals in the id": CLEAN.replace("chessformer", "ChessFormer").encode(),
    "an empty section": CLEAN.replace("map:", "params:\nmap:").encode(),
    "json": json.dumps(AS_JSON, indent="\t").encode(),
}


@pytest.mark.parametrize("form", SAVED_AS)
def test_a_level_reads_the_same_however_it_was_saved(tmp_path, form):
    path = tmp_path / "niveau é.yml"
    path.write_bytes(SAVED_AS[form])
    match = playset.load(path).start()
    assert match.level.name == "Café"
    assert match.level.par == 2
    assert texts(match.moves) == ["a2-b2", "a2-c2", "a2-d2"]


@pytest.mark.parametrize(
    ("text", "value"),
    [("no", "no"), ("on", "on"), ("010", 10), ("1:30", "1:30"), ("1e3", 1000), ("True", True)],
)
def test_scalars_follow_yaml_1_2(text, value):
    assert resolve(text) == value


def test_a_number_is_text_where_text_is_wanted(tmp_path):
    assert playset.load(level_file(tmp_path, "R.k", "name: 007")).start().level.name == "007"


HEAD = "format: 1\ngame: chessformer\n"
MAP = "map: |\n  R.k\n"


@pytest.mark.parametrize(
    ("text", "line", "column", "cause"),
    [
        ("", 1, 1, "empty"),
        (HEAD + "map: |\n\tR.k\n", 4, 1, "tab"),
        (HEAD + "map: |\n  R\t.k\n", 4, 4, "tab"),
        (HEAD + "name: A\nname: B\n" + MAP, 4, 1, "given twice"),
        (HEAD + "map: >\n  R..\n  #.k\n", 3, 6, "joins the map's rows"),
        (HEAD + "map:\n  R..\n  ..k\n", 3, 1, "run together"),
        (HEAD + "map:\n  ###\n", 4, 3, "starts a comment"),
        (HEAD + "map: |\n   Rk\n  ###\n", 5, 3, "read as a comment"),
        (HEAD + MAP + "###\n", 5, 1, "read as a comment"),
        (HEAD + "map: |\n   Rk\n  .##\n", 5, 3, "left of the first row"),
        (HEAD + "map: |\n  R..\n  .xk\n", 5, 4, "'x' is not in the game's legend"),
        (HEAD + "map: |\n  R..\n", 3, 1, "no enemy king"),
        (HEAD + "map: |\n  ..k\n", 3, 1, "no piece"),
        (HEAD + "nmae: A\n" + MAP, 3, 1, "unknown key 'nmae'"),
        (HEAD + "par: many\n" + MAP, 3, 6, "whole number"),
        (HEAD + "par: 0\n" + MAP, 3, 6, "at least 1"),
        (HEAD + "name: 'open\n" + MAP, 3, 7, "never closed"),
        (HEAD + "name: A: B\n" + MAP, 3, 8, "key cannot start"),
        (HEAD + "name: !!python/object/apply:os.getcwd []\n", 3, 7, "tags"),
        (HEAD + "name: *lost\n", 3, 7, "anchor"),
        (HEAD + "name:\u00a0A\n" + MAP, 3, 6, "looks like a space"),
        (HEAD + "name: A\x00\n", 3, 8, "control character"),
        (HEAD + "params: {pawn_forward: down}\n" + MAP, 3, 24, "cannot be 'down'"),
        (HEAD + "params: {pawn_forwards: up}\n" + MAP, 3, 10, "unknown parameter"),
        (HEAD + "params: {capture_by_falling: yes}\n" + MAP, 3, 30, "is a flag"),
        (HEAD + "setup: {z9: {piece: rook}}\n" + MAP, 3, 9, "no site 'z9'"),
        (HEAD + "board: {square: [4, 4]}\n" + MAP, 3, 1, "the map is 3 x 1"),
        (HEAD + "board: ../secret.yaml\n", 3, 8, "outside this project"),
        (HEAD + "board: boards/lost.yaml\n", 3, 8, "no file"),
        (HEAD + MAP + "---\n" + HEAD, 6, 1, "more than one document"),
        (HEAD, 1, 1, "no board"),
        ("format: 1\ngame: chesformer\n" + MAP, 2, 7, "unknown game"),
        ("format: 2\ngame: chessformer\nwarp: 9\n", 1, 9, "format 2"),
        ("game: chessformer\n" + MAP, 1, 1, "needs 'format'"),
        ("```yaml\n" + HEAD, 1, 1, "Markdown fence"),
        ("- a\n- b\n", 1, 1, "not a list"),
    ],
)
def test_a_mistake_gives_one_message_at_its_place(tmp_path, text, line, column, cause):
    (problem,) = [p for p in problems_in(write(tmp_path / "a.yaml", text)) if p.severity == "error"]
    assert problem.line == line
    assert problem.column == column
    assert cause in problem.message
    assert problem.suggestion


def test_a_short_row_and_a_code_page_are_warned_of(tmp_path):
    path = tmp_path / "a.yaml"
    path.write_bytes(CLEAN.replace("R...", "R").encode("cp1252"))
    assert [(p.severity, p.line) for p in problems_in(path)] == [("warning", 3), ("warning", 6)]


def test_a_name_cut_short_by_a_number_sign_is_warned_of(tmp_path):
    (problem,) = problems_in(level_file(tmp_path, "R.k", "name: Level #1\nhint: Go # a comment"))
    assert problem.severity == "warning"
    assert problem.line == 3
    assert problem.column == 13


ALIAS_BOMB = "a0: &a0 [x]\n" + "".join(
    f"a{n}: &a{n} [{', '.join([f'*a{n - 1}'] * 9)}]\n" for n in range(1, 12)
)


@pytest.mark.parametrize(
    ("text", "limit"),
    [
        pytest.param("#" * (4 * 2**20 + 1), "4 MiB", id="size"),
        pytest.param("a: " + "[" * 100_000, "64 levels", id="nesting"),
        pytest.param("a: [" + "1," * 1_100_000 + "]", "1,000,000", id="values"),
        pytest.param(ALIAS_BOMB, "1,000,000", id="aliases"),
        pytest.param(HEAD + "map: |\n  Rk" + "." * 255, "256 x 256", id="map"),
        pytest.param(HEAD + "board: {square: [3, 257]}", "256", id="board"),
    ],
)
def test_input_past_a_limit_is_refused_by_name(tmp_path, text, limit):
    (problem,) = problems_in(write(tmp_path / "a.yaml", text))
    assert limit in problem.message


def test_a_message_cannot_steer_the_terminal(tmp_path):
    (problem,) = problems_in(level_file(tmp_path, "R.k", '"\\e[2Jx": 1'))
    assert "\x1b" in problem.message
    assert "\x1b" not in str(problem)
