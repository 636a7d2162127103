"""What a palette shows for each brush: its name, and a small scene in the game's own theme."""

from dataclasses import replace

import numpy as np

from playset.boards.square import SquareBoard
from playset.documents.nodes import Node
from playset.engine.arrays import make_state, make_table
from playset.engine.game import Game
from playset.language.names.legend import Contents
from playset.scene.camera import Camera, corners_of
from playset.scene.overlay import Rect
from playset.scene.scene import Scene
from playset.stage.board.labels import on_pieces
from playset.stage.board.view import BoardView
from playset.translation.words import label_of

SIDE = 48
AREA = Rect(0, 0, SIDE, SIDE)


def brush_name(game: Game, symbol: str) -> str:
    return f"{label_of(game.rules.legend[symbol].phrase(game.rules.names))} ({symbol})"


def brush_scene(view: BoardView, contents: Contents) -> Scene:
    """A close view of the middle site of a small board."""
    theme = view.theme
    level = view.level
    names = view.rules.names
    board = SquareBoard(3, 3)
    table = make_table(names, board, level.parameters)
    state = make_state(names, board, {4: contents}, [])
    site = np.array([[corner, corner, theme.view.touch_height] for corner in (-0.5, 0.5)])
    camera = Camera.fit(replace(theme.view, margin=0), corners_of(site), AREA)
    undecorated = Node({}, level.document.place)
    level = replace(level, board=board, table=table, drawn=state, document=undecorated)
    small = BoardView(view.rules, level, theme)
    batches = small.at_rest(small.drawn)
    small.draw_holdings(batches, small.drawn)
    world = small.world(camera, batches)
    overlay = on_pieces(small, camera, small.drawn)
    return Scene(SIDE, SIDE, theme.palette, world, overlay, True)
