"""Remakes the pictures in docs/pictures. It needs no display."""

import os
import random
import re
import tempfile
from pathlib import Path

from editor_film import editor_film
from editor_pictures import editor_pictures, level_as_it_is
from maker_pictures import maker_pictures, picture_after
from PIL import Image
from PyQt6.QtWidgets import QApplication
from room_pictures import room_pictures

import playset
from playset.app.navigation import App
from playset.app.profile import Profile
from playset.documents.folders import user_folder
from playset.documents.problems import Report
from playset.hosts.desktop.photographer import DesktopPhotographer
from playset.hosts.desktop.storage import FolderStorage
from playset.play.session import Session
from playset.render.offscreen import photograph
from playset.scene.camera import Camera
from playset.search.opponents import choosing
from playset.search.thinking import finish
from playset.stage.board.view import BoardView
from playset.stage.callbacks import HostCallbacks
from playset.stage.staging import Stage, stage_of
from playset.theme.reading import load_theme

FOLDER = Path(__file__).resolve().parents[1] / "docs" / "pictures"
LANDSCAPE = (1180, 720)
PORTRAIT = (400, 720)
QUARTER = (387, 720)
GAP = 16
THIRD = (522, 540)
HALF = (791, 520)


def pixel(view: BoardView, camera: Camera, name: str) -> tuple[float, float]:
    return view.pixel_of(camera, view.board.named(name) or 0)


def begun(
    game_id: str, level: str | None, size: tuple[int, int], agent: str = "", moves: int = 0
) -> Stage:
    """With a person to move, after at least so many moves of the agent's."""
    game = playset.load(game_id)
    luck = random.Random(1)
    seats = ["person", *[agent or "person"] * len(game.players)]
    session = Session(game, game.load_level(level, Report()), 3, seats)
    stage = stage_of(session, load_theme(game, Report()), HostCallbacks(menu=print))
    stage.resize(*size)
    while len(session.match.history) < moves or session.view.awaits_computer:
        stage.controller.play(
            finish(choosing(session.match, agent, luck)) or session.match.moves[0]
        )
    stage.controller.settle()
    return stage


def posed(stage: Stage, clicks: str, hover: str = "") -> Image.Image:
    for name in clicks.split():
        stage.press(*pixel(stage.view, stage.camera, name))
        stage.release(*pixel(stage.view, stage.camera, name))
        stage.controller.settle()
    if hover:
        stage.hover(*pixel(stage.view, stage.camera, hover))
    return photograph(stage.scene())


def conquest() -> Image.Image:
    stage = begun("dice-wars", None, LANDSCAPE, "classic", 30)
    attack = finish(choosing(stage.session.match, "normal", random.Random(0)))
    source, target = map(str, attack.choices if attack else ())
    return posed(stage, source, target)


def menus() -> None:
    app = App(Profile(FolderStorage(user_folder())), DesktopPhotographer(photograph), 3)
    pictures = []
    app.show_launcher()
    for size in (LANDSCAPE, PORTRAIT):
        app.screen.resize(*size)
        while app.scene() and app.thumbnails.paint_one():
            pass
        pictures.append(photograph(app.scene()))
        app.screen.activate("dice-wars")
    side_by_side("launcher.png", *pictures)


def in_real_time(game_id: str, seed: int, seconds: int) -> Image.Image:
    game = playset.load(game_id)
    session = Session(game, game.load_level(None, Report()), seed, ["beginner"])
    stage = stage_of(session, load_theme(game, Report()), HostCallbacks(menu=print))
    stage.resize(*QUARTER)
    for _ in range(seconds * 10):
        stage.tick(0.1)
    return photograph(stage.scene())


def shop() -> Image.Image:
    app = App(Profile(FolderStorage(user_folder() / "shopper")), DesktopPhotographer(photograph), 3)
    app.screen.resize(*QUARTER)
    app.profile.earn("stacktris", "coins", 30)
    app.show_launcher()
    for name in ("stacktris", "shop", "slow_spin", "slow_spin", "next_block"):
        assert app.screen.activate(name), name
    return photograph(app.scene())


