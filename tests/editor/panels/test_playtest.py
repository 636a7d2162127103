"""The panels that play a level while it is drawn."""

from itertools import combinations

import pytest
from PyQt6.QtCore import QRectF
from PyQt6.QtGui import QPainter
from PyQt6.QtTest import QTest

import playset
from designer import CONTROL, LEFT, NONE, RIGHT, Key
from playset_editor.canvas import ink
from support import level_file, problems_in, regions_file, territories, write

UNFAIR = "Purple 6, Purple 6, Purple 6, Green 2, Green 2, Green 2"
ROOM = "#######/#   ###/#@  $.#/#######"
CORRIDOR = "#######/#@ $ .#/#     #/#######"


def facts(designer, words):
    return designer.wait_until(
        lambda: words in (text := designer.bench.playtest.facts.text()) and text
    )


def count_of(designer, colour):
    image = designer.canvas.grab().toImage()
    points = ((x, y) for x in range(0, image.width(), 2) for y in range(0, image.height(), 2))
    return sum(image.pixelColor(*point) == colour for point in points)


def take_a_suggestion(designer, words):
    shelf = designer.bench.playtest.suggestions.list
    designer.wait_until(lambda: words in [shelf.item(row).text() for row in range(shelf.count())])
    assert not shelf.item(0).icon().isNull()
    designer.click_item(shelf, words)


def test_the_verdict_turns_as_a_wall_is_painted_and_erased(designer):
    designer.wait_for_verdict("Solvable in 2 moves")
    designer.drag("d1", "d3")
    designer.wait_for_verdict("Cannot be won")
    facts(designer, "None of its 3 positions is a win")
    designer.drag("d1", button=RIGHT)
    designer.wait_for_verdict("Solvable in 2 moves")


def test_the_verdict_has_its_figures_and_names_a_spare_piece(edit, tmp_path):
    # The rook has four squares to stand on, and one win. The pawn cannot move.
    designer = edit(level_file(tmp_path, "P#R...k"))
    assert [part.strip() for part in facts(designer, "dead ends").split("\N{MIDDLE DOT}")] == [
        "1 shortest solution",
        "None of 5 positions are dead ends",
        "Not needed: pawn a1",
    ]


def test_nothing_stale_is_shown_during_a_stroke_or_while_typing(designer):
    panel = designer.bench.playtest
    designer.wait_until(lambda: panel.suggestions.list.count())
    assert count_of(designer, ink.HIGHLIGHT) > 50
    designer.drag("d1", "d3", release=False)
    QTest.qWait(60)
    assert panel.words.text() == "Solving…"
    assert panel.facts.text() == ""
    assert panel.suggestions.list.count() == 0
    assert count_of(designer, ink.HIGHLIGHT) == 0
    designer.press(Key.Key_Escape)
    QTest.mouseRelease(designer.canvas, LEFT, NONE)
    designer.wait_for_verdict("Solvable in 2 moves")
    designer.press(Key.Key_T, CONTROL)
    designer.type(" ")
    assert panel.words.text() == "Reading…"
    assert panel.facts.text() == ""


def test_a_new_stroke_gives_up_a_long_search(edit, tmp_path):
    open_rows = "/".join(["." * 14 + "###"] * 6)
    designer = edit(level_file(tmp_path, f"{open_rows}/..............#k#/QRBKPRB.......###"))
    QTest.qWait(100)
    assert designer.bench.playtest.words.text() == "Solving…"
    old = designer.session.playtest.verdict
    designer.press("k")
    designer.drag("a1", button=RIGHT)
    designer.drag("a1", "f1", button=RIGHT)
    designer.wait_for_verdict("Cannot be won")
    assert old.solution is None


def test_the_overlays_are_switched_on_and_off(edit, tmp_path):
    designer = edit(level_file(tmp_path, "....../R..#.k"))
    facts(designer, "None of")
    plain = {site: designer.colour_at(site) for site in ("b1", "c1", "e1", "b2")}
    designer.click_button("Reach")
    designer.wait_until(lambda: designer.session.playtest.reach)
    assert [site for site, was in plain.items() if designer.colour_at(site) != was] == ["b1", "c1"]
    designer.drag("d1", button=RIGHT)
    designer.wait_for_verdict("Solvable in 1 move")
    assert count_of(designer, ink.HIGHLIGHT) > 50
    designer.click_button("Arrows")
    assert count_of(designer, ink.HIGHLIGHT) == 0


