import shutil

import numpy as np
import pytest
import soundfile
from PyQt6.QtTest import QTest

import playset
from artist import BLUE, MODELS, RED, block_font, squares
from designer import CONTROL, LEFT, NONE, Key, middle_of, pick, typed
from playset.documents.reading import parse
from playset.theme.sounds.scores import Recording
from support import CONTENT, EVERY_GAME, REAL_TIME_GAMES, copy_of, problems_in, write


@pytest.fixture
def folder(own):
    return own("chessformer")


@pytest.fixture
def designer(edit, folder):
    designer = edit(folder)
    designer.press(Key.Key_K, CONTROL)
    return designer


@pytest.fixture
def picture(tmp_path):
    squares(RED, columns=1).save(tmp_path / "My Hero.png")
    return tmp_path / "My Hero.png"


def drop_on(designer, label, file):
    return designer.drop(file, designer.bench.looks.turntable, middle_of(designer, label))


def theme_of(designer, folder):
    return parse(designer.session.workspace.read(folder / "theme.yaml")).plain()


def assert_undone_in(steps, designer, folder, before):
    after = designer.files(folder)
    assert after != before
    designer.canvas.setFocus()
    for _ in range(steps):
        designer.press(Key.Key_Z, CONTROL)
    assert designer.files(folder) == before
    for _ in range(steps):
        designer.press(Key.Key_Y, CONTROL)
    assert designer.files(folder) == after


@pytest.mark.thorough
def test_a_picture_dropped_on_a_piece_is_copied_worn_and_reloaded(designer, folder, picture):
    before = designer.files(folder)
    assert drop_on(designer, "Rook", picture)
    assert (folder / "art" / "my-hero.png").read_bytes() == picture.read_bytes()
    assert designer.colour_at("b4").getRgb()[:3] == RED
    assert_undone_in(1, designer, folder, before)
    squares(BLUE, columns=1).save(folder / "art" / "my-hero.png")
    designer.wait_until(lambda: designer.colour_at("b4").getRgb()[:3] == BLUE)


@pytest.mark.thorough
def test_a_file_can_be_dropped_on_the_picture_itself(designer, folder, picture):
    before = designer.files(folder)
    designer.drop(picture, designer.canvas, designer.point("b4"))
    designer.drop(picture, designer.canvas, designer.point((-1, -1)))
    theme = theme_of(designer, folder)
    assert theme["pieces"]["rook"] == [{"mesh": "my_hero"}]
    assert theme["background"]["image"] == "art/my-hero.png"
    assert_undone_in(2, designer, folder, before)


@pytest.mark.thorough
def test_another_file_of_the_same_name_is_not_replaced(designer, folder, picture):
    write(folder / "art" / "my-hero.png", "someone's")
    drop_on(designer, "Rook", picture)
    assert (folder / "art" / "my-hero.png").read_bytes() == b"someone's"
    assert theme_of(designer, folder)["meshes"]["my_hero_2"]["image"] == "art/my-hero-2.png"


@pytest.mark.sampled
@pytest.mark.parametrize("name", ["toy.glb", "apart/my toy.gltf"])
@pytest.mark.thorough
def test_a_model_brings_the_files_that_it_needs(designer, folder, name):
    before = designer.files(folder)
    drop_on(designer, "Rook", MODELS / name)
    designer.command("save_all")
    assert problems_in(folder / "theme.yaml") == []
    assert len(designer.session.analysis.theme.look_of(4, 0)) == 4
    assert_undone_in(1, designer, folder, before)


def test_a_font_is_for_the_whole_game(designer, folder, tmp_path):
    (tmp_path / "block.ttf").write_bytes(block_font("x"))
    drop_on(designer, "Rook", tmp_path / "block.ttf")
    assert theme_of(designer, folder)["font"] == "art/block.ttf"


@pytest.mark.sampled
@pytest.mark.parametrize(
    ("name", "words"),
    [("bad.png", "is not a PNG"), ("notes.txt", "kinds of file"), ("bad.ttf", "not a TrueType")],
)
def test_a_file_that_cannot_be_used_changes_nothing(designer, folder, tmp_path, name, words):
    before = designer.files(folder)
    drop_on(designer, "Rook", shutil.copy(MODELS / "rigged.glb", tmp_path / name))
    assert words in designer.status
    assert designer.files(folder) == before


def test_a_game_with_no_theme_is_given_one(edit, tmp_path, picture):
    folder = copy_of(tmp_path, "tic-tac-toe").parent
    (folder / "theme.yaml").unlink()
    designer = edit(folder)
    designer.press(Key.Key_K, CONTROL)
    before = designer.files(folder)
    pick(designer, "Mark")
    designer.fill_in(designer.bench.looks.form, "scale", "0.5")
    drop_on(designer, "Tile", picture)
    theme = theme_of(designer, folder)
    assert theme["pieces"] == {"mark": [{"mesh": "token", "material": "token", "scale": 0.5}]}
    assert theme["show_fields"]
    assert_undone_in(2, designer, folder, before)


