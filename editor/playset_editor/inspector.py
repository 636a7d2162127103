"""A form for a level's name, size and par, and for the parameters that its ruleset declares."""

import html
from collections.abc import Callable
from functools import partial

from PyQt6.QtCore import QSignalBlocker, Qt
from PyQt6.QtWidgets import (
    QCheckBox,
    QComboBox,
    QDoubleSpinBox,
    QFormLayout,
    QLabel,
    QLineEdit,
    QSpinBox,
    QWidget,
)

from playset.boards.square import MAX_SIDE
from playset.documents.schema import schema_of
from playset.engine.level import Level
from playset.language.declarations import Parameter
from playset.language.forms import Type
from playset_editor.document import LevelDocument


class Inspector(QWidget):
    def __init__(self, document: LevelDocument) -> None:
        super().__init__()
        self.document = document
        self.fields: dict[str, QWidget] = {}
        self._form = QFormLayout(self)
        self._form.setVerticalSpacing(9)
        self._updates: list[Callable[[Level], None]] = []
        described = schema_of("level")["properties"]
        for name in ("name", "hint"):
            self._add_text(name, described[name]["description"], described[name]["maxLength"])
        par = self._add_number(
            "par",
            described["par"]["description"],
            0,
            described["par"]["maximum"],
            lambda level: level.par or 0,
        )
        par.setSpecialValueText("none")
        par.valueChanged.connect(lambda value: document.set_value(("par",), value or None))
        width = self._add_number(
            "width",
            "Columns come and go on the right.",
            1,
            MAX_SIDE,
            lambda _: document.grid.width if document.grid else 1,
        )
        height = self._add_number(
            "height",
            "Rows come and go at the top.",
            1,
            MAX_SIDE,
            lambda _: document.grid.height if document.grid else 1,
        )
        for side in (width, height):
            side.valueChanged.connect(lambda: document.resize(width.value(), height.value()))
        for parameter in document.game.rules.names.parameters.values() if document.game else ():
            self._add_parameter(parameter)
        document.changed.connect(self._refresh)
        self._refresh()

    def _refresh(self) -> None:
        blockers = [QSignalBlocker(field) for field in self.fields.values()]
        for field, update in zip(self.fields.values(), self._updates, strict=True):
            field.setEnabled(self.document.level is not None)
            if self.document.level:
                update(self.document.level)
        for side in ("width", "height"):
            self._form.setRowVisible(
                self.fields[side], not self.document.level or bool(self.document.grid)
            )
        for blocker in blockers:
            blocker.unblock()

    def _add(self, name: str, about: str, field: QWidget, update: Callable[[Level], None]) -> None:
        label = QLabel(name.removeprefix("params.").replace("_", " ").capitalize())
        label.setTextFormat(Qt.TextFormat.PlainText)
        field.setToolTip(f"<p>{html.escape(about)}</p>" if about else "")
        field.setAccessibleName(label.text())
        self._form.addRow(label, field)
        self.fields[name] = field
        self._updates.append(update)

    def _add_text(self, name: str, about: str, longest: int) -> None:
        field = QLineEdit()
        field.setMaxLength(longest)

        def update(level: Level) -> None:
            text = level.document.get(name, "")
            if text != field.text():
                field.setText(text)
                field.setCursorPosition(0)

        field.textEdited.connect(lambda text: self.document.set_value((name,), text or None))
        self._add(name, about, field, update)

    def _add_number(
        self, name: str, about: str, low: int, high: int, read: Callable[[Level], int]
    ) -> QSpinBox:
        field = QSpinBox()
        field.setRange(low, high)
        # Typing 12 must not first cut the map down to 1.
        field.setKeyboardTracking(False)
        self._add(name, about, field, lambda level: field.setValue(read(level)))
        return field

    def _add_parameter(self, parameter: Parameter) -> None:
        name, about = f"params.{parameter.name}", parameter.about
        write = partial(self.document.set_value, ("params", parameter.name))

        def read(level: Level) -> int:
            return level.parameters[parameter.name]

        if parameter.options:
            choice, values = QComboBox(), [value for _, value in parameter.options]
            choice.addItems(option for option, _ in parameter.options)
            choice.currentTextChanged.connect(write)
            self._add(
                name, about, choice, lambda level: choice.setCurrentIndex(values.index(read(level)))
            )
        elif parameter.type is Type.REAL:
            fraction = QDoubleSpinBox()
            fraction.setDecimals(3)
            fraction.setRange(parameter.low, parameter.high)
            fraction.setSingleStep(0.1)
            fraction.setKeyboardTracking(False)
            fraction.valueChanged.connect(write)
            self._add(name, about, fraction, lambda level: fraction.setValue(read(level)))
        elif parameter.type is Type.FLAG:
            tick = QCheckBox()
            tick.toggled.connect(write)
            self._add(name, about, tick, lambda level: tick.setChecked(bool(read(level))))
        else:
            self._add_number(name, about, parameter.low, parameter.high, read).valueChanged.connect(
                write
            )
