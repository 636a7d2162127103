from types import SimpleNamespace

import pytest
from PyQt6.QtCore import QPointF, Qt
from PyQt6.QtTest import QTest
from PyQt6.QtWidgets import QWidget

import playset
from designer import ALT, CONTROL, LEFT, Key, named
from playset.documents import folders
from playset.editing.project import ordering
from playset_editor.shell import menus
from support import CONTENT, level_file, problems_in, write


@pytest.mark.thorough
def test_a_built_in_game_is_offered_as_a_copy(edit, home):
    designer = edit()
    said = designer.answer("Make a copy…", named("Castles"))
    designer.click_item(designer.window.welcome.games, "Chessformer")
    assert "built in" in said[0]
    assert designer.session.document.path == home / "games/castles/levels/01-first-steps.yaml"
    assert playset.load("castles").name == "Castles"
    assert problems_in(home / "games") == []


def test_a_built_in_file_is_played_but_never_changed(edit, home):
    original = CONTENT / "chessformer" / "levels" / "07-stairway.yaml"
    before = original.read_bytes()
    designer = edit(original)
    designer.answer(named("Mine"))
    designer.drag("a5")
    designer.wait_until(lambda: not designer.session.document.is_built_in)
    designer.drag("a5")
    designer.press(Key.Key_S, CONTROL)
    assert original.read_bytes() == before
    assert [one.path for one in designer.session.workspace.documents] == [
        home / "games/mine/levels/07-stairway.yaml"
    ]


@pytest.mark.sampled
@pytest.mark.parametrize("template", ["Puzzle", "Board game"])
def test_a_new_game_from_a_template_is_playable_at_once(edit, template):
    designer = edit()
    designer.answer(named("Ice & Fire", f"Template: {template}"))
    designer.press(Key.Key_N, CONTROL | Qt.KeyboardModifier.ShiftModifier)
    designer.press(Key.Key_F5)
    assert designer.preview_session.stage.session.game.name == "Ice & Fire"
    assert playset.load("ice-fire").start().moves


@pytest.mark.thorough
def test_a_new_game_cannot_take_the_place_of_another(edit):
    designer = edit()
    notes = []

    def try_it(dialog):
        named("chessformer")(dialog)
        notes.append((dialog.isVisible(), dialog.note.text()))
        dialog.reject()

    designer.answer(try_it)
    designer.click_button("New Game")
    assert notes == [(True, "There is already a game of that name.")]


def test_the_tree_has_names_and_thumbnails_that_follow_edits(edit, own):
    designer = edit(own("chessformer"))
    item = designer.bench.project.items_by_path[designer.session.document.path]

    def picture():
        return item.icon(0).pixmap(64, 40).toImage()

    designer.wait_until(lambda: item.text(0) == "First Steps")
    before = picture()
    assert before.pixelColor(10, 30).red() > before.pixelColor(10, 30).blue()
    designer.drag("a5", "i5")
    designer.wait_until(lambda: picture() != before)


def test_a_level_moves_in_the_order_and_keeps_its_unsaved_work(edit, own):
    folder = own("chessformer")
    designer = edit(folder)
    before = playset.load(folder).levels
    designer.drag("a5")
    designer.press(Key.Key_Down, ALT)
    designer.press(Key.Key_S, CONTROL)
    assert playset.load(folder).levels == [before[1], before[0], *before[2:]]
    assert "  #........\n" in (folder / "levels" / "01-first-steps.yaml").read_text()


def test_files_that_want_each_others_names_are_swapped_and_none_is_replaced(tmp_path):
    one, other, third = (write(tmp_path / name, name) for name in ("a.yaml", "b.yaml", "c.yaml"))
    ordering.rename_all({one: other, other: one})
    assert (one.read_text(), other.read_text()) == ("b.yaml", "a.yaml")
    with pytest.raises(FileExistsError):
        ordering.rename_all({one: tmp_path / "d.yaml", other: third})
    assert sorted(tmp_path.glob("*.yaml")) == [one, other, third]


