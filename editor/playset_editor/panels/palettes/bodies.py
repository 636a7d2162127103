"""The palette for an arena: the kinds of body, and the numbers of the selected one."""

from dataclasses import replace
from functools import partial
from typing import Any

from PyQt6.QtCore import QSize
from PyQt6.QtGui import QIcon, QImage
from PyQt6.QtWidgets import QVBoxLayout, QWidget

from playset.documents.schema import schema_at
from playset.editing.boards.arena_editor import BODY, ArenaEditor, Body
from playset.translation.words import label_of
from playset_editor.canvas.swatches import body_picture
from playset_editor.panels.forms.form import Form, FormRow, field_for
from playset_editor.panels.widgets import PickList, pictured


class BodyKinds(QWidget):
    def __init__(self) -> None:
        super().__init__()
        self._editor: ArenaEditor | None = None
        self.shelf = PickList(32, QSize(88, 38))
        self.form = Form()
        self.shelf.currentRowChanged.connect(self._pick)
        layout = QVBoxLayout(self)
        layout.setContentsMargins(2, 4, 2, 0)
        layout.addWidget(self.shelf, 1)
        layout.addWidget(self.form)

    def show_editor(self, editor: ArenaEditor) -> None:
        self._editor = editor
        body = editor.body
        rows = []

        def paint(kind: int) -> QImage:
            return body_picture(editor.view, kind, editor.outline_of(Body(kind, (0, 0))))

        def things() -> list[tuple[str, QIcon]]:
            kinds = enumerate(editor.kinds)
            return [(label_of(name), pictured(partial(paint, kind))) for kind, name in kinds]

        self.shelf.stock(editor.theme, things, editor.kind if editor.tool.name == "place" else -1)
        is_cells = body and editor.outline_of(body).form == "cells"
        keys = ("at", "angle") if is_cells else ("at", "angle", "scale")
        for key in keys if body else ():
            schema = schema_at("board", (*BODY, key))
            write = partial(self._change, key)
            rows.append(
                FormRow(key, field_for(schema), getattr(body, key), write, schema["description"])
            )
        self.form.show_rows(rows)

    def _pick(self, row: int) -> None:
        if self._editor and row >= 0:
            self._editor.session.preview_session.stop()
            self._editor.pick(row)

    def _change(self, key: str, value: Any) -> None:
        if self._editor and (body := self._editor.body):
            value = tuple(value) if isinstance(value, list) else value
            changed = replace(body, **dict[str, Any]({key: value}))
            self._editor.change(f"Change {key}", changed, (self._editor.selected, key))