@pytest.mark.sampled
@pytest.mark.parametrize(
    ("game", "rows", "par"), [("chessformer", "R...../##...k", 2), ("sokoban", CORRIDOR, 3)]
)
@pytest.mark.thorough
def test_one_click_sets_par_and_one_plays_the_solution(edit, tmp_path, game, rows, par):
    designer = edit(level_file(tmp_path, rows, game=game))
    designer.wait_for_verdict(f"Solvable in {par} moves")
    designer.click_button("Use as par")
    assert f"par: {par}\n" in designer.text
    designer.click_button("Watch")
    designer.wait_until(lambda: designer.preview_session.stage.session.match.winner)
    assert designer.preview_session.position == par
    designer.press(Key.Key_F5)
    designer.press(Key.Key_F5)
    assert designer.preview_session.stage.session.seat_names == ("person",)


@pytest.mark.sampled
@pytest.mark.parametrize(
    ("game", "rows", "before", "change", "moves"),
    [
        ("chessformer", "..#../R.#.k", "Cannot be won", "Clear c1", "1 move"),
        ("chessformer", "R...../##...k", "Solvable in 2 moves", "Enemy king b2", "3 moves"),
        ("sokoban", "######/#@$#.#/######", "Cannot be won", "Clear d2", "2 moves"),
        ("sokoban", ROOM, "Solvable in 3 moves", "Wall c2", "5 moves"),
    ],
)
def test_a_suggestion_is_taken_and_undone(edit, tmp_path, game, rows, before, change, moves):
    designer = edit(level_file(tmp_path, rows, game=game))
    designer.wait_for_verdict(before)
    text = designer.text
    take_a_suggestion(designer, change)
    designer.wait_for_verdict(f"Solvable in {moves}")
    assert sum(map(str.__ne__, text, designer.text)) == 1
    designer.press(Key.Key_Z, CONTROL)
    assert designer.text == text


def test_an_unfair_map_is_caught_and_balanced(edit, tmp_path):
    path = territories(tmp_path, UNFAIR)
    designer = edit(write(path, path.read_text().replace("setup:", "# Mine\nsetup:")))
    designer.wait_for_verdict("Unfair: Purple wins too often")
    facts(designer, "2,000 games")
    purple, green = (
        one.estimates[n]
        for n, one in enumerate(designer.bench.playtest.balance.charts[0].plot.series)
    )
    assert green.high < 0.2 < 0.8 < purple.low < purple.value <= purple.high
    plain = designer.colour_at((0, 0))
    designer.click_button("Heat map")
    assert designer.colour_at((0, 0)) != plain

    def dice_shown():
        batches = designer.editor.scene().world.batches.listed()
        return [rows.tolist() for _, material, rows in batches if material.finish == "pips"]

    before = designer.text
    unfair = dice_shown()
    designer.click_button("Balance")
    designer.wait_until(designer.bench.playtest.balance.use.isVisible)
    assert designer.text == before
    proposed = dice_shown()
    designer.click_button("Use this setup")
    designer.wait_for_verdict("Fair")
    assert dice_shown() == proposed != unfair
    designer.press(Key.Key_S, CONTROL)
    assert "# Mine\n" in path.read_text()
    assert (
        750 <= playset.simulate(playset.load(path), 2000, agents="normal", seed=8).wins[0] <= 1250
    )
    designer.press(Key.Key_Z, CONTROL)
    assert designer.text == before


def test_a_stroke_withdraws_a_proposed_setup(edit, tmp_path):
    designer = edit(territories(tmp_path, UNFAIR))
    designer.click_button("Balance")
    designer.wait_until(designer.bench.playtest.balance.use.isVisible)
    designer.tool("merge")
    designer.drag("A", "B")
    assert not designer.bench.playtest.balance.use.isVisible()


