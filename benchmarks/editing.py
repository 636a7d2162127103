"""Times the editor from an edit to the new picture on screen, and the opening of a large project.

Each edit is timed until Qt has painted what it changed, and then with all of the window painted
again, as an earlier release's own benchmark does, which follows for comparison. Beside them stands
the time to draw the same scene whole. The window is 1366 x 768, and needs no display.
"""

import os
import random
import statistics
import subprocess
import sys
import tempfile
import time
from collections.abc import Callable
from itertools import pairwise
from pathlib import Path

from figures import checked_out
from PyQt6.QtCore import QEvent, QPointF, Qt, QTimer
from PyQt6.QtGui import QKeyEvent, QMouseEvent
from PyQt6.QtWidgets import QApplication

from playset import templates
from playset.documents import folders
from playset.editing.boards.grid_editor import GridEditor
from playset.editing.boards.hex_editor import HexEditor
from playset_editor.canvas.game_preview import GamePreview
from playset_editor.canvas.graphics import photograph
from playset_editor.main import open_window
from playset_editor.shell.window import EditorWindow

BASELINE = "c1939cf"
EDITS = 40
LEVELS = 1000


def level(path: Path, width: int, height: int, luck: random.Random) -> Path:
    rows = ["".join(luck.choices("#..", k=width)) for _ in range(height)]
    rows[0] = "R" + rows[0][1:-1] + "k"
    path.write_text("format: 1\ngame: mine\nmap: |\n" + "".join(f"  {row}\n" for row in rows))
    return path


def opened(path: Path) -> EditorWindow:
    window = open_window(path)
    window.bench.canvas_controller.sound.is_on = False
    window.show()
    window.repaint()
    QApplication.processEvents()
    return window


def rest(seconds: float) -> None:
    until = time.perf_counter() + seconds
    while time.perf_counter() < until:
        QApplication.processEvents()


def timed(act: Callable[[int], object], pause: float = 0) -> str:
    """The median and the 95th percentile, in milliseconds."""
    seconds = []
    for number in range(EDITS):
        rest(pause)
        start = time.perf_counter()
        act(number)
        seconds.append(time.perf_counter() - start)
    late = statistics.quantiles(seconds, n=20)[-1]
    return f"{statistics.median(seconds) * 1000:5.0f} /{late * 1000:4.0f}"


def timed_to_screen(edit: Callable[[int], object], window: EditorWindow) -> str:
    def with_changes_painted(number: int) -> None:
        edit(number)
        QApplication.sendPostedEvents()

    def with_window_painted(number: int) -> None:
        edit(number)
        window.repaint()

    return f"{timed(with_changes_painted, 0.05)}   {timed(with_window_painted, 0.05)}"


def strokes(name: str, path: Path) -> None:
    """Each is a click that changes the map."""
    window = opened(path)
    luck = random.Random(1)
    canvas = window.bench.canvas
    editor = window.bench.canvas_controller.editor
    document = window.session.document
    assert isinstance(editor, GridEditor | HexEditor) and document
    rest(2)

    def click(_: int) -> None:
        before = document.source
        at = QPointF(*editor.cells.middle_of([tuple(map(luck.randrange, editor.whole.size))]))  # type: ignore[list-item]
        for button in (Qt.MouseButton.RightButton, Qt.MouseButton.LeftButton):
            for kind in (QEvent.Type.MouseButtonPress, QEvent.Type.MouseButtonRelease):
                event = QMouseEvent(kind, at, at, button, button, Qt.KeyboardModifier.NoModifier)
                QApplication.sendEvent(canvas, event)
            if document.source is not before:
                break
        assert document.source is not before

    def draw(_: int) -> None:
        photograph(editor.scene(), 1)

    print(f"{name:34}{timed_to_screen(click, window)}   {timed(draw)}")
    window.hide()


def rule_edits(name: str, ruleset: Path, after: str) -> None:
    """Each is a key typed during play, with the moment for which the editor waits for more."""
    window = opened(ruleset)
    preview_session = window.session.preview_session
    text = window.bench.text
    preview_session.start()
    assert text and preview_session.stage
    for _ in range(30):
        if (
            preview_session.stage.session.match.moves[:1]
            and len(preview_session.stage.session.players) > 1
        ):
            preview_session.stage.controller.play(preview_session.stage.session.match.moves[0])
    preview_session.pause()
    text.findFirst(after, False, True, False, True)
    text.setCursorPosition(*text.getSelection()[2:])
    rest(2)

    def press(number: int) -> None:
        stage = preview_session.stage
        typed = (Qt.Key.Key_Backspace, "") if number % 2 else (Qt.Key.Key_0, "0")
        held = Qt.KeyboardModifier.NoModifier
        QApplication.sendEvent(text, QKeyEvent(QEvent.Type.KeyPress, typed[0], held, typed[1]))
        while preview_session.stage is stage:
            QApplication.processEvents()

    def draw(_: int) -> None:
        preview = window.bench.canvas.surface
        assert isinstance(preview, GamePreview)
        photograph(preview.stage.scene(), 1)

    print(f"{name:34}{timed_to_screen(press, window)}   {timed(draw)}")
    window.hide()


