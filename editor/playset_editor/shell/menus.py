"""Every command's words, keys and icon, and its place in the menus and the toolbar."""

import sys

from PyQt6.QtCore import QSize, Qt
from PyQt6.QtGui import QAction, QKeySequence
from PyQt6.QtWidgets import QMenu, QMenuBar, QSizePolicy, QToolBar, QToolButton, QWidget

from playset_editor.appearance import icon

_Key = QKeySequence.StandardKey
_Command = tuple[str, str, str, *tuple[_Key | str, ...]]

# A name, words, an icon, and keys. None is a separator.
_MENUS: dict[str, list[_Command | None]] = {
    "&File": [
        ("new_level", "New &Level…", "file-plus-outline", _Key.New),
        ("new_map", "New &Map…", "hexagon-multiple-outline", "Ctrl+M"),
        ("new_game", "New &Game…", "gamepad-variant-outline", "Ctrl+Shift+N"),
        ("new_piece", "New Pie&ce…", "chess-pawn"),
        None,
        ("open", "&Open…", "folder-open-outline", _Key.Open),
        ("open_link", "Open Lin&k…", "link-variant-plus"),
        ("recent", "Open &Recent", "history"),
        None,
        ("save", "&Save", "content-save-outline", _Key.Save),
        ("save_as", "Save &As…", "", "Ctrl+Shift+S"),
        ("save_all", "Save A&ll", "content-save-all-outline", "Ctrl+Alt+S"),
        None,
        ("import", "&Import…", "import", "Ctrl+I"),
        ("export_level", "&Export Level…", "export"),
        ("export_game", "Export Game for a &Friend…", "package-variant-closed"),
        ("check_project", "C&heck Project", "check-all", "F7"),
        ("publish", "&Publish to Web…", "web"),
        ("try_on_phone", "&Try on Phone…", "cellphone"),
        ("copy_link", "Cop&y Link to Level…", "link-variant"),
        None,
        ("close", "&Close", "", "Ctrl+W"),
        ("quit", "&Quit", "", "Ctrl+Q"),
    ],
    "&Edit": [
        ("undo", "&Undo", "undo", _Key.Undo),
        ("redo", "&Redo", "redo", "Ctrl+Shift+Z", "Ctrl+Y"),
        None,
        ("cut", "Cu&t", "content-cut", _Key.Cut),
        ("copy", "&Copy", "content-copy", _Key.Copy),
        ("paste", "&Paste", "content-paste", _Key.Paste),
        ("delete", "&Delete", "delete-outline"),
        ("select_all", "Select &All", "select-all", _Key.SelectAll),
        None,
        ("flip_across", "Flip &Left and Right", "flip-horizontal", "Ctrl+H"),
        ("flip_down", "Flip Top and &Bottom", "flip-vertical", "Ctrl+J"),
        ("turn", "Tur&n", "rotate-right", "Ctrl+R"),
        ("crop", "Cr&op to Content", "crop"),
        ("mirror", "&Mirror the Left Half", "reflect-horizontal"),
        None,
        ("find", "&Find…", "magnify", _Key.Find),
        ("replace", "R&eplace…", "find-replace", "Ctrl+Alt+F"),
        ("definition", "&Go to Definition", "target", "F12"),
    ],
    "&Level": [
        ("generate", "&Generate…", "dice-multiple", "Ctrl+G"),
        None,
        ("rename", "&Rename…", "rename-box", "F2"),
        ("duplicate", "&Duplicate", "content-duplicate"),
        ("set_par", "Set &Par", "flag-checkered"),
        None,
        ("move_to", "&Move…", "arrow-all"),
        ("earlier", "Move &Earlier", "arrow-up", "Alt+Up"),
        ("later", "Move &Later", "arrow-down", "Alt+Down"),
        None,
        ("trash", "Dele&te", "trash-can-outline"),
    ],
    "&View": [
        ("text", "&Text", "code-braces", "Ctrl+T"),
        ("levels", "&All Levels", "view-grid-outline", "Ctrl+L"),
        ("looks", "Loo&ks", "palette-outline", "Ctrl+K"),
        ("inherited", "In&herited Rules and Theme…", "source-branch"),
        ("profile", "Pr&ofile the Rules", "speedometer"),
        None,
        ("zoom_in", "Zoom &In", "magnify-plus-outline", "Ctrl++", "Ctrl+="),
        ("zoom_out", "Zoom &Out", "magnify-minus-outline", "Ctrl+-"),
        ("zoom_fit", "&Fit", "fit-to-screen-outline", "Ctrl+0"),
        None,
        ("next_tab", "&Next Tab", "", "Ctrl+Tab", "Ctrl+PgDown"),
        ("previous_tab", "P&revious Tab", "", "Ctrl+Shift+Tab", "Ctrl+PgUp"),
        None,
        ("panels", "&Panels", "dock-right"),
        ("reset_layout", "Reset the &Layout", ""),
        ("dark", "&Dark", ""),
    ],
    "&Play": [
        ("play", "&Play", "play", "F5"),
        ("resume", "&Go On from the Last Move", "motion-play-outline", "Shift+F5"),
        None,
        ("step_back", "A Move &Back", "step-backward", "Alt+Left"),
        ("step_forward", "A Move &On", "step-forward", "Alt+Right"),
        None,
        ("sound", "&Sound", "volume-high"),
    ],
    "&Help": [
        ("manual", "&Manual", "book-open-variant", "F1"),
        ("keys", "&Keys and Gestures", "keyboard-outline", "Shift+F1"),
        ("about", "&About", ""),
    ],
}
# There Qt's Ctrl is Command, and its Meta is Control. The system takes Command with H, M and Tab.
_ON_A_MAC: dict[str, tuple[_Key | str, ...]] = {
    "new_map": ("Ctrl+Alt+N",),
    "flip_across": ("Ctrl+Shift+H",),
    "flip_down": ("Ctrl+Shift+J", "Ctrl+J"),
    "next_tab": ("Meta+Tab", "Ctrl+}"),
    "previous_tab": ("Meta+Shift+Tab", "Ctrl+{"),
}
_SWITCHES = ("text", "levels", "dark", "sound")
_TOOLBAR = (
    ("new_level", "new_map", "open", "save"),
    ("undo", "redo"),
    ("flip_across", "flip_down", "turn", "zoom_fit"),
)