def test_a_parameter_of_a_game_in_real_time_is_swept(edit, own):
    designer = edit(own("stacktris") / "levels" / "01-endless.yaml")
    panel = designer.bench.sweep
    designer.bench.docks["Sweep"].raise_()
    designer.choose(panel.parameter, "Friction")
    designer.choose(panel.agent, "random")
    designer.click_button("Sweep", panel)
    designer.wait_until(
        lambda: panel.chart.plot and [len(one.estimates) for one in panel.chart.plot.series] == [7]
    )
    assert panel.measure.currentText() == "Mean score"
    assert panel.chart.plot.mark == 0.8
    assert list(panel.chart.plot.ticks.values()) == ["0", "0.5", "1", "1.5", "2", "2.5", "3"]
    designer.fill_in(designer.bench.inspector, "params.bounce", "0.5")
    assert panel.chart.plot is None
    assert panel.run.text() == "Sweep"


@pytest.mark.sampled
@pytest.mark.parametrize(
    ("game", "rows"),
    [("chessformer", "....../....../....../R....k"), ("sokoban", CORRIDOR + "/#######")],
)
def test_a_puzzle_is_generated_into_the_level(edit, tmp_path, game, rows):
    def order(dialog):
        designer.fill_in_dialog(dialog, "pieces", "1")
        designer.wait_until(dialog.ok.isEnabled)
        designer.click_button("OK", dialog)

    designer = edit(level_file(tmp_path, rows, "name: Kept", game=game))
    designer.answer(order)
    designer.click_button("Generate…")
    designer.press(Key.Key_S, CONTROL)
    match = playset.load(tmp_path / "level.yaml").start()
    assert 6 <= match.level.par == playset.solve(match).length <= 10
    assert match.level.name == "Kept"
    assert len(designer.session.document.history.steps) == 1
    assert problems_in(tmp_path) == []


def test_an_order_that_makes_no_sense_is_explained_and_changes_nothing(designer):
    def order(dialog):
        designer.fill_in_dialog(dialog, "pieces", "z")
        said.extend([dialog.note.text(), dialog.ok.isEnabled()])
        designer.click_button("Cancel", dialog)

    said = []
    before = designer.text
    designer.answer(order)
    designer.press(Key.Key_G, CONTROL)
    assert "'z' is no piece" in said[0]
    assert said[1] is False
    assert designer.text == before


def test_a_rule_that_fails_in_a_simulated_game_is_reported(edit, own):
    rules = own("dice-wars") / "ruleset.yaml"
    write(rules, rules.read_text().replace("- dice[source] = 1", "- dice[source] = 9"))
    designer = edit(rules.parent / "levels" / "05-narrows.yaml")
    designer.wait_for_verdict("A rule failed")
    assert "ruleset.yaml, line" in designer.problems[0]


def test_a_key_and_lock_that_can_be_bypassed_are_named(edit, tmp_path):
    designer = edit(level_file(tmp_path, "=$R.k/#####"))
    said = facts(designer, "Can be bypassed: lock a2, key b2")
    assert "is needed" not in said


def test_a_level_that_is_won_at_once_is_no_success(edit, tmp_path):
    edit(level_file(tmp_path, "#####/#@ *#/#####", game="sokoban")).wait_for_verdict(
        "Won before the first move"
    )


def test_a_map_is_fair_only_if_it_is_so_in_both_styles(edit, tmp_path):
    rules = """
        format: 1
        name: Habits
        players: [Red, Blue]
        board: {square: [1, 1]}
        fields: {result: {range: [0, 2]}}
        actions:
          toss: {do: "result = random(1, 2)"}
          claim: {do: result = 1}
        end: [{when: result == 1, winner: Red}, {when: result == 2, winner: Blue}]
        opponents:
          greedy: {moves: {claim: {score: 1}}}
          sporting: {moves: {toss: {score: 1}}}
    """
    designer = edit(write(tmp_path / "ruleset.yaml", rules))
    designer.wait_for_verdict("Unfair when greedy plays: Red wins too often")
    titles = [one.text() for one in designer.bench.playtest.balance.titles]
    assert titles == ["When sporting plays every seat", "When greedy plays every seat"]


def test_labels_of_small_territories_do_not_overlap(edit, tmp_path, monkeypatch):
    names = [f"Territory{number}" for number in range(24)]
    designer = edit(regions_file(tmp_path, " ".join(names)))
    drawn = []
    monkeypatch.setattr(
        QPainter, "drawRoundedRect", lambda _, rect, *__: drawn.append(QRectF(rect))
    )
    designer.canvas.repaint()
    labels = [one for one in drawn if one.width() > 40]
    assert len(labels) > 3
    assert not any(one.intersects(other) for one, other in combinations(labels, 2))
