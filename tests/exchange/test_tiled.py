"""Maps are written here as the format's manual has them, and some go through Tiled itself."""

import base64
import gzip
import json
import os
import shutil
import struct
import subprocess
import zlib

import pytest
import zstandard
from PIL import Image

import playset
from artist import squares
from playset.render.offscreen import photograph
from support import CONTENT, ROOT, level_file, pixel, regions_file, stage_for, write

TILES = '<tile id="0" type="block"/><tile id="1" class="Blue rook"/><tile id="2" type="k"/>'
TILESET = f'<tileset firstgid="1" name="set"><image source="set.png"/>{TILES}</tileset>'
FLIPPED = 0xE0000000
NUMBERS = [2 | FLIPPED, 0, 3, 1, 1 | FLIPPED, 0]
PACKED = struct.pack("<6I", *NUMBERS)
COMPRESSED = {
    "": PACKED,
    "zlib": zlib.compress(PACKED),
    "gzip": gzip.compress(PACKED),
    "zstd": zstandard.compress(PACKED),
}

needs_tiled = pytest.mark.skipif(not shutil.which("tiled"), reason="Tiled is not installed")


def layer(numbers, size=(3, 2), more=""):
    data = f'<data encoding="csv">{",".join(map(str, numbers))}</data>'
    return f'<layer name="L" width="{size[0]}" height="{size[1]}" {more}>{data}</layer>'


def tmx(folder, body, size=(3, 2), shape='orientation="orthogonal"', tileset=TILESET):
    top = f'<map {shape} width="{size[0]}" height="{size[1]}" tilewidth="16" tileheight="16">'
    return write(folder / "map.tmx", f'<?xml version="1.0"?>\n{top}\n{tileset}\n{body}\n</map>')


def converted(path, name):
    """By Tiled's own reader and writer."""
    quiet = os.environ | {
        "QT_QPA_PLATFORM": "offscreen",
        "HOME": str(path.parent),
        "XDG_RUNTIME_DIR": str(path.parent),
    }
    kind = "json" if name.endswith("tmj") else "tmx"
    subprocess.run(
        ["tiled", "--export-map", kind, path, path.with_name(name)],
        check=True,
        env=quiet,
        capture_output=True,
    )
    return path.with_name(name)


@pytest.fixture
def bring(run, tmp_path):
    """Gives the level's rows, or else the status, and the problems' codes."""

    def bring(path, *more, game="chessformer"):
        status, answer = run("import", path, "--game", game, "-o", tmp_path / "in", "--json", *more)
        bring.problems = answer.get("problems")
        bring.files = answer.get("files")
        codes = sorted(one["code"] for one in bring.problems or ())
        if status:
            return status, codes
        picture = (
            (tmp_path / bring.files[0]).read_text("utf-8").partition(": |")[2].splitlines()[1:]
        )
        return "/".join(
            row.replace(" ", "") if game == "dice-wars" else row[2:] for row in picture
        ), codes

    return bring


@pytest.mark.parametrize("coding", ["xml", "csv", *COMPRESSED])
def test_every_encoding_of_a_layer_gives_one_level(bring, tmp_path, coding):
    own = {"data": NUMBERS}
    data = "<data>" + "".join(f'<tile gid="{n}"/>' if n else "<tile/>" for n in NUMBERS) + "</data>"
    if coding in COMPRESSED:
        own = {
            "encoding": "base64",
            "compression": coding,
            "data": base64.b64encode(COMPRESSED[coding]).decode(),
        }
        data = f'<data encoding="base64" compression="{coding}">\n {own["data"]}\n</data>'
    body = (
        layer(NUMBERS)
        if coding == "csv"
        else f'<layer name="L" width="3" height="2">{data}</layer>'
    )
    assert bring(tmx(tmp_path, body)) == ("R.k/##.", [])
    tiles = [{"id": n, "type": kind} for n, kind in enumerate(("BLOCK", "rook", "enemy-king"))]
    top = {"orientation": "orthogonal", "width": 3, "height": 2, "tilewidth": 8, "tileheight": 8}
    top["tilesets"] = [{"firstgid": 1, "name": "set", "tiles": tiles}]
    top["layers"] = [{"type": "tilelayer", "width": 3, "height": 2, **own}]
    assert bring(write(tmp_path / "map.tmj", json.dumps(top))) == ("R.k/##.", [])


