"""The Story tab: the title screen, and the pages of story, as a phone shows them."""

from contextlib import suppress
from pathlib import Path

from PyQt6 import QtWidgets
from PyQt6.QtCore import QSignalBlocker, Qt
from PyQt6.QtGui import QPixmap

from playset.app.home.title_menu import TitleMenu
from playset.app.screens.menu import Heading, Menu, Offer
from playset.app.screens.menu_screen import MenuScreen
from playset.app.story.story_menu import StoryMenu
from playset.documents.problems import ContentError
from playset.editing.analysis import Analysis
from playset.editing.project.story_edits import OF_A_LEVEL, Page, StoryEdits
from playset.editing.project.theme_edits import ThemeEdits
from playset.system import SystemLack
from playset.theme.identity import pages_of
from playset_editor.appearance import label
from playset_editor.canvas.graphics import photograph
from playset_editor.panels.forms import fields
from playset_editor.panels.forms.file_drops import FileDrops
from playset_editor.panels.forms.form import Form, FormRow
from playset_editor.panels.widgets import button, row_of

_TITLE = "title_screen"
_PARTS = {
    _TITLE: "Title screen",
    "before": "Before this level",
    "after": "After this level",
    "ending": "Ending",
    "credits": "Credits",
}
_PHONE = (390, 640)
_SHOWN_WIDTH = 220
_LONGEST_TEXT = 1000
_MOST_PAGES = 24


