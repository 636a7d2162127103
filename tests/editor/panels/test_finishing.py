"""What finishes a game: clips, decoration, story, intent, order and what is inherited."""

import difflib
import shutil
import textwrap

import pytest
import yaml
from PyQt6.QtCore import QPointF, Qt
from PyQt6.QtTest import QTest

import playset
from artist import BLUE, GREEN, RED, YELLOW, squares
from designer import CONTROL, LEFT, NONE, RIGHT, Key, middle_of
from support import EXAMPLES, copy_of, level_file, problems_in, replace_in

SOMEWHERE = QPointF(9, 9)


@pytest.fixture
def wick(home):
    return shutil.copytree(EXAMPLES / "wick", home / "games" / "wick")


@pytest.fixture
def variant(run, home):
    folder = home / "games" / "mine"
    run("new", folder, "--from", "sokoban", "--empty")
    return folder


def saved(designer, path):
    designer.command("save_all")
    return yaml.safe_load(path.read_bytes())


def animated(path):
    first, second = (squares(colour, columns=1) for colour in (RED, BLUE))
    first.save(path, save_all=True, append_images=[second], duration=250)
    return path


def test_an_animation_whose_name_has_a_state_is_added_as_that_clip(edit, wick, tmp_path):
    designer = edit(wick / "levels" / "03-a-leg-up.yaml")
    designer.command("looks")
    turntable = designer.bench.looks.turntable
    designer.drop(animated(tmp_path / "crate_fall.gif"), turntable, middle_of(designer, "Crate"))
    crate = saved(designer, wick / "theme.yaml")["meshes"]["crate"]
    clip = {"image": "art/crate-fall.png", "sheet": [2, 1], "frames": [0, 1], "fps": 4}
    assert (crate["image"], crate["clips"]) == ("art/crate.png", {"falling": clip})
    assert problems_in(wick) == []


def test_a_tileset_is_dropped_and_painted_with_and_moves_with_the_map(edit, tmp_path, variant):
    path = level_file(variant / "levels", "#####/#@$.#/#####", game="mine")
    squares(RED, GREEN, BLUE, YELLOW, side=16).save(tmp_path / "Flowers.png")
    designer = edit(path)
    designer.bench.palette_panel.setCurrentIndex(1)
    palette = designer.bench.palette_panel.decoration
    designer.answer(lambda dialog: dialog.accept())
    designer.drop(tmp_path / "Flowers.png", palette, SOMEWHERE)
    blue = palette.shelf.visualItemRect(palette.shelf.item(2)).center()
    QTest.mouseClick(palette.shelf.viewport(), LEFT, NONE, blue)
    designer.drag("a3", "c3")
    designer.drag("b3", button=RIGHT)
    palette.form.widgets["in_front"].click()
    designer.command("flip_across")
    designer.hover("a1")
    assert designer.colour_at("e3").getRgb()[:3] == BLUE
    layer = saved(designer, path)["decoration"]["layer"]
    assert layer == {"tiles": "flowers", "front": True, "map": ". . 2 . 2\n" + ". . . . .\n" * 2}
    designer.wait_for_verdict("Solvable in 1 move")


