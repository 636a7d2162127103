"""A dialog that generates territories, and shows each try on the canvas."""

import random
from functools import partial
from typing import Any

from PyQt6.QtWidgets import QDialog, QDialogButtonBox, QVBoxLayout, QWidget

from playset.boards.generating import Plan, generate
from playset.documents.schema import schema_at
from playset_editor.appearance import label
from playset_editor.canvas.hex_tools import HexTools
from playset_editor.panels import fields
from playset_editor.panels.form import Form, Row, field_for
from playset_editor.sheets.atlas import Atlas

_HEXES_A_TERRITORY = 26
_SEEDS = 100_000
_NOTE = "This replaces the map and its setup. Afterwards you can draw on it, or undo."


class Generating(QDialog):
    def __init__(self, easel: HexTools, parent: QWidget) -> None:
        super().__init__(parent)
        self._easel, self._sheet, self._group = easel, easel.sheet, object()
        size = [max(side, 8) for side in easel.whole.size]
        count = min(max(size[0] * size[1] // _HEXES_A_TERRITORY, len(easel.game.players)), 60)
        self._values: dict[str, Any] = {
            "size": size,
            "regions": count,
            "layout": "continent",
            "seed": 1,
        }
        self.form, self._note = Form(), label(_NOTE, "aside", wraps=True)
        kinds = QDialogButtonBox.StandardButton
        self.buttons = QDialogButtonBox(kinds.Ok | kinds.Cancel)
        self.another = self.buttons.addButton("Another", QDialogButtonBox.ButtonRole.ActionRole)
        assert self.another
        self.another.clicked.connect(lambda: self._set("seed", random.randrange(_SEEDS)))
        self.buttons.accepted.connect(self.accept)
        self.buttons.rejected.connect(self.reject)
        layout = QVBoxLayout(self)
        for widget in (self.form, self._note, self.buttons):
            layout.addWidget(widget)
        self.setWindowTitle("Generate a map")
        self._set("seed", 1)

    def reject(self) -> None:
        self._easel.desk.edit("Generate", lambda _: self._sheet.source, self._group)
        super().reject()

    def _set(self, key: str, value: Any) -> None:
        values = self._values = self._values | {key: value}
        rows = []
        for name, shown in values.items():
            schema = schema_at("board", ("generate", name))
            field = fields.Number(1, 1024, slides=False) if name == "regions" else field_for(schema)
            about = "The same seed gives the same map." if name == "seed" else schema["description"]
            words = "territories" if name == "regions" else name
            rows.append(Row(words, field, shown, partial(self._set, name), about))
        self.form.show_rows(rows)
        plan = Plan(tuple(values["size"]), values["regions"], layout=values["layout"])
        self._note.setText(
            _NOTE if plan.has_room else "There is no room for so many. Ask for a larger size."
        )
        if plan.has_room:
            atlas = Atlas.of(generate(plan, values["seed"]), plan.size)
            self._easel.desk.edit("Generate", lambda _: self._sheet.drawn_anew(atlas), self._group)


def generate_into(easel: HexTools, parent: QWidget) -> None:
    desk = easel.desk
    desk.rehearsal.stop()
    if easel.write("Generate", lambda: easel.sheet.source):
        dialog = Generating(easel, parent)
        dialog.adjustSize()
        # Over the panel, so that the map can be seen.
        corner = parent.mapToGlobal(parent.rect().topRight())
        dialog.move(corner.x() - dialog.width(), corner.y())
        dialog.exec()
        dialog.deleteLater()