class StoryTab(QtWidgets.QWidget):
    def __init__(self) -> None:
        super().__init__()
        self._edits: StoryEdits | None = None
        self._analysis: Analysis | None = None
        self._key = _TITLE
        self._number = 0
        self.form = Form()
        self.text = QtWidgets.QPlainTextEdit()
        self.preview = QtWidgets.QLabel()
        self.icon = label("Drop the icon here: a square picture.", "aside", wraps=True)
        self._advice = label("", "aside", wraps=True)
        self._add = button("Add page", "plus", "Add a page after this one", self._add_page)
        self._remove = button("Remove page", "delete-outline", "Remove it", self._remove_page)
        self.text.setAccessibleName("The page's text")
        self.text.setFixedHeight(76)
        self.text.textChanged.connect(self._write_text)
        self.preview.setAlignment(Qt.AlignmentFlag.AlignCenter)
        self.preview.setMinimumHeight(120)
        self.icon.setFrameShape(QtWidgets.QFrame.Shape.StyledPanel)
        self.icon.setAlignment(Qt.AlignmentFlag.AlignCenter)
        self.icon.setMinimumHeight(64)
        layout = QtWidgets.QVBoxLayout(self)
        layout.setContentsMargins(4, 0, 4, 4)
        layout.addWidget(self.form)
        layout.addLayout(row_of(self._add, self._remove))
        for widget in (self.text, self._advice, self.preview, self.icon):
            layout.addWidget(widget)
        layout.addStretch()
        FileDrops(self.preview, lambda _: True, lambda file, _: self.use(file))
        FileDrops(self.icon, lambda _: True, lambda file, _: self._use_as_icon(file))

    def show_story(self, edits: ThemeEdits, analysis: Analysis) -> None:
        document = analysis.document
        self._edits = StoryEdits(edits, document.path if document.kind == "level" else None)
        self._analysis = analysis
        self._show()

    def use(self, file: Path) -> None:
        if self._edits and self._key == _TITLE:
            self._edits.use_on_title("logo", file)
        elif self._edits:
            self._edits.use_on_page(self._key, self._number, file)

    @property
    def _pages(self) -> list[Page]:
        return self._edits.pages(self._key) if self._edits and self._key != _TITLE else []

    def _show(self) -> None:
        assert self._edits
        offered = [key for key in _PARTS if self._edits.level or key not in OF_A_LEVEL]
        self._key = self._key if self._key in offered else _TITLE
        is_title = self._key == _TITLE
        pages = self._pages
        self._number = min(self._number, max(len(pages) - 1, 0))
        parts = fields.Dropdown(tuple((_PARTS[key], key, "") for key in offered))
        self.form.show_rows([FormRow("part", parts, self._key, self._choose), *self._rows(pages)])
        text = pages[self._number].get("text", "") if pages else ""
        if text.strip() != self.text.toPlainText().strip():
            with QSignalBlocker(self.text):
                self.text.setPlainText(text)
        for widget in (self.text, self._add, self._remove):
            widget.setVisible(not is_title)
        self.icon.setVisible(is_title)
        self._add.setEnabled(0 < len(pages) < _MOST_PAGES)
        self._remove.setEnabled(bool(pages))
        self._advice.setText(f"Drop {'the logo' if is_title else 'a picture'} on the screen below.")
        with suppress(SystemLack, ContentError):
            self._show_pictures()

    def _rows(self, pages: list[Page]) -> list[FormRow]:
        assert self._edits
        theme = self._edits.theme
        if self._key == _TITLE:

            def sign(name: str) -> None:
                theme.set("Author", {(_TITLE, "author"): name or None})

            author = theme.merged[_TITLE].get("author")
            return [FormRow("author", fields.Words(200, is_live=False), author, sign)]
        numbers = fields.Dropdown(
            tuple((f"{n + 1} of {len(pages)}", n, "") for n in range(len(pages)))
        )
        return [FormRow("page", numbers, self._number, self._turn_to)] if pages else []

    def _show_pictures(self) -> None:
        screen = MenuScreen(self._menu())
        screen.resize(*_PHONE)
        smoothly = Qt.TransformationMode.SmoothTransformation
        picture = photograph(screen.scene(), 1).scaledToWidth(_SHOWN_WIDTH, smoothly)
        self.preview.setPixmap(QPixmap.fromImage(picture))
        assert self._edits
        if name := self._edits.theme.merged[_TITLE]["icon"].text:
            self.icon.setPixmap(QPixmap(str(self._edits.theme.folder / name)).scaledToHeight(56))

    def _menu(self) -> Menu:
        analysis = self._analysis
        assert analysis and analysis.game and analysis.theme and analysis.level
        identity = analysis.theme.identity
        heading = Heading(analysis.game.name, analysis.game.about, analysis.theme.palette)
        if self._key == _TITLE:
            return TitleMenu(
                heading, identity, None, [Offer("play", "Play", "play", self.text.setFocus)], []
            )
        pages = identity.ending if self._key == "ending" else identity.credits
        title = analysis.game.name
        if self._key in OF_A_LEVEL:
            pages = pages_of(analysis.level.document[self._key])
            title = analysis.level.name
        heading = Heading(title, "", heading.palette)
        shown = pages[self._number : self._number + 1]
        return StoryMenu(heading, shown, "Next", self.text.setFocus) if shown else Menu(heading)

    def _choose(self, key: str) -> None:
        self._key = key
        self._turn_to(0)

    def _turn_to(self, number: int) -> None:
        self._number = number
        self._show()

    def _write_text(self) -> None:
        """The first words make the first page. A page with nothing on it keeps its last words."""
        pages = self._pages or [{}]
        page = {key: value for key, value in pages[self._number].items() if key != "text"}
        if text := self.text.toPlainText().strip()[:_LONGEST_TEXT]:
            page["text"] = text
        if self._edits and page:
            pages[self._number] = page
            self._edits.set_pages(self._key, pages, (self._key, self._number))

    def _add_page(self) -> None:
        pages = self._pages
        self._number += 1
        pages.insert(self._number, {"text": "And then\u2026"})
        if self._edits and self._edits.set_pages(self._key, pages):
            self.text.setFocus()
            self.text.selectAll()

    def _remove_page(self) -> None:
        pages = self._pages
        del pages[self._number]
        if self._edits:
            self._edits.set_pages(self._key, pages)

    def _use_as_icon(self, file: Path) -> None:
        if self._edits:
            self._edits.use_on_title("icon", file)
