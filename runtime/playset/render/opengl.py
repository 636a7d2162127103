"""What the renderer needs of OpenGL 3.3, or of WebGL 2."""

from typing import Any, Literal, Protocol

import numpy as np
from numpy.typing import NDArray

from playset.services import Service
from playset.theme.looks import Texture

ObjectKind = Literal["Buffer", "Framebuffer", "Renderbuffer", "Texture", "VertexArray"]


class OpenGL(Protocol):
    """Objects are known by numbers, and 0 is none. `header` is what every shader starts with."""

    header: str

    def __getattr__(self, name: str) -> Any:
        """A constant such as `GL_BLEND`, or a function of numbers alone such as `glEnable`."""

    def driver(self) -> str: ...

    def largest_side(self) -> int: ...

    def is_complete(self) -> bool:
        """Whether the bound framebuffer can be drawn in."""

    def create(self, kind: ObjectKind) -> int: ...

    def delete(self, kind: ObjectKind, name: int) -> None: ...

    def link(self, vertex: str, fragment: str) -> int: ...

    def set_uniform(self, program: int, name: str, value: int | NDArray[np.float32]) -> None:
        """An `int` sets a sampler. An array is rows of floats, or a 4 x 4 matrix."""

    def fill_buffer(self, target: int, data: NDArray[Any]) -> None: ...

    def fill_texture(
        self, storage: int, size: tuple[int, int], layout: int, type: int, pixels: bytes | None
    ) -> None: ...

    def fill_picture(self, texture: Texture) -> None: ...

    def patch_texture(self, region: tuple[int, int, int, int], rgba: bytes) -> None: ...

    def read_pixels(self, width: int, height: int) -> bytes: ...


opengl = Service[OpenGL]("opengl")
