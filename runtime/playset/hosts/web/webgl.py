"""The browser's `OpenGL`. A call into JavaScript is slow, so a frame's calls are sent together."""

import itertools
import json
from functools import partial
from typing import Any

import numpy as np
from numpy.typing import NDArray
from pyodide.ffi import to_js

from playset.render.opengl import ObjectKind
from playset.theme.looks import Texture


class WebGL:
    header = (
        "#version 300 es\n"
        "precision highp float;\n"
        "precision highp int;\n"
        "precision highp sampler2DShadow;\n"
    )

    def __init__(self) -> None:
        self._context: Any = None
        self._calls: list[tuple[object, ...]] = []
        self._data: list[bytes] = []
        self._data_size = 0
        self._names = itertools.count(1)

    def __getattr__(self, name: str) -> Any:
        """WebGL has the same names without their prefix. Each is looked up once."""
        if name.startswith("GL_"):
            found = self._context.constant(name.removeprefix("GL_"))
        else:
            found = partial(self._call, name[2].lower() + name[3:])
        setattr(self, name, found)
        return found

    def attach(self, context: Any) -> None:
        """`context` is the `Graphics` of `static/webgl.js`."""
        self._context = context

    def send(self) -> None:
        calls = json.dumps(self._calls)
        data = b"".join(self._data)
        self._calls = []
        self._data = []
        self._data_size = 0
        self._context.run(calls, to_js(data))

    def driver(self) -> str:
        return str(self._context.driver())

    def largest_side(self) -> int:
        return int(self._context.largestSide())

    def is_complete(self) -> bool:
        self.send()
        return bool(self._context.isComplete())

    def create(self, kind: ObjectKind) -> int:
        name = next(self._names)
        self._call("create", kind, name)
        return name

    def delete(self, kind: ObjectKind, name: int) -> None:
        self._call("remove", kind, name)

    def link(self, vertex: str, fragment: str) -> int:
        name = next(self._names)
        self._call("link", name, vertex, fragment)
        return name

    def set_uniform(self, program: int, name: str, value: int | NDArray[np.float32]) -> None:
        if isinstance(value, int):
            self._call("setSampler", program, name, value)
        else:
            columns = 16 if value.shape == (4, 4) else value.shape[1]
            self._call("setFloats", program, name, columns, *self._attach(value.tobytes()))

    def fill_buffer(self, target: int, data: NDArray[Any]) -> None:
        self._call("fillBuffer", target, *self._attach(data.tobytes()))

    def fill_texture(
        self, storage: int, size: tuple[int, int], layout: int, type: int, pixels: bytes | None
    ) -> None:
        self._call("fillTexture", storage, *size, layout, type, *self._attach(pixels or b""))

    def fill_picture(self, texture: Texture) -> None:
        self._call("fillPicture", texture.key)

    def patch_texture(self, region: tuple[int, int, int, int], rgba: bytes) -> None:
        self._call("patchTexture", *region, *self._attach(rgba))

    def read_pixels(self, width: int, height: int) -> bytes:
        self.send()
        return bytes(self._context.readPixels(width, height).to_bytes())

    def _call(self, *call: object) -> None:
        self._calls.append(call)

    def _attach(self, data: bytes) -> tuple[int, int]:
        """Where it will start and end. Everything sent is of whole floats or whole pixels."""
        start = self._data_size
        self._data.append(data)
        self._data_size += len(data)
        return start, self._data_size
