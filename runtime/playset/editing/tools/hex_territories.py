"""The tools that work on whole territories. Where they reshape land, the right button erases."""

from collections.abc import Callable
from functools import partial

from playset.boards import hexes
from playset.documents.writing.text_edits import with_value
from playset.editing.boards.hex_editor import HexEditor
from playset.editing.boards.marks import CHOSEN, Lines, Marks, Segment
from playset.editing.boards.pointer import Pointer
from playset.editing.boards.tool import Gesture, Tool
from playset.editing.sheets.territory_map import TerritoryMap
from playset.editing.tools.hex_painting import erase_land
from playset.playtest.balancing import amount_field
from playset.translation.words import translatable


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
            for name in map(editor.territories.names.get, path):
                if name and name not in given:
                    given.add(name)
                    editor.selected = name
                    source = editor.analysis.document.source
                    keys = ("setup", name, "owner")
                    if not editor.write("Give", partial(with_value, source, keys, owner)):
                        return
            pointer = yield


class HexRemove(Tool[HexEditor]):
    edits = HexEditor
    name = "remove"
    icon = "delete-outline"
    hint = translatable("Tap a territory to remove it.")

    def press(self, pointer: Pointer) -> None:
        self.editor.select(self.editor.name_under(pointer))
        self.editor.key("delete")


class HexCount(Tool[HexEditor]):
    edits = HexEditor
    name = "count"
    icon = "dice-5"
    hint = translatable("Tap a territory to add one. Past the most, the rules deal it again.")

    def press(self, pointer: Pointer) -> None:
        editor = self.editor
        name = editor.name_under(pointer)
        field = amount_field(editor.game.rules)
        editor.select(name)
        if name and field and editor.analysis.described:
            written = editor.analysis.described["setup"][name][field.name].value
            amount = (written if isinstance(written, int) else field.default) + 1
            editor.set_up(field.name, amount if amount <= field.high else None)


class HexSplit(Tool[HexEditor]):
    edits = HexEditor
    name = "split"
    icon = "content-cut"
    hint = "Drag a line across a territory to cut it in two."

    _line: Segment | None = None

    def press(self, pointer: Pointer) -> Gesture | None:
        if pointer.is_right or self.editor.lock:
            return erase_land(self.editor, pointer)
        return self._cut(pointer)

    def marks(self, pointer: Pointer) -> Marks:
        yield from self.editor.hover_marks(pointer)
        if self._line is not None:
            yield Lines([self._line], CHOSEN, 2, is_dashed=True)

    def _cut(self, first: Pointer) -> Gesture:
        editor = self.editor
        last = first
        try:
            while pointer := (yield):
                last = pointer
                self._line = (first.at, pointer.at)
        finally:
            self._line = None
        ends = (editor.spot(first), editor.spot(last))
        territories = editor.territories
        crossed = [
            territories.names[cell] for cell in editor.crossed(*ends) if cell in territories.names
        ]
        if crossed and first.at != last.at:
            editor.selected = max(crossed, key=crossed.count)
            editor.write_atlas("Split", territories.split(editor.selected, *ends))


class HexMerge(Tool[HexEditor]):
    edits = HexEditor
    name = "merge"
    icon = "set-merge"
    hint = "Drag from a territory to the one that it should take in."

    def press(self, pointer: Pointer) -> Gesture | None:
        return _choose_a_pair(self.editor, pointer, self._merge)

    def marks(self, pointer: Pointer) -> Marks:
        return _pair_marks(self.editor, pointer)

    def _merge(self, one: str, other: str) -> None:
        editor = self.editor
        if _touch(editor.territories, one, other):
            editor.write_atlas("Merge", editor.territories.renamed(other, one))
        else:
            editor.session.tell(f"{one} and {other} do not touch, so they cannot be merged.")


class HexBridge(Tool[HexEditor]):
    edits = HexEditor
    name = "bridge"
    icon = "bridge"
    hint = translatable("Drag from one territory to another to add or remove a bridge.")

    def press(self, pointer: Pointer) -> Gesture | None:
        return _choose_a_pair(self.editor, pointer, self._bridge)

    def marks(self, pointer: Pointer) -> Marks:
        return _pair_marks(self.editor, pointer)

    def _bridge(self, one: str, other: str) -> None:
        editor = self.editor
        has_bridge = any({*ends} == {one, other} for ends in editor.territories.bridges)
        if _touch(editor.territories, one, other) and not has_bridge:
            editor.session.tell(f"{one} and {other} already share a border.")
        else:
            editor.write_atlas("Bridge", editor.territories.bridged(one, other))


def _choose_a_pair(editor: HexEditor, last: Pointer, join: Callable[[str, str], None]) -> Gesture:
    """Two territories are chosen by a drag, or by a click on each."""
    if last.is_right or editor.lock:
        yield from erase_land(editor, last) or ()
        return
    if editor.first_of_pair not in editor.territories.territories:
        editor.first_of_pair = editor.name_under(last)
    editor.selected = first = editor.first_of_pair
    while pointer := (yield):
        last = pointer
    second = editor.name_under(last)
    editor.first_of_pair = first if second == first else None
    if first and second and second != first:
        join(first, second)


def _pair_marks(editor: HexEditor, pointer: Pointer) -> Marks:
    yield from editor.hover_marks(pointer)
    if editor.first_of_pair and editor.first_of_pair in editor.territories.territories:
        yield Lines([(editor.stand(editor.first_of_pair), pointer.at)], CHOSEN, is_dashed=True)


def _touch(territories: TerritoryMap, one: str, other: str) -> bool:
    around = (near for cell in territories.territories[one] for near in hexes.around(cell))
    return any(territories.names.get(near) == other for near in around)
