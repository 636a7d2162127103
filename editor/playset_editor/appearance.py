"""The editor's colours, font and icons."""

from functools import cache

from PIL import Image
from PyQt6.QtGui import QColor, QFont, QFontDatabase, QIcon, QPalette, QPixmap
from PyQt6.QtWidgets import QApplication

from playset.stage.icons import paint_icon
from playset.stage.lettering import font_file
from playset_editor.graphics import to_qt

_TEXT = "#e6e9f2"
_Role = QPalette.ColorRole
_COLOURS = {
    "#232838": (_Role.Window, _Role.AlternateBase),
    "#181c29": (_Role.Base, _Role.ToolTipBase),
    "#343c54": (_Role.Button,),
    "#3f6fd8": (_Role.Highlight,),
    "#8a92a8": (_Role.PlaceholderText,),
    _TEXT: (
        _Role.WindowText,
        _Role.Text,
        _Role.ButtonText,
        _Role.ToolTipText,
        _Role.HighlightedText,
    ),
}
_STYLE = """
QToolBar { border: none; padding: 5px; spacing: 4px; }
QToolButton { padding: 6px 10px; border-radius: 6px; }
QToolButton:hover { background: #343c54; }
QToolButton#play { background: #ffc83d; color: #26200c; padding: 6px 16px; }
QToolButton#play:disabled { background: #343c54; color: #6b7389; }
QDockWidget::title { padding: 7px 10px; background: #1d2130; }
QListWidget { border: none; background: transparent; }
QListWidget::item { padding: 4px 6px; border-radius: 6px; }
QListWidget::item:selected { background: #3f6fd8; }
QLineEdit, QSpinBox, QComboBox, QPushButton { min-height: 24px; }
QCheckBox::indicator:unchecked { border: 1px solid #6b7389; border-radius: 2px; }
QLabel#verdict { font-size: 17px; }
QStatusBar { color: #a9b0c3; }
"""


def dress(application: QApplication) -> None:
    application.setStyle("Fusion")
    palette = QPalette(QColor("#343c54"), QColor("#232838"))
    for shade, roles in _COLOURS.items():
        for role in roles:
            palette.setColor(role, QColor(shade))
    for role in _COLOURS[_TEXT]:
        palette.setColor(QPalette.ColorGroup.Disabled, role, QColor("#6b7389"))
    application.setPalette(palette)
    loaded = QFontDatabase.addApplicationFont(str(font_file(bold=False)))
    for family in QFontDatabase.applicationFontFamilies(loaded)[:1]:
        application.setFont(QFont(family, application.font().pointSize() + 1))
    application.setStyleSheet(_STYLE)


@cache
def icon(name: str, shade: str = _TEXT) -> QIcon:
    picture = Image.new("RGB", (64, 64), shade)
    picture.putalpha(paint_icon(name, 64))
    return QIcon(QPixmap.fromImage(to_qt(picture, 1)))
