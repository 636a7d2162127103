"""Small glTF files written by hand. What each must look like follows from the specification."""

import base64
import json

import numpy as np
import pytest
from PIL import Image

from artist import (
    BLACK,
    BLUE,
    GREEN,
    RED,
    YELLOW,
    are_near,
    dressed,
    encoded,
    seen,
    squares,
    swapped_profile,
)
from support import problems_in, replace_in

FOUR = [RED, GREEN, BLUE, YELLOW]
THEME = "meshes: {one: {model: art/one.gltf}}\npieces: {a: [{mesh: one}]}\n"
# Seen from above: top left, bottom left, top right, bottom right.
SQUARE = [(-1, 0, -1), (-1, 0, 1), (1, 0, -1), (1, 0, 1)]
UV = np.array([(0, 0), (0, 1), (1, 0), (1, 1)])
KINDS = {"i1": 5120, "u1": 5121, "i2": 5122, "u2": 5123, "u4": 5125, "f4": 5126}
TYPES = {1: "SCALAR", 2: "VEC2", 3: "VEC3", 4: "VEC4", 16: "MAT4"}
HALF_TURN = [0, 1, 0, 0]
HALF_TURNED = FOUR[::-1]


def data_uri(data):
    return "data:application/octet-stream;base64," + base64.b64encode(data).decode()


class Square:
    """An unlit square that lies flat, with a picture of four colours on it."""

    def __init__(self):
        self.tree = {"asset": {"version": "2.0"}, "buffers": [], "bufferViews": [], "accessors": []}
        self.attributes = {"POSITION": self.accessor(SQUARE), "TEXCOORD_0": self.accessor(UV)}
        order = self.accessor([0, 1, 2, 2, 1, 3], "u2")
        self.primitive = {"attributes": self.attributes, "indices": order, "material": 0}
        self.mesh = {"primitives": [self.primitive]}
        self.node = {"mesh": 0}
        self.pbr = {"baseColorTexture": {"index": 0}}
        self.material = {
            "pbrMetallicRoughness": self.pbr,
            "extensions": {"KHR_materials_unlit": {}},
        }
        self.sampler = {"magFilter": 9728}
        self.tree |= {
            "scenes": [{"nodes": [0]}],
            "nodes": [self.node],
            "meshes": [self.mesh],
            "materials": [self.material],
            "textures": [{"source": 0, "sampler": 0}],
            "samplers": [self.sampler],
        }
        self.wear(encoded(squares(*FOUR)))

    def wear(self, picture):
        self.tree["images"] = [{"uri": data_uri(picture)}]

    def view(self, values, kind="f4", **more):
        data = np.array(values, kind).tobytes()
        number = len(self.tree["buffers"])
        self.tree["buffers"].append({"uri": data_uri(data), "byteLength": len(data)})
        self.tree["bufferViews"].append({"buffer": number, "byteLength": len(data), **more})
        return {"bufferView": number}

    def accessor(self, values, kind="f4", **more):
        width = np.array(values).reshape(len(values), -1).shape[1]
        shape = {"componentType": KINDS[kind], "count": len(values), "type": TYPES[width]}
        self.tree["accessors"].append(self.view(values, kind) | shape | more)
        return len(self.tree["accessors"]) - 1

    def paint(self, *factor):
        self.pbr.clear()
        self.pbr["baseColorFactor"] = factor

    def game(self, folder, more=""):
        return dressed(folder, THEME + more, one_gltf=json.dumps(self.tree).encode())


def plain(square):
    pass


def strip(square):
    del square.primitive["indices"]
    square.primitive["mode"] = 5


def fan(square):
    square.primitive |= {"mode": 6, "indices": square.accessor([0, 1, 3, 2], "u1")}


def sparse_over_values(square):
    square.attributes["TEXCOORD_0"] = square.accessor([(0, 0), (9, 9), (1, 0), (9, 9)])
    changed = square.view([1, 3], "u1") | {"componentType": 5121}
    sparse = {"count": 2, "indices": changed, "values": square.view(UV[[1, 3]])}
    square.tree["accessors"][-1]["sparse"] = sparse


def sparse_over_zeros(square):
    sparse_over_values(square)
    accessor = square.tree["accessors"][-1]
    del accessor["bufferView"]
    changed = square.view([1, 2, 3], "u2") | {"componentType": 5123}
    accessor["sparse"] = {"count": 3, "indices": changed, "values": square.view(UV[1:])}


def interleaved(square):
    view = square.view(np.hstack([SQUARE, UV]), byteStride=20)
    square.tree["accessors"][0] |= view
    square.tree["accessors"][1] |= view | {"byteOffset": 12}


def quantised(square):
    square.tree["extensionsRequired"] = ["KHR_mesh_quantization"]
    square.attributes["POSITION"] = square.accessor(np.array(SQUARE) * 900, "i2")
    square.attributes["TEXCOORD_0"] = square.accessor(UV * 255, "u1", normalized=True)