def beside(*pictures: Image.Image) -> Image.Image:
    width = sum(picture.width + GAP for picture in pictures) - GAP
    left = 0
    sheet = Image.new("RGBA", (width, pictures[0].height))
    for picture in pictures:
        sheet.paste(picture, (left, 0))
        left += picture.width + GAP
    return sheet


def side_by_side(name: str, *pictures: Image.Image) -> None:
    beside(*pictures).save(FOLDER / name, optimize=True)


def classics() -> None:
    games = (("connect-four", 16), ("reversi", 24), ("breakthrough", 20))
    top = [posed(begun(name, None, THIRD, "normal", moves), "") for name, moves in games]
    bottom = begun("hex", None, HALF, "normal", 30), begun("sokoban", "crossroads", HALF)
    rows = beside(*top), beside(*(posed(stage, "") for stage in bottom))
    sheet = Image.new("RGBA", (rows[1].width, THIRD[1] + GAP + HALF[1]))
    sheet.paste(rows[0])
    sheet.paste(rows[1], (0, THIRD[1] + GAP))
    sheet.save(FOLDER / "classics.png", optimize=True)


def tutorial() -> None:
    """From the files on its page."""
    page = (FOLDER.parent / "tutorial.md").read_text("utf-8")
    pictures = []
    for text, name in re.findall(r"```yaml\n(# (\S+)\n.*?)```", page, re.DOTALL):
        path = user_folder() / name
        path.parent.mkdir(parents=True, exist_ok=True)
        path.write_text(text, "utf-8")
        if path.name in ("01-breakfast.yaml", "theme.yaml"):
            pictures.append(posed(begun(str(user_folder() / "pond"), None, HALF), ""))
    side_by_side("tutorial.png", *pictures)
    level_as_it_is(path, FOLDER / "tutorial-editor.png")


def finished_game() -> None:
    game = playset.load(FOLDER.parents[1] / "examples" / "wick")
    app = App(Profile(FolderStorage(user_folder() / "wick")), DesktopPhotographer(photograph), 3)
    app.screen.resize(*QUARTER)
    app.open(game)
    story = picture_after(app)
    levels = picture_after(app, "back")
    title = picture_after(app, "back")
    level = posed(begun(str(game.path), "the-hollow", QUARTER), "")
    side_by_side("wick.png", title, story, level, levels)


def phones() -> None:
    pictures = (
        posed(begun("dice-wars", None, QUARTER, "classic", 30), ""),
        posed(begun("chessformer", "two-crowns", QUARTER), ""),
        posed(begun("tetroid", None, QUARTER, "normal", 24), ""),
        in_real_time("stacktris", 4, 30),
        posed(begun("tic-tac-toe", None, QUARTER), "b2 b1 a1 c3 a3"),
    )
    side_by_side("phones.png", *pictures)


def main() -> None:
    FOLDER.mkdir(exist_ok=True)
    phones()
    blocks = posed(begun("tetroid", None, PORTRAIT, "normal", 24), "")
    side_by_side("dice-wars-tetroid.png", conquest(), blocks)
    side_by_side(
        "chessformer-tic-tac-toe.png",
        posed(begun("chessformer", "the-keep", LANDSCAPE), "k1 i1 a4 c6 c2", hover="g6"),
        posed(begun("tic-tac-toe", None, PORTRAIT), "b2 b1 a1 c3 a3 a2 c1"),
    )
    towers = (in_real_time("stacktris", *when) for when in ((4, 16), (4, 44)))
    side_by_side("stacktris-orchard.png", *towers, shop(), in_real_time("orchard", 2, 90))
    classics()
    menus()
    side_by_side("rooms.png", *room_pictures(QUARTER))
    finished_game()
    side_by_side("maker.png", *maker_pictures(QUARTER))
    application = QApplication(["pictures", "-platform", "offscreen"])
    tutorial()
    editor_pictures(FOLDER)
    editor_film(FOLDER)
    application.processEvents()


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as home:
        os.environ["PLAYSET_HOME"] = home
        main()
