"""The editor's window, driven by Qt's mouse and key events."""

import random

import pytest
from PyQt6.QtCore import QPoint, Qt, QTimer
from PyQt6.QtWidgets import QApplication, QFileDialog, QMessageBox

import playset
from playset_editor.document import LevelDocument
from playset_editor.window import EditorWindow
from support import CONTENT, GAMES, level_file, pixel, territories, write

LEFT, RIGHT = Qt.MouseButton.LeftButton, Qt.MouseButton.RightButton
CONTROL = Qt.KeyboardModifier.ControlModifier
Answer = QMessageBox.StandardButton

COMMENTED = (
    "\ufeff# Mine\r\nformat: 1\r\ngame:   chessformer  # yes\r\n\r\nname: Hill\r\n"
    "map: |\r\n    ......\r\n    R.....\r\n    ##...k\r\n# The end\r\n"
).encode()


class Designer:
    def __init__(self, qtbot, target):
        self.qtbot, self.window = qtbot, EditorWindow(LevelDocument.open(target))
        qtbot.addWidget(self.window, before_close_func=lambda w: w.document.undo_stack.setClean())
        self.window.show()
        self.window.activateWindow()
        qtbot.waitUntil(self.window.isActiveWindow)
        self.document, self.preview = self.window.document, self.window.preview

    def point(self, site):
        return QPoint(*map(round, pixel(self.preview.hosted, site)))

    def stroke(self, first, last=None, button=LEFT):
        self.qtbot.mousePress(self.preview, button, pos=self.point(first))
        self.qtbot.mouseMove(self.preview, self.point(last or first))
        self.qtbot.mouseRelease(self.preview, button, pos=self.point(last or first))

    def brush(self, label):
        palette = self.window.brushes
        (item,) = palette.findItems(label, Qt.MatchFlag.MatchStartsWith)
        self.qtbot.mouseClick(palette.viewport(), LEFT, pos=palette.visualItemRect(item).center())

    def press(self, key, modifier=Qt.KeyboardModifier.NoModifier):
        self.window.activateWindow()
        self.qtbot.waitUntil(self.window.isActiveWindow)
        self.qtbot.keyClick(QApplication.focusWidget() or self.preview, key, modifier)

    def type_in(self, name, text):
        field = self.window.inspector.fields[name]
        field.setFocus()
        field.selectAll()
        self.qtbot.keyClicks(field, text)

    def answer_next_dialog(self, answer):
        """Returns a list that will hold the dialog's text."""
        said = []

        def reply():
            dialog = QApplication.activeModalWidget()
            if isinstance(dialog, QFileDialog):
                dialog.focusWidget().setText(str(answer))
                dialog.accept()
            else:
                said.append(dialog.text())
                self.qtbot.mouseClick(dialog.button(answer), LEFT)

        QTimer.singleShot(0, reply)
        return said

    def colour_at(self, site):
        return self.preview.grab().toImage().pixelColor(self.point(site))

    def wait_for_verdict(self, text):
        self.qtbot.waitUntil(lambda: self.window.findings.verdict.text() == text)


@pytest.fixture
def path(tmp_path):
    (tmp_path / "hill.yaml").write_bytes(COMMENTED)
    return tmp_path / "hill.yaml"


@pytest.fixture
def designer(qtbot, path):
    return Designer(qtbot, path)


def test_a_level_is_made_from_nothing_and_the_runtime_plays_it(qtbot, tmp_path):
    designer = Designer(qtbot, tmp_path / "new.yaml")
    assert designer.window.findings.problems.count() == 2
    assert not designer.window.play_action.isEnabled()
    designer.stroke("a1", "d1")
    designer.brush("Blue knight")
    designer.stroke("b2")
    designer.press("k")
    designer.stroke("d3")
    designer.wait_for_verdict("Solvable in 1 move")
    qtbot.mouseClick(designer.window.findings.use_par, LEFT)
    designer.type_in("name", "Hop: #1")
    designer.press(Qt.Key.Key_S, CONTROL)
    match = playset.load(tmp_path / "new.yaml").start()
    match.play("b2-d3")
    assert (match.winner, match.level.name, match.level.par) == ("Blue", "Hop: #1", 1)


def test_the_picture_follows_each_stroke(designer):
    assert designer.colour_at("d3").blue() < 200
    designer.brush("Blue rook")
    designer.stroke("d3")
    assert designer.colour_at("d3").blue() > 200 > designer.colour_at("d3").red()


def test_a_fast_stroke_has_no_gaps_and_is_one_undo_step(designer):
    designer.stroke("a3", "f3")
    designer.stroke("b3", button=RIGHT)
    assert designer.document.rows[0] == "#.####"
    for expected in ("######", "......"):
        designer.press(Qt.Key.Key_Z, CONTROL)
        assert designer.document.rows[0] == expected
    designer.press(Qt.Key.Key_Y, CONTROL)
    assert designer.document.rows[0] == "######"