def test_pages_and_a_title_are_made_without_yaml_and_undone(edit, tmp_path, variant):
    path = next(variant.glob("levels/*"))
    squares(RED, columns=1).save(tmp_path / "logo.png")
    designer = edit(path)
    designer.command("looks")
    designer.bench.looks.setCurrentIndex(2)
    story = designer.bench.looks.story
    designer.drop(tmp_path / "logo.png", story.preview, SOMEWHERE)
    designer.fill_in(story.form, "author", "Me: myself")
    picture = story.preview.pixmap().toImage()
    assert picture.pixelColor(picture.width() // 2, picture.height() // 3).getRgb()[:3] == RED
    designer.choose(story.form.widgets["part"], "Before this level")
    story.text.setFocus()
    designer.type("No: it began")
    designer.click_button("Add page")
    designer.type("true")
    designer.drop(animated(tmp_path / "sea.gif"), story.preview, SOMEWHERE)
    first, second = saved(designer, path)["before"]
    assert (first, second["text"], second["image"]) == ("No: it began", "true", "art/sea.png")
    title = saved(designer, variant / "theme.yaml")["title_screen"]
    assert title == {"logo": "art/logo.png", "author": "Me: myself"}
    designer.canvas.setFocus()
    designer.command("undo")
    assert saved(designer, path)["before"] == ["No: it began", "true"]
    assert not (variant / "art" / "sea.png").exists()


def test_a_recorded_solution_is_watched_over(edit, tmp_path):
    designer = edit(level_file(tmp_path, "...../R.#.k"))
    designer.wait_for_verdict("Cannot be won")
    designer.drag("c1", button=RIGHT)
    designer.wait_for_verdict("Solvable in 1 move")
    designer.click_button("Record")
    designer.play("a1", "c1", "c1", "e1")
    designer.wait_until(lambda: "solution: [a1-c1, c1-e1]" in designer.text)
    designer.preview_session.stop()
    designer.wait_for_verdict("Solvable in 1 move: shorter than intended")
    designer.brush("Blue rook")
    designer.drag("c1")
    designer.wait_for_verdict("Solvable in 1 move, but not as intended")


def test_a_change_of_rules_names_the_levels_whose_solutions_it_breaks(edit, wick):
    designer = edit(wick / "ruleset.yaml")
    designer.rewrite("step(from & ladder, up) & ladder", "nowhere")
    designer.wait_until(lambda: any("Rungs, the intended" in one for one in designer.problems))
    assert not any("A Leg Up" in one for one in designer.problems)


def test_a_change_of_rules_is_tried_with_a_variant_that_is_not_in_sight(edit, tmp_path):
    ruleset = copy_of(tmp_path, "chessformer")
    spelled = "  orchard:\n    scenery: {shade: {where: doomed, parts: [{mesh: turf}]}}\n"
    replace_in(ruleset.with_name("theme.yaml"), "  orchard:\n", spelled)
    designer = edit(ruleset)
    assert not designer.problems
    designer.rewrite("  doomed:", "  lost:")
    designer.rewrite("while: doomed", "while: lost")
    designer.rewrite("remove(doomed)", "remove(lost)")
    designer.wait_until(lambda: any("doomed" in one for one in designer.problems))
    assert designer.session.analysis.start


def test_solutions_that_differ_only_in_order_are_one_way(edit, tmp_path):
    designer = edit(level_file(tmp_path, "R.k.R"))
    designer.wait_until(lambda: len(designer.session.playtest.ways) == 2)
    first = designer.session.playtest.shown_way
    designer.click_button(designer.session.playtest.way_in_words)
    assert {str(first[0]), str(designer.session.playtest.shown_way[0])} == {"a1-c1", "e1-c1"}
    designer = edit(level_file(tmp_path / "other", "Rk#kR"))
    designer.wait_until(lambda: designer.session.playtest.verdict.is_done)
    assert (designer.session.playtest.verdict.ways, len(designer.session.playtest.ways)) == (2, 1)


def test_suggestions_leave_locked_squares_alone(edit, tmp_path):
    designer = edit(level_file(tmp_path, "...../...../R...k"))
    designer.tool("lock")
    designer.drag("a1", "e1")
    designer.drag("a2", "e2")
    playtest = designer.session.playtest
    designer.wait_until(lambda: playtest.suggestions and playtest.suggestions.is_done)
    assert {one.site // 5 for one in playtest.suggestions.best} == {2}


def test_cropping_keeps_the_locks_on_their_squares(edit, tmp_path):
    designer = edit(level_file(tmp_path, "......./......./.R...k./.#####."))
    designer.tool("lock")
    designer.drag("b2", "f2")
    designer.command("crop")
    assert (designer.rows, yaml.safe_load(designer.text)["locked"][0]) == ("R...k/#####", "a2")


def test_a_card_is_dragged_to_another_world_by_two_lines_of_its_own_file(edit, wick):
    before = {path: path.read_text("utf-8") for path in wick.glob("levels/*")}
    designer = edit(wick)
    designer.press(Key.Key_L, CONTROL)
    cards = designer.window.board.cards
    designer.wait_until(lambda: {"Down You Go", "The Shelf"} <= {one.name for one in cards.levels})
    middles = {
        cards.facts_at(row).name: cards.visualItemRect(cards.item(row)).center()
        for row in range(cards.count())
        if cards.facts_at(row)
    }
    QTest.mouseClick(cards.viewport(), LEFT, NONE, middles["Down You Go"])
    designer.drop(wick, cards.viewport(), QPointF(middles["The Shelf"]) + QPointF(30, 0))
    assert playset.load(wick).levels[4:7] == ["the-shelf", "down-you-go", "two-errands"]
    assert set(wick.glob("levels/*")) == set(before)
    changes = [
        line
        for path, text in before.items()
        for line in difflib.ndiff(text.split("\n"), path.read_text("utf-8").split("\n"))
        if line.startswith("+")
    ]
    assert sorted(changes) == ["+ order: 6.5", "+ world: Caves"]


@pytest.mark.parametrize(("entry", "file"), [("push", "ruleset"), ("stowed_crate", "theme")])
def test_an_override_copies_the_entry_as_it_was_written(edit, variant, entry, file):
    designer = edit(variant / "ruleset.yaml")
    shown = []

    def override(dialog):
        QTest.qWaitForWindowActive(dialog)
        (item,) = dialog.tree.findItems(entry, Qt.MatchFlag.MatchRecursive)
        dialog.tree.setCurrentItem(item)
        shown.append(dialog.text.toPlainText())
        designer.click_button("Override", dialog)

    designer.answer(override)
    designer.command("inherited")
    assert designer.session.document.path.stem == file
    assert shown[0].startswith(f"{entry}:")
    assert designer.text.endswith(f"{textwrap.indent(shown[0], '  ')}\n")
    designer.command("save_all")
    assert problems_in(variant / f"{file}.yaml") == []
    assert (variant / "art" / "crate.png").exists() == (file == "theme")


@pytest.mark.thorough
def test_publishing_shows_its_steps_and_can_be_cancelled(edit, wick, tmp_path):
    designer = edit(wick)

    def cancel(dialog):
        designer.wait_until(lambda: dialog.bar.value() > 0)
        designer.click_button("Cancel", dialog)

    designer.answer("A zip, for itch.io\u2026", tmp_path / "site.zip", cancel)
    designer.command("publish")
    assert designer.status == "Publishing was cancelled."
    assert list(tmp_path.glob("*site*")) == []
