"""Thin wrappers round OpenGL's programs, buffers and textures."""

import ctypes
from collections.abc import Callable
from pathlib import Path
from typing import Any

import numpy as np
from numpy.typing import ArrayLike, NDArray
from pyglet import gl
from pyglet.graphics.shader import Shader

_SHADERS = Path(__file__).parent / "shaders"


def generate(function: Callable[..., None]) -> int:
    name = gl.GLuint()
    function(1, ctypes.byref(name))
    return name.value


def delete(function: Callable[..., None], *names: int) -> None:
    function(len(names), (gl.GLuint * len(names))(*names))


def upload(target: int, buffer: int, data: NDArray[Any]) -> None:
    data = np.ascontiguousarray(data)
    gl.glBindBuffer(target, buffer)
    gl.glBufferData(target, data.nbytes, data.ctypes.data, gl.GL_DYNAMIC_DRAW)


def describe_attributes(first: int, sizes: tuple[int, ...], per_instance: bool) -> None:
    """Says that the bound buffer holds rows of floats, cut into attributes of these sizes."""
    for index, size in enumerate(sizes):
        location = first + index
        offset = 4 * sum(sizes[:index])
        gl.glEnableVertexAttribArray(location)
        gl.glVertexAttribPointer(location, size, gl.GL_FLOAT, False, 4 * sum(sizes), offset)
        gl.glVertexAttribDivisor(location, int(per_instance))


def new_texture(
    storage: int, width: int, height: int, layout: int, pixels: bytes | None = None
) -> int:
    texture = generate(gl.glGenTextures)
    gl.glBindTexture(gl.GL_TEXTURE_2D, texture)
    gl.glTexImage2D(
        gl.GL_TEXTURE_2D, 0, storage, width, height, 0, layout, gl.GL_UNSIGNED_BYTE, pixels
    )
    set_texture(gl.GL_LINEAR, gl.GL_TEXTURE_MIN_FILTER, gl.GL_TEXTURE_MAG_FILTER)
    return texture


def set_texture(value: int, *parameters: int) -> None:
    for parameter in parameters:
        gl.glTexParameteri(gl.GL_TEXTURE_2D, parameter, value)


class ShaderProgram:
    """Linked here because pyglet's ShaderProgram cannot hold a `sampler2DShadow`."""

    def __init__(self, vertex: str, fragment: str, shared: str = "", **constants: int) -> None:
        """`shared` names a file of code that both stages start with."""
        header = "#version 330 core\n"
        header += "".join(f"#define {name} {value:d}\n" for name, value in constants.items())
        if shared:
            header += (_SHADERS / f"{shared}.glsl").read_text("utf-8")
        shaders = [
            Shader(header + (_SHADERS / f"{vertex}.vert.glsl").read_text("utf-8"), "vertex"),
            Shader(header + (_SHADERS / f"{fragment}.frag.glsl").read_text("utf-8"), "fragment"),
        ]
        self._name = gl.glCreateProgram()
        for shader in shaders:
            gl.glAttachShader(self._name, shader.id)
        gl.glLinkProgram(self._name)
        linked = gl.GLint()
        gl.glGetProgramiv(self._name, gl.GL_LINK_STATUS, ctypes.byref(linked))
        if not linked.value:
            log = ctypes.create_string_buffer(4096)
            gl.glGetProgramInfoLog(self._name, len(log), None, log)
            raise RuntimeError(f"the {fragment} shader did not link: {log.value.decode()}")
        self._locations: dict[str, int] = {}

    def use(self, **uniforms: ArrayLike) -> None:
        """An `int` sets a sampler; anything else is floats, or rows of them, or a 4 x 4 matrix."""
        gl.glUseProgram(self._name)
        for name, value in uniforms.items():
            if name not in self._locations:
                self._locations[name] = gl.glGetUniformLocation(self._name, name.encode())
            location = self._locations[name]
            if isinstance(value, int):
                gl.glUniform1i(location, value)
                continue
            rows = np.ascontiguousarray(np.atleast_2d(value), np.float32)
            floats = rows.ctypes.data_as(ctypes.POINTER(gl.GLfloat))
            if rows.shape == (4, 4):
                gl.glUniformMatrix4fv(location, 1, True, floats)
            else:
                getattr(gl, f"glUniform{rows.shape[1]}fv")(location, len(rows), floats)
