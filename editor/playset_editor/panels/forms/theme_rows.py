"""The inspector's rows for a theme, one section at a time, as its schema describes them."""

from collections.abc import Callable
from functools import partial
from typing import Any

from playset.documents.nodes import Node
from playset.documents.problems import ContentError, Report
from playset.documents.reading import reading_through
from playset.documents.schema import Schema, schema_at
from playset.documents.source import Source
from playset.documents.writing.text_edits import EditRefused, Keys, node_at
from playset.editing.analysis import Analysis
from playset.editing.session import EditorSession
from playset.theme.parts import shape_keys
from playset.theme.reading import load_theme, theme_document
from playset.theme.sprites.images import IMAGE_KEYS
from playset.translation.words import label_of
from playset_editor.canvas.ink import qt_colour
from playset_editor.panels.forms import fields
from playset_editor.panels.forms.form import FormRow, field_for
from playset_editor.panels.forms.reshaping import reshaped


class ThemeRows:
    def __init__(self, session: EditorSession, refresh: Callable[[], None]) -> None:
        self._session = session
        self._refresh = refresh
        self._section = "background"
        self._entries: dict[str, str] = {}
        self._merged: tuple[Analysis, Node] | None = None

    def of(self, analysis: Analysis) -> list[FormRow]:
        assert analysis.game and analysis.theme
        # Read once for each analysis, since the text may move on before a section is chosen.
        if self._merged is None or self._merged[0] is not analysis:
            with self._session.workspace.reading():
                self._merged = analysis, theme_document(analysis.game, Report())
        merged = self._merged[1]
        sections = [name for name in schema_at("theme", ())["properties"] if _parts(merged, name)]
        section = self._section if self._section in sections else "players"
        choice = fields.Dropdown(
            tuple((label_of(name), name, "") for name in dict.fromkeys([*sections, "players"]))
        )
        about = schema_at("theme", (section,))["description"]
        rows = [FormRow("section", choice, section, self._choose_section, about)]
        if section == "players":
            colours = zip(analysis.game.players, analysis.theme.player_colours, strict=True)
            return rows + [
                self._row(("players", name), fields.Colour(), qt_colour(shade).name(), merged)
                for name, shade in colours
            ]
        keys = (section,)
        names = _parts(merged, section)
        if "properties" in schema_at("theme", keys):
            return rows + self._values(keys, merged)
        entry = self._entries.get(section, "")
        entry = entry if entry in names else names[-1]
        rows.append(
            FormRow("entry", fields.Dropdown.of(names), entry, partial(self._choose_entry, section))
        )
        return rows + self._values((section, entry), merged)

    def _values(self, keys: Keys, merged: Node) -> list[FormRow]:
        """What has no value is offered in a list, since the schema does not give defaults."""
        holder = node_at(merged, keys)
        rows = []
        inner = []
        unset = {}
        for key in schema_at("theme", keys).get("properties", ()):
            schema = schema_at("theme", (*keys, key))
            path = (*keys, key)
            field = field_for(schema)
            if keys[0] == "meshes" and key == "shape" and holder:
                # A sprite needs a picture, which is given by dropping one in Looks.
                shapes = (one for one in schema["enum"] if one != "sprite" or "image" in holder)
                field = fields.Dropdown.of(list(shapes))
            is_set = holder is not None and key in holder
            if field and holder and is_set:
                rows.append(self._row(path, field, holder.get(key), merged))
            elif field and _applies(key, keys, holder):
                unset[key] = _first_value(schema)
            elif is_set and "properties" in schema:
                inner += [FormRow(f"{keys[-1]}.{key}"), *self._values(path, merged)]
        if unset:
            choice = fields.Dropdown(tuple((label_of(key), key, "") for key in unset))
            name = ".".join(map(str, (*keys, "add")))
            rows.append(
                FormRow(
                    name, choice, None, lambda key: self._choose((*keys, key), merged, unset[key])
                )
            )
        return rows + inner

    def _row(self, keys: Keys, field: fields.Field, value: Any, merged: Node) -> FormRow:
        about = schema_at("theme", keys)["description"]
        write: fields.Write = partial(self._session.set, keys, merged=merged)
        if isinstance(field, fields.Dropdown | fields.Flag):
            write = partial(self._choose, keys, merged)
        return FormRow(".".join(map(str, keys)), field, value, write, about)

    def _choose(self, keys: Keys, merged: Node, value: Any) -> None:
        """A choice that does not suit the entry's other values is refused, and the reason told."""
        values = {keys: value}
        if keys[0] == "meshes" and keys[-1] == "shape":
            old = merged["meshes"][str(keys[1])].plain()
            changes = dict.fromkeys(old) | reshaped(old, value)
            values = {(*keys[:2], key): one for key, one in changes.items() if one != old.get(key)}
        self._session.set_all(keys, values, merged, self._check)

    def _check(self, source: Source) -> None:
        game = self._merged and self._merged[0].game
        assert game
        read = self._session.workspace.read
        try:
            with reading_through(lambda path: source if path == source.path else read(path)):
                load_theme(game, Report())
        except ContentError as error:
            raise EditRefused(f"That cannot be: {error.problems[0].message}") from None

    def _choose_section(self, section: str) -> None:
        self._section = section
        self._refresh()

    def _choose_entry(self, section: str, entry: str) -> None:
        self._entries[section] = entry
        self._refresh()


def _applies(key: str, keys: Keys, holder: Node | None) -> bool:
    if keys[0] == "meshes" and holder and "model" in holder:
        return False
    if keys[0] == "meshes" and holder:
        return any(key in some for some in shape_keys(holder["shape"].text))
    if key in IMAGE_KEYS:
        return holder is not None and "image" in holder
    return True


def _parts(merged: Node, section: str) -> list[str]:
    """A section's keys or entries that hold something for a form."""

    def has_fields(keys: Keys) -> bool:
        inner = (
            schema_at("theme", (*keys, key))
            for key in schema_at("theme", keys).get("properties", ())
        )
        return any(map(field_for, inner))

    return [
        name
        for name in merged[section].entries
        if field_for(schema_at("theme", (section, name))) or has_fields((section, name))
    ]


def _first_value(schema: Schema) -> Any:
    if "enum" in schema:
        return schema["enum"][0]
    if schema["type"] == "array":
        return [_first_value(schema["items"])] * schema["minItems"]
    if "minimum" in schema:
        return min(max(0 if schema["minimum"] <= 0 else 1, schema["minimum"]), schema["maximum"])
    return True if schema["type"] == "boolean" else "#ffffff"
