import pytest
from PyQt6.QtTest import QTest
from PyQt6.QtWidgets import QAbstractButton

from designer import CONTROL, Key
from playset.documents.problems import percentage
from playset.playtest import verdicts
from playset_editor.text.costs import MARGIN
from support import SLOW_LINE, SLOW_RULES, level_file, territories, write


def test_an_impossible_par_gets_no_tick(edit, tmp_path):
    designer = edit(level_file(tmp_path, "R../#../#.k", "par: 1"))
    designer.wait_for_verdict("Solvable in 2 moves, so par 1 is impossible")


def test_a_maps_opponent_does_not_depend_on_what_was_open_before(edit, tmp_path):
    level = territories(tmp_path, "Purple 3, Green 1")
    alone = edit(level).bench.playtest.agent.currentText()
    designer = edit(write(tmp_path / "v" / "ruleset.yaml", "format: 1\nextend: tic-tac-toe"))
    assert designer.bench.playtest.agent.currentText() == "random"
    designer.window.files.open(level)
    designer.settle()
    assert designer.bench.playtest.agent.currentText() == alone != "random"


def test_the_editor_answers_while_a_long_setup_runs(edit, tmp_path):
    designer = edit(write(tmp_path / "ruleset.yaml", "format: 1\nextend: tic-tac-toe\n"))
    designer.session.set(("fields",), {"turns": {}})
    designer.session.set(("setup",), [{"while": "empty", "do": ["turns += 1"]}])
    designer.session.catch_up()
    assert designer.problems == []
    QTest.qWait(1)
    designer.wait_until(lambda: designer.problems)
    assert "loop steps" in designer.problems[0]


def test_a_territory_of_a_shared_board_is_renamed_in_every_level(edit, tmp_path):
    game = tmp_path / "isles"
    write(game / "ruleset.yaml", "format: 1\nextend: dice-wars")
    board = write(game / "boards" / "b.yaml", "format: 1\nregions: [A A B B, A A B B]\n")
    text = "format: 1\ngame: isles\nboard: ../boards/b.yaml\nparams: {players: 2}\n"
    levels = [write(game / "levels" / f"{n}.yaml", text + "setup: {A: {dice: 2}}\n") for n in "ab"]
    designer = edit(levels[0])
    designer.tool("select")
    designer.drag("A")
    designer.fill_in(designer.bench.palette_panel.territories.form, "name", "Cape")
    designer.window.acts["save_all"].trigger()
    assert "Cape Cape B B" in board.read_text()
    assert all("{Cape: {dice: 2}}" in level.read_text() for level in levels)
    designer.canvas.setFocus()
    designer.press(Key.Key_Z, CONTROL)
    designer.window.acts["save_all"].trigger()
    assert not any("Cape" in path.read_text() for path in (board, *levels))


@pytest.mark.parametrize(
    ("share", "words"), [(0.997, "99%"), (0.002, "1%"), (1, "100%"), (0, "0%")]
)
def test_rounding_never_says_all_or_none(share, words):
    assert percentage(share) == words


def test_a_level_too_large_to_prove_gets_a_bound_and_no_par(edit, tmp_path, monkeypatch):
    monkeypatch.setattr(verdicts, "_STATES_AT_ONCE", 50)
    monkeypatch.setattr("playset.editing.playtest.MAX_MEGABYTES", 1)
    rows = "#########/#.     .#/# $   $ #/#   @   #/# $   $ #/#.     .#/#########"
    designer = edit(level_file(tmp_path, rows, game="sokoban"))
    designer.wait_until(lambda: designer.session.playtest.verdict.is_done)
    moves = designer.session.playtest.verdict.solution.length
    designer.wait_for_verdict(f"Solvable in at most {moves} moves")
    assert designer.bench.playtest.facts.text() == "The fewest are not known"
    buttons = designer.bench.playtest.findChildren(QAbstractButton)
    offered = [one.text() for one in buttons if one.isVisible()]
    assert "Watch" in offered
    assert "Use as par" not in offered


@pytest.mark.thorough
def test_the_margin_shows_which_line_takes_the_time_until_the_rules_change(edit, tmp_path):
    designer = edit(write(tmp_path / "ruleset.yaml", SLOW_RULES))
    view = designer.bench.text
    assert view.marginWidth(MARGIN) == 0
    designer.command("profile")
    designer.wait_until(lambda: view.marginWidth(MARGIN) > 0)
    shown = bytearray(20)
    length = view.SendScintilla(view.SCI_MARGINGETTEXT, SLOW_LINE - 1, shown)
    assert int(shown[:length].decode().strip("% ")) > 60
    assert "Compiled: " in designer.status
    designer.rewrite("1..300", "1..3")
    assert view.marginWidth(MARGIN) == 0
