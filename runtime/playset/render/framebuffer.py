"""The framebuffers that a frame is drawn in: one multisampled, and one for the finished picture."""

from playset.render.gl_objects import gl
from playset.system import SystemLack


class Framebuffer:
    def __init__(self, width: int, height: int, samples: int) -> None:
        self.size = width, height
        self._buffers: list[int] = []
        limit = gl.largest_side()
        if max(self.size) > limit:
            raise SystemLack(f"this graphics driver draws at most {limit} pixels a side")
        colour = {gl.GL_COLOR_ATTACHMENT0: gl.GL_RGBA8}
        depth = {gl.GL_DEPTH_ATTACHMENT: gl.GL_DEPTH_COMPONENT24}
        self._sampled = self._framebuffer(colour | depth, samples)
        self._finished = self._framebuffer(colour, 0) if samples else self._sampled

    def begin(self) -> None:
        gl.glBindFramebuffer(gl.GL_FRAMEBUFFER, self._sampled)
        gl.glViewport(0, 0, *self.size)

    def resolve(self) -> None:
        """Blends the samples. What is drawn next goes straight on to the finished picture."""
        if self._finished != self._sampled:
            self._copy(self._sampled, self._finished)
        gl.glBindFramebuffer(gl.GL_FRAMEBUFFER, self._finished)

    def show(self) -> None:
        self._copy(self._finished, 0)

    def read(self) -> bytes:
        """Four bytes for each pixel, row by row from the bottom."""
        gl.glBindFramebuffer(gl.GL_READ_FRAMEBUFFER, self._finished)
        return gl.read_pixels(*self.size)

    def delete(self) -> None:
        for framebuffer in {self._sampled, self._finished}:
            gl.delete("Framebuffer", framebuffer)
        for buffer in self._buffers:
            gl.delete("Renderbuffer", buffer)

    def _copy(self, source: int, target: int) -> None:
        gl.glBindFramebuffer(gl.GL_READ_FRAMEBUFFER, source)
        gl.glBindFramebuffer(gl.GL_DRAW_FRAMEBUFFER, target)
        area = (0, 0, *self.size)
        gl.glBlitFramebuffer(*area, *area, gl.GL_COLOR_BUFFER_BIT, gl.GL_NEAREST)

    def _framebuffer(self, attachments: dict[int, int], samples: int) -> int:
        framebuffer = gl.create("Framebuffer")
        gl.glBindFramebuffer(gl.GL_FRAMEBUFFER, framebuffer)
        for attachment, storage in attachments.items():
            self._buffers.append(buffer := gl.create("Renderbuffer"))
            gl.glBindRenderbuffer(gl.GL_RENDERBUFFER, buffer)
            gl.glRenderbufferStorageMultisample(gl.GL_RENDERBUFFER, samples, storage, *self.size)
            gl.glFramebufferRenderbuffer(gl.GL_FRAMEBUFFER, attachment, gl.GL_RENDERBUFFER, buffer)
        if not gl.is_complete():
            raise SystemLack(f"there is no room to draw {self.size[0]} x {self.size[1]} pixels")
        return framebuffer