def webp(square):
    square.tree["extensionsRequired"] = ["EXT_texture_webp"]
    square.tree["textures"] = [{"extensions": {"EXT_texture_webp": {"source": 0}}}]
    square.wear(encoded(squares(*FOUR), "WEBP", lossless=True))


def optional_draco(square):
    square.tree["extensionsUsed"] = ["KHR_draco_mesh_compression"]


def exif_turn(square):
    exif = Image.Exif()
    exif[0x0112] = 6
    square.wear(encoded(squares(*FOUR), exif=exif))


def colour_profile(square):
    square.wear(encoded(squares(*FOUR), icc_profile=swapped_profile()))


def ignored_alpha(square):
    square.wear(encoded(squares(*[(*colour, 0) for colour in FOUR])))
    square.attributes["COLOR_0"] = square.accessor([(1, 1, 1, 0)] * 4)


def other_scene(square):
    square.tree["nodes"].append({"mesh": 0, "translation": [9, 0, 0]})
    square.tree |= {"scene": 1, "scenes": [{"nodes": [1, 0]}, {"nodes": [0]}]}


def hidden_neighbours(square):
    hidden = {"extensions": {"KHR_node_visibility": {"visible": False}}}
    far = {"mesh": 0, "translation": [9, 0, 0]}
    square.tree["nodes"] += [far | {"scale": [0, 0, 0]}, hidden | {"children": [3]}, far]
    square.tree["scenes"][0]["nodes"] = [0, 1, 2]
    square.mesh["primitives"].append({"attributes": {}})


def turned_by_its_parent(square):
    square.tree["nodes"].append({"children": [0], "rotation": HALF_TURN})
    square.tree["scenes"][0]["nodes"] = [1]


def quarter_turn(square):
    square.node["rotation"] = [0, 0.5**0.5, 0, 0.5**0.5]


def quarter_turn_as_matrix(square):
    square.node["matrix"] = [0, 0, -1, 0, 0, 1, 0, 0, 1, 0, 0, 0, 0, 0, 0, 1]


def mirrored(square):
    square.node["scale"] = [-1, 1, 1]


def upside_down(square):
    square.node["rotation"] = [0, 0, 1, 0]


def two_sided(square):
    upside_down(square)
    square.material["doubleSided"] = True


def rigged(square):
    """The second joint turns it, and the object's own turn does not count."""
    quarter_turn(square)
    square.node["skin"] = 0
    square.tree["nodes"] += [{"children": [2]}, {"rotation": HALF_TURN}]
    square.tree["skins"] = [{"joints": [1, 2]}]
    square.attributes["JOINTS_0"] = square.accessor([(0, 1, 0, 0)] * 4, "u1")
    square.attributes["WEIGHTS_0"] = square.accessor([(0, 255, 0, 0)] * 4, "u1", normalized=True)


def rigged_at_rest(square):
    rigged(square)
    matrices = [np.eye(4).ravel(), np.diag([-1, 1, -1, 1]).ravel()]
    square.tree["skins"][0]["inverseBindMatrices"] = square.accessor(matrices)


def rigged_by_a_fifth_joint(square):
    rigged(square)
    square.attributes["JOINTS_1"] = square.attributes["JOINTS_0"]
    square.attributes["WEIGHTS_1"] = square.attributes["WEIGHTS_0"]
    square.attributes["WEIGHTS_0"] = square.accessor(np.zeros((4, 4)))


def shape_key_at_rest(square):
    square.primitive["targets"] = [{"POSITION": square.accessor(np.array(SQUARE) * -4)}]


def shape_key_in_use(square):
    shape_key_at_rest(square)
    square.mesh["weights"] = [0.5]


def shape_key_off_for_the_object(square):
    shape_key_in_use(square)
    square.node["weights"] = [0]


def second_uv_map(square):
    square.attributes["TEXCOORD_1"] = square.accessor(1 - UV)
    square.pbr["baseColorTexture"]["extensions"] = {"KHR_texture_transform": {"texCoord": 1}}


def one_texel(square):
    square.attributes["TEXCOORD_0"] = square.accessor(0 * UV)


def dark_colour(square):
    square.paint(0.002, 0.01, 0.5, 1)


def vertex_alpha(square):
    square.paint(1, 0, 0, 1)
    square.material["alphaMode"] = "BLEND"
    square.attributes["COLOR_0"] = square.accessor([(1, 1, 1, 0.25)] * 4)


def masked(square):
    alphas = (255, 160, 140, 0)
    square.wear(encoded(squares(*[(*one, a) for one, a in zip(FOUR, alphas, strict=True)])))
    square.material |= {"alphaMode": "MASK", "alphaCutoff": 0.15}
    square.pbr["baseColorFactor"] = [1, 1, 1, 0.5]
    square.attributes["COLOR_0"] = square.accessor([(1, 1, 1, 0.5)] * 4)


