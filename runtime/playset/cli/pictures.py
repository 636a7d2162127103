"""What `shot` and `demo` share: a stage with no window, and its picture in a file."""

import io
from pathlib import Path

from playset.cli.common import Failure
from playset.documents.problems import Report
from playset.documents.saving import save_atomically
from playset.engine.game import Game
from playset.engine.level import Level
from playset.render.context import GraphicsError
from playset.render.offscreen import photograph
from playset.stage.sitting import Sitting
from playset.stage.stage import Stage
from playset.stage.theme import load_theme


def set_stage(game: Game, level: Level, seed: int, size: tuple[int, int]) -> Stage:
    stage = Stage(Sitting(game, level, seed), load_theme(game, Report()))
    stage.resize(*size)
    return stage


def save_picture(stage: Stage, path: Path) -> None:
    stage.showing.skip()
    encoded = io.BytesIO()
    try:
        photograph(stage.scene()).save(encoded, "PNG")
        path.parent.mkdir(parents=True, exist_ok=True)
        save_atomically(path, encoded.getvalue())
    except GraphicsError as error:
        raise Failure(str(error)) from None
    except OSError as error:
        raise Failure(f"cannot write {path}: {error.strerror}") from None
