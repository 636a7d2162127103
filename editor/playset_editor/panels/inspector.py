"""A form for the document: its name, its size, the ruleset's parameters, or a theme's values."""

from collections.abc import Callable
from dataclasses import replace
from functools import partial
from typing import Any

from playset.boards.square import MAX_SIDE
from playset.documents import folders
from playset.documents.schema import schema_at
from playset.language.declarations import Parameter
from playset.language.forms import Type
from playset_editor.canvas.cell_easel import CellEasel
from playset_editor.canvas.studio import Studio
from playset_editor.panels import fields
from playset_editor.panels.form import Form, Row
from playset_editor.panels.theme_rows import ThemeRows
from playset_editor.work.study import Study

_TEXTS = {"level": ("name", "world", "hint"), "ruleset": ("name", "about"), "board": ("name",)}


class Inspector(Form):
    def __init__(self, studio: Studio) -> None:
        super().__init__()
        self._studio, self._desk = studio, studio.desk
        self._theme_rows = ThemeRows(self._desk, self._refresh)
        self._desk.switched.connect(lambda: self.show_rows([]))
        self._desk.studied.connect(self._refresh)

    def _refresh(self) -> None:
        """While the text is wrong the last rows stay, greyed out."""
        study = self._desk.study
        is_readable = bool(study and study.root and study.game)
        if study and study.document.kind == "theme":
            is_readable &= study.theme is not None
        self.setEnabled(is_readable)
        if study and is_readable:
            self.show_rows(self._rows_of(study))

    def _rows_of(self, study: Study) -> list[Row]:
        assert study.root and study.game
        kind, game, rows = study.document.kind, study.game, []
        if kind in ("ruleset", "theme") and game.level_files and study.subject:
            own = [("Its own board", None, "")] * game.has_board
            paths = dict.fromkeys([*game.level_files, *filter(None, [study.subject.level])])
            choice = fields.Choice((*own, *((folders.unnumbered(one), one, "") for one in paths)))
            about = "The level on which changes here are shown and played."
            rows.append(Row("shown_on", choice, study.subject.level, self._desk.show_on, about))
        for key in _TEXTS.get(kind, ()):
            if key == "world" and game.rules.names.seats:
                continue
            schema, write = schema_at(kind, (key,)), partial(self._desk.set, (key,))
            field = fields.Words(schema["maxLength"])
            rows.append(Row(key, field, study.root.get(key), write, schema["description"]))
        if kind == "level" and len(game.players) == 1 and not game.rules.dynamics:
            schema, write = schema_at(kind, ("par",)), partial(self._desk.set, ("par",))
            par = fields.Number(1, schema["maximum"], unset="none")
            rows.append(Row("par", par, study.root.get("par"), write, schema["description"]))
        if kind == "theme":
            return rows + self._theme_rows.of(study)
        parameters = game.rules.names.parameters.values() if kind != "board" else ()
        heading = [Row("parameters" if kind == "level" else "usual parameters")] * bool(parameters)
        return [
            *rows,
            *self._size(),
            *heading,
            *(self._parameter(one, study) for one in parameters),
        ]

    def _size(self) -> list[Row]:
        easel = self._studio.easel
        if not isinstance(easel, CellEasel) or easel.lock:
            return []

        def resize(size: list[int]) -> None:
            """On squares, rows come and go at the top, so that the ground stays put."""
            whole, (width, height) = easel.whole, size
            top = whole.bottom - height if easel.rows_a_step == 1 else 0
            easel.resize_to(replace(whole, top=top, right=width, bottom=top + height))

        sides = fields.Numbers(fields.Number(1, MAX_SIDE, slides=False), 2)
        about = "Columns and rows. To choose the edge that moves, drag its handle in the picture."
        return [Row("size", sides, list(easel.whole.size), resize, about)]

    def _parameter(self, parameter: Parameter, study: Study) -> Row:
        assert study.game and study.root
        name, is_level = parameter.name, study.document.kind == "level"
        number: Any = parameter.default
        if is_level and name in study.root["params"]:
            number = study.root["params"].get(name)
            number = study.level.parameters[name] if study.level else _readable(parameter, number)
        field: fields.Field = fields.Number(
            parameter.low, parameter.high, parameter.type is not Type.REAL
        )
        if parameter.options:
            field = fields.Choice.of(dict(parameter.options))
            number = next((word for word, value in parameter.options if value == number), number)
        elif parameter.type is Type.FLAG:
            field = fields.Flag()
        # In a ruleset, a decimal point is what makes a parameter a fraction.
        spelt: Callable[[Any], Any] = float if parameter.type is Type.REAL else lambda one: one
        keys = ("params", name) if is_level else ("params", name, "default")
        merged = None if is_level else study.game.document
        return Row(
            f"params.{name}",
            field,
            number,
            lambda value: self._desk.set(keys, spelt(value), merged),
            parameter.about,
        )


def _readable(parameter: Parameter, written: Any) -> Any:
    """For a level that could not be read, which may be because of this very value."""
    is_number = isinstance(written, int | float) and parameter.low <= written <= parameter.high
    return written if is_number or parameter.options else parameter.default
