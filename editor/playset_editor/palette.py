"""The brushes, one for each entry of the ruleset's legend, each pictured by the game's theme."""

from dataclasses import replace

import numpy as np
from PyQt6.QtCore import QSize, Qt, pyqtSignal
from PyQt6.QtGui import QIcon, QPixmap
from PyQt6.QtWidgets import QListWidget, QListWidgetItem

from playset.boards.square import SquareBoard
from playset.documents.problems import ContentError
from playset.engine.arrays import make_state, make_table
from playset.engine.game import Game
from playset.engine.level import Level
from playset.language.legend import Contents
from playset.render.context import GraphicsError
from playset.stage.board_view import BoardView
from playset.stage.camera import Camera, corners_of
from playset.stage.labels import initials
from playset.stage.overlay import Rect
from playset.stage.scene import Scene
from playset.stage.theme import Theme
from playset_editor.graphics import photograph

_ICON = 44


class Palette(QListWidget):
    chosen = pyqtSignal(str, arguments=["symbol"])

    def __init__(self) -> None:
        super().__init__()
        self.symbols: list[str] = []
        self.setIconSize(QSize(_ICON, _ICON))
        self.setFocusPolicy(Qt.FocusPolicy.NoFocus)
        self.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        self.currentRowChanged.connect(self._announce)

    def fill(self, game: Game, level: Level, theme: Theme) -> None:
        self.empty()
        # The eraser goes last, so that the first brush draws something.
        legend = sorted(game.rules.legend.items(), key=lambda entry: entry[1] == Contents())
        self.symbols = [symbol for symbol, _ in legend]
        for symbol, contents in legend:
            phrase = contents.phrase(game.rules.names).replace("_", " ") or "Erase"
            key = "space" if symbol == " " else symbol
            item = QListWidgetItem(f"{phrase[0].upper()}{phrase[1:]}  ({key})", self)
            item.setIcon(self._icon(game, level, theme, contents))
        self.setCurrentRow(0)

    def empty(self) -> None:
        self.symbols = []
        self.clear()

    def choose(self, symbol: str) -> None:
        if symbol in self.symbols:
            self.setCurrentRow(self.symbols.index(symbol))

    def _announce(self, row: int) -> None:
        if 0 <= row < len(self.symbols):
            self.chosen.emit(self.symbols[row])

    def _icon(self, game: Game, level: Level, theme: Theme, contents: Contents) -> QIcon:
        """A close view of the middle site of a small board."""
        board, names = SquareBoard(3, 3), game.rules.names
        table = make_table(names, board, level.parameters)
        state = make_state(names, board, {4: contents}, [])
        site = np.array([[corner, corner, theme.view.touch_height] for corner in (-0.5, 0.5)])
        camera = Camera.fit(
            replace(theme.view, margin=0), corners_of(site), Rect(0, 0, _ICON, _ICON)
        )
        try:
            view = BoardView(
                game.rules, replace(level, board=board, table=table, drawn=state), theme
            )
            world = view.world(camera, view.at_rest(state))
            scene = Scene(_ICON, _ICON, theme.palette, world, initials(view, camera, state))
            pixmap: QPixmap = QPixmap.fromImage(photograph(scene, 2 * self.devicePixelRatio()))
        except (GraphicsError, ContentError):
            # The brush still works by its name, and the preview says what is wrong.
            return QIcon()
        icon = QIcon(pixmap)
        icon.addPixmap(pixmap, QIcon.Mode.Selected)
        return icon
