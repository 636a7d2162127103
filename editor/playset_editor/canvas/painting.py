"""A rendered picture that is kept, and drawn again only where its scene has changed.

A software renderer takes half a second over a large level, so a stroke draws just the tiles
that it touches, as a draft. Their upright strips are drawn finely when the designer pauses.
"""

import math
from dataclasses import replace
from functools import reduce

import numpy as np
from numpy.typing import NDArray
from PyQt6.QtGui import QImage, QPainter

from playset.editing.boards.board_editor import BoardEditor
from playset.scene import scene as columns
from playset.scene.camera import Camera
from playset.scene.models import Mesh
from playset.scene.overlay import Rect, Text
from playset.scene.scene import Batches, Instances, Scene, World
from playset_editor.canvas.graphics import framing_of, photograph
from playset_editor.canvas.ink import paint_marks

_PAUSE_SECONDS = 0.15
_TILE = 16
_STRIPS_A_REFINEMENT = 24
_STEEPEST_SHADOW = 8


class Painting:
    def __init__(self) -> None:
        self.image = QImage()
        self._scene: Scene | None = None
        self._scale = 1.0
        self._drafted: set[int] = set()
        self._shown: tuple[object, ...] = ()
        self._still_for = 0.0

    @property
    def is_draft(self) -> bool:
        return bool(self._drafted)

    def paint(self, painter: QPainter, editor: BoardEditor) -> None:
        camera = editor.camera
        seen = (camera.origin, camera.pixels_per_site, editor.width, editor.height, editor.scale)
        if (editor.analysis, editor.proposal, seen) != self._shown:
            self._shown = (editor.analysis, editor.proposal, seen)
            self._still_for = 0
            self.show(editor.scene(), editor.scale)
        painter.drawImage(0, 0, self.image)
        paint_marks(painter, [*editor.marks(), editor.notes()])

    def tick(self, seconds: float, editor: BoardEditor) -> None:
        self._still_for += seconds
        if self.is_draft and self._still_for > _PAUSE_SECONDS and not editor.is_busy:
            self.refine()
            editor.changed.emit()

    def show(self, scene: Scene, scale: float) -> None:
        old = self._scene if scale == self._scale else None
        self._scene = scene
        self._scale = scale
        size = (round(scene.width * scale), round(scene.height * scale))
        if old and old.world and scene.world and framing_of(old) == framing_of(scene):
            spans = _changed_spans(old.world, scene.world) * scale
        else:
            spans = np.array([(0, side) for side in size])
            self.image = QImage(*size, QImage.Format.Format_RGB32)
            self._drafted.clear()
        strips, rows = map(_tiles_over, spans, size)
        if strips and rows:
            self._drafted.update(strips)
            self._render(scene, strips, rows, draft=True)

    def refine(self) -> None:
        """A little at a time, so that the next stroke never waits long."""
        if self._scene and self._drafted:
            first = min(self._drafted)
            strips = range(first, min(first + _STRIPS_A_REFINEMENT, max(self._drafted) + 1))
            self._drafted.difference_update(strips)
            rows = range(math.ceil(self.image.height() / _TILE))
            self._render(self._scene, strips, rows, draft=False)

    def _render(self, scene: Scene, strips: range, rows: range, draft: bool) -> None:
        corner = (strips.start * _TILE, rows.start * _TILE)
        size = (len(strips) * _TILE, min(len(rows) * _TILE, self.image.height() - corner[1]))
        area = Rect(*(pixels / self._scale for pixels in (*corner, *size)))
        texts = (one for one in scene.overlay if isinstance(one, Text))
        part = replace(
            scene,
            width=area.width,
            height=area.height,
            world=scene.world and _cropped(scene.world, area),
            overlay=[replace(one, x=one.x - area.x, y=one.y - area.y) for one in texts],
            in_motion=draft,
            part_of=Rect(-area.x, -area.y, scene.width, scene.height),
        )
        picture = photograph(part, self._scale)
        for image in (picture, self.image):
            image.setDevicePixelRatio(1)
        with QPainter(self.image) as painter:
            painter.drawImage(*corner, picture)
        self.image.setDevicePixelRatio(self._scale)


