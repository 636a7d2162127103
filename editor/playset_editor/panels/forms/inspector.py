"""A form for the document: its name, its size, the ruleset's parameters, or a theme's values."""

from collections.abc import Callable
from dataclasses import replace
from functools import partial
from pathlib import Path
from typing import Any

from playset.boards.square import MAX_SIDE
from playset.documents import folders
from playset.documents.nodes import Node
from playset.documents.schema import schema_at
from playset.editing.analysis import Analysis
from playset.editing.boards.grid_editor import GridEditor
from playset.editing.boards.hex_editor import HexEditor
from playset.engine.game import Game
from playset.language.ir import Type
from playset.language.names.literals import Parameter
from playset_editor.canvas.controller import CanvasController
from playset_editor.panels.forms import fields
from playset_editor.panels.forms.form import Form, FormRow
from playset_editor.panels.forms.theme_rows import ThemeRows

_TEXTS = {"level": ("name", "world", "hint"), "ruleset": ("name", "about"), "board": ("name",)}


class Inspector(Form):
    def __init__(self, controller: CanvasController) -> None:
        super().__init__()
        self._controller = controller
        self._session = controller.session
        self._theme_rows = ThemeRows(self._session, self._refresh)
        self._session.switched.connect(lambda: self.show_rows([]))
        self._session.analysed.connect(self._refresh)
        self._listings: dict[tuple[object, ...], list[Path]] = {}
        workspace = self._session.workspace
        for signal in (
            self._session.switched,
            workspace.documents_changed,
            workspace.files_changed,
        ):
            signal.connect(self._listings.clear)

    def _levels_of(self, game: Game) -> list[Path]:
        """Listing a thousand takes too long to do at each key."""
        key = (game.has_board, *game.folders)
        if key not in self._listings:
            self._listings[key] = game.level_files
        return self._listings[key]

    def _refresh(self) -> None:
        """While the text is wrong the last rows stay, greyed out."""
        analysis = self._session.analysis
        is_readable = bool(analysis and analysis.root and analysis.game)
        if analysis and analysis.document.kind == "theme":
            is_readable &= analysis.theme is not None
        self.setEnabled(is_readable)
        if analysis and is_readable:
            self.show_rows(self._rows_of(analysis))

    def _rows_of(self, analysis: Analysis) -> list[FormRow]:
        assert analysis.root and analysis.game
        kind = analysis.document.kind
        game = analysis.game
        rows = []
        levels = self._levels_of(game) if kind in ("ruleset", "theme") else []
        if levels and analysis.subject:
            own = [("Its own board", None, "")] if game.has_board else []
            paths = dict.fromkeys([*levels, *filter(None, [analysis.subject.level])])
            choice = fields.Dropdown((*own, *((folders.unnumbered(one), one, "") for one in paths)))
            about = "The level on which changes here are shown and played."
            rows.append(
                FormRow("shown_on", choice, analysis.subject.level, self._session.show_on, about)
            )
        for key in _TEXTS.get(kind, ()):
            if key == "world" and game.rules.names.seats:
                continue
            schema = schema_at(kind, (key,))
            write = partial(self._session.set, (key,))
            field = fields.Words(schema["maxLength"])
            rows.append(FormRow(key, field, analysis.root.get(key), write, schema["description"]))
        if kind == "level" and len(game.players) == 1 and not game.rules.dynamics:
            schema = schema_at(kind, ("par",))
            write = partial(self._session.set, ("par",))
            par = fields.NumberBox(1, schema["maximum"], unset="none")
            rows.append(FormRow("par", par, analysis.root.get("par"), write, schema["description"]))
        if kind == "level":
            rows += self._progress_rows(analysis.root)
        if kind == "theme":
            return rows + self._theme_rows.of(analysis)
        parameters = game.rules.names.parameters.values() if kind != "board" else ()
        heading = (
            [FormRow("parameters" if kind == "level" else "usual parameters")] if parameters else []
        )
        return [
            *rows,
            *self._size(),
            *heading,
            *(self._parameter(one, analysis) for one in parameters),
        ]

    def _progress_rows(self, level: Node) -> list[FormRow]:
        def set_draft(is_on: bool) -> None:
            self._session.set(("draft",), is_on or None)

        about = schema_at("level", ("draft",))["description"]
        rows = [FormRow("draft", fields.Flag(), level.get("draft", False), set_draft, about)]
        about = schema_at("level", ("needs",))["description"]
        for key in ("wins", "stars"):
            box = fields.NumberBox(1, schema_at("level", ("needs", key))["maximum"], unset="none")
            write = partial(self._session.set, ("needs", key))
            rows.append(FormRow(f"needs_{key}", box, level["needs"].get(key), write, about))
        return rows

    def _size(self) -> list[FormRow]:
        editor = self._controller.editor
        if not isinstance(editor, GridEditor | HexEditor) or editor.lock:
            return []

        def resize(size: list[int]) -> None:
            """On squares, rows come and go at the top, so that the ground stays put."""
            whole = editor.whole
            width, height = size
            top = whole.bottom - height if editor.cells.shape.rows_a_step == 1 else 0
            editor.resize_to(replace(whole, top=top, right=width, bottom=top + height))

        sides = fields.Numbers(fields.NumberBox(1, MAX_SIDE, slides=False), 2)
        about = "Columns and rows. To choose the edge that moves, drag its handle in the picture."
        return [FormRow("size", sides, list(editor.whole.size), resize, about)]

    def _parameter(self, parameter: Parameter, analysis: Analysis) -> FormRow:
        assert analysis.game and analysis.root
        name = parameter.name
        is_level = analysis.document.kind == "level"
        number: Any = parameter.default
        if is_level and name in analysis.root["params"]:
            number = analysis.root["params"].get(name)
            number = (
                analysis.level.parameters[name] if analysis.level else _readable(parameter, number)
            )
        field: fields.Field = fields.NumberBox(
            parameter.low, parameter.high, parameter.type is not Type.REAL
        )
        if parameter.options:
            field = fields.Dropdown.of(dict(parameter.options))
            number = next((word for word, value in parameter.options if value == number), number)
        elif parameter.type is Type.FLAG:
            field = fields.Flag()
        # In a ruleset, a decimal point is what makes a parameter a fraction.
        spelt: Callable[[Any], Any] = float if parameter.type is Type.REAL else lambda one: one
        keys = ("params", name) if is_level else ("params", name, "default")
        merged = None if is_level else analysis.game.document
        return FormRow(
            f"params.{name}",
            field,
            number,
            lambda value: self._session.set(keys, spelt(value), merged),
            parameter.about,
        )


def _readable(parameter: Parameter, written: Any) -> Any:
    """For a level that could not be read, which may be because of this very value."""
    is_number = isinstance(written, int | float) and parameter.low <= written <= parameter.high
    return written if is_number or parameter.options else parameter.default
