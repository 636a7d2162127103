"""A designer's work is never lost."""

import os
import random
import signal
import subprocess
import sys
import time
from pathlib import Path

import pytest
from PyQt6.QtCore import QPointF

from designer import ALT, COMMENTED, CONTROL, LEFT, NONE, RIGHT, SHIFT, Key
from playset.editing.boards.grid_editor import GridEditor
from playset.editing.sheets import strokes
from support import CONTENT, write

PAINTED = COMMENTED.replace(b"##...k", b"##.#.k")
THEIRS = COMMENTED.replace(b"Hill", b"Dale")


def test_saving_changes_only_the_painted_cell(designer, path):
    designer.drag("d1")
    assert designer.window.isWindowModified()
    designer.press(Key.Key_S, CONTROL)
    assert path.read_bytes() == PAINTED
    assert not designer.window.isWindowModified()


def test_saving_touches_only_the_documents_that_changed(edit, own):
    folder = own("chessformer")
    designer = edit(folder)
    for words in ("Rules", "Theme", "Stairway"):
        designer.click_item(designer.bench.project, words)
        designer.press(Key.Key_S, CONTROL)
    before = {file: file.stat().st_ino for file in folder.rglob("*.yaml")}
    designer.drag("a5")
    designer.press(Key.Key_S, CONTROL | ALT)
    assert [file.name for file in before if file.stat().st_ino != before[file]] == [
        "07-stairway.yaml"
    ]


@pytest.mark.parametrize(
    "data",
    [
        COMMENTED,
        COMMENTED.decode("utf-8-sig").encode("utf-16"),
        "name: Café\rmap: [x\n\r\n\tno end".encode("cp1252"),
        b"name: \x81\x00\xff",
        b"",
    ],
)
def test_any_file_opens_as_text_and_keeps_every_byte_that_was_not_typed(edit, path, data):
    path.write_bytes(data)
    designer = edit(path)
    designer.bench.show_text(True)
    designer.bench.text.setFocus()
    designer.press(Key.Key_End, CONTROL)
    designer.type("#")
    designer.press(Key.Key_S, CONTROL)
    assert path.read_bytes() == data + (b"#\0" if data.startswith(b"\xff") else b"#")


def test_a_file_with_errors_shows_its_text_unasked(edit, tmp_path):
    designer = edit(write(tmp_path / "level.yaml", "format: 1\nmap: [oops\n"))
    assert designer.bench.text.isVisible()
    assert designer.problems[0].startswith("Line ")


@pytest.mark.thorough
@pytest.mark.parametrize(
    "file",
    [
        "chessformer/levels/10-two-crowns.yaml",
        "dice-wars/levels/05-narrows.yaml",
        "stacktris/levels/04-two-stools.yaml",
    ],
)
def test_any_run_of_edits_undone_gives_back_the_original_bytes(edit, tmp_path, file):
    text = (CONTENT / file).read_text().replace("\nname:", "\n\n# Mine\nname:  ") + "# The end"
    original = ("\ufeff" + text.replace("\n", "\r\n")).encode()
    luck = random.Random(5)
    (tmp_path / "level.yaml").write_bytes(original)
    designer = edit(tmp_path / "level.yaml")
    document = designer.session.document
    canvas = designer.canvas
    # Drawing each picture would take most of the time.
    canvas.setUpdatesEnabled(False)
    keys = [(key, CONTROL) for key in (Key.Key_H, Key.Key_X, Key.Key_V, Key.Key_Z, Key.Key_Y)]
    keys += [(key, NONE) for key in (Key.Key_Delete, Key.Key_Up, "N", "k", Key.Key_Return)]

    def somewhere():
        handles = list(designer.handles)
        if handles and luck.random() < 0.15:
            return designer.handle(luck.choice(handles))
        return QPointF(
            canvas.width() * luck.uniform(0.2, 0.8), canvas.height() * luck.uniform(0.2, 0.8)
        )

    for step in range(130):
        canvas.setFocus()
        designer.press(str(luck.choice([1, 1, *range(1, len(designer.editor.tools) + 1)][:11])))
        places = [somewhere() for _ in range(luck.randint(1, 3))]
        designer.drag(
            *places,
            button=luck.choice([LEFT] * 5 + [RIGHT]),
            held=luck.choice([NONE, SHIFT, CONTROL]),
        )
        designer.press(*luck.choice(keys))
        if step % 20 == 0:
            designer.fill_in(designer.bench.inspector, "hint", luck.choice(["a: b", "no", "#1"]))
        assert not designer.editor.is_stale, designer.text
        assert designer.text.count("\n") == designer.text.count("\r\n")
        assert "\r\n\r\n# Mine\r\nname:  " in designer.text
    final = document.source.encode()
    steps = document.history.done
    assert steps > 30
    for _ in range(steps):
        designer.press(Key.Key_Z, CONTROL)
    assert document.source.encode() == original
    assert designer.bench.text.text() == original.decode("utf-8-sig")
    for _ in range(steps):
        document.history.redo()
    assert document.source.encode() == final


def test_closing_asks_about_unsaved_work(designer, path):
    designer.drag("d1")
    designer.answer("Cancel", "Cancel", "Save")
    designer.press(Key.Key_W, CONTROL)
    assert not designer.window.close()
    assert designer.rows.endswith("##.#.k") is True
    assert path.read_bytes() == COMMENTED
    assert designer.window.close()
    assert path.read_bytes() == PAINTED


def test_a_change_made_outside_is_reloaded_and_can_be_undone(designer, path):
    path.write_bytes(PAINTED)
    designer.wait_until(lambda: designer.rows.endswith("##.#.k"))
    assert not designer.window.isWindowModified()
    designer.press(Key.Key_Z, CONTROL)
    assert designer.rows.endswith("##...k")


