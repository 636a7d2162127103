"""Draws the 3D part of a scene: one instanced call for each mesh and material, and its shadow."""

from collections.abc import Callable
from dataclasses import dataclass

import numpy as np

from playset.render import gl_objects, wood
from playset.render.framebuffer import Framebuffer
from playset.render.textures import Textures
from playset.scene.camera import corners_of
from playset.scene.models import Mesh
from playset.scene.scene import Batch, Instances, World
from playset.scene.shapes import Floats
from playset.scene.sorting import back_to_front, has_soft_edges
from playset.theme.looks import Light, Material

_FINISHES = ("matte", "gloss", "wood", "pips", "flat")
_MESHES_KEPT = 128
_FEW_CORNERS = 8
# A shadow is looked up a little way off the surface that it falls on.
_SPARE_TEXELS = 24
_UNROLLED = range(64, 16_384)
# The least and the most alpha of the pixels that are drawn, and whether they blend.
_SOLID = (0.99, 2.0, False)
_SOFT = (0.004, 0.99, True)
_ALL_THAT_SHOW = (0.004, 2.0, True)


@dataclass(frozen=True)
class _Uploaded:
    """The index buffer holds the surface, then the same faces inside out for an outline."""

    array: int
    buffers: tuple[int, int]


def _cut_out(material: Material) -> tuple[float, float, bool]:
    return material.cutoff or 0.5, 2.0, False


def _unit(light: Light) -> Floats:
    toward: Floats = np.array(light.toward) / np.linalg.norm(light.toward)
    return toward


def _radiance(light: Light) -> Floats:
    linear: Floats = np.array(light.colour) ** 2.2 * light.strength
    return linear


def _light_matrix(world: World) -> tuple[Floats, float]:
    """From the world to the key light's clip space, and how wide that space is."""
    toward = _unit(world.lighting.key)
    right = np.cross((0, 1, 0) if abs(toward[1]) < 0.99 else (0, 0, 1), toward)
    right /= np.linalg.norm(right)
    axes = np.array([right, np.cross(toward, right), -toward])
    seen = corners_of(world.bounds) @ axes.T
    low = seen.min(axis=0)
    high = seen.max(axis=0)
    width = float((high - low)[:2].max())
    half = np.array([width, width, high[2] - low[2]]) / 2
    matrix = np.eye(4)
    matrix[:3, :3] = axes / half[:, None]
    matrix[:3, 3] = -(low + high) / 2 / half
    return matrix, width


def _grain_texture(grain: bytes) -> int:
    """Made only for a scene with wood in it, since that takes a tenth of a second."""
    texture = gl_objects.new_texture(
        gl_objects.gl.GL_R8, wood.SIZE, wood.SIZE, gl_objects.gl.GL_RED, grain
    )
    gl_objects.gl.glGenerateMipmap(gl_objects.gl.GL_TEXTURE_2D)
    gl_objects.set_texture(
        gl_objects.gl.GL_LINEAR_MIPMAP_NEAREST, gl_objects.gl.GL_TEXTURE_MIN_FILTER
    )
    return texture


