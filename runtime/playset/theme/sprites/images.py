"""Reads how a picture is used: its sheet of frames, their animation, and how tiles join."""

from array import array
from dataclasses import replace
from functools import lru_cache

from playset.documents.causes import Cause
from playset.documents.nodes import Node
from playset.documents.problems import mistake, quoted
from playset.theme.art import ArtReader, Gaps
from playset.theme.looks import CLAMPED, REPEATED, Image, Joining, JoinRule, MeshShape

IMAGE_KEYS = (
    "image",
    "sheet",
    "margin",
    "spacing",
    "frame",
    "frames",
    "fps",
    "sharp",
    "span",
    "join",
    "outside",
)

_LARGEST_PIXEL_ART = 64
_USUAL_FPS = 8
# Up, right, down and left, which count 1, 2, 4 and 8.
_SIDES = ((0, 1), (1, 0), (0, -1), (-1, 0))
# A sprite's top lies a little higher than its foot, so a tall one covers the row behind.
_LEAN = 0.002


def read_image(node: Node, art: ArtReader) -> Image | None:
    if "image" not in node:
        for key in (key for key in IMAGE_KEYS if key in node):
            raise mistake(Cause.MISSING_KEY, node[key].heading, f"'{key}' needs 'image'", "add it")
        return None
    columns, rows = node.get("sheet", (1, 1))
    gaps = Gaps((columns, rows), node.get("margin", 0), node.get("spacing", 0))
    texture = art.texture(node["image"], gaps if gaps.margin or gaps.spacing else None)
    width, height = texture.size
    if width % columns or height % rows:
        message = f"a picture of {width} x {height} does not cut into {columns} x {rows} frames"
        suggestion = "write [columns, rows], and give any 'margin' and 'spacing' in pixels"
        raise mistake(Cause.BAD_ART, node["sheet"].place, message, suggestion)
    if "frame" in node and "frames" in node:
        message = "'frame' does not go with 'frames'"
        raise mistake(Cause.CONFLICTING_KEYS, node["frame"].heading, message, "give just one")
    count = columns * rows
    frames = _frames(node, count) or (tuple(range(count)) if "fps" in node else (0,))
    image = Image(
        texture,
        (columns, rows),
        frames,
        fps=node.get("fps", _USUAL_FPS) if len(frames) > 1 else 0,
        sharp=node.get("sharp", width // columns <= _LARGEST_PIXEL_ART),
        span=node.get("span", 0),
        wraps=REPEATED if "span" in node else CLAMPED,
    )
    return _joined(image, node, count) if "join" in node else image


@lru_cache(maxsize=256)
def sprite_shape(image: Image, is_upright: bool, flips: str = "") -> MeshShape:
    """One site wide. A tall one stands on its site's lower edge, and an upright one on y = 0.

    Its picture is flipped across if `flips` has h, down with v, and about its diagonal with d.
    """
    height = image.aspect
    foot = 0 if is_upright else -min(height, 1) / 2
    corners = array("f")
    for across, up in ((0, 0), (1, 0), (1, 1), (0, 0), (1, 1), (0, 1)):
        position = (across - 0.5, foot + up * height, up * height * _LEAN)
        place = (1 - across if "h" in flips else across, up if "v" in flips else 1 - up)
        corners.extend(
            (*position, 0, 0, 1, *(place[::-1] if "d" in flips else place), 0, 0, 1, 1, 1, 1)
        )
    return MeshShape("sprite", corners=corners.tobytes())


def _frames(node: Node, count: int) -> tuple[int, ...]:
    listed = [*node["frame"].items, *node["frames"].items]
    for one in listed:
        if one.plain() >= count:
            message = f"there is no frame {one.plain()}"
            suggestion = f"this 'sheet' has frames 0 to {count - 1}"
            raise mistake(Cause.WRONG_VALUE, one.place, message, suggestion)
    return tuple(one.plain() for one in listed)


def _joined(image: Image, node: Node, count: int) -> Image:
    """A rule's frame stands in for the first, and an animation keeps its steps from there."""
    first = image.frames[0]
    join = node["join"]
    if isinstance(join.value, str):
        rules = tuple(_by_sides(number, first) for number in range(16))
    else:
        rules = tuple(_rule(one, count) for one in join.items)
    steps = tuple(frame - first for frame in image.frames)
    picked = [frame for rule in rules for frame in rule.frames]
    if picked and not -min(steps) <= min(picked) <= max(picked) < count - max(steps):
        message = f"joining needs frames that this sheet of {count} lacks"
        suggestion = "'sides' takes 16 in a row, and 'frames' moves on from each"
        raise mistake(Cause.WRONG_VALUE, join.heading, message, suggestion)
    return replace(image, frames=steps, joining=Joining(rules, first, node.get("outside", False)))


def _by_sides(number: int, first: int) -> JoinRule:
    alike = tuple(side for bit, side in enumerate(_SIDES) if number >> bit & 1)
    return JoinRule(alike, tuple(side for side in _SIDES if side not in alike), (first + number,))


def _rule(node: Node, count: int) -> JoinRule:
    pattern = node["pattern"]
    rows = pattern.text.lower().split()
    is_square = len(rows) in (1, 3, 5) and all(len(row) == len(rows) for row in rows)
    if not is_square or set("".join(rows)) - set("x.?"):
        message = f"{quoted(pattern.text)} is no pattern"
        suggestion = 'write 3 rows of 3, or 5 of 5, as in "?.? xxx ???": x alike, . not, ? either'
        raise mistake(Cause.WRONG_VALUE, pattern.place, message, suggestion)
    frames = _frames(node, count)
    if not frames:
        raise mistake(Cause.MISSING_KEY, pattern.heading, "a rule needs 'frame'", "add it")
    middle = len(rows) // 2
    steps = {
        (column - middle, middle - row): sign
        for row, line in enumerate(rows)
        for column, sign in enumerate(line)
    }
    alike, unlike = (tuple(at for at in steps if steps[at] == sign) for sign in "x.")
    return JoinRule(alike, unlike, frames)
