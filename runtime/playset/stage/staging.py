"""Sets the kind of stage that a game calls for. Games of turns need not wait for pymunk to load."""

from playset.engine.match import Match
from playset.scene.scene import Scene
from playset.stage.animation import playback as showing
from playset.stage.board.view import BoardView
from playset.stage.session import Session
from playset.stage.turn_controller import HostCallbacks
from playset.stage.turn_stage import Stage
from playset.theme.theme import Theme
from playset.ui.settings import Settings


def stage_of(
    session: Session,
    theme: Theme,
    callbacks: HostCallbacks | None = None,
    settings: Settings | None = None,
) -> Stage:
    if session.game.rules.dynamics:
        from playset.stage.live_stage import ArenaStage

        return ArenaStage(session, theme, callbacks, settings)
    return Stage(session, theme, callbacks, settings)


def still(match: Match, theme: Theme, width: float, height: float) -> Scene:
    """The game alone, filling a picture."""
    view = BoardView(match.rules, match.level, theme)
    if match.rules.dynamics:
        from playset.engine.live import LiveMatch
        from playset.stage.arena import view as arena_view

        assert isinstance(match, LiveMatch)
        return arena_view.still(view, match, width, height)
    return showing.still(view, match, width, height)