def test_rules_changed_outside_reach_the_open_level(edit, own):
    folder = own("chessformer")
    designer = edit(folder)
    designer.wait_for_verdict("Solvable in 2 moves")
    rules = folder / "ruleset.yaml"
    rules.write_text(rules.read_text().replace("slide(here, orthogonal)", "nowhere"))
    designer.wait_for_verdict("Cannot be won")


@pytest.mark.parametrize(("choice", "saved"), [("Keep mine", PAINTED), ("Load theirs", THEIRS)])
def test_changes_on_both_sides_are_a_conflict(designer, path, choice, saved):
    designer.drag("d1")
    path.write_bytes(THEIRS)
    designer.wait_until(lambda: "conflict" in designer.bench.notices.texts)
    designer.click_button(choice)
    designer.press(Key.Key_S, CONTROL)
    assert path.read_bytes() == saved
    assert designer.bench.notices.texts == {}


def test_a_change_made_just_before_a_save_is_not_overwritten_unasked(designer, path):
    designer.drag("d1")
    path.write_bytes(THEIRS)
    said = designer.answer("Cancel")
    designer.press(Key.Key_S, CONTROL)
    assert "another program" in said[0]
    assert path.read_bytes() == THEIRS


def test_a_file_deleted_outside_is_put_back_by_saving_it(designer, path):
    path.unlink()
    designer.wait_until(lambda: designer.session.document.is_deleted)
    designer.press(Key.Key_S, CONTROL)
    assert path.read_bytes() == COMMENTED


def test_a_read_only_file_is_left_and_the_work_is_saved_elsewhere(designer, path):
    path.chmod(0o444)
    designer.drag("d1")
    said = designer.answer("Save somewhere else…", path.with_name("other"))
    designer.press(Key.Key_S, CONTROL)
    assert "read-only" in said[0]
    assert path.read_bytes() == COMMENTED
    assert path.with_name("other.yaml").read_bytes() == PAINTED


def test_a_full_disk_leaves_the_old_file_and_the_work(designer, path):
    resource = pytest.importorskip("resource")
    designer.drag("d1")
    limits = resource.getrlimit(resource.RLIMIT_FSIZE)
    said = designer.answer("Cancel")
    resource.setrlimit(resource.RLIMIT_FSIZE, (40, limits[1]))
    try:
        designer.press(Key.Key_S, CONTROL)
    finally:
        resource.setrlimit(resource.RLIMIT_FSIZE, limits)
    assert "could not be saved" in said[0]
    assert [*path.parent.iterdir()] == [path]
    assert path.read_bytes() == COMMENTED
    designer.press(Key.Key_S, CONTROL)
    assert path.read_bytes() == PAINTED


@pytest.mark.parametrize(("holder", "name"), [(strokes, "line"), (GridEditor, "scene")])
def test_an_exception_in_a_tool_or_the_picture_is_shown_and_the_editor_lives_on(
    designer, path, monkeypatch, holder, name
):
    with monkeypatch.context() as patch:
        patch.setattr(sys, "excepthook", designer.window.report)
        patch.setattr(holder, name, lambda *_: 1 / 0)
        designer.drag("a3", "c3")
        designer.wait_until(
            lambda: "ZeroDivisionError" in designer.bench.notices.texts.get("error", "")
        )
    designer.press(Key.Key_Z, CONTROL)
    designer.drag("d1")
    designer.press(Key.Key_S, CONTROL)
    assert path.read_bytes() == PAINTED


def start_victim(*arguments):
    script = Path(__file__).with_name("victim.py")
    environment = os.environ | {"PYTHONPATH": str(script.parents[2])}
    command = [sys.executable, script, *map(str, arguments)]
    return subprocess.Popen(command, env=environment, stdout=subprocess.PIPE, text=True)


@pytest.mark.sampled
@pytest.mark.parametrize("answer", ["Bring them back", "Discard"])
def test_unsaved_work_is_offered_back_after_a_crash(edit, path, home, answer):
    with start_victim("paint", path) as victim:
        assert victim.stdout.readline() == "ready\n"
        designer = edit()
        designer.window.files.offer_recovery()
        assert designer.session.document is None, "an editor that is running keeps its own"
        victim.kill()
    said = designer.answer("Not now", answer)
    for _ in range(3):
        designer.window.files.offer_recovery()
        path.write_bytes(THEIRS)
    assert [text.partition(str(path))[2] for text in said] == ["", " (the file has changed since)"]
    if answer != "Discard":
        designer.wait_until(lambda: designer.rows.endswith("##.#.k"))
        designer.press(Key.Key_S, CONTROL)
        assert path.read_bytes() == PAINTED
    assert list((home / "recovery").iterdir()) == []


@pytest.mark.skipif(not hasattr(os, "fork"), reason="a hundred editors start too slowly without it")
@pytest.mark.thorough
def test_being_killed_at_a_hundred_moments_around_saves_never_breaks_the_file(path):
    padding = b"# Long enough for a write to take a while.\r\n" * 400
    path.write_bytes(COMMENTED + padding)
    luck = random.Random(1)
    found = []
    with start_victim("save", path, 100) as victims:
        for line in victims.stdout:
            time.sleep(luck.uniform(0, 0.02))
            os.kill(int(line), signal.SIGKILL)
            assert victims.stdout.readline() == "dead\n"
            found.append(path.read_bytes().removesuffix(padding))
    assert len(found) == 100
    assert set(found) == {COMMENTED, PAINTED}
