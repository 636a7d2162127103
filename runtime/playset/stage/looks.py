"""The values that a checked theme is made of."""

from dataclasses import dataclass
from typing import TypeAlias

from playset.language.rules import Query

Colour: TypeAlias = tuple[float, float, float]
Vector: TypeAlias = tuple[float, float, float]
Points: TypeAlias = tuple[tuple[float, float], ...]

WHITE: Colour = (1.0, 1.0, 1.0)
BLACK: Colour = (0.0, 0.0, 0.0)


def colour(text: str) -> Colour:
    """From `#rgb` or `#rrggbb`."""
    digits = text.strip()[1:]
    red, green, blue = bytes.fromhex(digits if len(digits) == 6 else "".join(d * 2 for d in digits))
    return red / 255, green / 255, blue / 255


def mix(one: Colour, other: Colour, share: float) -> Colour:
    red, green, blue = (a + (b - a) * share for a, b in zip(one, other, strict=True))
    return red, green, blue


def is_light(shade: Colour) -> bool:
    return 0.3 * shade[0] + 0.59 * shade[1] + 0.11 * shade[2] > 0.6


@dataclass(frozen=True)
class Shape:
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


@dataclass(frozen=True)
class Material:
    """A `colour` of None is the colour of whoever owns the piece."""

    colour: Colour | None
    finish: str = "matte"
    alternate: Colour | None = None
    grain: Colour | None = None
    opacity: float = 1
    outline: float = 0
    outline_colour: Colour = BLACK
    shadow: bool = True


@dataclass(frozen=True)
class Part:
    shape: Shape
    material: Material
    at: Vector = (0, 0, 0)
    turn: Vector = (0, 0, 0)
    scale: Vector = (1, 1, 1)
    facing: Query | None = None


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


@dataclass(frozen=True)
class Animation:
    seconds: float = 0.2
    ease: str = "in_out"
    height: float = 0
    squash: float = 0
    rumble: float = 0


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
    hint: Parts
    selected_scale: float
    ghost: float
    line: Tube


@dataclass(frozen=True)
class Palette:
    """The colours of a screen's background and widgets."""

    top: Colour
    bottom: Colour
    text: Colour
    panel: Colour
    accent: Colour
