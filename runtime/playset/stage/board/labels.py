"""What is written over the board: pieces' faces, piles' numbers, names, and players' emblems."""

from collections.abc import Iterable

import numpy as np
from numpy.typing import ArrayLike

from playset.boards.regions import spoken
from playset.engine.position import NONE, Position
from playset.scene.camera import Camera
from playset.scene.models import Model
from playset.scene.overlay import Item, Panel, Rect, Text
from playset.scene.text import shortened, text_width
from playset.stage.board.badges import room_for_badges
from playset.stage.board.faces import Face, Faces
from playset.stage.board.picking import SiteLabel
from playset.stage.board.view import BoardView
from playset.theme.expressions import HIDDEN
from playset.theme.looks import BLACK, WHITE, mix
from playset.theme.theme import Theme
from playset.ui.settings import Settings
from playset.ui.widgets import ink_on, swatch

_MAX_LABELS = 400
_LONGEST_CODE = 2
# The most of a site's width that writing takes.
_WIDEST = 0.74


def written(view: BoardView, camera: Camera, face: Face, model: Model, at: ArrayLike) -> list[Item]:
    """A face's text, on top of the model that stands there."""
    if not face.text:
        return []
    across, up, out = np.asarray(at)
    x, y = camera.project((across, up, out + max([0, *(mesh.bounds[1, 2] for mesh, _ in model)])))
    size = face.size * camera.pixels_per_site
    size *= min(_WIDEST * camera.pixels_per_site / text_width(face.text, round(size) + 1), 1)
    _, top = max(model, key=lambda one: one[0].bounds[1, 2], default=(None, None))
    ink = ink_on(top.seen_colour(face.colour) if top else face.colour)
    if not face.initial:
        return [Text(face.text, x, y, round(size) + 1, ink)]
    small = 0.14 * camera.pixels_per_site
    return [
        Text(face.initial, x, y - size / 2, round(small) + 1, ink),
        Text(face.text, x, y + small / 2, round(size) + 1, ink),
    ]


def on_pieces(
    view: BoardView, camera: Camera, position: Position, without: Iterable[int] = ()
) -> list[Item]:
    faces = Faces(view.theme, position)
    items = list[Item]()
    tops = view.tops(position)
    for piece, owner, sites in view.placements(position, without):
        is_written = piece in view.theme.faces or faces.on(None, piece, owner).text
        if is_written and sites.sum() <= _MAX_LABELS:
            model = view.painter.piece_model(piece, owner)
            for site in np.flatnonzero(sites).tolist():
                face = faces.on(site, piece, owner)
                items += written(view, camera, face, model, tops[site])
    return items


def numerals(view: BoardView, camera: Camera, position: Position) -> list[Item]:
    items: list[Item] = []
    size = round(camera.pixels_per_site * 0.28) + 1
    for stack in (one for one in view.theme.stacks.values() if one.numbered):
        heights = view.heights(stack, position)
        owners = view.owners(position)
        hidden = {
            site for site in range(view.board.size) if position.is_hidden(stack.field.name, site)
        }
        sites = {*np.flatnonzero(heights).tolist(), *(hidden if stack.is_plain else ())}
        for site in sorted(sites)[:_MAX_LABELS]:
            top = min(heights[site], stack.column) * stack.spacing
            x, y = camera.project(view.centres[site] + (0, 0, top))
            red, green, blue = view.painter.colours[owners[site]].tolist()
            ground = (red, green, blue)
            if stack.parts:
                ground = stack.parts[-1].material.seen_colour(ground)
            if not heights[site]:
                ground = next(
                    (one.material.seen_colour(ground) for one in view.theme.board.tile), WHITE
                )
            text = HIDDEN if site in hidden else str(position.value(stack.field, site))
            items.append(Text(text, x, y, size, ink_on(ground)))
    return items


def place_names(view: BoardView, camera: Camera) -> list[SiteLabel]:
    """Of territories that have more of a name than a letter or two."""
    if not view.ground.has_areas or view.board.size > _MAX_LABELS:
        return []
    scale = camera.pixels_per_site
    size = min(max(round(0.6 * scale), 10), 16)
    found = []
    for site in range(view.board.size):
        name = spoken(view.board.name(site))
        if len(name) > _LONGEST_CODE:
            x, y = view.pixel_of(camera, site)
            y += 0.8 * scale + size / 2 + room_for_badges(view, camera)
            name = shortened(name, size, 10 * size)
            tag = Rect.around(x, y, text_width(name, size) + size, 1.5 * size)
            items: list[Item] = [Panel(tag, BLACK, size, 0.55), Text(name, x, y, size, WHITE)]
            found.append(SiteLabel(site, tag, items))
    return found


def emblems(view: BoardView, camera: Camera, position: Position) -> list[SiteLabel]:
    """One at the foot of each site that has an owner."""
    owners = view.owners(position)
    scale = camera.pixels_per_site
    owned = np.flatnonzero(owners != NONE)
    if len(position.seats) < 2 or len(owned) > _MAX_LABELS:
        return []
    size = min(max(round(scale * (0.75 if view.ground.has_areas else 0.22)), 14), 30)
    right, down = (
        (-0.75 * scale, 0.45 * scale) if view.ground.has_areas else (0.3 * scale, 0.28 * scale)
    )
    found = []
    for site in owned.tolist():
        x, y = view.pixel_of(camera, site)
        seat = owners[site]
        shade = mix(view.theme.player_colours[seat], BLACK, 0.7)
        items = swatch(shade, x + right, y + down, size, view.theme.emblems[seat])
        found.append(SiteLabel(site, Rect.around(x + right, y + down, size, size), items))
    return found


def has_emblems(theme: Theme, settings: Settings) -> bool:
    return settings.colour_marks and not theme.tells_players_by_shape