def level_board(ruleset: Path) -> None:
    """Scrolls by a timer while the badges fill, and notes how long each turn had to wait."""
    window = opened(ruleset.parent)
    board = window.board
    bar = board.cards.verticalScrollBar()
    assert bar
    rest(1)
    start = time.perf_counter()
    window.acts["levels"].trigger()
    while not board.cards.pictures:
        QApplication.processEvents()
    turns = [time.perf_counter()]
    print(f"the board of {LEVELS:,} levels: the first picture after {turns[0] - start:.2f} s")

    def scroll() -> None:
        turns.append(time.perf_counter())
        bar.setValue((bar.value() + 30) % (bar.maximum() + 1))

    timer = QTimer()
    timer.timeout.connect(scroll)
    timer.start(16)
    while board.survey.is_running:
        QApplication.processEvents()
    timer.stop()
    waits = sorted(1000 * (after - before) for before, after in pairwise(turns))
    print(f"  badges filled in {turns[-1] - start:.1f} s, while it scrolled {len(waits)} times")
    print(f"  ms between: median {statistics.median(waits):.0f}, longest {waits[-1]:.0f}")
    window.hide()


def seconds_to_open(target: Path) -> float:
    """From starting Python to the window with its first level drawn."""
    start = time.perf_counter()
    with subprocess.Popen(
        [sys.executable, __file__, target], stdout=subprocess.PIPE, stderr=subprocess.DEVNULL
    ) as process:
        assert process.stdout
        process.stdout.readline()
        return time.perf_counter() - start


def main(home: Path) -> None:
    luck = random.Random(1)
    games = folders.games()
    rules = templates.copy_game(games["chessformer"], home / "mine", "Mine")
    conquest = templates.copy_game(games["dice-wars"], home / "conquest", "Conquest")
    levels = rules.parent / "levels"
    small = templates.copy_game(rules, home / "small", "Small")
    for number in range(len(folders.level_files(rules.parent)) + 1, LEVELS + 1):
        level(levels / f"{number}-level.yaml", 12, 8, luck)
    # As when installed, Python keeps what it compiles. The first run, which does that, is left out.
    os.environ |= {"PYTHONDONTWRITEBYTECODE": "", "PYTHONPYCACHEPREFIX": str(home / "compiled")}
    runs = [[seconds_to_open(one.parent) for one in (small, rules)] for _ in range(6)]
    few, many = map(statistics.median, zip(*runs[1:], strict=True))
    print(f"opening a project of {LEVELS:,} levels: {many:.2f} s; of 40 levels: {few:.2f} s")
    level_board(rules)
    print(f"{'ms, median / 95%':34}   the edit   whole window   scene whole")
    strokes("a stroke on 16 x 10", level(levels / "7-level.yaml", 16, 10, luck))
    strokes("a stroke on 128 x 128", level(levels / "8-level.yaml", 128, 128, luck))
    strokes("a stroke on 14 territories", conquest.parent / "levels" / "05-narrows.yaml")
    rule_edits("a rule of Chessformer", rules, "leap(here, 1, 2")
    rule_edits("a rule of Dice Wars, 30 moves in", conquest, "range: [0, 999")


def run_the_baseline() -> None:
    print(f"release {BASELINE}:", flush=True)
    with checked_out(BASELINE) as folder:
        paths = os.pathsep.join(str(folder / part) for part in ("runtime", "editor"))
        command = [sys.executable, str(folder / "benchmarks" / "editing.py")]
        subprocess.run(command, env=os.environ | {"PYTHONPATH": paths}, check=True)


if __name__ == "__main__":
    os.environ.setdefault("QT_QPA_PLATFORM", "offscreen")
    application = QApplication([])
    if len(sys.argv) > 1:
        shown = opened(Path(sys.argv[1]))
        print(flush=True)
    else:
        with tempfile.TemporaryDirectory() as folder:
            os.environ["PLAYSET_HOME"] = folder
            main(Path(folder))
            run_the_baseline()
    # The windows hold unsaved edits, and are not to ask about them.
    sys.stdout.flush()
    os._exit(0)
