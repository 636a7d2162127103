"""A level's layers of decoration, and the tiles that are painted on them."""

from functools import partial
from pathlib import Path

from PyQt6.QtCore import QSize
from PyQt6.QtGui import QIcon, QImage, QPixmap
from PyQt6.QtWidgets import QFileDialog, QInputDialog, QVBoxLayout, QWidget

from playset.editing.boards.grid_editor import GridEditor
from playset.editing.project.theme_edits import ThemeEdits
from playset.editing.project.tilesets import add_tileset, with_layer
from playset.theme.art import MAX_SIDE
from playset.theme.looks import Image
from playset_editor.appearance import label, picture_icon
from playset_editor.panels.forms import fields
from playset_editor.panels.forms.file_drops import FileDrops
from playset_editor.panels.forms.form import Form, FormRow
from playset_editor.panels.widgets import PickList, button, row_of

_HOW_TO_BEGIN = "Drop a picture of tiles here. The rules never see what is painted with them."
_SIDE = 32
_USUAL_TILE = 16
_MOST_TILES = 4096


class Decoration(QWidget):
    def __init__(self) -> None:
        super().__init__()
        self._editor: GridEditor | None = None
        self.form = Form()
        self.shelf = PickList(_SIDE, QSize(_SIDE + 8, _SIDE + 6))
        self._advice = label(_HOW_TO_BEGIN, "aside", wraps=True)
        self._add = button("Layer", "plus", "Add a layer over the others", self._add_layer)
        self._remove = button("", "delete-outline", "Remove this layer", self._remove_layer)
        choose = button("Tileset…", "folder-open-outline", "Add a picture of tiles", self._choose)
        self.shelf.currentRowChanged.connect(self._pick)
        self.shelf.clicked.connect(lambda index: self._pick(index.row()))
        layout = QVBoxLayout(self)
        layout.setContentsMargins(4, 4, 4, 4)
        layout.setSpacing(0)
        layout.addLayout(row_of(self._add, choose, self._remove))
        for widget in (self._advice, self.form):
            layout.addWidget(widget)
        layout.addWidget(self.shelf, 1)
        FileDrops(self, lambda _: True, lambda file, _: self._use(file))

    def show_editor(self, editor: GridEditor) -> None:
        self._editor = editor
        self._add.setEnabled(bool(self._tilesets))
        self._remove.setEnabled(bool(editor.layer))
        self._advice.setVisible(not editor.layer)
        described = editor.analysis.described
        layer = described["decoration"][editor.layer] if described and editor.layer else None
        rows = []
        if layer:
            keys = ("decoration", editor.layer)

            def set_front(is_on: bool) -> None:
                editor.session.set((*keys, "front"), is_on or None)

            use = partial(editor.session.set, (*keys, "tiles"))
            rows = [
                FormRow("layer", fields.Dropdown.of(editor.layers), editor.layer, self._work_on),
                FormRow("tiles", fields.Dropdown.of(self._tilesets), layer["tiles"].text, use),
                FormRow("in_front", fields.Flag(), layer.get("front", False), set_front),
            ]
        self.form.show_rows(rows)
        image = editor.theme.sprites.get(layer["tiles"].text) if layer else None
        in_hand = editor.tile if editor.tool.name == "decorate" else -1
        self.shelf.stock(image, lambda: _tiles_of(image) if image else [], in_hand)

    @property
    def _tilesets(self) -> list[str]:
        """The likeliest first: still pictures that join no others, with many frames."""
        sprites = self._editor.theme.sprites if self._editor else {}

        def unlikeliness(name: str) -> tuple[bool, int]:
            image = sprites[name]
            return bool(image.fps or image.joining), -image.sheet[0] * image.sheet[1]

        return sorted(sprites, key=unlikeliness)

    def _work_on(self, layer: str) -> None:
        if self._editor:
            self._editor.layer = layer
            self._editor.refresh()

    def _pick(self, row: int) -> None:
        if self._editor and row >= 0:
            self._editor.session.preview_session.stop()
            self._editor.tile = row
            self._editor.choose("decorate")

    def _add_layer(self) -> None:
        if editor := self._editor:
            tiles = self.form.value_of("tiles") or self._tilesets[0]
            editor.session.edit("Add a layer", partial(with_layer, tiles))
            self._work_on_the_last()

    def _remove_layer(self) -> None:
        if editor := self._editor:
            editor.session.set(("decoration", editor.layer), None)

    def _work_on_the_last(self) -> None:
        if editor := self._editor:
            editor.session.catch_up()
            self._work_on(next(reversed(editor.layers), ""))

    def _choose(self) -> None:
        name, _ = QFileDialog.getOpenFileName(self, "Tileset", "", "Pictures (*.png *.jpg *.webp)")
        if name:
            self._use(Path(name))

    def _use(self, file: Path) -> None:
        question = "A tile's side, in pixels"
        side, is_given = QInputDialog.getInt(self, "Tileset", question, _USUAL_TILE, 1, MAX_SIDE)
        if is_given and (editor := self._editor):
            edits = ThemeEdits(editor.session, editor.game)
            if add_tileset(edits, editor.analysis.document.path, file, side):
                self._work_on_the_last()


def _tiles_of(image: Image) -> list[tuple[str, QIcon]]:
    texture = image.texture
    whole = QImage(texture.rgba, *texture.size, QImage.Format.Format_RGBA8888_Premultiplied)
    columns, rows = image.sheet
    width, height = whole.width() // columns, whole.height() // rows
    tiles = (
        whole.copy(number % columns * width, number // columns * height, width, height)
        for number in range(min(columns * rows, _MOST_TILES))
    )
    return [("", picture_icon(QPixmap.fromImage(one.scaled(_SIDE, _SIDE)))) for one in tiles]