@pytest.mark.thorough
def test_a_sound_dropped_on_an_event_is_used_and_can_be_heard(designer, folder, tmp_path):
    soundfile.write(tmp_path / "Bang.wav", np.zeros(4410), 44_100)
    before = designer.files(folder)
    looks = designer.bench.looks
    QTest.mouseClick(looks.tabBar(), LEFT, NONE, looks.tabBar().tabRect(1).center())
    designer.click_item(looks.sounds, "Win")
    row = looks.sounds.visualItemRect(looks.sounds.currentItem())
    designer.drop(tmp_path / "Bang.wav", looks.sounds.viewport(), row.center())
    assert designer.session.analysis.theme.animation("win").sound == "bang"
    sound = designer.bench.canvas_controller.sound
    designer.click_item(looks.sounds, "Win")
    assert sound.tried.effects["bang"] == Recording(folder / "sounds" / "bang.wav", 0.1, 1)
    assert sound.tried.music is None
    designer.click_item(looks.sounds, "Music")
    assert sound.tried.music
    designer.click_item(looks.sounds, "Music")
    assert sound.tried is None
    assert_undone_in(1, designer, folder, before)


@pytest.mark.thorough
def test_parts_and_materials_are_adjusted(designer, folder):
    before = designer.files(folder)
    count = len(theme_of(designer, folder)["pieces"]["rook"])
    form = designer.bench.looks.form
    pick(designer, "Rook")
    designer.click_button("Add part")
    designer.fill_in(form, "scale", "0.25")
    designer.choose(form.widgets["materials.finish"], "gloss")
    theme = theme_of(designer, folder)
    assert theme["pieces"]["rook"][count]["scale"] == 0.25
    assert theme["materials"]["body"]["finish"] == "gloss"
    designer.click_button("Remove part")
    assert len(theme_of(designer, folder)["pieces"]["rook"]) == count
    assert_undone_in(4, designer, folder, before)


@pytest.mark.thorough
def test_the_pieces_turn(designer):
    turntable = designer.bench.looks.turntable
    first = turntable.grab().toImage()
    designer.wait_until(lambda: turntable.grab().toImage() != first)


@pytest.mark.sampled
@pytest.mark.parametrize("game", ["chessformer", "sokoban"])
@pytest.mark.parametrize("is_variant", [False, True])
@pytest.mark.thorough
def test_a_new_piece_has_a_kind_a_character_and_a_look_in_one_step(
    edit, run, tmp_path, game, is_variant
):
    folder = tmp_path / "mine"
    run("new", folder, "--from", game, *["--empty"] * is_variant)
    designer = edit(folder)
    before = designer.files(folder)
    designer.answer(typed("green gem"))
    designer.command("new_piece")
    designer.brush("Green gem (g)")
    analysis = designer.session.analysis
    kind = analysis.game.rules.names.pieces.index("green_gem")
    assert kind == len(playset.load(game).rules.names.pieces)
    assert analysis.theme.own_look(kind, -1)
    assert_undone_in(1, designer, folder, before)


@pytest.mark.thorough
def test_renaming_a_piece_changes_every_use_and_no_prose(designer, folder):
    level = "format: 1\ngame: mine\nname: The key\nmap: [R.k]\nsetup: {b1: {piece: key}}\n"
    write(folder / "levels" / "99-set.yaml", level)
    before = designer.files(folder)
    pick(designer, "Key")
    designer.answer(typed("gem"))
    designer.click_button("Rename…", designer.bench.looks)
    designer.command("save_all")
    rules = (folder / "ruleset.yaml").read_text("utf-8")
    assert "{that: gem or not lock, message: the level has a lock and no key," in rules
    assert "  $: gem\n" in rules
    assert "  key: {from" in (folder / "theme.yaml").read_text("utf-8")
    assert (folder / "levels" / "99-set.yaml").read_text("utf-8") == level.replace(
        "e: key", "e: gem"
    )
    assert problems_in(folder / "ruleset.yaml", folder / "levels") == []
    assert_undone_in(1, designer, folder, before)


@pytest.mark.sampled
@pytest.mark.parametrize("name", ["lock", "step", "2nd"])
@pytest.mark.thorough
def test_a_name_that_is_taken_or_no_name_is_refused(designer, folder, name):
    before = designer.files(folder)
    pick(designer, "Key")
    designer.answer(typed(name))
    designer.click_button("Rename…", designer.bench.looks)
    assert "name has" in designer.status or "already" in designer.status
    assert designer.files(folder) == before


@pytest.mark.sampled
@pytest.mark.parametrize(
    "game", [one.name for one in (*EVERY_GAME, *REAL_TIME_GAMES) if one.parent == CONTENT]
)
def test_every_games_looks_have_forms_and_its_pieces_can_be_renamed(edit, own, game):
    folder = own(game)
    designer = edit(folder)
    designer.press(Key.Key_K, CONTROL)
    looks = designer.bench.looks.turntable.looks
    for look in looks[::-1]:
        pick(designer, look.target.label)
    if looks[0].piece:
        designer.answer(typed("thing"))
        designer.click_button("Rename…", designer.bench.looks)
        designer.settle()
        assert designer.session.analysis.game.rules.names.pieces[0] == "thing", designer.status
    assert designer.problems == []
