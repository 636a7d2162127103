"""The values that a checked theme is made of."""

from dataclasses import dataclass, field, replace
from enum import IntEnum
from typing import Literal, TypeAlias

from playset.language.ir import Type
from playset.language.names.fields import Field
from playset.language.rules import Query
from playset.theme.expressions import Question, Wording

Colour: TypeAlias = tuple[float, float, float]
Vector: TypeAlias = tuple[float, float, float]
Points: TypeAlias = tuple[tuple[float, float], ...]

WHITE: Colour = (1.0, 1.0, 1.0)
BLACK: Colour = (0.0, 0.0, 0.0)

ROUND_SHAPES = ("sphere", "lathe")


def colour(text: str) -> Colour:
    """From `#rgb` or `#rrggbb`."""
    digits = text.strip()[1:]
    red, green, blue = bytes.fromhex(digits if len(digits) == 6 else "".join(d * 2 for d in digits))
    return red / 255, green / 255, blue / 255


def mix(one: Colour, other: Colour, share: float) -> Colour:
    red, green, blue = (a + (b - a) * share for a, b in zip(one, other, strict=True))
    return red, green, blue


def multiplied(one: Colour, other: Colour) -> Colour:
    return one[0] * other[0], one[1] * other[1], one[2] * other[2]


def is_light(shade: Colour) -> bool:
    return 0.3 * shade[0] + 0.59 * shade[1] + 0.11 * shade[2] > 0.6


@dataclass(frozen=True)
class Texture:
    """`key` tells it by its pixels. `rgba` is multiplied by its alpha, with rows from the top.

    A browser keeps the pixels itself, and leaves `rgba` empty.
    """

    key: str
    size: tuple[int, int]
    transparency: Literal["none", "cut", "soft"]
    average: Colour
    rgba: bytes = field(default=b"", compare=False, repr=False)


@dataclass(frozen=True)
class Font:
    """A letter that it lacks comes from the first of its `fallbacks` that has it."""

    key: str
    data: bytes = field(default=b"", compare=False, repr=False)
    fallbacks: tuple["Font", ...] = ()


@dataclass(frozen=True)
class JoinRule:
    """Steps right and up to the sites that must be alike, and to those that must not."""

    alike: tuple[tuple[int, int], ...]
    unlike: tuple[tuple[int, int], ...]
    frames: tuple[int, ...]


@dataclass(frozen=True)
class Joining:
    """The first rule that fits picks a site's frame. What is `outside` the board may be alike."""

    rules: tuple[JoinRule, ...]
    otherwise: int
    outside: bool


class Wrap(IntEnum):
    """What lies beyond a picture's edge."""

    CLAMP = 0
    REPEAT = 1
    MIRROR = 2


CLAMPED = (Wrap.CLAMP, Wrap.CLAMP)
REPEATED = (Wrap.REPEAT, Wrap.REPEAT)


@dataclass(frozen=True)
class Image:
    """A texture in use. It is cut into a `sheet` of columns and rows, whose `frames` are shown in
    turn. With a `span`, it is so many sites wide, or pixels in a background, and repeats."""

    texture: Texture
    sheet: tuple[int, int] = (1, 1)
    frames: tuple[int, ...] = (0,)
    fps: float = 0
    sharp: bool = False
    span: float = 0
    wraps: tuple[Wrap, Wrap] = CLAMPED
    joining: Joining | None = None

    @property
    def aspect(self) -> float:
        """A frame's height, for a width of 1."""
        width, height = self.texture.size
        return height / self.sheet[1] / (width / self.sheet[0])

    def frame_at(self, seconds: float) -> int:
        return self.frames[int(seconds * self.fps) % len(self.frames)]


@dataclass(frozen=True)
class MeshShape:
    """A sprite's or a model's `corners` are given outright, as `theme/art.py` describes them."""

    shape: str
    size: Vector = (1, 1, 1)
    radius: float = 0.5
    height: float = 0.2
    thickness: float = 0.1
    sides: int = 32
    bevel: float = 0
    corner: float = 0
    profile: Points = ()
    outline: Points = ()
    opening: float = 0.8
    recess: float = 0.1
    rim: float = 0
    faceted: bool = False
    corners: bytes = field(default=b"", repr=False)


@dataclass(frozen=True)
class Emission:
    """Light that a surface gives off. Its colour may be brighter than white."""

    colour: Colour
    image: Image | None


@dataclass(frozen=True)
class Material:
    """A `colour` of None is the colour of whoever owns the piece.

    With a `cutoff`, pixels of at least that alpha are solid, and the rest are not drawn.
    """

    colour: Colour | None
    finish: str = "matte"
    alternate: Colour | None = None
    grain: Colour | None = None
    opacity: float = 1
    outline: float = 0
    outline_colour: Colour = BLACK
    shadow: bool = True
    shade: float = 0
    image: Image | None = None
    emission: Emission | None = None
    cutoff: float = 0
    has_vertex_alpha: bool = False

    @property
    def images(self) -> list[Image]:
        return [one for one in (self.image, self.emission and self.emission.image) if one]

    @property
    def has_holes(self) -> bool:
        """Whether some of its pixels are less solid than others."""
        is_cut = bool(self.image and self.image.texture.transparency != "none")
        return is_cut or self.has_vertex_alpha or self.cutoff > 0

    def seen_colour(self, owner: Colour) -> Colour:
        """What it comes to from afar."""
        seen = _tinted(self.colour or owner, self.image)
        if self.emission is None:
            return seen
        emitted = _tinted(self.emission.colour, self.emission.image)
        red, green, blue = (min(a + b, 1) for a, b in zip(seen, emitted, strict=True))
        return red, green, blue


