"""The editor's colours, light and dark, and its font and icons."""

import html
import textwrap
from dataclasses import dataclass
from functools import cache

import qtawesome
from PyQt6.QtCore import QRect, QSize, Qt
from PyQt6.QtGui import (
    QColor,
    QFont,
    QFontDatabase,
    QIcon,
    QIconEngine,
    QPainter,
    QPalette,
    QPixmap,
)
from PyQt6.QtWidgets import QLabel

from playset.scene.text import font_file
from playset_editor import qt


@dataclass(frozen=True)
class Scheme:
    """`syntax` has the colours of YAML's parts, by their names in the lexer."""

    window: str
    base: str
    raised: str
    line: str
    text: str
    dim: str
    accent: str
    syntax: dict[str, str]


DARK = Scheme(
    *("#232838", "#181c29", "#343c54", "#3a425b", "#e6e9f2", "#939bb1", "#3f6fd8"),
    {"key": "#82b4ff", "comment": "#7d869c", "quoted": "#9ad69a", "number": "#f5b72f"}
    | {"word": "#d6a2ff", "picture": "#7fdbd0"},
)
LIGHT = Scheme(
    *("#f0f2f7", "#ffffff", "#dde2ee", "#c5ccdc", "#1e2435", "#636c84", "#2f62d0"),
    {"key": "#1d4fb8", "comment": "#6d7588", "quoted": "#1d7a35", "number": "#a35a00"}
    | {"word": "#8232c4", "picture": "#08736c"},
)
ERROR = "#ef5350"
WARNING = "#d99a00"
GOOD = "#2fa866"
# It can be read in both schemes.
GREY = "#7a839b"
ON_ACCENT = "#26200c"

_TIP_WIDTH = 72
_Role = QPalette.ColorRole
_STYLE = """
QToolBar {{ border: none; padding: 3px; spacing: 2px; }}
QToolButton {{ padding: 4px; border: none; border-radius: 6px; }}
QToolButton:hover, QToolButton:focus {{ background: {raised}; }}
QToolButton:checked {{ background: {chosen}; }}
QToolButton::menu-indicator {{ image: none; }}
QToolButton#play {{ background: #ffc83d; color: #26200c; padding: 4px 14px; }}
QToolButton#play:disabled {{ background: {raised}; color: {dim}; }}
QDockWidget::title {{ padding: 4px; background: {base}; }}
QHeaderView::section {{ background: {window}; color: {dim}; border: none; padding: 1px 4px; }}
QTreeView#table::item, QListView#table::item {{ padding: 0; }}
QListView, QTreeView, QScrollArea {{ border: none; }}
QDockWidget QListView, QDockWidget QTreeView, QListView#cards {{ background: {window}; }}
QDockWidget QComboBox QListView {{ background: {base}; }}
QListView::item, QTreeView::item {{ padding: 2px; }}
QListView::item:hover, QTreeView::item:hover {{ background: {raised}; }}
QListView::item:selected, QTreeView::item:selected {{ background: {chosen}; color: {text}; }}
QTreeView::branch:selected {{ background: {chosen}; }}
QTabBar#documents::tab {{ padding: 6px 4px 6px 12px; border-top: 2px solid transparent; }}
QTabBar#documents::tab:selected {{ background: {base}; border-top-color: {accent}; }}
QTabBar#documents::tab:!selected {{ color: {dim}; }}
QSplitter::handle, QMainWindow::separator {{ background: {base}; width: 4px; height: 4px; }}
QCheckBox::indicator:unchecked {{ border: 1px solid {dim}; border-radius: 2px; }}
QFrame#notice {{ background: {raised}; border-left: 4px solid #ffc83d; }}
QLabel#title {{ font-size: 30px; }}
QLabel#heading {{ font-size: 16px; }}
QLabel#aside, QStatusBar QLabel {{ color: {dim}; }}
QDialogButtonBox {{ dialogbuttonbox-buttons-have-icons: 0; }}
QStatusBar::item {{ border: none; }}
QToolTip {{ background: {base}; color: {text}; border: 1px solid {line}; padding: 4px; }}
"""

# Icons hold these very objects, so they follow a change of scheme.
_INK = QColor(DARK.text)
_FAINT = QColor(DARK.line)


def scheme() -> Scheme:
    return DARK if QColor(DARK.text) == _INK else LIGHT


