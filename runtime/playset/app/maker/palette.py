"""What can be drawn with: a legend's brushes, or the tools and the players of a map."""

from collections.abc import Callable
from dataclasses import dataclass
from functools import partial

from playset.app.maker.drawing import Drawing
from playset.app.screens.menu import Act
from playset.app.screens.thumbnails import Thumbnails
from playset.editing.boards.grid_editor import GridEditor
from playset.editing.boards.hex_editor import HexEditor
from playset.editing.boards.swatches import brush_name, brush_scene
from playset.playtest.balancing import amount_field
from playset.scene.overlay import Bitmap, Item, Panel, Picture, Rect, Text
from playset.scene.text import fitted
from playset.theme.looks import Colour, Palette
from playset.translation.words import tr, tr_label, tr_name
from playset.ui.widgets import Button, swatch


@dataclass(frozen=True)
class Slot:
    """It shows an `icon`, a player's `colour`, or a `picture`. Its `hint` says how it is used."""

    name: str
    act: Act
    hint: str = ""
    is_chosen: bool = False
    icon: str = ""
    colour: Colour | None = None
    picture: Callable[[], Bitmap | None] | None = None

    def button(self, rect: Rect) -> Button:
        label = self.name if self.icon else ""
        return Button(f"with {self.name}", rect, self.act, label, self.icon, spoken=self.name)

    def items(self, rect: Rect, palette: Palette) -> list[Item]:
        """What is drawn over its button."""
        items: list[Item] = []
        x, y = rect.centre
        if self.picture and (bitmap := self.picture()):
            side = min(rect.width, rect.height) - 4
            items.append(Picture(bitmap, Rect.around(x, y, side, side), 12))
        if self.colour:
            name, size = fitted(self.name, 11, rect.width - 4)
            items += [*swatch(self.colour, x, y - 7, 20), Text(name, x, y + 13, size, palette.text)]
        if self.is_chosen:
            items.append(Panel(rect.inset(-3, -3), palette.accent, 17, line=4))
        return items


def slots_of(drawing: Drawing, thumbnails: Thumbnails) -> list[Slot]:
    editor = drawing.editor
    if isinstance(editor, GridEditor):
        return _brushes(editor, thumbnails)
    return [*_map_tools(editor, drawing.balance), *_owners(editor)]


def _brushes(editor: GridEditor, thumbnails: Thumbnails) -> list[Slot]:
    slots = []
    for symbol, contents in editor.brushes.items():
        piece = tr(brush_name(editor.game, symbol).removesuffix(f" ({symbol})"))
        name = f"{piece} ({symbol})"
        key = (editor.theme, contents, *editor.view.level.parameters.values())
        picture = partial(thumbnails.of_scene, key, partial(brush_scene, editor.view, contents))
        hint = tr("{piece}: tap or drag to paint.", piece=piece)
        is_chosen = editor.tool.uses_brush and editor.brush == symbol
        slots.append(Slot(name, partial(editor.pick, symbol), hint, is_chosen, picture=picture))
    return [*slots, _tool(editor, tr("Erase"), "eraser", "eraser")]


def _tool(editor: GridEditor | HexEditor, label: str, name: str, icon: str, hint: str = "") -> Slot:
    tool = editor.tool_named(name)
    return Slot(
        label, partial(editor.choose, name), hint or tr(tool.hint), editor.tool is tool, icon
    )


def _map_tools(editor: HexEditor, balance: Act) -> list[Slot]:
    def paint_land() -> None:
        editor.select(None)
        editor.choose("brush")

    def add() -> None:
        editor.choose("brush")
        editor.select(editor.territories.unused_name(), is_held=True)

    growing = tr("Drag from the sea to start a territory, or from one to grow it.")
    adding = tr("Paint the new territory, over land or sea.")
    is_painting = editor.tool.uses_brush and not editor.is_held
    field = amount_field(editor.game.rules)
    return [
        Slot(tr("Land"), paint_land, growing, is_painting, "hexagon"),
        Slot(tr("Add"), add, adding, editor.is_held, "new"),
        _tool(editor, tr("Erase"), "eraser", "eraser"),
        _tool(editor, tr("Remove"), "remove", "bin"),
        _tool(editor, tr("Bridge"), "bridge", "bridge"),
        *([_tool(editor, tr_label(field.name), "count", "5")] if field else []),
        *([Slot(tr("Balance"), balance, icon="scales")] if len(editor.seated) > 1 else []),
    ]


def _owners(editor: HexEditor) -> list[Slot]:
    def is_chosen(owner: str | None) -> bool:
        return editor.tool.name == "owner" and editor.owner == owner

    slots = []
    for name, shade in zip(editor.seated, editor.theme.player_colours, strict=False):
        hint = tr("Drag over territories to give them to {player}.", player=tr_name(name))
        give = partial(editor.give_to, name)
        slots.append(Slot(tr_name(name), give, hint, is_chosen(name), colour=shade))
    hint = tr("Drag over territories to leave them for the rules to deal.")
    return [
        *slots,
        Slot(tr("Dealt"), partial(editor.give_to, None), hint, is_chosen(None), "shuffle"),
    ]