def make_menus(window: QWidget) -> tuple[QMenuBar, dict[str, QAction]]:
    bar = QMenuBar(window)
    actions = {}
    for title, commands in _MENUS.items():
        menu = QMenu(title, bar)
        bar.addMenu(menu)
        for command in commands:
            if command is None:
                menu.addSeparator()
                continue
            name, words, picture, *keys = command
            if sys.platform == "darwin":
                keys = list(_ON_A_MAC.get(name, keys))
            action = actions[name] = QAction(words, window)
            action.setShortcuts([QKeySequence(key) for key in keys])
            action.setCheckable(name in _SWITCHES)
            shortcut = action.shortcut().toString(QKeySequence.SequenceFormat.NativeText)
            action.setToolTip(action.iconText() + (f" ({shortcut})" if keys else ""))
            action.setIconVisibleInMenu(name not in _SWITCHES)
            if picture:
                action.setIcon(icon(picture))
            menu.addAction(action)
    return bar, actions


def make_toolbar(actions: dict[str, QAction], shapes: QWidget) -> QToolBar:
    bar = QToolBar("Commands")
    gap = QWidget()
    bar.setMovable(False)
    bar.setIconSize(QSize(20, 20))
    for group in _TOOLBAR:
        bar.addActions([actions[name] for name in group])
        bar.addSeparator()
    gap.setSizePolicy(QSizePolicy.Policy.Expanding, QSizePolicy.Policy.Preferred)
    for widget in (
        *(_with_words(actions[name]) for name in ("text", "levels", "looks")),
        gap,
        shapes,
    ):
        bar.addWidget(widget)
    bar.addAction(actions["sound"])
    play = _with_words(actions["play"])
    play.setObjectName("play")
    play.setMinimumWidth(92)
    bar.addWidget(play)
    return bar


def _with_words(action: QAction) -> QToolButton:
    button = QToolButton()
    button.setDefaultAction(action)
    button.setIconSize(QSize(20, 20))
    button.setFocusPolicy(Qt.FocusPolicy.NoFocus)
    button.setToolButtonStyle(Qt.ToolButtonStyle.ToolButtonTextBesideIcon)
    return button
