"""The sheet with a level's name, hint and parameters, and what can be done to the whole of it."""

import math
from collections.abc import Callable
from functools import partial
from typing import NamedTuple

from playset.app.author import Author
from playset.app.maker.drawing import Drawing
from playset.app.screens.menu import Act, Heading, LabelledActs, Menu
from playset.documents.nodes import Node
from playset.language.ir import Type
from playset.language.names.literals import Parameter
from playset.scene.overlay import Item, Rect, Text
from playset.scene.text import shortened
from playset.translation.words import tr, tr_label, tr_name
from playset.ui.widgets import BUTTON_HEIGHT, EDGE, Button, card

_ROW = 62
_GAP = 8
_COLUMN = 420
_LONGEST = {"name": 200, "hint": 500}

# It is given a prompt, the text so far, and what takes the new text.
Ask = Callable[[str, str, Callable[[str], None]], None]


class _Row(NamedTuple):
    """A press on it does its `act`, unless it has a `step`, for Less and More."""

    name: str
    caption: str
    value: str
    act: Act | None = None
    step: Callable[[int], None] | None = None


class Details(Menu):
    def __init__(
        self, heading: Heading, drawing: Drawing, ask: Ask, author: Author, commands: LabelledActs
    ) -> None:
        super().__init__(heading)
        self._drawing = drawing
        self._ask = ask
        self._author = author
        self._commands = commands

    def own_buttons(self) -> list[Button]:
        rows = self._rows()
        rects, below = self._layout(len(rows))
        found = []
        for row, rect in zip(rows, rects, strict=True):
            if row.act:
                found.append(
                    Button(row.name, rect, row.act, spoken=f"{tr_label(row.name)}, {row.value}")
                )
            for way, word, icon in (
                ((-1, tr("Less"), "less"), (1, tr("More"), "new")) if row.step else ()
            ):
                assert row.step
                place = Rect(rect.right - (52 if way > 0 else 104), rect.y + 3, 49, rect.height - 6)
                words = tr(
                    "{way} {setting}, now {value}",
                    way=word,
                    setting=tr_name(row.name).replace("_", " "),
                    value=row.value,
                )
                found.append(
                    Button(
                        f"{word.lower()} {row.name}",
                        place,
                        partial(row.step, way),
                        word,
                        icon,
                        spoken=words,
                    )
                )
        commands = zip(self._commands.items(), below, strict=True)
        return found + [Button(name, rect, act, label) for (name, (label, act)), rect in commands]

    def backing(self) -> list[Item]:
        rows = self._rows()
        placed = zip(rows, self._layout(len(rows))[0], strict=True)
        return [item for row, rect in placed if row.step for item in card(rect, self.palette.panel)]

    def contents(self) -> list[Item]:
        rows = self._rows()
        ink = self.palette.text
        items: list[Item] = []
        for row, rect in zip(rows, self._layout(len(rows))[0], strict=True):
            room = rect.width - (126 if row.step else 28)
            caption = shortened(row.caption, 12, room, False)
            items.append(Text(caption, rect.x + 14, rect.y + 16, 12, ink, 0, False, 0.75))
            value = shortened(row.value or tr("Tap to write"), 17, room)
            items.append(
                Text(value, rect.x + 14, rect.y + 37, 17, ink, 0, True, 1 if row.value else 0.4)
            )
        return items

    @property
    def _level(self) -> Node:
        described = self._drawing.editor.analysis.described
        assert described
        return described

    def _rows(self) -> list[_Row]:
        author = self._author
        rows = [self._text_row("name"), self._text_row("hint")]
        rows.append(
            _Row(
                "made_by",
                tr("Made by"),
                author.name,
                partial(self._ask, tr("Your name"), author.name, author.rename),
            )
        )
        return rows + [
            self._parameter_row(one) for one in self._drawing.game.rules.names.parameters.values()
        ]

    def _text_row(self, key: str) -> _Row:
        def take(text: str) -> None:
            if text or key != "name":
                self._drawing.session.set((key,), text[: _LONGEST[key]] or None)

        text = self._level[key].text
        return _Row(
            key,
            tr_label(key),
            text,
            partial(self._ask, tr("The level's {detail}", detail=tr_name(key)), text, take),
        )

    def _parameter_row(self, parameter: Parameter) -> _Row:
        name = parameter.name
        written = self._level["params"][name]
        value = parameter.default if written.value is None else parameter.value_of(written)
        change = partial(self._drawing.session.set, ("params", name))
        caption = tr(parameter.about) or tr_label(name)
        if parameter.options:
            names = [option for option, _ in parameter.options]
            index = [number for _, number in parameter.options].index(value)
            following = names[(index + 1) % len(names)]
            return _Row(name, caption, tr_label(names[index]), partial(change, following))
        if parameter.type is Type.FLAG:
            return _Row(name, caption, tr("Yes") if value else tr("No"), partial(change, not value))

        def step(way: int) -> None:
            change(min(max(value + way, parameter.low), parameter.high))

        return _Row(name, caption, f"{value:,}", step=step)

    def _layout(self, count: int) -> tuple[list[Rect], list[Rect]]:
        """The rows, in two columns if there is room, and the commands under them."""
        columns = 2 if self.width > 640 else 1
        width = min((self.width - 2 * EDGE + _GAP) / columns, _COLUMN)
        left = (self.width - columns * width + _GAP) / 2
        rows = [
            Rect(left + column * width, self.top + row * _ROW, width - _GAP, _ROW - _GAP)
            for row, column in (divmod(number, columns) for number in range(count))
        ]
        top = self.top + math.ceil(count / columns) * _ROW + _GAP
        below = [
            Rect(
                left + column * width / 2,
                top + row * (BUTTON_HEIGHT + _GAP),
                width / 2 - _GAP,
                BUTTON_HEIGHT,
            )
            for row, column in (
                divmod(number, 2 * columns) for number in range(len(self._commands))
            )
        ]
        return rows, below