@pytest.mark.parametrize("kind", ["tsx", "tsj"])
def test_tilesets_templates_groups_and_objects(bring, tmp_path, kind):
    knight = {"name": "more", "objectalignment": "center", "tiles": [{"id": 4, "type": "knight"}]}
    as_xml = '<tileset name="more" objectalignment="center"><tile id="4" type="knight"/></tileset>'
    write(tmp_path / "art" / f"more.{kind}", as_xml if kind == "tsx" else json.dumps(knight))
    model = f'<tileset firstgid="1" source="more.{kind}"/><object gid="5" width="16" height="16"/>'
    write(tmp_path / "art" / "horse.tx", f"<template>{model}</template>")
    objects = f"""<group offsetx="16"><objectgroup name="O">
        <object id="1" gid="{2 | FLIPPED}" x="-16" y="16" width="16" height="16"/>
        <object id="2" gid="14" x="8" y="8" width="16" height="16"/>
        <object id="3" template="../art/horse.tx" x="24" y="8"/>
        <object id="4" gid="2" type="queen" x="32" y="0" width="16" height="16" rotation="90"/>
        <object id="5" type="enemy_king" x="55" y="3"><point/></object>
        <object id="6" type="block" x="-16" y="16" width="64" height="16"/>
    </objectgroup></group>"""
    tileset = f'{TILESET}<tileset firstgid="10" source="../art/more.{kind}"/>'
    assert bring(tmx(tmp_path / "maps", objects, (5, 2), tileset=tileset)) == ("RNNQk/####.", [])


def test_layers_combine_where_the_legend_has_both(bring, tmp_path):
    tiles = "".join(
        f'<tile id="{n}" type="{kind}"/>'
        for n, kind in enumerate(("wall", "goal", "box", "keeper"))
    )
    body = layer([1, 2, 2, 0, 1], (5, 1)) + layer([0, 4, 3, 3, 0], (5, 1))
    assert bring(
        tmx(tmp_path, body, (5, 1), tileset=TILESET.replace(TILES, tiles)), game="sokoban"
    ) == ("#+*$#", [])


def test_unmapped_tiles_are_listed_and_can_be_mapped(bring, tmp_path):
    path = tmx(tmp_path, layer([2, 8, 3, 5, 5, 1]))
    assert bring(path) == ("R.k/..#", ["unmapped-tile"] * 2)
    assert [one["message"] for one in bring.problems] == [
        "the tile 'set:4' stands for nothing in the legend (2 cells, from 0, 1)",
        "the tile 'set:7' stands for nothing in the legend (1 cell, from 1, 0)",
    ]
    assert bring(path, "--strict")[0] == 1
    assert len(list((tmp_path / "in").iterdir())) == 1
    assert bring(path, "--map", "set:4=#", "7=.", "Blue rook=queen") == ("Q.k/###", [])
    assert bring(path, "--map", write(tmp_path / "m.yaml", '"*": rubble\n7: open')) == (
        "R.k/%%#",
        [],
    )
    assert bring(path, "--map", "*=.", "rock=#") == ("R.k/..#", ["unknown-name"])
    assert bring(path, "--map", "4=rock")[0] == 2


