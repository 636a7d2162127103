"""Real OpenGL, judged by the calls that it receives and the pixels that come back."""

import random
from dataclasses import replace
from functools import partial

import numpy as np
import pytest

from artist import dressed, scene_of, squares
from playset.cli.common import open_level
from playset.cli.pictures import set_stage
from playset.render.offscreen import photograph
from playset.scene.overlay import Text
from playset.theme.looks import WHITE
from support import click, level_file, pixel, stage_for, write

FLAT_THEME = """
format: 1
background: {top: "#fff", bottom: "#fff"}
camera: {tilt: 0}
lights:
  ambient: {strength: 0.3}
  key: {from: [-1, 0, 1], strength: 0.9}
  fill: {strength: 0}
  rim: {strength: 0}
meshes: {ball: {shape: sphere, radius: 0.3, sides: 64}, floor: {shape: box, size: [1, 1, 0.1]}}
materials: {floor: {colour: "#fff"}, paint: {colour: "#f00", finish: flat, EXTRA}}
board: {tile: [{mesh: floor, material: floor, at: [0, 0, -0.1]}], base: []}
other_pieces: [{mesh: ball, material: paint, at: [0, 0, 1]}]
"""


def ball_on_floor(folder, extra):
    write(folder / "ruleset.yaml", "format: 1\nextend: tic-tac-toe\n")
    write(folder / "theme.yaml", FLAT_THEME.replace("EXTRA", extra))
    stage = stage_for(folder, (500, 500))
    click(stage, "b2")
    return stage, photograph(stage.scene())


def colour_at(picture, point):
    return picture.getpixel((round(point[0]), round(point[1])))


def draw_calls(scene, monkeypatch):
    """How many instances each call to OpenGL drew."""
    photograph(scene)
    from pyglet import gl

    calls = []

    def counted(name, real, *arguments):
        calls.append(arguments[-1] if name.endswith("Instanced") else 1)
        real(*arguments)

    with monkeypatch.context() as patch:
        for name in [name for name in dir(gl) if name.startswith(("glDrawArrays", "glDrawElem"))]:
            patch.setattr(gl, name, partial(counted, name, getattr(gl, name)))
        photograph(scene)
    return calls


def test_ten_thousand_tiles_take_as_many_draw_calls_as_a_hundred(tmp_path, monkeypatch):
    calls = {}
    for side in (10, 100):
        rows = ["." * side] * (side - 2) + ["RNk.." * (side // 5), "####." * (side // 5)]
        stage = set_stage(*open_level(level_file(tmp_path, "/".join(rows))), 0, (640, 480))
        stage.controller.settle()
        calls[side] = draw_calls(stage.scene(), monkeypatch)
    assert 100 in calls[10]
    assert 10_000 in calls[100]
    assert len(calls[10]) == len(calls[100]) < 30


def test_ten_thousand_sprites_take_no_more_draw_calls_than_a_hundred(tmp_path, monkeypatch):
    theme = """
meshes:
  one: {shape: sprite, image: art/one.png, sheet: [4, 4], join: sides}
  two: {shape: sprite, image: art/one.png}
pieces: {a: [{mesh: one}], b: [{mesh: two}]}
"""
    soft = squares(*[(200, 0, 0, 16 * n) for n in range(16)], columns=4)
    calls = {}
    for side in (10, 100):
        luck = random.Random(1)
        rows = "/".join("".join(luck.choices("ab", k=side)) for _ in range(side))
        calls[side] = draw_calls(
            scene_of(dressed(tmp_path, theme, rows, one_png=soft)), monkeypatch
        )
    assert sum(calls[100]) >= 10_000
    assert len(calls[100]) <= len(calls[10])


@pytest.mark.parametrize("size", [(900, 500), (400, 800)])
def test_pieces_are_drawn_in_their_colours_where_the_pointer_finds_them(size):
    stage = stage_for("tic-tac-toe", size)
    click(stage, "a3", "c1")
    picture = photograph(stage.scene())
    red, green, _ = colour_at(picture, pixel(stage, "a3"))
    assert green > 2 * red
    x, y = pixel(stage, "c1")
    red, green, _ = colour_at(picture, (x + 0.225 * stage.camera.pixels_per_site, y))
    assert red > 2 * green


@pytest.mark.parametrize("casts", [True, False])
def test_a_shadow_falls_away_from_the_light(tmp_path, casts):
    stage, picture = ball_on_floor(tmp_path, f"shadow: {casts}")
    lit, shaded = (colour_at(picture, pixel(stage, site))[0] for site in ("a2", "c2"))
    # Ambient light alone, and with the key light at 45 degrees, through a gamma of 2.2.
    assert lit == pytest.approx(255 * (0.3 + 0.9 * 0.5**0.5) ** (1 / 2.2), abs=2)
    assert shaded == pytest.approx(255 * 0.3 ** (1 / 2.2) if casts else lit, abs=2)


def test_an_outline_rings_a_shape_at_its_width(tmp_path):
    stage, picture = ball_on_floor(tmp_path, 'outline: 0.1, outline_colour: "#00f"')
    x, y = pixel(stage, "b2")
    scale = stage.camera.pixels_per_site
    inside, ring, outside = (colour_at(picture, (x, y - r * scale)) for r in (0.27, 0.35, 0.44))
    assert inside == (255, 0, 0)
    assert ring == (0, 0, 255)
    assert min(outside) > 200


def test_edges_are_anti_aliased(tmp_path):
    stage, picture = ball_on_floor(tmp_path, "shadow: false")
    x, y = pixel(stage, "b2")
    greens = np.array(picture.crop((x - 50, y - 50, x + 50, y + 50)))[:, :, 1]
    assert ((greens > 40) & (greens < 200)).sum() > 50


def test_text_is_centred_and_survives_the_atlas_filling_up():
    empty = replace(stage_for("tic-tac-toe", (300, 120)).scene(), world=None)
    scene = replace(empty, overlay=[Text("HOH", 150, 60, 50, WHITE)])
    first = np.array(photograph(scene))
    rows, columns = np.nonzero(first[:, :, 2] > 200)
    assert (columns.min() + columns.max()) / 2 == pytest.approx(150, abs=2)
    assert (rows.min() + rows.max()) / 2 == pytest.approx(60, abs=2)
    photograph(replace(empty, overlay=[Text(f"{n}" * 5, 0, 0, 120, WHITE) for n in range(40)]))
    assert (np.array(photograph(scene)) == first).all()


@pytest.mark.parametrize("scale", [0.01, 0.05, 0.2])
def test_a_game_can_be_drawn_at_any_small_scale(scale):
    picture = photograph(stage_for("chessformer", (1000, 600)).scene(), scale)
    assert picture.size == (round(1000 * scale), round(600 * scale))