def _tiles_over(span: NDArray[np.float64], pixels: int) -> range:
    first, last = span.clip(0, pixels) / _TILE
    return range(math.floor(first), math.ceil(last)) if first < last else range(0)


def _spans(world: World, mesh: Mesh, rows: Instances) -> NDArray[np.float64]:
    """The first and last column, and the first and last row, of pixels that each instance or its
    shadow can reach."""
    middles = _pixels_of(world.camera, rows)
    reach = _reach(world, mesh, rows)
    spans: NDArray[np.float64] = np.stack([middles - reach, middles + reach], axis=1)
    return spans


def _pixels_of(camera: Camera, rows: Instances) -> NDArray[np.float64]:
    """The column of each one's middle, and the row."""
    to_pixels = camera.axes[:2] * [[camera.pixels_per_site], [-camera.pixels_per_site]]
    pixels: NDArray[np.float64] = to_pixels @ rows[:, columns.POSITION].T
    pixels += np.reshape(camera.origin, (2, 1))
    return pixels


def _reach(world: World, mesh: Mesh, rows: Instances) -> NDArray[np.float64]:
    """How many pixels an instance or its shadow can reach from its middle."""
    across, up, out = world.lighting.key.toward
    slope = min(math.hypot(across, up) / max(abs(out), 1e-6), _STEEPEST_SHADOW)
    # Whole columns are compared, which is several times as quick as a `max` along each row.
    scale = reduce(np.maximum, rows[:, columns.SCALE].T)
    radius = math.hypot(*np.abs(mesh.bounds).max(axis=0)) * scale
    sites = radius + (np.abs(rows[:, 2]) + radius) * slope + 0.3
    return np.asarray(sites * world.camera.pixels_per_site, np.float64)


def _changed_spans(old: World, new: World) -> NDArray[np.float64]:
    before, after = (
        {(mesh, material): rows for mesh, material, rows in world.batches.listed()}
        for world in (old, new)
    )
    nothing = np.zeros((0, columns.INSTANCE_SIZE), np.float32)
    spans = [np.zeros((2, 2, 0))]
    for key in before | after:
        was = before.get(key, nothing)
        now = after.get(key, nothing)
        if not np.array_equal(was, now):
            spans.append(_spans(new, key[0], _in_only_one(was, now)))
    firsts, lasts = np.concatenate(spans, axis=2).swapaxes(0, 1)
    return np.stack([firsts.min(axis=1, initial=np.inf), lasts.max(axis=1, initial=0)], axis=1)


def _in_only_one(was: Instances, now: Instances) -> Instances:
    start = _rows_alike(was, now)
    end = _rows_alike(was[start:][::-1], now[start:][::-1])
    gone, come = ({*map(bytes, rows[start : len(rows) - end])} for rows in (was, now))
    return np.frombuffer(b"".join(gone ^ come), np.float32).reshape(-1, columns.INSTANCE_SIZE)


def _rows_alike(one: Instances, other: Instances) -> int:
    """How many they begin with."""
    shared = min(len(one), len(other))
    differing = np.flatnonzero(one[:shared] != other[:shared])
    return int(differing[0]) // columns.INSTANCE_SIZE if len(differing) else shared


def _cropped(world: World, area: Rect) -> World:
    batches = Batches()
    for mesh, material, rows in world.batches.listed():
        reach = _reach(world, mesh, rows)
        across, down = np.abs(_pixels_of(world.camera, rows) - np.reshape(area.centre, (2, 1)))
        is_seen = (across < reach + area.width / 2) & (down < reach + area.height / 2)
        batches.add(mesh, material, rows[np.flatnonzero(is_seen)])
    x, y = world.camera.origin
    moved = replace(world.camera, origin=(x - area.x, y - area.y))
    return replace(world, camera=moved, batches=batches)