def _tinted(tint: Colour, image: Image | None) -> Colour:
    return multiplied(tint, image.texture.average) if image else tint


@dataclass(frozen=True)
class Clip:
    """How a sprite looks in the state that it is `doing`. With no `facing`, it serves for all."""

    doing: str
    facing: str
    shape: MeshShape
    image: Image


@dataclass(frozen=True)
class Part:
    """`layer` is how far a model is raised if it would otherwise be lost in the ground."""

    shape: MeshShape
    material: Material
    at: Vector = (0, 0, 0)
    turn: Vector = (0, 0, 0)
    scale: Vector = (1, 1, 1)
    facing: Query | None = None
    layer: float = 0
    clips: tuple[Clip, ...] = ()


Parts: TypeAlias = tuple[Part, ...]


@dataclass(frozen=True)
class Light:
    """`toward` points at the light."""

    toward: Vector
    colour: Colour
    strength: float


@dataclass(frozen=True)
class Lighting:
    ambient: Light
    key: Light
    fill: Light
    rim: Light
    softness: float


@dataclass(frozen=True)
class View:
    tilt: float
    turn: float
    margin: float
    touch_height: float
    roam: bool
    stretch: float = 1
    faces_player: bool = False


@dataclass(frozen=True)
class BoardLook:
    tile: Parts
    claim: Parts
    counter: Parts
    base: Parts
    backdrop: Parts
    hex: Parts
    border: Parts
    coast: Parts
    bridge: Parts
    mat: Parts
    point: Parts
    line: Parts
    bar: Parts
    block: Parts
    ball: Parts
    feet: Vector
    honeycomb: bool


@dataclass(frozen=True)
class Stack:
    """One that `is_plain` was not asked for by the theme, so it marks every hidden number."""

    field: Field
    parts: Parts
    spacing: float
    column: int = 32
    beside: Vector = (0.5, 0, 0)
    turn: float = 0
    tumble: bool = False
    numbered: bool = False
    badge: bool = False
    spread: float = 0
    is_plain: bool = False


@dataclass(frozen=True)
class FaceLook:
    """`colours` is in rising order of the least number that picks each.

    One that `is_plain` was not asked for by the theme, so it must not hide a piece's kind.
    """

    text: Wording
    size: float = 0.36
    by: Question | None = None
    colours: tuple[tuple[int, Colour], ...] = ()
    is_plain: bool = False


@dataclass(frozen=True)
class DockLook:
    field: Field
    action: int
    scale: float
    tray: Parts
    refused: Colour


@dataclass(frozen=True)
class Particles:
    parts: Parts
    count: int = 8
    speed: float = 2
    lift: float = 2
    seconds: float = 0.6
    gravity: Vector = (0, 0, -9)


@dataclass(frozen=True)
class FloatingText:
    wording: Wording
    when: Question | None
    banner: bool


@dataclass(frozen=True)
class Animation:
    """`inputs` names the event's first values, for what is said."""

    seconds: float = 0
    ease: str = "in_out"
    stagger: float = 0
    height: float = 0
    squash: float = 0
    fade: bool = False
    topple: bool = False
    leap: str = ""
    carry: str = ""
    wait: float = 0
    rumble: float = 0
    sound: str = ""
    landing: str = ""
    particles: Particles | None = None
    say: tuple[FloatingText, ...] = ()
    volume: Question | None = None
    pitch: Question | None = None
    power: Question | None = None
    inputs: tuple[tuple[str, Type], ...] = ()

    def fitting(self, types: tuple[Type, ...]) -> "Animation":
        """Two `emit`s of one name may differ in their values, and the theme's words suit one."""
        suits = tuple(type for _, type in self.inputs) == types[: len(self.inputs)]
        return self if suits else replace(self, say=(), volume=None, pitch=None, power=None)


@dataclass(frozen=True)
class Tube:
    material: Material
    radius: float
    height: float


@dataclass(frozen=True)
class Cues:
    open: Parts
    target: Parts
    occupied_target: Parts
    pressed: Parts
    fatal: Parts
    hint: Parts
    last: Parts
    selected_scale: float
    ghost: float
    interrupt: bool
    aim: str
    steer: bool
    haste: float
    line: Tube


@dataclass(frozen=True)
class Palette:
    """A screen's background, the colours of its widgets, and its font."""

    top: Colour
    bottom: Colour
    text: Colour
    panel: Colour
    accent: Colour
    image: Image | None = None
    font: Font | None = None