@pytest.mark.thorough
def test_each_tab_has_its_own_history(edit, own):
    designer = edit(own("chessformer"))
    designer.drag("a5")
    designer.click_item(designer.bench.project, "Stairway")
    designer.press(Key.Key_Z, CONTROL)
    designer.press(Key.Key_W, CONTROL)
    assert designer.rows.startswith("#")
    assert designer.bench.tabs.tabText(0) == "01-first-steps.yaml \N{BULLET}"


def test_panels_the_scheme_and_recent_files_are_remembered(edit, path):
    first = edit(path)
    left = Qt.DockWidgetArea.LeftDockWidgetArea
    first.bench.addDockWidget(left, first.bench.docks["Inspector"])
    first.bench.docks["Project"].close()
    first.window.acts["dark"].trigger()
    first.window.close()
    second = edit()
    assert second.window.grab().toImage().pixelColor(5, 300).lightness() > 200
    second.click_item(second.window.welcome.recent, "hill.yaml")
    assert second.session.document.path == path
    assert second.bench.dockWidgetArea(second.bench.docks["Inspector"]) == left
    assert second.bench.docks["Project"].isHidden()


def test_names_are_never_markup(edit, tmp_path):
    path = level_file(tmp_path, "R.k", "<b>x</b>: 1").rename(tmp_path / "a&b <i>.yaml")
    designer = edit(path)
    assert "<b>x</b>" in designer.problems[0]
    assert designer.bench.tabs.tabText(0) == "a&&b <i>.yaml"
    assert "&lt;i&gt;" in designer.bench.tabs.tabToolTip(0)


def test_closing_a_tab_while_it_is_held_lets_go_of_it(edit, own, qtlog):
    designer = edit(own("chessformer"))
    designer.click_item(designer.bench.project, "Stairway")
    tabs = designer.bench.tabs
    held = QPointF(tabs.tabRect(1).center())
    designer.drag(held, on=tabs, release=False)
    designer.press(Key.Key_W, CONTROL)
    designer.hover(held - QPointF(60, 0), LEFT, on=tabs)
    QTest.mouseRelease(tabs, LEFT)
    assert tabs.count() == 1
    assert designer.session.document.path.name == "01-first-steps.yaml"
    # Qt paints the tab that is gone, which only sometimes crashes.
    assert [one.message for one in qtlog.records if "QPainter" in one.message] == []


def test_reordering_levels_is_undone(edit, own):
    folder = own("chessformer")
    designer = edit(folder)
    before = folders.level_files(folder)
    designer.press(Key.Key_Down, ALT)
    assert folders.level_files(folder) != before
    designer.press(Key.Key_Z, CONTROL)
    assert folders.level_files(folder) == before
    assert designer.session.document.path == before[0]


@pytest.mark.parametrize("has_mistake", [False, True])
def test_a_new_level_is_for_the_open_game(edit, own, has_mistake):
    designer = edit(own("sokoban") / "ruleset.yaml")
    if has_mistake:
        designer.rewrite("players", "playerz")
    offered = []
    designer.answer(lambda dialog: (offered.append(dialog.choice.currentText()), dialog.reject()))
    designer.window.acts["new_level"].trigger()
    assert offered == ["Mine"]


def test_a_level_that_takes_anothers_name_is_warned_of(edit, own):
    designer = edit(own("chessformer"))
    designer.rewrite("First Steps", "Stairway")
    designer.wait_until(lambda: designer.problems)
    assert "has the name 'Stairway'" in designer.problems[0]


def test_no_shortcut_on_a_mac_is_one_that_the_system_takes(qtbot, monkeypatch):
    monkeypatch.setattr(menus, "sys", SimpleNamespace(platform="darwin"))
    window = QWidget()
    qtbot.addWidget(window)
    actions = menus.make_menus(window)[1].values()
    keys = {key.toString() for action in actions for key in action.shortcuts()}
    assert not keys & {"Ctrl+H", "Ctrl+M", "Ctrl+Space", "Ctrl+Tab", "Ctrl+Shift+Tab"}
    assert "Meta+Tab" in keys
