"""Teaches by playing: says one line, points at sites, and waits for the move."""

from collections.abc import Sequence
from dataclasses import dataclass, replace

from playset.engine.events import move_event
from playset.engine.position import NONE
from playset.language.parser import normal
from playset.scene.camera import Camera
from playset.scene.overlay import Item, Panel, Rect, Text
from playset.scene.text import text_width, wrapped
from playset.stage.controller import Controller
from playset.theme.looks import BLACK
from playset.ui.widgets import GAP, card, ink_on

_MOST_RINGS = 16
_LINE = 22
# The line stands beside the board where there is this much room.
_NARROWEST_ASIDE = 170
_WIDEST_ASIDE = 280


@dataclass(frozen=True)
class Lesson:
    text: str
    sites: Sequence[int]


def lesson_of(controller: Controller, picked: Sequence[int] = ()) -> Lesson | None:
    """The level's own comes before the theme's."""
    if controller.is_closed or not (controller.takes_input and controller.session.people):
        return None
    return _of_level(controller, picked) or _of_theme(controller, picked)


def _of_level(controller: Controller, picked: Sequence[int]) -> Lesson | None:
    """It keeps quiet once the player has gone another way, until that is undone."""
    session = controller.session
    steps = session.level.document["coach"].items
    if session.career.has_won_level or session.own_moves >= len(steps):
        return None
    made = zip(steps, session.match.history if session.is_solo else (), strict=False)
    if any(step["move"].text not in ("", str(move)) for step, move in made):
        return None
    step = steps[session.own_moves]
    named = (session.level.board.named(normal(one.text)) for one in step["at"].items)
    sites = [site for site in named if site is not None]
    if move := next((one for one in session.moves if str(one) == step["move"].text), None):
        path = move_event(session.game.rules, move).single_sites
        done = len(picked) if tuple(picked) == path[: len(picked)] else 0
        sites += path[done : done + 1]
    return Lesson(step["say"].text, sites)


def _of_theme(controller: Controller, picked: Sequence[int]) -> Lesson | None:
    answers = controller.answers
    given = {"picked": picked[-1] if picked else NONE}
    for line in controller.theme.coach:
        if answers.holds(line.when, given):
            sites = int(answers.answer(line.at, given)) if line.at else 0
            listed = controller.view.mask(sites).nonzero()[0].tolist()
            return Lesson(answers.text(line.wording, given), listed)
    return None


def lesson_items(lesson: Lesson, controller: Controller, camera: Camera, area: Rect) -> list[Item]:
    view = controller.view
    accent = controller.theme.palette.accent
    scale = camera.pixels_per_site
    side = max(3.6 * scale, 56) if view.ground.has_areas else 1.08 * scale
    points = [view.pixel_of(camera, site) for site in lesson.sites[:_MOST_RINGS]]
    rings = [Rect.around(*point, side, side) for point in points]
    items: list[Item] = []
    for ring in rings:
        items.append(Panel(ring.inset(-2, -2), BLACK, side / 2 + 2, 0.5, line=8))
        items.append(Panel(ring, accent, side / 2, line=4))
    left = float((view.outline @ camera.axes[0]).min()) * scale + camera.origin[0]
    margin = min(left - area.x - 2 * GAP, _WIDEST_ASIDE)
    is_aside = margin >= _NARROWEST_ASIDE and not controller.is_real_time
    lines = wrapped(lesson.text, 16, margin - 32 if is_aside else min(area.width - 48, 560), 8)
    width = max(text_width(line, 16, False) for line in lines) + 32
    height = 16 + _LINE * len(lines)
    rect = Rect.around(area.centre[0], area.bottom - height / 2, width, height)
    if is_aside:
        rect = Rect.around(left - GAP - width / 2, area.centre[1], width, height)
    elif view.ground.dock or _meets(rect, rings):
        rect = replace(rect, y=area.y)
    items += card(rect, accent, 16)
    for row, line in enumerate(lines):
        y = rect.y + 19 + row * _LINE
        items.append(Text(line, rect.centre[0], y, 16, ink_on(accent), bold=False))
    return items


def _meets(rect: Rect, rings: list[Rect]) -> bool:
    return any(rect.inset(-one.width / 2, -one.height / 2).contains(*one.centre) for one in rings)
