"""Remakes the pictures in docs/pictures. It needs no display."""

import os
import tempfile
from pathlib import Path

from PIL import Image
from PyQt6.QtTest import QTest
from PyQt6.QtWidgets import QApplication

import playset
from playset.documents.problems import Report
from playset.render.offscreen import photograph
from playset.stage.board_view import BoardView
from playset.stage.camera import Camera
from playset.stage.sitting import Sitting
from playset.stage.stage import Exits, Stage
from playset.stage.theme import load_theme
from playset_editor.appearance import dress
from playset_editor.document import LevelDocument
from playset_editor.window import EditorWindow

FOLDER = Path(__file__).resolve().parents[1] / "docs" / "pictures"
LANDSCAPE, PORTRAIT, GAP = (1180, 720), (400, 720), 16


def pixel(view: BoardView, camera: Camera, name: str) -> tuple[float, float]:
    return view.pixel_of(camera, view.board.named(name) or 0)


def posed(
    game_id: str, level: str | None, size: tuple[int, int], clicks: str, hover: str = ""
) -> Image.Image:
    game = playset.load(game_id)
    sitting = Sitting(game, game.load_level(level, Report()))
    stage = Stage(sitting, load_theme(game, Report()), Exits(back=print))
    stage.resize(*size)
    for name in clicks.split():
        stage.settle()
        stage.press(*pixel(stage.view, stage.camera, name))
        stage.release(*pixel(stage.view, stage.camera, name))
    stage.settle()
    if hover:
        stage.hover(*pixel(stage.view, stage.camera, hover))
    return photograph(stage.scene())


def side_by_side(name: str, left: Image.Image, right: Image.Image) -> None:
    sheet = Image.new("RGBA", (left.width + GAP + right.width, left.height))
    sheet.paste(left, (0, 0))
    sheet.paste(right, (left.width + GAP, 0))
    sheet.save(FOLDER / name, optimize=True)


def editor() -> None:
    application = QApplication(["pictures", "-platform", "offscreen"])
    dress(application)
    window = EditorWindow(LevelDocument.open(playset.load("chessformer").level_files[-1]))
    window.show()
    window.brushes.choose("Q")
    QTest.qWait(1000)  # type: ignore[call-arg, arg-type]
    if board := window.board:
        board.hover(*pixel(board.view, board.camera, "e4"))
    window.grab().save(str(FOLDER / "editor.png"))


def main() -> None:
    FOLDER.mkdir(exist_ok=True)
    side_by_side(
        "chessformer.png",
        posed("chessformer", "the-keep", LANDSCAPE, "k1 i1 a4 c6 c2", hover="g6"),
        posed("chessformer", "two-crowns", PORTRAIT, "d3"),
    )
    side_by_side(
        "tic-tac-toe.png",
        posed("tic-tac-toe", None, LANDSCAPE, "b2 a2 c3 a1 a3 b3"),
        posed("tic-tac-toe", None, PORTRAIT, "b2 b1 a1 c3 a3 a2 c1"),
    )
    editor()


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as home:
        os.environ["PLAYSET_HOME"] = home
        main()
