"""Ways to write content and to play it, shared by the tests."""

import shutil
import textwrap
from pathlib import Path

import playset
from playset.checking import Checker
from playset.documents.problems import Report
from playset.stage.sitting import Sitting
from playset.stage.stage import Stage
from playset.stage.theme import load_theme

ROOT = Path(__file__).resolve().parents[1]
CONTENT = ROOT / "content"
GAMES = ROOT / "tests" / "games"
EVERY_GAME = sorted(path.parent for top in (CONTENT, GAMES) for path in top.glob("*/ruleset.yaml"))


def write(path, text):
    path.parent.mkdir(parents=True, exist_ok=True)
    path.write_bytes(textwrap.dedent(text).lstrip("\n").encode())
    return path


def level_file(folder, rows, extra="", game="chessformer"):
    picture = "".join(f"  {row}\n" for row in rows.split("/"))
    return write(folder / "level.yaml", f"format: 1\ngame: {game}\n{extra}\nmap: |\n{picture}")


def start(folder, rows, extra=""):
    return playset.load(level_file(folder, rows, extra)).start()


def copy_of(folder, game, file="ruleset.yaml"):
    copy = shutil.copytree(CONTENT / game, folder / game)
    return copy / file


def replace_in(path, old, new):
    text = path.read_text(encoding="utf-8")
    assert old in text
    path.write_bytes(text.replace(old, new, 1).encode())
    return path


def problems_in(*paths):
    checker = Checker()
    checker.check(paths)
    return checker.report.problems


def texts(moves):
    return sorted(map(str, moves))


def stage_for(target, size=(1280, 720), opponent=None, exits=None):
    game = playset.load(target)
    sitting = Sitting(game, game.load_level(None, Report()), 0, opponent)
    stage = Stage(sitting, load_theme(game, Report()), exits)
    stage.resize(*size)
    wait(stage)
    return stage


def pixel(screen, site):
    return screen.view.pixel_of(screen.camera, screen.view.board.named(site))


def wait(stage):
    """Runs frames until nothing moves and nobody is thinking."""
    for _ in range(5000):
        if not (stage.showing.animating or stage.advice.busy or stage.sitting.computer_to_move):
            return
        stage.tick(1 / 30)
    raise AssertionError("the stage never came to rest")


def click(screen, *targets):
    """Presses and releases on sites and buttons, by name."""
    for target in targets:
        buttons = {button.name: button.rect.centre for button in screen.buttons()}
        point = buttons.get(target) or pixel(screen, target)
        screen.hover(*point)
        screen.press(*point)
        screen.release(*point)
        if isinstance(screen, Stage):
            wait(screen)


def words_on(screen):
    return [item.text for item in screen.scene().overlay if hasattr(item, "text")]