def emitting(square):
    square.paint(0, 0, 0, 1)
    square.material |= {"extensions": {}, "emissiveFactor": [0, 0.25, 0]}


def emitting_strongly(square):
    emitting(square)
    square.material["extensions"] = {"KHR_materials_emissive_strength": {"emissiveStrength": 4}}


def emitting_a_picture(square):
    emitting(square)
    square.attributes["TEXCOORD_1"] = square.accessor(1 - UV)
    square.material |= {"emissiveFactor": [1, 1, 1], "emissiveTexture": {"index": 0, "texCoord": 1}}


SAME_AS_PLAIN = [
    *(plain, strip, fan, sparse_over_values, sparse_over_zeros, interleaved, quantised, webp),
    *(optional_draco, exif_turn, colour_profile, ignored_alpha, other_scene, hidden_neighbours),
    *(rigged_at_rest, shape_key_at_rest, shape_key_off_for_the_object),
]
HALF_TURNS = [
    *(turned_by_its_parent, rigged, rigged_by_a_fifth_joint, shape_key_in_use, second_uv_map),
    emitting_a_picture,
]


@pytest.mark.parametrize(
    ("change", "colours"),
    [
        *((change, FOUR) for change in SAME_AS_PLAIN),
        *((change, HALF_TURNED) for change in HALF_TURNS),
        (quarter_turn, [GREEN, YELLOW, RED, BLUE]),
        (quarter_turn_as_matrix, [GREEN, YELLOW, RED, BLUE]),
        (mirrored, [GREEN, RED, YELLOW, BLUE]),
        (upside_down, [BLACK] * 4),
        (two_sided, [GREEN, RED, YELLOW, BLUE]),
        (one_texel, [RED] * 4),
        (dark_colour, [(7, 25, 188)] * 4),
        (vertex_alpha, [(64, 0, 0)] * 4),
        (masked, [RED, GREEN, BLACK, BLACK]),
        (emitting, [(0, 137, 0)] * 4),
        (emitting_strongly, [(0, 255, 0)] * 4),
    ],
)
@pytest.mark.thorough
def test_a_square_is_drawn_as_the_specification_says(tmp_path, change, colours):
    square = Square()
    change(square)
    game = square.game(tmp_path)
    assert problems_in(game) == []
    assert are_near(seen(game), colours)


REPEAT, CLAMP, MIRROR = 10497, 33071, 33648
TEXELS = {REPEAT: (0, 1, 0, 1), CLAMP: (0, 1, 1, 1), MIRROR: (0, 1, 1, 0)}


@pytest.mark.parametrize("across", TEXELS)
@pytest.mark.parametrize("down", TEXELS)
def test_a_texture_wraps_each_way_by_itself(tmp_path, across, down):
    square = Square()
    square.attributes["TEXCOORD_0"] = square.accessor(2 * UV)
    square.sampler |= {"wrapS": across, "wrapT": down}
    wanted = [FOUR[2 * y + x] for y in TEXELS[down] for x in TEXELS[across]]
    assert are_near(seen(square.game(tmp_path), 4, 4), wanted)


def test_vertex_colours_are_blended_as_linear_light(tmp_path):
    square = Square()
    square.paint(1, 1, 1, 1)
    square.attributes["COLOR_0"] = square.accessor([(0, 0, 0)] * 2 + [(1, 1, 1)] * 2)
    assert are_near(seen(square.game(tmp_path), 1, 1), [(188, 188, 188)])


@pytest.mark.parametrize("stands", [False, True])
def test_a_flat_model_lies_on_the_tile_and_not_in_it(tmp_path, stands):
    square = Square()
    square.node["rotation"] = [0.5**0.5, 0, 0, 0.5**0.5] if stands else [0, 0, 0, 1]
    game = square.game(tmp_path)
    replace_in(game / "theme.yaml", "board: {tile: [], base: [], claim: []}\n", "")
    if stands:
        replace_in(
            game / "theme.yaml", "mesh: one", "mesh: one, turn: [-90, 0, 0], at: [0, -0.45, 0]"
        )
    assert set(FOUR) <= set(seen(game, 12, 12))


@pytest.mark.parametrize("change", [vertex_alpha, masked, emitting_a_picture])
def test_a_parts_material_keeps_a_models_alpha_and_emission(tmp_path, change):
    square = Square()
    change(square)
    game = square.game(tmp_path, 'materials: {unlit: {finish: flat, colour: "#fff"}}')
    before = seen(game)
    replace_in(game / "theme.yaml", "mesh: one", "mesh: one, material: unlit")
    assert are_near(seen(game), before)
