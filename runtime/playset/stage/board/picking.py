"""Which site a pixel shows: that of the foremost piece or pile there, or else of the ground."""

from collections.abc import Iterable, Iterator
from dataclasses import dataclass

import numpy as np

from playset.engine.position import Position
from playset.scene import scene
from playset.scene.camera import Camera, corners_of
from playset.scene.models import Mesh, Model
from playset.scene.overlay import Item, Rect
from playset.scene.scene import Instances, instances
from playset.scene.shapes import Floats
from playset.stage.board import stacks
from playset.stage.board.view import BoardView

# The corners of a sprite are mostly clear, so only this share of its width and height is its own.
_SOLID_SHARE = 0.8


@dataclass(frozen=True)
class SiteLabel:
    """Writing over the board that belongs to one site, such as its count."""

    site: int
    rect: Rect
    items: list[Item]


def site_shown_at(
    view: BoardView,
    camera: Camera,
    position: Position,
    at: tuple[float, float],
    without: Iterable[int] = (),
) -> int | None:
    """The pieces on the sites `without` are not where they stand, so they hide nothing."""
    point = np.array([at[0] - camera.origin[0], camera.origin[1] - at[1]]) / camera.pixels_per_site
    hits = []
    for model, rows, sites in _things(view, position, without):
        seen = rows[:, scene.POSITION] @ camera.axes.T
        for mesh, material in model:
            reach = np.linalg.norm(corners_of(mesh.bounds), axis=1).max()
            is_sprite = material.image is not None and len(mesh.vertices) <= 8
            for near in np.flatnonzero(np.linalg.norm(seen[:, :2] - point, axis=1) <= reach):
                corners = _seen(mesh, rows[near], camera, _SOLID_SHARE if is_sprite else 1)
                depth = _depth_at(corners + seen[near], point)
                hits += [] if depth is None else [(depth, int(sites[near]))]
    return max(hits)[1] if hits else view.site_under(camera, *at)


def _things(
    view: BoardView, position: Position, without: Iterable[int]
) -> Iterator[tuple[Model, Instances, stacks.Whole]]:
    """Each model that stands on the board, with its instances and their sites."""
    painter = view.painter
    # A piece on an edge lies along it, within what the ground gives that edge.
    placed = () if painter.has_edges else view.placements(position, without)
    tops = view.tops(position)
    for piece, owner, mask in placed:
        yield painter.piece_model(piece, owner), instances(tops[mask]), np.flatnonzero(mask)
    for site, covered in position.covered.items():
        for contents, spot in zip(covered, view.stack_spots(site, covered), strict=True):
            yield painter.piece_model(*contents), instances(spot), np.array([site])
    for stack in view.theme.stacks.values():
        heights = view.heights(stack, position)
        rows, sites = stacks.piled(stack, heights, view.centres, view.ground.ways)
        yield painter.model(stack.parts), rows, sites


def _seen(mesh: Mesh, row: Instances, camera: Camera, share: float) -> Floats:
    """Its triangles' corners as right, up and toward the eye, from the instance's own place."""
    middle = mesh.bounds.mean(axis=0)
    points = middle + (mesh.vertices[:, :3] - middle) * share
    axis = row[scene.TURN][:3]
    across = 2 * np.cross(axis, points)
    points = points + row[scene.TURN][3] * across + np.cross(axis, across)
    corners: Floats = (points @ camera.axes.T)[mesh.indices.reshape(-1, 3)]
    return corners


def _depth_at(corners: Floats, point: Floats) -> float | None:
    """How near the eye the foremost of the triangles is at that point, if any is there."""
    here = corners[:, :, :2] - point
    following = np.roll(here, -1, axis=1)
    areas = here[:, :, 0] * following[:, :, 1] - here[:, :, 1] * following[:, :, 0]
    whole = areas.sum(axis=1)
    covers = ((areas >= 0).all(axis=1) | (areas <= 0).all(axis=1)) & (np.abs(whole) > 1e-9)
    if not covers.any():
        return None
    # The area by each side is the weight of the corner that faces it.
    weights = np.roll(areas[covers], -1, axis=1) / whole[covers, None]
    return float((weights * corners[covers, :, 2]).sum(axis=1).max())
