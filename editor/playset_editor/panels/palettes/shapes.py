"""A ruleset's shapes and its bodies of cells, to add, draw and remove."""

from functools import partial

from PyQt6.QtCore import Qt
from PyQt6.QtGui import QColor, QIcon, QPainter, QPixmap
from PyQt6.QtWidgets import QHBoxLayout, QInputDialog, QVBoxLayout, QWidget

from playset.documents.nodes import Node
from playset.documents.problems import ContentError
from playset.documents.reading import parse
from playset.documents.schema import schema_at
from playset.documents.source import Source
from playset.documents.writing.text_edits import EditRefused, node_at, with_value
from playset.documents.writing.yaml_writer import Rows
from playset.editing.session import EditorSession
from playset.editing.sheets.strokes import Cell
from playset.engine.game import Game
from playset.language.names.literals import valid_name
from playset.language.names.shapes import read_cells
from playset.templates import unused
from playset_editor.appearance import picture_icon, scheme
from playset_editor.panels.forms import fields
from playset_editor.panels.forms.form import Form, FormRow
from playset_editor.panels.palettes.shape_pad import ShapePad, rows_of
from playset_editor.panels.widgets import PickList, button, row_of

_WEIGHTS = fields.NumberBox(0, schema_at("ruleset", ("shapes", "", "weight"))["maximum"])


def drawn_shapes(game: Game) -> dict[str, Node]:
    return {
        name: node
        for name, node in game.document[_section(game)].entries.items()
        if "cells" in node
    }


class Shapes(QWidget):
    def __init__(self, session: EditorSession) -> None:
        super().__init__()
        self._session = session
        self._name = ""
        self._game: Game | None = None
        self.shelf = PickList(22)
        self.pad = ShapePad()
        self.form = Form()
        self.add = button("Add…", "plus", "Add a shape like this one", self._add)
        self.remove = button("Remove", "delete-outline", "Remove this shape", self._remove)
        self.shelf.setFixedWidth(104)
        self.shelf.currentTextChanged.connect(self._choose)
        self.pad.drawn.connect(self._draw)
        beside = QHBoxLayout()
        layout = QVBoxLayout(self)
        beside.addWidget(self.shelf)
        beside.addWidget(self.pad, 1)
        layout.setContentsMargins(2, 0, 4, 0)
        layout.setSpacing(0)
        layout.addLayout(row_of(self.add, self.remove))
        layout.addLayout(beside, 1)
        layout.addWidget(self.form)

    def show_game(self, game: Game) -> None:
        self._game = game
        shapes = drawn_shapes(game)
        cells = {name: _cells_of(node) for name, node in shapes.items()}
        self._name = name = self._name if self._name in shapes else next(iter(shapes))
        things = lambda: [(one, _picture(drawn)) for one, drawn in cells.items()]  # noqa: E731
        self.shelf.stock(cells, things, list(shapes).index(name))
        self.pad.show_cells(name, cells[name])
        node = shapes[name]
        rows = []
        offered: dict[str, tuple[fields.Field, object]] = {
            "piece": (
                fields.Dropdown.of(game.rules.names.pieces),
                next(iter(game.rules.names.pieces), None),
            ),
            "weight": (_WEIGHTS, 1),
            "turns": (fields.Flag(), True),
        }
        if game.rules.dynamics:
            materials = fields.Dropdown.of(game.document["materials"].entries)
            offered = {"material": (materials, None), "fixed": (fields.Flag(), False)}
        for key, (field, usual) in offered.items():
            keys = (_section(game), name, key)
            write = partial(self._session.set, keys, merged=game.document)
            about = schema_at("ruleset", keys)
            rows.append(FormRow(key, field, node.get(key, usual), write, about["description"]))
        self.form.show_rows(rows)

    def _choose(self, name: str) -> None:
        if self._game and name:
            self._name = name
            self.show_game(self._game)

    def _draw(self, cells: set[Cell], stroke: object) -> None:
        assert self._game
        keys = (_section(self._game), self._name)
        game = self._game

        def edited(source: Source) -> Source:
            if node_at(parse(source), keys) is None:
                source = with_value(source, keys, drawn_shapes(game)[keys[1]].plain())
            return with_value(source, (*keys, "cells"), Rows(rows_of(cells)))

        if not self._session.edit("Draw a shape", edited, stroke):
            self.show_game(game)

    def _add(self) -> None:
        assert self._game
        game = self._game
        taken = self._game.rules.names.declared
        text, is_given = QInputDialog.getText(
            self, "Add a shape", "Its name:", text=unused("shape", taken, "")
        )

        def edited(source: Source) -> Source:
            like = drawn_shapes(game)[self._name]
            try:
                name = valid_name("_".join(text.split()), like.place)
            except ContentError as error:
                raise EditRefused(
                    f"{error.problems[0].message}: {error.problems[0].suggestion}"
                ) from None
            if name in taken:
                raise EditRefused(f"The rules already use the name '{name}'")
            self._name = name
            return with_value(source, (_section(game), name), like.plain() | {"cells": ["#"]})

        if is_given:
            self._session.edit("Add a shape", edited)

    def _remove(self) -> None:
        assert self._game
        keys = (_section(self._game), self._name)

        def edited(source: Source) -> Source:
            if node_at(parse(source), keys) is None:
                raise EditRefused("This shape belongs to the game that this one extends")
            return with_value(source, keys, None)

        self._session.edit("Remove a shape", edited)


def _section(game: Game) -> str:
    return "bodies" if game.rules.dynamics else "shapes"


def _cells_of(node: Node) -> set[Cell]:
    cells = read_cells(node["cells"])
    top = max(y for _, y in cells)
    return {(x, top - y) for x, y in cells}


def _picture(cells: set[Cell]) -> QIcon:
    pixmap = QPixmap(60, 60)
    across, down = (max(axis) + 1 for axis in zip(*cells, strict=True))
    pixmap.fill(Qt.GlobalColor.transparent)
    side = 60 // max(across, down, 3)
    with QPainter(pixmap) as painter:
        painter.translate(30 - across * side // 2, 30 - down * side // 2)
        for x, y in cells:
            painter.fillRect(x * side, y * side, side - 1, side - 1, QColor(scheme().syntax["key"]))
    return picture_icon(pixmap)
