"""Draws a level's decoration: over the ground and its scenery, or in front of the pieces."""

from dataclasses import replace

import numpy as np

from playset.documents.problems import Report
from playset.engine.level import Level
from playset.scene import scene
from playset.scene.camera import axes_of
from playset.scene.scene import Batches, instances
from playset.stage.board.ground import Ground
from playset.theme.looks import WHITE, Material, Part
from playset.theme.sprites.decoration import read_layers
from playset.theme.sprites.images import sprite_shape

_ABOVE_SCENERY = 0.04
_LAYER_STEP = 0.0015
# How far toward the eye a layer in front is brought, which clears any piece.
_IN_FRONT = 3


def decoration_of(level: Level, ground: Ground) -> Batches:
    batches = Batches()
    painter = ground.painter
    width, height = level.board.span
    layers = (
        read_layers(level.document, painter.theme.sprites, Report()) if level.board.is_grid else []
    )
    for number, layer in enumerate(layers):
        lift = np.array([0, 0, ground.height + _ABOVE_SCENERY + number * _LAYER_STEP])
        lift += axes_of(painter.theme.view)[2] * _IN_FRONT * layer.is_in_front
        image = replace(layer.image, frames=(0,), fps=0, joining=None)
        paint = Material(WHITE, "flat", shadow=False, image=image)
        for flips, tiles in layer.tiles.items():
            inside = [(x, y) for x, y in tiles if x < width and y < height]
            rows = instances(
                ground.centres[[(height - 1 - y) * width + x for x, y in inside]] + lift
            )
            rows[:, scene.FRAME] = [tiles[cell] for cell in inside]
            painter.draw(
                batches, painter.build((Part(sprite_shape(image, False, flips), paint),)), rows
            )
    return batches
