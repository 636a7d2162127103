"""The desktop's `OpenGL`, on pyglet."""

import ctypes
from typing import Any

import numpy as np
from numpy.typing import NDArray
from pyglet import gl
from pyglet.graphics.shader import Shader

from playset.render.context import check_version, explaining_failure
from playset.render.opengl import ObjectKind
from playset.theme.looks import Texture


class PygletOpenGL:
    header = "#version 330 core\n"

    def __init__(self) -> None:
        self._locations: dict[tuple[object, int, str], int] = {}

    def __getattr__(self, name: str) -> Any:
        return getattr(gl, name)

    def driver(self) -> str:
        with explaining_failure():
            check_version()
        return str(gl.gl_info.get_renderer())

    def largest_side(self) -> int:
        limit = gl.GLint()
        gl.glGetIntegerv(gl.GL_MAX_RENDERBUFFER_SIZE, ctypes.byref(limit))
        return limit.value

    def is_complete(self) -> bool:
        return bool(gl.glCheckFramebufferStatus(gl.GL_FRAMEBUFFER) == gl.GL_FRAMEBUFFER_COMPLETE)

    def create(self, kind: ObjectKind) -> int:
        name = gl.GLuint()
        getattr(gl, f"glGen{kind}s")(1, ctypes.byref(name))
        return name.value

    def delete(self, kind: ObjectKind, name: int) -> None:
        getattr(gl, f"glDelete{kind}s")(1, ctypes.byref(gl.GLuint(name)))

    def link(self, vertex: str, fragment: str) -> int:
        """Not by pyglet's ShaderProgram, which cannot hold a `sampler2DShadow`."""
        shaders = [Shader(vertex, "vertex"), Shader(fragment, "fragment")]
        program: int = gl.glCreateProgram()
        for shader in shaders:
            gl.glAttachShader(program, shader.id)
        gl.glLinkProgram(program)
        linked = gl.GLint()
        gl.glGetProgramiv(program, gl.GL_LINK_STATUS, ctypes.byref(linked))
        if not linked.value:
            log = ctypes.create_string_buffer(4096)
            gl.glGetProgramInfoLog(program, len(log), None, log)
            raise RuntimeError(f"a shader did not link: {log.value.decode()}")
        return program

    def set_uniform(self, program: int, name: str, value: int | NDArray[np.float32]) -> None:
        key = (gl.current_context, program, name)
        if key not in self._locations:
            self._locations[key] = gl.glGetUniformLocation(program, name.encode())
        location = self._locations[key]
        if isinstance(value, int):
            gl.glUniform1i(location, value)
            return
        floats = value.ctypes.data_as(ctypes.POINTER(gl.GLfloat))
        if value.shape == (4, 4):
            gl.glUniformMatrix4fv(location, 1, True, floats)
        else:
            getattr(gl, f"glUniform{value.shape[1]}fv")(location, len(value), floats)

    def fill_buffer(self, target: int, data: NDArray[Any]) -> None:
        data = np.ascontiguousarray(data)
        gl.glBufferData(target, data.nbytes, data.ctypes.data, gl.GL_DYNAMIC_DRAW)

    def fill_texture(
        self, storage: int, size: tuple[int, int], layout: int, type: int, pixels: bytes | None
    ) -> None:
        gl.glTexImage2D(gl.GL_TEXTURE_2D, 0, storage, *size, 0, layout, type, pixels)

    def fill_picture(self, texture: Texture) -> None:
        self.fill_texture(gl.GL_RGBA8, texture.size, gl.GL_RGBA, gl.GL_UNSIGNED_BYTE, texture.rgba)

    def patch_texture(self, region: tuple[int, int, int, int], rgba: bytes) -> None:
        gl.glTexSubImage2D(gl.GL_TEXTURE_2D, 0, *region, gl.GL_RGBA, gl.GL_UNSIGNED_BYTE, rgba)

    def read_pixels(self, width: int, height: int) -> bytes:
        pixels = ctypes.create_string_buffer(4 * width * height)
        gl.glReadPixels(0, 0, width, height, gl.GL_RGBA, gl.GL_UNSIGNED_BYTE, pixels)
        return pixels.raw
