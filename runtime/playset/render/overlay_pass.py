"""Draws panels, lines, text, icons and pictures in one instanced call, from one texture atlas.

A theme's sprite has a texture of its own, and so a call of its own.
"""

import math
from collections.abc import Callable, Hashable
from functools import cache
from itertools import groupby

import numpy as np

from playset.render.atlas import AtlasFull, AtlasSpace
from playset.render.gl_objects import ShaderProgram, describe_attributes, gl, new_texture, upload
from playset.render.textures import Textures
from playset.scene.overlay import Bitmap, Icon, Item, Line, Panel, Picture, Rect, Sprite, Text
from playset.scene.text import glyphs, may_have_emoji
from playset.theme.looks import WHITE, Colour

_FIRST_ATLAS = 1024
_UNTEXTURED = (-1, -1, 0, 0)

_Region = tuple[int, int, int, int]


class OverlayPass:
    def __init__(self, textures: Textures) -> None:
        self._textures = textures
        self._sprite_program = cache(lambda: ShaderProgram("overlay", "sprite", PAINTED=True))
        self._program = ShaderProgram("overlay", "overlay")
        self._array = gl.create("VertexArray")
        self._buffer = gl.create("Buffer")
        gl.glBindVertexArray(self._array)
        gl.glBindBuffer(gl.GL_ARRAY_BUFFER, self._buffer)
        describe_attributes({0: 4, 1: 4, 2: 4, 3: 4}, per_instance=True)
        self._start_atlas(_FIRST_ATLAS)

    def draw(self, items: list[Item], size: tuple[int, int], scale: float, seconds: float) -> None:
        gl.glEnable(gl.GL_BLEND)
        gl.glBindVertexArray(self._array)
        for image, run in groupby(items, lambda one: isinstance(one, Sprite) and one.image):
            gl.glActiveTexture(gl.GL_TEXTURE0)
            gl.glBindTexture(gl.GL_TEXTURE_2D, self._atlas)
            rows = self.rows(list(run), scale)
            if image:
                picture = self._textures.bind(image, seconds)
                self._sprite_program().use(window=np.array(size), **picture)
            else:
                self._program.use(atlas=0, window=np.array(size))
            upload(gl.GL_ARRAY_BUFFER, self._buffer, np.array(rows, np.float32))
            gl.glDrawArraysInstanced(gl.GL_TRIANGLE_STRIP, 0, 4, len(rows))

    def _start_atlas(self, side: int) -> None:
        self._atlas = new_texture(gl.GL_RGBA8, side, side, gl.GL_RGBA)
        self._space = AtlasSpace(side)
        self._regions: dict[Hashable, _Region] = {}

    def rows(self, items: list[Item], scale: float) -> list[tuple[float, ...]]:
        """A full atlas is emptied, and grown only if this one frame does not fit."""
        side = self._space.side
        while True:
            try:
                return [self._row(item, scale) for item in items]
            except AtlasFull:
                gl.delete("Texture", self._atlas)
                self._start_atlas(side)
                side *= 2

    def _region(self, key: Hashable, paint: Callable[[], Bitmap]) -> _Region:
        if key not in self._regions:
            bitmap = paint()
            region = (*self._space.take(*bitmap.size), *bitmap.size)
            gl.patch_texture(region, bitmap.rgba)
            self._regions[key] = region
        return self._regions[key]

    def _row(self, item: Item, scale: float) -> tuple[float, ...]:
        match item:
            case Panel():
                box = _pixels(item.rect, scale)
                edge = (item.radius * scale, item.blur * scale, item.line * scale)
                return (*box, *_UNTEXTURED, *item.colour, item.opacity, *edge, 0)
            case Line():
                return _turned_bar(item, scale)
            case Picture():
                region = self._region(item.bitmap, lambda: item.bitmap)
                box = _pixels(item.rect, scale)
                return (*box, *region, *WHITE, 1, item.radius * scale, 0, 0, 0)
            case Sprite():
                return (*_pixels(item.rect, scale), *_UNTEXTURED, *WHITE, 1, 0, 0, 0, 0)
            case Text():
                # White text serves for any colour, but an emoji must not be tinted.
                ink, tint = (
                    (item.colour, WHITE) if may_have_emoji(item.text) else (WHITE, item.colour)
                )
                words = (item.text, round(item.size * scale, 1), item.bold, item.font, ink)
                region = self._region(words, lambda: glyphs().paint_text(*words))
                return _stamp(
                    region, item.x * scale, item.y * scale, item.align, tint, item.opacity
                )
            case Icon():
                icon = (item.name, max(1, round(item.size * scale)))
                region = self._region(icon, lambda: glyphs().paint_icon(*icon))
                return _stamp(
                    region, item.x * scale, item.y * scale, 0.5, item.colour, item.opacity
                )


def _pixels(rect: Rect, scale: float) -> tuple[int, ...]:
    x = round(rect.x * scale)
    y = round(rect.y * scale)
    return x, y, round(rect.width * scale), round(rect.height * scale)


def _turned_bar(line: Line, scale: float) -> tuple[float, ...]:
    (x, y), (to_x, to_y) = line.start, line.end
    height = line.width * scale
    width = math.hypot(to_x - x, to_y - y) * scale + height
    box = (((x + to_x) * scale - width) / 2, ((y + to_y) * scale - height) / 2, width, height)
    angle = math.atan2(to_y - y, to_x - x)
    return (*box, *_UNTEXTURED, *line.colour, line.opacity, height, 0.6, 0, angle)


def _stamp(
    region: _Region, x: float, y: float, align: float, colour: Colour, opacity: float
) -> tuple[float, ...]:
    """Placed on whole pixels, which keeps small text sharp."""
    width, height = region[2:]
    box = (round(x - width * align), round(y - height / 2), width, height)
    return (*box, *region, *colour, opacity, 0, 0, 0, 0)