@pytest.mark.parametrize(
    "extra",
    [
        layer([1] * 6, more='visible="0"'),
        layer([1, 0, 0, 0, 0, 0]) + layer([2, 0, 0, 0, 0, 0]),
        '<imagelayer name="Sky"><image source="sky.png"/></imagelayer>',
        '<objectgroup><object id="1" x="0" y="0" width="9" height="9"/></objectgroup>',
        '<objectgroup><object id="1" gid="1" x="900" y="16"/></objectgroup>',
        '<properties><property name="music" value="loud"/></properties>',
    ],
)
def test_what_is_left_out_is_told_of(bring, tmp_path, extra):
    assert bring(tmx(tmp_path, layer(NUMBERS) + extra)) == ("R.k/##.", ["left-out"])


def test_a_name_that_no_file_could_hold_is_left_out(bring):
    path = ROOT / "tests" / "faults" / "tiled-half-a-character.tmj"
    assert "left-out" in bring(path)[1]


def test_an_infinite_map_is_cut_down_to_its_tiles(bring, tmp_path):
    chunks = '<chunk x="-2" y="-2" width="2" height="2">0,2,0,1</chunk>'
    chunks += '<chunk x="0" y="-2" width="2" height="2">0,3,1,0</chunk>'
    body = f'<layer width="9" height="9"><data encoding="csv">{chunks}</data></layer>'
    assert bring(tmx(tmp_path, body, (999, 999), 'orientation="orthogonal" infinite="1"')) == (
        "R.k/##.",
        [],
    )


@pytest.mark.parametrize(
    ("axis", "index", "borders"),
    [
        ("y", "odd", "AB AC BC BD CD"),
        ("y", "even", "AB AC AD BD CD"),
        ("x", "odd", "AB AC BC BD CD"),
        ("x", "even", "AB AC AD BD CD"),
    ],
)
def test_hexes_keep_their_neighbours_however_they_are_staggered(
    bring, tmp_path, axis, index, borders
):
    tiles = "".join(f'<tile id="{n}" type="{name}"/>' for n, name in enumerate("ABCD"))
    shape = f'orientation="hexagonal" hexsidelength="8" staggeraxis="{axis}" staggerindex="{index}"'
    seats = """<properties><property name="params" value='{"players": 2}'/></properties>"""
    path = tmx(
        tmp_path, seats + layer([1, 2, 3, 4], (2, 2)), (2, 2), shape, TILESET.replace(TILES, tiles)
    )
    assert bring(path, game="dice-wars")[1] == []
    board = playset.load(bring.files[0]).start().level.board
    pairs = {
        "".join(sorted(board.names[n] for n in (one, other)))
        for one, near in enumerate(board.links)
        for other in near
    }
    assert sorted(pairs) == borders.split()


def test_each_patch_of_a_hex_tile_is_a_territory(bring, tmp_path):
    shape = 'orientation="hexagonal" hexsidelength="8" staggeraxis="y" staggerindex="odd"'
    path = tmx(tmp_path, layer([5, 5, 6, 5, 7, 1, 1, 0], (4, 2)), (4, 2), shape)
    assert (
        bring(path, "--map", "6=.", "block=Old Town", game="dice-wars")[0]
        == "AABC/.Old_TownOld_Town."
    )


@pytest.mark.parametrize(
    ("old", "new", "code", "line"),
    [
        ("</layer>", "</layr>", "bad-import", 4),
        ("orthogonal", "isometric", "bad-import", 1),
        (",3,1,", ",3,", "bad-import", 1),
        (",3,1,", ",x,1,", "bad-import", 1),
        ('"csv"', '"base64" compression="zlib"', "bad-import", 1),
        (TILESET, "", "bad-import", 1),
        (TILESET, '<tileset firstgid="1" source="lost.tsx"/>', "missing-file", 3),
        ('"orthogonal"', '"hexagonal"', "wrong-board", 2),
    ],
)
def test_a_map_that_cannot_be_used_is_refused_whole(bring, tmp_path, old, new, code, line):
    path = tmx(tmp_path, layer(NUMBERS))
    assert bring(write(path, path.read_text().replace(old, new))) == (1, [code])
    assert bring.problems[0]["line"] == line
    assert (tmp_path / "in").exists() is False


