"""A form that is given its rows again after each change, and keeps its widgets if it can."""

from dataclasses import dataclass
from functools import partial
from typing import Any

from PyQt6.QtWidgets import QFormLayout, QFrame, QScrollArea, QVBoxLayout, QWidget

from playset.documents.schema import Schema
from playset.translation.words import label_of
from playset_editor.appearance import label, tip
from playset_editor.panels.forms import fields
from playset_editor.panels.forms.fields import Field, Show, Write

_LONGEST_VECTOR = 4


@dataclass(frozen=True)
class FormRow:
    """One with no field is a heading. `name` ends, after any dot, in its label."""

    name: str
    field: Field | None = None
    value: Any = None
    write: Write = lambda _: None
    about: str = ""


class Form(QWidget):
    """`widgets` has each row's, by its name."""

    def __init__(self) -> None:
        super().__init__()
        self.widgets: dict[str, QWidget] = {}
        self._rows: dict[str, FormRow] = {}
        self._shows: dict[str, Show] = {}
        self._sheet = QWidget()
        self._holder = QVBoxLayout(self)
        self._holder.setContentsMargins(0, 0, 0, 0)
        self._holder.addWidget(self._sheet)

    def show_rows(self, rows: list[FormRow]) -> None:
        is_new = _shape(rows) != _shape(list(self._rows.values()))
        self._rows = {row.name: row for row in rows}
        if is_new:
            self._build(rows)
        self._show_values()

    def value_of(self, name: str) -> Any:
        return self._rows[name].value if name in self._rows else None

    def _build(self, rows: list[FormRow]) -> None:
        old = self._sheet
        self._sheet = QWidget()
        focused = next((name for name, one in self.widgets.items() if one.hasFocus()), None)
        self.widgets = {}
        self._shows = {}
        layout = QFormLayout(self._sheet)
        layout.setContentsMargins(8, 6, 8, 6)
        layout.setFieldGrowthPolicy(layout.FieldGrowthPolicy.AllNonFixedFieldsGrow)
        for row in rows:
            words = label_of(row.name.rpartition(".")[2])
            if row.field is None:
                layout.addRow(label(words, "aside", wraps=True))
                continue
            widget, self._shows[row.name] = row.field.build(
                partial(self._write, self._sheet, row.name)
            )
            self.widgets[row.name] = widget
            caption = label(words)
            widget.setAccessibleName(words)
            for part in (widget, caption):
                part.setToolTip(tip(row.about))
            layout.addRow(caption, widget)
        self._holder.replaceWidget(old, self._sheet)
        self._sheet.show()
        if focused in self.widgets and focused:
            self.widgets[focused].setFocus()
        old.hide()
        old.deleteLater()

    def _show_values(self) -> None:
        for name, show in self._shows.items():
            show(self._rows[name].value)

    def _write(self, sheet: QWidget, name: str, value: Any) -> None:
        """A widget on its way out has no say, and one whose edit is refused goes back."""
        if sheet is self._sheet:
            self._rows[name].write(value)
            self._show_values()


def scrolling(widget: QWidget) -> QScrollArea:
    area = QScrollArea()
    area.setWidgetResizable(True)
    area.setFrameShape(QFrame.Shape.NoFrame)
    area.setWidget(widget)
    return area


def field_for(schema: Schema, slides: bool = True) -> Field | None:
    """None for what is better written as text."""
    type = schema.get("type")
    if "enum" in schema:
        return fields.Dropdown.of(schema["enum"])
    if "#([0-9" in schema.get("pattern", ""):
        return fields.Colour()
    if type in ("number", "integer") and {"minimum", "maximum"} <= schema.keys():
        return fields.NumberBox(
            schema["minimum"], schema["maximum"], type == "integer", slides=slides
        )
    count = schema.get("minItems", 0)
    if type == "array" and 0 < count == schema.get("maxItems") and count <= _LONGEST_VECTOR:
        each = field_for(schema["items"], slides=False)
        return fields.Numbers(each, count) if isinstance(each, fields.NumberBox) else None
    return fields.Flag() if type == "boolean" else None


def _shape(rows: list[FormRow]) -> list[object]:
    return [(row.name, row.field, row.about) for row in rows]
