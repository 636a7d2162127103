"""A step that changes several files is made whole, and undone whole."""

import os
from pathlib import Path

import pytest
from PyQt6.QtCore import QFile

from designer import CONTROL, SHIFT, Key, pick, typed
from support import problems_in, write

LEVEL = "format: 1\ngame: mine\nname: {0}\nmap: [R.$=k, '#####']\nsetup: {{b2: {{piece: key}}}}\n"


@pytest.fixture
def folder(own):
    folder = own("chessformer")
    for path in [*(folder / "levels").iterdir(), folder / "daily.yaml"]:
        path.unlink(missing_ok=True)
    for number, name in enumerate(("One", "Two"), 1):
        write(folder / "levels" / f"0{number}-{name.lower()}.yaml", LEVEL.format(name))
    return folder


@pytest.fixture
def designer(edit, folder):
    return edit(folder)


@pytest.fixture
def trash(tmp_path, monkeypatch):
    """What Qt is asked to move to the system's trash."""
    folder = tmp_path / "trash"
    folder.mkdir()

    def move(file):
        return Path(file.fileName()).rename(folder / Path(file.fileName()).name)

    monkeypatch.setattr(QFile, "moveToTrash", move)
    return folder


def on_disk(folder):
    return {path: path.read_bytes() for path in folder.rglob("*") if path.is_file()}


def show(designer, path):
    designer.window.files.open(path)
    designer.settle()


def rename_the_key(designer):
    designer.press(Key.Key_K, CONTROL)
    pick(designer, "Key")
    designer.answer(typed("gem"))
    designer.click_button("Rename…", designer.bench.looks)


def on_the_board(designer, button, *answers):
    designer.press(Key.Key_L, CONTROL)
    designer.wait_until(lambda: not designer.window.board.survey.is_running)
    if answers:
        designer.answer(*answers)
    designer.command(button)


@pytest.mark.sampled
@pytest.mark.parametrize("is_on_the_board", [False, True])
def test_discarding_a_renamed_levels_strokes_keeps_its_old_id(designer, folder, is_on_the_board):
    designer.brush("Block")
    designer.drag("c2")
    if is_on_the_board:
        on_the_board(designer, "rename", typed("First"))
        designer.press(Key.Key_L, CONTROL)
    else:
        designer.answer(typed("First"))
        designer.command("rename")
    assert designer.session.document.is_modified
    designer.answer("Discard")
    designer.command("close")
    saved = (folder / "levels" / "01-first.yaml").read_text("utf-8")
    assert ("formerly: [one]" in saved, "name: First" in saved, "R.$=k" in saved) == (True,) * 3


@pytest.mark.sampled
@pytest.mark.parametrize("tab", ["levels/01-one.yaml", "ruleset.yaml", "theme.yaml"])
@pytest.mark.thorough
def test_a_pieces_rename_is_undone_and_redone_in_every_file_from_any_tab(designer, folder, tab):
    before = on_disk(folder)
    for name in ("ruleset.yaml", "theme.yaml", "levels/01-one.yaml"):
        show(designer, folder / name)
    rename_the_key(designer)
    after = on_disk(folder)
    assert sum(before[path] != after[path] for path in before) == 4
    show(designer, folder / tab)
    designer.command("undo")
    assert on_disk(folder) == designer.files(folder) == before
    designer.press(Key.Key_Z, CONTROL | SHIFT)
    assert on_disk(folder) == designer.files(folder) == after


@pytest.mark.thorough
def test_a_rename_is_undone_nowhere_while_one_file_has_later_changes(designer, folder):
    before = on_disk(folder)
    show(designer, folder / "ruleset.yaml")
    show(designer, folder / "levels" / "01-one.yaml")
    rename_the_key(designer)
    show(designer, folder / "ruleset.yaml")
    designer.rewrite("name: Mine", "name: Ours")
    renamed = designer.files(folder)
    show(designer, folder / "levels" / "01-one.yaml")
    designer.command("undo")
    assert "ruleset.yaml has changed since" in designer.status
    assert designer.files(folder) == renamed
    show(designer, folder / "ruleset.yaml")
    while "Ours" in designer.text or "name: Mine" not in designer.text:
        designer.command("undo")
    designer.command("undo")
    assert on_disk(folder) == designer.files(folder) == before


def test_an_inherited_piece_is_called_so(edit, run, home):
    run("new", home / "games" / "pack", "--from", "chessformer", "--empty")
    designer = edit(home / "games" / "pack")
    rename_the_key(designer)
    assert designer.status == "'key' is inherited from Chessformer, and can be renamed only there."


def test_save_all_leaves_out_files_that_were_removed(designer, folder):
    one, two = sorted((folder / "levels").iterdir())
    show(designer, two)
    designer.brush("Block")
    designer.drag("c2")
    one.unlink()
    two.unlink()
    designer.wait_until(lambda: designer.session.workspace.find(one).is_deleted)
    said = designer.answer("Leave it out")
    designer.command("save_all")
    assert list((folder / "levels").iterdir()) == []
    assert ["02-two.yaml" in text for text in said] == [True]
    designer.answer("Put it back")
    designer.command("save_all")
    assert list((folder / "levels").iterdir()) == [two]


@pytest.mark.sampled
@pytest.mark.parametrize(
    ("command", "answers"),
    [("trash", ()), ("duplicate", ()), ("later", ()), ("rename", (typed("First"),))],
)
@pytest.mark.parametrize("calls", [("rename", "unlink"), ("replace", "rename", "unlink")])
def test_a_change_in_a_read_only_folder_fails_whole_and_says_so(
    designer, folder, monkeypatch, trash, command, answers, calls
):
    def refusing(usual):
        def call(path, *others, **options):
            is_draft = Path(path).suffix == ".tmp"
            if folder in Path(path).parents and not (is_draft and usual.__name__ == "unlink"):
                raise PermissionError(13, "Permission denied")
            return usual(path, *others, **options)

        return call

    before = on_disk(folder)
    monkeypatch.setattr(QFile, "moveToTrash", lambda file: False)
    for name in calls if command not in ("duplicate", "later") else ("replace",):
        monkeypatch.setattr(os, name, refusing(getattr(os, name)))
    on_the_board(designer, command, *answers)
    assert designer.status.endswith("failed, and nothing has changed: Permission denied.")
    assert on_disk(folder) == designer.files(folder) == before
    assert not designer.window.acts["undo"].isEnabled()


@pytest.mark.sampled
@pytest.mark.parametrize("is_on_the_board", [False, True])
def test_a_deleted_level_is_in_the_trash_and_can_be_brought_back(
    designer, folder, trash, is_on_the_board
):
    before = on_disk(folder)
    if is_on_the_board:
        on_the_board(designer, "trash")
    else:
        designer.answer("Move to trash")
        designer.command("trash")
    assert (trash / "01-one.yaml").read_text("utf-8") == LEVEL.format("One")
    assert not (folder / "levels" / "01-one.yaml").exists()
    designer.command("undo")
    assert on_disk(folder) == before


def test_a_new_piece_is_whole_on_the_disk_at_once(designer, folder):
    designer.answer(typed("crate"))
    designer.command("new_piece")
    assert all(
        "crate" in (folder / name).read_text("utf-8") for name in ("ruleset.yaml", "theme.yaml")
    )
    assert [one for one in problems_in(folder / "ruleset.yaml") if one.severity == "error"] == []