def essence(path):
    level = playset.load(path).start().level
    return (
        level.name,
        level.hint,
        level.par,
        level.document.get("world"),
        level.table,
        level.drawn,
        getattr(level.board, "names", None),
        getattr(level.board, "bridges", None),
    )


@pytest.mark.parametrize("suffix", ["tmx", "tmj"])
@pytest.mark.parametrize("game", ["chessformer", "sokoban", "dice-wars", "tetroid"])
@pytest.mark.thorough
def test_every_built_in_level_comes_back_the_same(run, bring, tmp_path, game, suffix):
    for path in sorted((CONTENT / game / "levels").iterdir())[4 * (game == "dice-wars") :]:
        assert run("export", path, "-o", tmp_path / f"out.{suffix}")[0] == 0
        assert bring(tmp_path / f"out.{suffix}", game=game)[1] == []
        assert essence(bring.files[0]) == essence(path)


@needs_tiled
@pytest.mark.parametrize(("ours", "theirs"), [("tmx", "tmj"), ("tmj", "tmx")])
def test_tiled_converts_an_export_and_it_still_comes_back(run, bring, tmp_path, ours, theirs):
    words = """name: 'Né <b>&amp; "x"'\nhint: "a: #b\\nc"\n"""
    words += "params: {pawn_forward: up}\nsetup: {a2: {moved: true}}"
    lands = "params: {players: 2}\nsetup: {Nörd: {owner: Green, dice: 4}}"
    levels = {
        "chessformer": level_file(tmp_path / "a", "P$=k/#%^#", words),
        "sokoban": CONTENT / "sokoban" / "levels" / "07-four-corners.yaml",
        "dice-wars": regions_file(tmp_path / "b", "Nörd Nörd . 7/B B . 7", lands, "[[B, 7]]"),
    }
    for game, path in levels.items():
        run("export", path, "-o", tmp_path / f"out.{ours}")
        assert bring(converted(tmp_path / f"out.{ours}", f"back.{theirs}"), game=game)[1] == []
        assert essence(bring.files[0]) == essence(path)


@pytest.mark.parametrize("target", ["stacktris", "dice-wars"])
def test_a_board_that_is_not_drawn_is_not_exported(run, tmp_path, target):
    status, said = run("export", target, "-o", tmp_path / "out.tmx")
    assert status == 2
    assert "only a drawn" in said
    assert list(tmp_path.iterdir()) == []


def test_a_tilesets_offset_moves_its_objects(bring, tmp_path):
    shifted = TILESET.replace("<image", '<tileoffset x="16" y="-16"/><image')
    rook = '<object id="1" gid="2" x="0" y="32" width="16" height="16"/>'
    king = '<object id="2" gid="3" x="16" y="48" width="16" height="16"/>'
    path = tmx(tmp_path, f"<objectgroup>{rook}{king}</objectgroup>", tileset=shifted)
    assert bring(path)[0] == ".R./..k"


@pytest.mark.parametrize(
    ("more", "rows"), [('rotation="90"', "R.k/#.."), ('visible="0"', "R.k/...")]
)
def test_an_object_has_its_templates_rotation_and_visibility(bring, tmp_path, more, rows):
    template = f'<template><object type="block" width="16" height="16" {more}/></template>'
    write(tmp_path / "wall.tx", template)
    thing = '<objectgroup><object id="1" template="wall.tx" x="16" y="16"/></objectgroup>'
    assert bring(tmx(tmp_path, layer([2, 0, 3, 0, 0, 0]) + thing))[0] == rows


def test_a_colour_that_is_not_set_is_no_damage(bring, tmp_path):
    colour = '<properties><property name="tint" type="color" value=""/></properties>'
    tiles = layer([2, 0, 3, 1, 1, 0]).replace("<data", f"{colour}<data")
    assert bring(tmx(tmp_path, colour + tiles))[0] == "R.k/##."