def dress(dark: bool) -> None:
    application = qt.application()
    chosen = DARK if dark else LIGHT
    _INK.setRgba(QColor(chosen.text).rgba())
    _FAINT.setRgba(QColor(chosen.dim).rgba())
    _FAINT.setAlpha(120)
    sheet = _STYLE.format(**vars(chosen), chosen="#33497f" if dark else "#c6d7fb")
    if application.styleSheet() == sheet:
        return
    if not application.styleSheet():
        application.setStyle("Fusion")
        loaded = QFontDatabase.addApplicationFont(str(font_file(bold=False)))
        for family in QFontDatabase.applicationFontFamilies(loaded)[:1]:
            application.setFont(QFont(family, max(application.font().pointSize(), 10)))
    palette = QPalette(QColor("#272d3f" if dark else "#e9ecf4"), QColor(chosen.window))
    words = (_Role.WindowText, _Role.Text, _Role.ButtonText, _Role.ToolTipText)
    for shade, roles in (
        (chosen.window, (_Role.AlternateBase,)),
        (chosen.base, (_Role.Base, _Role.ToolTipBase)),
        (chosen.accent, (_Role.Highlight, _Role.Accent)),
        ("#ffffff", (_Role.HighlightedText,)),
        (chosen.dim, (_Role.PlaceholderText,)),
        (chosen.text, words),
    ):
        for role in roles:
            palette.setColor(role, QColor(shade))
    for role in words:
        palette.setColor(QPalette.ColorGroup.Disabled, role, QColor(_FAINT.name()).darker(115))
    application.setPalette(palette)
    application.setStyleSheet(sheet)


@cache
def icon(name: str, shade: str = "") -> QIcon:
    """By its name among the Material Design Icons."""
    glyph = qtawesome.icon(f"mdi6.{name}", color=shade or _INK, color_disabled=_FAINT)
    return QIcon(_KeptGlyph(glyph))


class _KeptGlyph(QIconEngine):
    """qtawesome would draw it anew for every repaint."""

    def __init__(self, glyph: QIcon) -> None:
        super().__init__()
        self._glyph = glyph
        self._kept: dict[tuple[object, ...], QPixmap] = {}

    def paint(
        self, painter: QPainter | None, rect: QRect, mode: QIcon.Mode, state: QIcon.State
    ) -> None:
        self._glyph.paint(painter, rect, mode=mode, state=state)

    def pixmap(self, size: QSize, mode: QIcon.Mode, state: QIcon.State) -> QPixmap:
        key = (size.width(), size.height(), mode, _INK.rgba(), _FAINT.rgba())
        if key not in self._kept:
            self._kept[key] = self._glyph.pixmap(size, 1.0, mode, state)
        return self._kept[key]

    def clone(self) -> "_KeptGlyph":
        return _KeptGlyph(self._glyph)


@cache
def small_icon(name: str) -> QIcon:
    """For a list whose other icons are pictures."""
    pixmap = QPixmap(128, 40)
    pixmap.fill(Qt.GlobalColor.transparent)
    with QPainter(pixmap) as painter:
        icon(name, GREY).paint(painter, 44, 0, 40, 40)
    return picture_icon(pixmap)


def picture_icon(pixmap: QPixmap) -> QIcon:
    """Qt would tint it when it is selected."""
    found = QIcon(pixmap)
    found.addPixmap(pixmap, QIcon.Mode.Selected)
    return found


def dot(colour: QColor) -> QIcon:
    pixmap = QPixmap(64, 64)
    pixmap.fill(Qt.GlobalColor.transparent)
    with QPainter(pixmap) as painter:
        painter.setRenderHint(painter.RenderHint.Antialiasing)
        painter.setPen(colour.darker(150))
        painter.setBrush(colour)
        painter.drawEllipse(3, 3, 58, 58)
    return picture_icon(pixmap)


def label(text: str = "", style: str = "", *, wraps: bool = False) -> QLabel:
    """Content's words are never markup."""
    made = QLabel(text)
    made.setTextFormat(Qt.TextFormat.PlainText)
    made.setObjectName(style)
    made.setWordWrap(wraps)
    return made


def tip(text: str) -> str:
    """Qt would wrap it very narrowly."""
    lines = "\n".join(textwrap.fill(line, _TIP_WIDTH) for line in text.split("\n"))
    return f"<p style='white-space: pre'>{html.escape(lines)}</p>" if text else ""


def literal(text: str) -> str:
    """For a menu, a tab or a button, where & would mark a shortcut."""
    return text.replace("&", "&&")
