"""Keeps a theme's pictures in OpenGL, and hands them to shaders."""

from typing import Any

from playset.render.gl_objects import gl, new_texture, set_texture
from playset.theme.art import MAX_PIXELS
from playset.theme.looks import Image, Texture

_UNIT = 2


class Textures:
    def __init__(self) -> None:
        self._kept: dict[Texture, int] = {}
        self._white = new_texture(gl.GL_RGBA8, 1, 1, gl.GL_RGBA, b"\xff" * 4)

    def bind(self, image: Image | None, seconds: float) -> dict[str, Any]:
        """Returns the uniforms of `image.frag`. With no image, all is white."""
        gl.glActiveTexture(gl.GL_TEXTURE0 + _UNIT)
        gl.glBindTexture(gl.GL_TEXTURE_2D, self._name_of(image.texture) if image else self._white)
        gl.glActiveTexture(gl.GL_TEXTURE0)
        return {
            "image": _UNIT,
            "sheet": image.sheet if image else (1, 1),
            "first_frame": float(image.frame_at(seconds) if image else 0),
            "is_sharp": float(bool(image and image.sharp)),
            "repeats": float(bool(image and image.repeats)),
        }

    def _name_of(self, texture: Texture) -> int:
        """`_kept` is in order of last use."""
        name = self._kept.pop(texture, 0) or self._upload(texture)
        self._kept[texture] = name
        return name

    def _upload(self, texture: Texture) -> int:
        while sum(one.size[0] * one.size[1] for one in self._kept) > MAX_PIXELS:
            gl.delete("Texture", self._kept.pop(next(iter(self._kept))))
        name = gl.create("Texture")
        gl.glBindTexture(gl.GL_TEXTURE_2D, name)
        gl.fill_picture(texture)
        gl.glGenerateMipmap(gl.GL_TEXTURE_2D)
        set_texture(gl.GL_LINEAR_MIPMAP_LINEAR, gl.GL_TEXTURE_MIN_FILTER)
        return name
