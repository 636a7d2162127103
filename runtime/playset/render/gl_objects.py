"""Thin wrappers round OpenGL's programs, buffers and textures."""

from pathlib import Path
from typing import Any

import numpy as np
from numpy.typing import ArrayLike, NDArray

from playset.render.opengl import opengl

gl = opengl()

_SHADERS = Path(__file__).parent / "shaders"


def upload(target: int, buffer: int, data: NDArray[Any]) -> None:
    gl.glBindBuffer(target, buffer)
    gl.fill_buffer(target, data)


def describe_attributes(sizes: dict[int, int], per_instance: bool) -> None:
    """Says that the bound buffer holds rows of floats, cut into attributes by their locations."""
    stride = 4 * sum(sizes.values())
    offset = 0
    for location, size in sizes.items():
        gl.glEnableVertexAttribArray(location)
        gl.glVertexAttribPointer(location, size, gl.GL_FLOAT, False, stride, offset)
        gl.glVertexAttribDivisor(location, int(per_instance))
        offset += 4 * size


def new_texture(
    storage: int, width: int, height: int, layout: int, pixels: bytes | None = None
) -> int:
    texture = gl.create("Texture")
    gl.glBindTexture(gl.GL_TEXTURE_2D, texture)
    type = gl.GL_UNSIGNED_INT if layout == gl.GL_DEPTH_COMPONENT else gl.GL_UNSIGNED_BYTE
    gl.fill_texture(storage, (width, height), layout, type, pixels)
    set_texture(gl.GL_LINEAR, gl.GL_TEXTURE_MIN_FILTER, gl.GL_TEXTURE_MAG_FILTER)
    return texture


def set_texture(value: int, *parameters: int) -> None:
    for parameter in parameters:
        gl.glTexParameteri(gl.GL_TEXTURE_2D, parameter, value)


class ShaderProgram:
    def __init__(self, vertex: str, fragment: str, shared: str = "", **constants: int) -> None:
        """`shared` names a file of code that both stages start with. PAINTED adds `image.frag`."""
        header = gl.header
        header += "".join(f"#define {name} {value:d}\n" for name, value in constants.items())
        if shared:
            header += _code(shared)
        ending = _code(f"{fragment}.frag")
        if constants.get("PAINTED"):
            ending = _code("image.frag") + ending
        self._name = gl.link(header + _code(f"{vertex}.vert"), header + ending)

    def use(self, **uniforms: ArrayLike) -> None:
        """An `int` sets a sampler; anything else is floats, or rows of them, or a 4 x 4 matrix."""
        gl.glUseProgram(self._name)
        for name, value in uniforms.items():
            if isinstance(value, int):
                gl.set_uniform(self._name, name, value)
            else:
                gl.set_uniform(self._name, name, np.array(value, np.float32, order="C", ndmin=2))


def _code(name: str) -> str:
    return (_SHADERS / f"{name}.glsl").read_text("utf-8")
