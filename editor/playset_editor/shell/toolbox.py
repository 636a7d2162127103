"""The strip of tools beside the picture."""

from typing import Any

from PyQt6.QtCore import QSize, Qt
from PyQt6.QtGui import QAction, QActionGroup
from PyQt6.QtWidgets import QToolBar

from playset.editing.boards.tool import Tool
from playset_editor.appearance import icon, tip
from playset_editor.canvas.controller import CanvasController

TOGGLES = {
    "grid": ("Show the grid", "grid"),
    "mirror_across": ("Mirror left and right as you paint", "reflect-horizontal"),
    "mirror_down": ("Mirror top and bottom as you paint", "reflect-vertical"),
    "borders": ("Show who borders whom", "graph-outline"),
}


class Toolbox(QToolBar):
    """`buttons` has an action for each tool and toggle, by name."""

    def __init__(self, controller: CanvasController) -> None:
        super().__init__()
        self._controller = controller
        self._group = QActionGroup(self)
        self._tools: list[type] = []
        self.buttons: dict[str, QAction] = {}
        self.setOrientation(Qt.Orientation.Vertical)
        self.setIconSize(QSize(22, 22))
        controller.state_changed.connect(self._refresh)

    def _refresh(self) -> None:
        editor = self._controller.editor
        self.setVisible(editor is not None and editor.has_use_for_tools)
        self.setEnabled(self._controller.active_editor is not None)
        if editor is None:
            return
        if list(map(type, editor.tools)) != self._tools:
            self._build(editor.tools, list(editor.toggles))
        for name, action in self.buttons.items():
            action.setChecked(editor.toggles.get(name, name == editor.tool.name))

    def _build(self, tools: list[Tool[Any]], toggles: list[str]) -> None:
        for action in self.actions():
            self.removeAction(action)
            action.deleteLater()
        self._tools = list(map(type, tools))
        self.buttons = {}
        for number, tool in enumerate(tools, 1):
            action = self._add(tool.name, tool.name.title(), tool.icon)
            action.setToolTip(tip(f"{tool.name.title()} ({number % 10})\n{tool.hint}"))
            self._group.addAction(action)
        self.addSeparator()
        for name in toggles:
            self._add(name, *TOGGLES[name])

    def _add(self, name: str, words: str, picture: str) -> QAction:
        action = self.buttons[name] = QAction(icon(picture), words, self)
        action.setCheckable(True)
        action.triggered.connect(lambda is_on: self._use(name, is_on))
        self.addAction(action)
        return action

    def _use(self, name: str, is_on: bool) -> None:
        if editor := self._controller.editor:
            if name in editor.toggles:
                editor.toggle(name, is_on)
            else:
                editor.choose(name)
            self._controller.canvas.setFocus()
