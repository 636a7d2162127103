"""A form that is given its rows again after each change, and keeps its widgets if it can."""

from dataclasses import dataclass
from functools import partial
from itertools import takewhile
from typing import Any

from PyQt6.QtWidgets import QFormLayout, QFrame, QScrollArea, QWidget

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
        self._laid_out: list[FormRow] = []
        self._shows: dict[str, Show] = {}
        # Each row's widget answers to its own token, until it is taken away.
        self._tokens: dict[str, object] = {}
        self._layout = QFormLayout(self)
        self._layout.setContentsMargins(8, 6, 8, 6)
        self._layout.setFieldGrowthPolicy(QFormLayout.FieldGrowthPolicy.AllNonFixedFieldsGrow)

    def show_rows(self, rows: list[FormRow]) -> None:
        """Widgets are made anew from the first row that needs it, which keeps their tab order."""
        old = self._laid_out
        self._laid_out = rows
        alike = (_shape(was) == _shape(now) for was, now in zip(old, rows, strict=False))
        kept = len(list(takewhile(bool, alike)))
        focused = next((name for name, one in self.widgets.items() if one.hasFocus()), "")
        self._rows = {row.name: row for row in rows}
        going = [widget for row in old[kept:] for widget in self._take_row(kept, row.name)]
        for row in rows[kept:]:
            self._add_row(row)
        if focused in self.widgets:
            self.widgets[focused].setFocus()
        for widget in going:
            widget.hide()
            widget.deleteLater()
        self._show_values()

    def value_of(self, name: str) -> Any:
        return self._rows[name].value if name in self._rows else None

    def _take_row(self, index: int, name: str) -> list[QWidget]:
        for by_name in (self.widgets, self._shows, self._tokens):
            by_name.pop(name, None)
        taken = self._layout.takeRow(index)
        items = filter(None, (taken.labelItem, taken.fieldItem))
        return [widget for item in items if (widget := item.widget())]

    def _add_row(self, row: FormRow) -> None:
        words = label_of(row.name.rpartition(".")[2])
        if row.field is None:
            self._layout.addRow(label(words, "aside", wraps=True))
            return
        token = self._tokens[row.name] = object()
        widget, self._shows[row.name] = row.field.build(partial(self._write, token, row.name))
        self.widgets[row.name] = widget
        caption = label(words)
        widget.setAccessibleName(words)
        for part in (widget, caption):
            part.setToolTip(tip(row.about))
        self._layout.addRow(caption, widget)
        widget.show()

    def _show_values(self) -> None:
        for name, show in self._shows.items():
            show(self._rows[name].value)

    def _write(self, token: object, name: str, value: Any) -> None:
        """A widget on its way out has no say, and one whose edit is refused goes back."""
        if token is self._tokens.get(name):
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


def _shape(row: FormRow) -> tuple[object, ...]:
    return row.name, row.field, row.about
