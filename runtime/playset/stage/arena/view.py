"""A real-time match's bodies as instances, and the part of the arena to frame."""

from dataclasses import replace
from functools import lru_cache

import numpy as np
from numpy.typing import ArrayLike

from playset.boards.arena import Box
from playset.engine.position import NONE
from playset.engine.real_time.position import LivePosition
from playset.physics.outlines import Outline
from playset.scene.camera import Camera, corners_of
from playset.scene.models import Model, build_model
from playset.scene.overlay import Rect
from playset.scene.scene import Batches, Scene, World, instances, turns
from playset.scene.shapes import Floats
from playset.stage.board.view import BoardView
from playset.theme.arena import ArenaLook
from playset.theme.looks import WHITE, Material, MeshShape, Part


def draw_bodies(batches: Batches, view: BoardView, position: LivePosition, share: float) -> None:
    """`share` is how far time has gone from the last tick but one to the last."""
    poses = position.poses(share)
    view.centres[:, :2] = poses[:, :2]
    for (kind, outline), sites in position.alike().items():
        draw_alike(batches, view, kind, outline, poses[sites])


def draw_alike(
    batches: Batches, view: BoardView, kind: int, outline: Outline, poses: Floats
) -> None:
    """Each row of `poses` is a body's x, y and angle in radians."""
    x, y, angle = poses.T[:, :, None]
    across, up = outline.cells.T
    cos = np.cos(angle)
    sin = np.sin(angle)
    spots = np.stack([x + across * cos - up * sin, y + across * sin + up * cos, 0 * x * up], 2)
    width, height = outline.size
    scale = (width, height, width if outline.form == "circle" else 1)
    rows = instances(spots, scale=scale, turn=turns(angle.repeat(len(up))))
    view.painter.draw(batches, _model(view, kind, outline), rows, view.theme.colour_of(kind, NONE))


def framing(view: BoardView, box: Box, area: Rect) -> Camera:
    left, bottom, right, top = box
    return Camera.fit(
        view.theme.view, corners_of(np.array([[left, bottom, 0], [right, top, 0]])), area
    )


def seen(view: BoardView, camera: Camera, batches: Batches, box: Box) -> World:
    """The backdrop and the shadows keep to what is framed, however tall things grow."""
    left, bottom, right, top = box
    middle = instances([(left + right) / 2, (bottom + top) / 2, 0])
    backdrop = view.painter.model(view.theme.board.backdrop)
    view.painter.draw(batches, backdrop, middle, _sky_at(view.theme.arena, (bottom + top) / 2))
    bounds = np.array([[left - 4, bottom - 3, -2], [right + 4, top + 3, 2]])
    return World(camera, view.theme.lighting, bounds, batches)


def _sky_at(look: ArenaLook, height: float) -> ArrayLike:
    if not look.sky:
        return WHITE
    heights, colours = zip(*look.sky, strict=True)
    return [np.interp(height, heights, channel) for channel in zip(*colours, strict=True)]


def still(view: BoardView, position: LivePosition, width: float, height: float) -> Scene:
    """Close up on the bodies, for a picture."""
    batches = Batches()
    boxes = [position.extent(site) for site in position.bodies if not position.is_held(site)]
    edges = np.array(boxes or [position.arena.view])
    left, bottom = edges[:, :2].min(axis=0) - 0.6
    right, top = edges[:, 2:].max(axis=0) + 0.6
    box = (left, max(bottom, position.arena.view[1]), right, top)
    draw_bodies(batches, view, position, 1)
    camera = framing(view, box, Rect(0, 0, width, height))
    return Scene(width, height, view.theme.palette, seen(view, camera, batches, box))


def _model(view: BoardView, kind: int, outline: Outline) -> Model:
    """A look is modelled 1 across. A polygon is extruded as it is, in its look's first material."""
    look = view.theme.board
    usual = look.ball if outline.form == "circle" else look.block
    parts = view.theme.own_look(kind, NONE)
    parts = usual if parts is None else parts
    if outline.form == "polygon" and parts:
        return _extruded(outline, parts[0].material)
    return view.painter.model(parts)


@lru_cache(maxsize=128)
def _extruded(outline: Outline, material: Material) -> Model:
    points = tuple((x, y) for x, y in outline.parts[0].tolist())
    shape = MeshShape("extrude", outline=points, height=1, bevel=0.04, faceted=True)
    return build_model((replace(Part(shape, material), at=(0, 0, -0.5)),), (0,))
