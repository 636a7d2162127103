"""The strip of tools beside the picture."""

from PyQt6.QtCore import QSize, Qt
from PyQt6.QtGui import QAction, QActionGroup
from PyQt6.QtWidgets import QToolBar

from playset_editor.appearance import icon, tip
from playset_editor.canvas.easel import Tool
from playset_editor.canvas.studio import Studio

TOGGLES = {
    "grid": ("Show the grid", "grid"),
    "mirror_across": ("Mirror left and right as you paint", "reflect-horizontal"),
    "mirror_down": ("Mirror top and bottom as you paint", "reflect-vertical"),
    "borders": ("Show who borders whom", "graph-outline"),
}


class Toolbox(QToolBar):
    """`buttons` has an action for each tool and toggle, by name."""

    def __init__(self, studio: Studio) -> None:
        super().__init__()
        self._studio, self._group = studio, QActionGroup(self)
        self._tools: tuple[Tool, ...] = ()
        self.buttons: dict[str, QAction] = {}
        self.setOrientation(Qt.Orientation.Vertical)
        self.setIconSize(QSize(22, 22))
        studio.stirred.connect(self._refresh)

    def _refresh(self) -> None:
        easel = self._studio.easel
        self.setVisible(easel is not None and easel.has_use_for_tools)
        self.setEnabled(self._studio.active_easel is not None)
        if easel is None:
            return
        if easel.tools != self._tools:
            self._build(easel.tools, list(easel.toggles))
        for name, action in self.buttons.items():
            action.setChecked(easel.toggles.get(name, name == easel.tool))

    def _build(self, tools: tuple[Tool, ...], toggles: list[str]) -> None:
        for action in self.actions():
            self.removeAction(action)
            action.deleteLater()
        self._tools, self.buttons = tools, {}
        for number, tool in enumerate(tools, 1):
            action = self._add(tool.name, tool.name.title(), tool.icon)
            action.setToolTip(tip(f"{tool.name.title()} ({number})\n{tool.hint}"))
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
        if easel := self._studio.easel:
            if name in easel.toggles:
                easel.toggle(name, is_on)
            else:
                easel.choose(name)
            self._studio.canvas.setFocus()
