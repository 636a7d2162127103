"""The tools that work on whole territories. Where they reshape land, the right button erases."""

from collections.abc import Callable
from functools import partial

from PyQt6.QtCore import QLineF
from PyQt6.QtGui import QPainter

from playset.boards import hexes
from playset.documents.editing import with_value
from playset_editor.canvas import ink
from playset_editor.canvas.hex_editor import HexEditor
from playset_editor.canvas.surface import Pointer
from playset_editor.canvas.tool import Gesture, Tool
from playset_editor.canvas.tools.hex_painting import erase_land
from playset_editor.sheets.atlas import Atlas


class HexSelect(Tool[HexEditor]):
    edits = HexEditor
    name = "select"
    icon = "cursor-default-outline"
    hint = "Click a territory to see its borders and set it up."

    def press(self, pointer: Pointer) -> None:
        name = self.editor.name_under(pointer)
        self.editor.select(name, is_held=pointer.alt and name is not None)


class HexOwner(Tool[HexEditor]):
    edits = HexEditor
    name = "owner"
    icon = "flag"
    hint = "Drag over territories to give them to the chosen player."

    def press(self, pointer: Pointer) -> Gesture | None:
        return self._give(pointer) if self.editor.may_set_up() else None

    def _give(self, first: Pointer) -> Gesture:
        editor = self.editor
        owner = None if first.is_right else editor.owner
        last = editor.spot(first)
        given: set[str] = set()
        pointer: Pointer | None = first
        while pointer:
            path = editor.crossed(last, editor.spot(pointer))
            last = editor.spot(pointer)
            for name in map(editor.atlas.names.get, path):
                if name and name not in given:
                    given.add(name)
                    editor.selected = name
                    source = editor.analysis.document.source
                    keys = ("setup", name, "owner")
                    if not editor.write("Give", partial(with_value, source, keys, owner)):
                        return
            pointer = yield


class HexSplit(Tool[HexEditor]):
    edits = HexEditor
    name = "split"
    icon = "content-cut"
    hint = "Drag a line across a territory to cut it in two."

    _line: QLineF | None = None

    def press(self, pointer: Pointer) -> Gesture | None:
        if pointer.is_right or self.editor.lock:
            return erase_land(self.editor, pointer)
        return self._cut(pointer)

    def draw(self, painter: QPainter, pointer: Pointer) -> None:
        self.editor.draw_hover(painter, pointer)
        if self._line is not None:
            ink.trace(painter, [self._line], ink.CHOSEN, 2, dashed=True)

    def _cut(self, first: Pointer) -> Gesture:
        editor = self.editor
        last = first
        try:
            while pointer := (yield):
                last = pointer
                self._line = QLineF(*first.at, *pointer.at)
        finally:
            self._line = None
        ends = (editor.spot(first), editor.spot(last))
        atlas = editor.atlas
        crossed = [atlas.names[cell] for cell in editor.crossed(*ends) if cell in atlas.names]
        if crossed and first.at != last.at:
            editor.selected = max(crossed, key=crossed.count)
            editor.write_atlas("Split", atlas.split(editor.selected, *ends))


class HexMerge(Tool[HexEditor]):
    edits = HexEditor
    name = "merge"
    icon = "set-merge"
    hint = "Drag from a territory to the one that it should take in."

    def __init__(self, editor: HexEditor) -> None:
        super().__init__(editor)
        self._pair = _Pair(editor, self._merge)

    def press(self, pointer: Pointer) -> Gesture | None:
        return self._pair.press(pointer)

    def draw(self, painter: QPainter, pointer: Pointer) -> None:
        self._pair.draw(painter, pointer)

    def reset(self) -> None:
        self._pair.first = None

    def _merge(self, one: str, other: str) -> None:
        editor = self.editor
        if _touch(editor.atlas, one, other):
            editor.write_atlas("Merge", editor.atlas.renamed(other, one))
        else:
            editor.desk.message_posted.emit(
                f"{one} and {other} do not touch, so they cannot be merged."
            )


class HexBridge(Tool[HexEditor]):
    edits = HexEditor
    name = "bridge"
    icon = "bridge"
    hint = "Drag from one territory to another to add or remove a bridge."

    def __init__(self, editor: HexEditor) -> None:
        super().__init__(editor)
        self._pair = _Pair(editor, self._bridge)

    def press(self, pointer: Pointer) -> Gesture | None:
        return self._pair.press(pointer)

    def draw(self, painter: QPainter, pointer: Pointer) -> None:
        self._pair.draw(painter, pointer)

    def reset(self) -> None:
        self._pair.first = None

    def _bridge(self, one: str, other: str) -> None:
        editor = self.editor
        has_bridge = any({*ends} == {one, other} for ends in editor.atlas.bridges)
        if _touch(editor.atlas, one, other) and not has_bridge:
            editor.desk.message_posted.emit(f"{one} and {other} already share a border.")
        else:
            editor.write_atlas("Bridge", editor.atlas.bridged(one, other))


class _Pair:
    """Two territories being chosen, by a drag or by a click on each."""

    def __init__(self, editor: HexEditor, join: Callable[[str, str], None]) -> None:
        self.first: str | None = None
        self._editor = editor
        self._join = join

    def press(self, pointer: Pointer) -> Gesture | None:
        if pointer.is_right or self._editor.lock:
            return erase_land(self._editor, pointer)
        return self._choose(pointer)

    def draw(self, painter: QPainter, pointer: Pointer) -> None:
        self._editor.draw_hover(painter, pointer)
        if self.first and self.first in self._editor.atlas.territories:
            line = QLineF(*self._editor.stand(self.first), *pointer.at)
            ink.trace(painter, [line], ink.CHOSEN, 2, dashed=True)

    def _choose(self, last: Pointer) -> Gesture:
        editor = self._editor
        if self.first not in editor.atlas.territories:
            self.first = editor.name_under(last)
        editor.selected = first = self.first
        while pointer := (yield):
            last = pointer
        second = editor.name_under(last)
        self.first = first if second == first else None
        if first and second and second != first:
            self._join(first, second)


def _touch(atlas: Atlas, one: str, other: str) -> bool:
    around = (near for cell in atlas.territories[one] for near in hexes.around(cell))
    return any(atlas.names.get(near) == other for near in around)