def test_saving_changes_only_the_painted_cell(designer, path):
    designer.press(Qt.Key.Key_S, CONTROL)
    assert path.read_bytes() == COMMENTED
    designer.stroke("d1")
    assert designer.window.isWindowModified()
    designer.press(Qt.Key.Key_S, CONTROL)
    assert path.read_bytes() == COMMENTED.replace(b"##...k", b"##.#.k")
    assert not designer.window.isWindowModified()


def test_a_level_is_played_in_place_and_left_unchanged(designer, qtbot):
    designer.press(Qt.Key.Key_F5)
    stage = designer.preview.hosted
    for site in ("a2", "c2", "c1", "f1"):
        qtbot.waitUntil(lambda: stage.takes_input)
        designer.stroke(site)
    assert stage.sitting.match.winner == "Blue"
    designer.press(Qt.Key.Key_Escape)
    assert designer.preview.hosted is designer.window.board
    assert designer.document.source.encode() == COMMENTED


def test_the_verdict_turns_as_a_wall_is_painted_and_erased(designer):
    designer.wait_for_verdict("Solvable in 2 moves")
    designer.stroke("d1", "d3")
    designer.wait_for_verdict("Cannot be won")
    designer.stroke("d1", button=RIGHT)
    designer.wait_for_verdict("Solvable in 2 moves")


def test_the_form_resizes_and_sets_the_rulesets_parameters(designer, qtbot, path):
    qtbot.keyClick(designer.window.inspector.fields["params.pawn_forward"], Qt.Key.Key_Down)
    designer.type_in("width", "12")
    designer.press(Qt.Key.Key_S, CONTROL)
    assert b"params: {pawn_forward: left}\r\n" in path.read_bytes()
    assert b"    ##...k......\r\n" in path.read_bytes()


def test_any_run_of_edits_undone_gives_back_the_original_bytes(qapp, path):
    document, luck = LevelDocument.open(path), random.Random(3)
    for _ in range(40):
        document.paint([luck.randrange(document.level.board.size)], luck.choice("#.Nk"), object())
        document.set_value((luck.choice(["name", "hint"]),), luck.choice([None, "a: b", "é"]))
        document.resize(luck.randint(1, 9), luck.randint(1, 9))
    assert document.undo_stack.count() > 60
    document.undo_stack.setIndex(0)
    assert document.source.encode() == COMMENTED


def test_closing_asks_about_unsaved_work(designer, path):
    designer.stroke("d1")
    designer.answer_next_dialog(Answer.Cancel)
    assert not designer.window.close()
    designer.answer_next_dialog(Answer.Save)
    assert designer.window.close()
    assert b"##.#.k" in path.read_bytes()


def test_a_change_made_outside_is_not_overwritten_unasked(designer, path):
    designer.stroke("d1")
    path.write_bytes(b"theirs")
    said = designer.answer_next_dialog(Answer.Cancel)
    designer.press(Qt.Key.Key_S, CONTROL)
    assert ("another program" in said[0], path.read_bytes()) == (True, b"theirs")


def test_a_failed_save_says_so_and_keeps_the_work(qtbot, tmp_path):
    designer = Designer(qtbot, tmp_path / "levels" / "new.yaml")
    write(tmp_path / "levels", "a file is in the way")
    designer.stroke("a1")
    said = designer.answer_next_dialog(Answer.Ok)
    designer.press(Qt.Key.Key_S, CONTROL)
    assert "could not be saved" in said[0]
    assert designer.window.isWindowModified()


def test_a_built_in_game_opens_as_a_copy(qtbot, tmp_path):
    original = CONTENT / "chessformer" / "levels" / "01-first-steps.yaml"
    before, designer = original.read_bytes(), Designer(qtbot, "chessformer")
    designer.stroke("a5")
    designer.answer_next_dialog(tmp_path / "copy")
    designer.press(Qt.Key.Key_S, CONTROL)
    assert original.read_bytes() == before
    assert playset.load(tmp_path / "copy.yaml").start().level.name == "First Steps"


def test_a_level_with_a_mistake_opens_with_the_reason(qtbot, tmp_path):
    window = Designer(qtbot, level_file(tmp_path, "R?k")).window
    assert "Line 5: '?' is not in" in window.findings.problems.item(0).text()


def test_another_game_gets_its_own_palette(qtbot):
    designer = Designer(qtbot, GAMES / "sokoban")
    designer.brush("Box goal")
    designer.stroke("c2")
    assert designer.document.rows[3] == "# *  #"


def test_a_map_of_regions_is_shown_and_played_but_a_stroke_leaves_it_alone(qtbot, tmp_path):
    path = territories(tmp_path, "Purple 8, Green 1")
    designer, before = Designer(qtbot, path), path.read_text()
    designer.stroke("A", "B")
    assert designer.document.source.text == before
    designer.press(Qt.Key.Key_F5)
    for site in "AB":
        designer.stroke(site)
    assert designer.preview.hosted.sitting.match.winner == "Purple"
