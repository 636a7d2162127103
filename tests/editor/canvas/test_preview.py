from unittest.mock import Mock

import pytest
from PyQt6.QtCore import QPointF
from PyQt6.QtTest import QTest

from designer import ALT, COMMENTED, SHIFT, Key
from playset_editor.canvas import graphics
from support import level_file, replace_in, territories


def column(table, number):
    return [table.topLevelItem(row).text(number) for row in range(table.topLevelItemCount())]


def moves(designer):
    return [str(move) for move in designer.preview_session.stage.session.match.history]


@pytest.fixture
def playing(edit, own):
    """Two moves into a level, with the rules open beside it."""
    folder = own("chessformer")
    designer = edit(level_file(folder / "levels", "N......./###...../R.....#k", game="mine"))
    designer.press(Key.Key_F5)
    designer.play("a1", "c1", "a3", "b1")
    designer.click_item(designer.bench.project, "Rules")
    return designer


def test_a_level_is_played_in_place_and_nothing_is_lost(designer):
    designer.tool("select")
    designer.drag("a1", "b2")
    designer.press(Key.Key_F5)
    designer.play("a2", "c2", "c1", "f1")
    assert designer.preview_session.stage.session.match.winner == "Blue"
    designer.press(Key.Key_Escape)
    assert designer.canvas.surface is designer.editor
    assert designer.editor.selection.block.size == (2, 2)
    assert designer.session.document.source.encode() == COMMENTED
    designer.press(Key.Key_F5, SHIFT)
    assert moves(designer) == ["a2-c2", "c1-f1"]
    for _ in range(2):
        designer.press(Key.Key_F5)
    assert moves(designer) == []
    assert designer.preview_session.legal == 2


def test_a_changed_rule_plays_the_moves_again_and_says_where_they_stop(playing):
    assert moves(playing) == ["a1-c1", "a3-b1"]
    playing.rewrite("leap(here, 1, 2)", "leap(here, 1, 3)")
    assert moves(playing) == ["a1-c1"]
    assert "Move 2, a3-b1, is no longer legal." in playing.bench.timeline.words.text()
    playing.rewrite("1, 3", "1, 2")
    assert moves(playing) == ["a1-c1", "a3-b1"]
    assert playing.preview_session.refusal == ""


def test_the_picture_is_drafted_again_only_if_a_rule_changes_it(playing, monkeypatch):
    playing.preview_session.pause()
    playing.rewrite("leap(here, 1, 2)", "leap(here, 2, 1)")
    QTest.qWait(400)
    before = playing.canvas.grab().toImage()
    spy = Mock(wraps=graphics.photograph)
    monkeypatch.setattr(graphics, "photograph", spy)
    playing.rewrite("leap(here, 2, 1)", "leap(here, 1, 2)")
    assert playing.canvas.grab().toImage() == before
    assert all(not call.args[0].in_motion for call in spy.call_args_list)
    playing.rewrite("leap(here, 1, 2)", "leap(here, 1, 3)")
    above_the_note = before.rect().adjusted(0, 0, 0, -40)
    assert playing.canvas.grab(above_the_note).toImage() != before.copy(above_the_note)
    assert any(call.args[0].in_motion for call in spy.call_args_list)


def test_a_rule_that_ends_the_game_sooner_is_said_to(playing):
    playing.rewrite("not enemy_king", "not rook & site(1, 1)")
    assert playing.preview_session.refusal == "The game now ends before move 2, a3-b1."


@pytest.mark.thorough
def test_play_goes_on_while_the_rules_are_wrong(playing):
    stage = playing.preview_session.stage
    playing.rewrite("leap(here, 1, 2)", "leap(here, 1,")
    assert playing.problems
    playing.play("c1", "f1")
    assert playing.preview_session.stage == stage
    assert len(moves(playing)) == 3


@pytest.mark.thorough
def test_the_timeline_steps_and_names_the_rule_behind_each_event(playing):
    timeline = playing.bench.timeline
    playing.press(Key.Key_Left, ALT)
    assert moves(playing) == ["a1-c1"]
    assert column(timeline.events, 0) == ["move a1 c1 rook Blue", "turn Blue"]
    assert column(timeline.events, 1)[0] == "ruleset.yaml:63   move(from, to)"
    state = dict(zip(column(timeline.fields, 0), column(timeline.fields, 1), strict=True))
    assert state["mover"] == "Blue"
    assert state["rook"] == "c1"
    assert state["knight"] == "a3"
    playing.click_item(timeline.events, "move")
    assert playing.bench.text.getCursorPosition()[0] == 62
    playing.click_item(timeline.moves, "2. a3-b1")
    assert len(moves(playing)) == 2
    playing.click_item(timeline.moves, "Start")
    playing.play("a1", "b1")
    assert [str(step.move) for step in playing.preview_session.steps[1:]] == ["a1-b1"]


def test_the_computers_moves_are_stepped_through_with_their_luck(edit, tmp_path):
    designer = edit(territories(tmp_path, "Purple 4, Green 4, Purple 4, Green 4, Yellow 8"))
    designer.press(Key.Key_F5)
    designer.choose(designer.bench.timeline.seating, "The computer plays")
    stage = designer.preview_session.stage
    stage.controller.skipping = True
    designer.wait_until(lambda: stage.session.match.over)
    played = stage.session.match
    designer.press(Key.Key_Left, ALT)
    assert not designer.preview_session.stage.session.match.over
    designer.press(Key.Key_Right, ALT)
    assert designer.preview_session.stage.session.match.state == played.state
    assert designer.bench.timeline.moves.item(1).text().startswith("1. Purple: ")


@pytest.mark.parametrize(("shape", "size"), [("Phone", (390, 844)), ("Desktop", (1280, 720))])
def test_it_is_played_at_the_shape_of_a_phone_or_a_desktop(designer, shape, size):
    designer.choose(designer.window.shapes, shape)
    stage = designer.preview_session.stage
    assert (stage.width, stage.height) == size
    designer.play("a2", "c2")
    assert moves(designer) == ["a2-c2"]


def test_a_rule_that_fails_in_play_is_listed_and_the_editor_lives_on(edit, own):
    folder = own("chessformer")
    replace_in(folder / "ruleset.yaml", "      - move(from, to)", "      - n = 1 // size(pawn)")
    designer = edit(folder)
    designer.press(Key.Key_F5)
    designer.play("b4", "c4")
    assert "ruleset.yaml, line 63" in designer.problems[0]
    designer.press(Key.Key_F5)
    designer.drag("a5")
    assert designer.rows.startswith("#.")


def test_real_time_is_run_again_under_a_changed_rule(edit, own):
    designer = edit(own("stacktris"))
    designer.press(Key.Key_F5)
    designer.drag(QPointF(400, 300))
    match = designer.preview_session.stage.session.match
    designer.wait_until(lambda: match.ticks > match.history[-1].choices[0] + 40)
    designer.click_item(designer.bench.project, "Rules")
    assert designer.preview_session.is_paused
    designer.rewrite("gravity: 14", "gravity: 40")
    again = designer.preview_session.stage.session.match
    assert again.history == match.history
    assert again.ticks == match.ticks
    assert again.bodies.world.poses[1, 1] < match.bodies.world.poses[1, 1]