def test_an_empty_layer_of_an_infinite_map_is_no_damage(bring, tmp_path):
    chunk = '<chunk x="0" y="0" width="3" height="1">2,0,3</chunk>'
    layers = "".join(
        f'<layer name="L" width="3" height="2"><data encoding="csv">{data}</data></layer>'
        for data in (chunk, "")
    )
    assert bring(tmx(tmp_path, layers, shape='orientation="orthogonal" infinite="1"')) == (
        "R.k",
        [],
    )


def test_a_mapping_file_may_name_tiles_of_other_maps(bring, tmp_path):
    mapping = write(tmp_path / "tiles.yaml", 'block: "#"\nlava: "#"')
    assert bring(tmx(tmp_path, layer([2, 0, 3], (3, 1)), (3, 1)), "--map", mapping) == ("R.k", [])


def decorated(folder, name):
    """Four-coloured tiles, flipped in every way, under a rook and a king."""
    colours = [(60 * n, 250 - 50 * n, 40 + 70 * (n % 2)) for n in range(4)]
    sheet = Image.new("RGB", (38, 20), "magenta")
    sheet.paste(squares(*colours), (2, 2))
    sheet.paste(squares(*colours[::-1]), (19, 2))
    sheet.save(folder / "plants.png")
    Image.new("RGBA", (48, 16)).save(folder / "set.png")
    plants = '<tileset firstgid="9" name="plants" tilewidth="16" tileheight="16" margin="2"'
    plants += ' spacing="1"><image source="plants.png" width="38" height="20"/></tileset>'
    flipped = [(9 + n % 2) | n << 29 for n in range(8)]
    layers = layer([*flipped, *[0] * 8], (8, 2)).replace('"L"', f'"{name}"')
    return tmx(
        folder,
        layers + layer([0] * 8 + [2, *[0] * 6, 3], (8, 2)),
        (8, 2),
        tileset=TILESET.replace('name="set"', 'name="set" tilewidth="16" tileheight="16"') + plants,
    )


@needs_tiled
def test_a_layer_that_means_nothing_decorates_as_tiled_draws_it(tmp_path, home, run):
    folder = home / "games" / "mine"
    run("new", folder, "--from", "chessformer", "--empty")
    source = decorated(tmp_path, "Decoration")
    status, said = run("import", source, "-o", folder, "--strict")
    assert status == 0, said
    quiet = os.environ | {"QT_QPA_PLATFORM": "offscreen", "HOME": str(tmp_path)}
    subprocess.run(["tmxrasterizer", source, tmp_path / "tiled.png"], env=quiet, check=True)
    reference = Image.open(tmp_path / "tiled.png").convert("RGB")
    stage = stage_for(folder / "levels" / "02-map.yaml")
    picture = photograph(stage.scene(), 1).convert("RGB")
    step = stage.camera.pixels_per_site / 4
    for column, name in enumerate("abcdefgh"):
        x, y = pixel(stage, f"{name}2")
        for right, down in ((-1, -1), (1, -1), (-1, 1), (1, 1)):
            expected = reference.getpixel((16 * column + 8 + 4 * right, 8 + 4 * down))
            shown = picture.getpixel((x + right * step, y + down * step))
            assert shown == pytest.approx(expected, abs=3), (name, right, down)


def test_a_second_map_shares_the_tileset_and_an_unnamed_layer_is_asked_about(tmp_path, home, run):
    folder = home / "games" / "mine"
    run("new", folder, "--from", "chessformer", "--empty")
    for _ in range(2):
        assert "stands for nothing" in run("import", decorated(tmp_path, "L2"), "-o", folder)[1]
    assert len(list((folder / "art").iterdir())) == 1
    assert (folder / "theme.yaml").read_text("utf-8").count("sprite") == 1
    assert "decoration:" in next(folder.glob("levels/03*")).read_text("utf-8")