class WorldPass:
    def __init__(
        self,
        shadow_size: int,
        shadow_taps: int,
        unrolls: bool,
        grain: Callable[[], bytes],
        textures: Textures,
    ) -> None:
        """A software renderer pays more for an instance than for a few vertices. For its sake, a
        pass that `unrolls` sends many instances of a tiny mesh as one."""
        self._unrolls = unrolls
        self._make_grain = grain
        self._shadow_size = shadow_size
        self._shadow_taps = shadow_taps
        self._textures = textures
        self._seconds = 0.0
        self._programs: dict[tuple[str, str, bool, bool], gl_objects.ShaderProgram] = {}
        self._meshes: dict[tuple[Mesh, int], _Uploaded] = {}
        self._instances = gl_objects.gl.create("Buffer")
        self._grain = 0
        depth = gl_objects.gl.GL_DEPTH_COMPONENT
        self._shadows = gl_objects.new_texture(
            gl_objects.gl.GL_DEPTH_COMPONENT24, shadow_size, shadow_size, depth
        )
        gl_objects.set_texture(
            gl_objects.gl.GL_COMPARE_REF_TO_TEXTURE, gl_objects.gl.GL_TEXTURE_COMPARE_MODE
        )
        gl_objects.set_texture(
            gl_objects.gl.GL_CLAMP_TO_EDGE,
            gl_objects.gl.GL_TEXTURE_WRAP_S,
            gl_objects.gl.GL_TEXTURE_WRAP_T,
        )
        self._shadow_frame = gl_objects.gl.create("Framebuffer")
        gl_objects.gl.glBindFramebuffer(gl_objects.gl.GL_FRAMEBUFFER, self._shadow_frame)
        attachment = (
            gl_objects.gl.GL_DEPTH_ATTACHMENT,
            gl_objects.gl.GL_TEXTURE_2D,
            self._shadows,
            0,
        )
        gl_objects.gl.glFramebufferTexture2D(gl_objects.gl.GL_FRAMEBUFFER, *attachment)
        gl_objects.gl.glDrawBuffer(gl_objects.gl.GL_NONE)
        gl_objects.gl.glReadBuffer(gl_objects.gl.GL_NONE)

    def draw(
        self,
        world: World,
        projection: Floats,
        framebuffer: Framebuffer,
        seconds: float,
        seen: Floats | None,
    ) -> None:
        """With `seen`, shadows are cast only among those points, which is sooner."""
        batches = world.batches.listed()
        self._seconds = seconds
        if not self._grain and any(material.finish == "wood" for _, material, _ in batches):
            self._grain = _grain_texture(self._make_grain())
        light_matrix, light_width = _light_matrix(world)
        gl_objects.gl.glEnable(gl_objects.gl.GL_DEPTH_TEST)
        gl_objects.gl.glEnable(gl_objects.gl.GL_CULL_FACE)
        if seen is not None:
            gl_objects.gl.glEnable(gl_objects.gl.GL_SCISSOR_TEST)
            gl_objects.gl.glScissor(*self._texels_round(seen, light_matrix))
        self._cast_shadows(batches, light_matrix)
        gl_objects.gl.glDisable(gl_objects.gl.GL_SCISSOR_TEST)

        framebuffer.begin()
        gl_objects.gl.glClear(gl_objects.gl.GL_DEPTH_BUFFER_BIT)
        for unit, texture in (
            (gl_objects.gl.GL_TEXTURE1, self._grain),
            (gl_objects.gl.GL_TEXTURE0, self._shadows),
        ):
            gl_objects.gl.glActiveTexture(unit)
            gl_objects.gl.glBindTexture(gl_objects.gl.GL_TEXTURE_2D, texture)
        lighting = world.lighting
        lights = (lighting.key, lighting.fill, lighting.rim)
        texel = light_width / self._shadow_size
        blur = max(lighting.softness, texel / 2)
        kinds = {(one.finish, mesh.is_painted, bool(one.emission)) for mesh, one, _ in batches}
        for kind in kinds:
            self._program("surface", *kind).use(
                shadows=0,
                grain=1,
                projection=projection,
                light_projection=light_matrix,
                to_eye=world.camera.axes[2],
                ambient=_radiance(lighting.ambient),
                to_light=[_unit(light) for light in lights],
                radiance=[_radiance(light) for light in lights],
                blur=blur / light_width,
                lift=blur + 1.5 * texel,
            )
        self._draw_surfaces(batches, world.camera.axes[2])
        gl_objects.gl.glDisable(gl_objects.gl.GL_DEPTH_TEST)
        gl_objects.gl.glDisable(gl_objects.gl.GL_CULL_FACE)
        self._forget_old_meshes(len(batches))

    def _texels_round(self, points: Floats, matrix: Floats) -> list[int]:
        """The left, bottom, width and height of their part of the shadows' texture."""
        texels = (points @ matrix[:2, :3].T + matrix[:2, 3] + 1) / 2 * self._shadow_size
        low = (texels.min(axis=0) - _SPARE_TEXELS).clip(0, self._shadow_size)
        high = (texels.max(axis=0) + _SPARE_TEXELS).clip(0, self._shadow_size)
        return [int(one) for one in (*low, *(high - low))]

    def _draw_surfaces(self, batches: list[Batch], to_eye: Floats) -> None:
        gl_objects.gl.glDisable(gl_objects.gl.GL_BLEND)
        for batch in batches:
            if batch[1].opacity == 1:
                self._draw_surface(
                    batch, _SOLID if has_soft_edges(batch[1]) else _cut_out(batch[1])
                )
        gl_objects.gl.glEnable(gl_objects.gl.GL_BLEND)
        blended = [one for one in batches if one[1].opacity < 1 or has_soft_edges(one[1])]
        for batch in back_to_front(blended, to_eye):
            # A picture's faint pixels must not hide what is drawn behind them later.
            gl_objects.gl.glDepthMask(not has_soft_edges(batch[1]))
            alphas = _SOFT if batch[1].opacity == 1 else _ALL_THAT_SHOW
            self._draw_surface(batch, _cut_out(batch[1]) if batch[1].cutoff else alphas)
        gl_objects.gl.glDepthMask(True)

    def _draw_surface(self, batch: Batch, alphas: tuple[float, float, bool]) -> None:
        mesh, material, rows = batch
        program = self._program(
            "surface", material.finish, mesh.is_painted, bool(material.emission)
        )
        program.use(
            box=mesh.bounds,
            outline=float(material.outline),
            outline_colour=material.outline_colour,
            grain_colour=material.grain or np.multiply(material.colour or (1, 1, 1), 0.7),
        )
        if mesh.is_painted:
            program.use(alphas=alphas, **self._textures.bind(material.image, self._seconds))
        if material.emission:
            program.use(**self._textures.bind_emission(material.emission))
        self._draw_batch(mesh, rows, outlined=material.outline > 0)

    def _cast_shadows(self, batches: list[Batch], matrix: Floats) -> None:
        gl_objects.gl.glBindFramebuffer(gl_objects.gl.GL_FRAMEBUFFER, self._shadow_frame)
        gl_objects.gl.glViewport(0, 0, self._shadow_size, self._shadow_size)
        gl_objects.gl.glClear(gl_objects.gl.GL_DEPTH_BUFFER_BIT)
        in_use = None
        for mesh, material, rows in (batch for batch in batches if batch[1].shadow):
            program = self._program("shadow", "flat", material.has_holes, emits=False)
            if program is not in_use:
                program.use(projection=matrix)
                in_use = program
            if material.has_holes:
                program.use(**self._textures.bind(material.image, self._seconds))
                program.use(cutoff=float(material.cutoff or 0.5))
            self._draw_batch(mesh, rows, outlined=False)

    def _program(
        self, fragment: str, finish: str, is_painted: bool, emits: bool
    ) -> gl_objects.ShaderProgram:
        """One program for each finish, since a software renderer pays for every branch."""
        key = (fragment, finish, is_painted, emits)
        if key not in self._programs:
            flags = {name.upper(): name == finish for name in _FINISHES}
            flags["EMITS"] = emits
            is_draft = self._shadow_taps == 1 and finish != "gloss"
            flags["QUICK"] = fragment == "surface" and (finish == "flat" or is_draft)
            self._programs[key] = gl_objects.ShaderProgram(
                "mesh", fragment, "lighting", TAPS=self._shadow_taps, PAINTED=is_painted, **flags
            )
        return self._programs[key]

    def _draw_batch(self, mesh: Mesh, rows: Instances, outlined: bool) -> None:
        corners = len(mesh.vertices)
        copies = 1
        if self._unrolls and corners <= _FEW_CORNERS and not outlined and len(rows) in _UNROLLED:
            copies = 1 << len(rows).bit_length()
        uploaded = self._meshes.pop((mesh, copies), None) or self._upload(mesh, copies)
        self._meshes[mesh, copies] = uploaded
        gl_objects.gl.glBindVertexArray(uploaded.array)
        count = len(mesh.indices) * (2 if outlined else 1)
        instances = len(rows)
        if copies > 1:
            rows = rows.repeat(corners, axis=0)
            count = count * instances
            instances = 1
        gl_objects.upload(gl_objects.gl.GL_ARRAY_BUFFER, self._instances, rows)
        gl_objects.gl.glDrawElementsInstanced(
            gl_objects.gl.GL_TRIANGLES, count, gl_objects.gl.GL_UNSIGNED_INT, 0, instances
        )

    def _upload(self, mesh: Mesh, copies: int) -> _Uploaded:
        surface = mesh.vertices.copy()
        shell = mesh.vertices.copy()
        surface[:, 6:9] = 0
        shell[:, 3:6] = 0
        parts = [(surface, mesh.indices)] * copies + [(shell, mesh.indices[::-1])]
        indices = [order + np.uint32(len(surface) * n) for n, (_, order) in enumerate(parts)]
        buffers = gl_objects.gl.create("Buffer"), gl_objects.gl.create("Buffer")
        array = gl_objects.gl.create("VertexArray")
        gl_objects.gl.glBindVertexArray(array)
        gl_objects.upload(
            gl_objects.gl.GL_ARRAY_BUFFER,
            buffers[0],
            np.concatenate([corners for corners, _ in parts]),
        )
        sizes = {0: 3, 1: 3, 2: 3} | ({8: 4, 9: 4} if mesh.is_painted else {})
        gl_objects.describe_attributes(sizes, per_instance=False)
        gl_objects.upload(
            gl_objects.gl.GL_ELEMENT_ARRAY_BUFFER, buffers[1], np.concatenate(indices)
        )
        gl_objects.gl.glBindBuffer(gl_objects.gl.GL_ARRAY_BUFFER, self._instances)
        gl_objects.describe_attributes({3: 3, 4: 4, 5: 4, 6: 4, 7: 1}, per_instance=copies == 1)
        return _Uploaded(array, buffers)

    def _forget_old_meshes(self, in_use: int) -> None:
        """`_meshes` is in order of last use."""
        while len(self._meshes) > max(in_use, _MESHES_KEPT):
            uploaded = self._meshes.pop(next(iter(self._meshes)))
            gl_objects.gl.delete("VertexArray", uploaded.array)
            for buffer in uploaded.buffers:
                gl_objects.gl.delete("Buffer", buffer)
