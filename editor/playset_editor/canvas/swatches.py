"""Small pictures of what a game draws with, in its own theme."""

from weakref import WeakKeyDictionary

import numpy as np
from PyQt6.QtGui import QImage

from playset.editing.boards.swatches import AREA, SIDE, brush_scene
from playset.language.names.legend import Contents
from playset.physics.outlines import Outline
from playset.scene.scene import Batches, Scene
from playset.stage.arena import view as arena_view
from playset.stage.board.view import BoardView
from playset.theme.theme import Theme
from playset_editor.canvas.graphics import photograph

_kept: WeakKeyDictionary[Theme, dict[object, QImage]] = WeakKeyDictionary()


def brush_picture(view: BoardView, contents: Contents) -> QImage:
    kept = _kept.setdefault(view.theme, {})
    key = (contents, *view.level.parameters.values())
    if key not in kept:
        kept[key] = photograph(brush_scene(view, contents), 2)
    return kept[key]


def body_picture(view: BoardView, kind: int, outline: Outline) -> QImage:
    kept = _kept.setdefault(view.theme, {})
    batches = Batches()
    if kind not in kept:
        left, bottom, right, top = outline.box
        box = (left - 0.2, bottom - 0.2, right + 0.2, top + 0.2)
        arena_view.draw_alike(batches, view, kind, outline, np.zeros((1, 3)))
        world = arena_view.seen(view, arena_view.framing(view, box, AREA), batches, box)
        kept[kind] = photograph(Scene(SIDE, SIDE, view.theme.palette, world, [], True), 2)
    return kept[kind]
