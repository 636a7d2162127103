"""Sets the kind of stage that a game calls for. Games of turns need not wait for pymunk to load."""

from playset.engine.match import Match
from playset.stage import showing
from playset.stage.board_view import BoardView
from playset.stage.proceedings import Exits
from playset.stage.scene import Scene
from playset.stage.settings import Settings
from playset.stage.sitting import Sitting
from playset.stage.stage import Stage
from playset.stage.theme import Theme


def stage_of(
    sitting: Sitting, theme: Theme, exits: Exits | None = None, settings: Settings | None = None
) -> Stage:
    if sitting.game.rules.dynamics:
        from playset.stage.arena_stage import ArenaStage

        return ArenaStage(sitting, theme, exits, settings)
    return Stage(sitting, theme, exits, settings)


def still(match: Match, theme: Theme, width: float, height: float) -> Scene:
    """The game alone, filling a picture."""
    view = BoardView(match.rules, match.level, theme)
    if match.rules.dynamics:
        from playset.engine.live import LiveMatch
        from playset.stage import arena_view

        assert isinstance(match, LiveMatch)
        return arena_view.still(view, match, width, height)
    return showing.still(view, match, width, height)
