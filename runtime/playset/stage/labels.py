"""What is written over the board: pieces' initials, piles' numbers, and players' emblems."""

from collections.abc import Iterable

import numpy as np
from numpy.typing import ArrayLike

from playset.language.kernel.layout import NONE, PLAYERS, Ints
from playset.stage.board_view import BoardView
from playset.stage.camera import Camera
from playset.stage.looks import BLACK, WHITE, mix
from playset.stage.overlay import Item, Text
from playset.stage.widgets import swatch

_MAX_LABELS = 400


def initial(view: BoardView, camera: Camera, piece: int, owner: int, at: ArrayLike) -> list[Item]:
    """What tells apart the kinds of piece that the theme gives no look."""
    names = view.rules.names.pieces
    if len(names) < 2 or view.theme.own_look(piece, owner) is not None:
        return []
    top = max([0, *(mesh.bounds[1, 2] for mesh, _ in view.piece_model(piece, owner))])
    across, up, out = np.asarray(at)
    x, y = camera.project((across, up, out + top))
    shared = sum(name[0] == names[piece][0] for name in names) > 1
    letters = names[piece][: 1 + shared].capitalize()
    return [Text(letters, x, y, round(camera.pixels_per_site * 0.3) + 1, WHITE)]


def initials(
    view: BoardView, camera: Camera, state: Ints, without: Iterable[int] = ()
) -> list[Item]:
    return [
        text
        for piece, owner, sites in view.placements(state, without)
        if view.theme.own_look(piece, owner) is None and sites.sum() <= _MAX_LABELS
        for spot in view.centres[sites]
        for text in initial(view, camera, piece, owner, spot)
    ]


def numerals(view: BoardView, camera: Camera, state: Ints) -> list[Item]:
    items: list[Item] = []
    size = round(camera.pixels_per_site * 0.28) + 1
    for stack in (one for one in view.theme.stacks.values() if one.numbered):
        start, heights = stack.field.address(view.level.table), view.heights(stack, state)
        for site in np.flatnonzero(heights)[:_MAX_LABELS].tolist():
            top = min(heights[site], stack.column) * stack.spacing
            x, y = camera.project(view.centres[site] + (0, 0, top))
            items.append(Text(str(state[start + site]), x, y, size, BLACK))
    return items


def emblems(view: BoardView, camera: Camera, state: Ints) -> list[Item]:
    """One at the foot of each site that has an owner."""
    owners, scale = view.owners(state), camera.pixels_per_site
    owned = np.flatnonzero(owners != NONE)
    if view.level.table[PLAYERS] < 2 or len(owned) > _MAX_LABELS:
        return []
    size = min(max(round(scale * (0.75 if view.land else 0.22)), 14), 30)
    right, down = (-0.75 * scale, 0.45 * scale) if view.land else (0.3 * scale, 0.28 * scale)
    items: list[Item] = []
    for site in owned.tolist():
        (x, y), seat = view.pixel_of(camera, site), owners[site]
        shade = mix(view.theme.player_colours[seat], BLACK, 0.7)
        items += swatch(seat, shade, x + right, y + down, size, marked=True)
    return items
