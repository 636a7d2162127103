"""Teaches by playing: says one line, points at sites, and waits for the move."""

from collections.abc import Sequence
from dataclasses import dataclass, replace

from playset.engine.events import move_event
from playset.engine.position import NONE
from playset.language.parsing.parser import normal
from playset.scene.camera import Camera
from playset.scene.overlay import Item, Panel, Rect, Text
from playset.scene.text import text_width, wrapped
from playset.stage.controller import Controller
from playset.stage.hud.tiles import HudTiles
from playset.theme.looks import BLACK
from playset.translation.words import tr
from playset.ui.widgets import GAP, card, ink_on

_MOST_RINGS = 16
# The line stands beside the board where there is this much room.
_NARROWEST_ASIDE = 170
_WIDEST_ASIDE = 280

# Its place, its lines and their size.
_Bubble = tuple[Rect, list[str], int]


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
    made = zip(steps, session.view.opening, strict=False)
    if any(step["move"].text not in ("", move) for step, move in made):
        return None
    step = steps[session.own_moves]
    named = (session.level.board.named(normal(one.text)) for one in step["at"].items)
    sites = [site for site in named if site is not None]
    if move := next((one for one in session.view.moves if str(one) == step["move"].text), None):
        path = move_event(session.game.rules, move).single_sites
        done = len(picked) if tuple(picked) == path[: len(picked)] else 0
        sites += path[done : done + 1]
    return Lesson(tr(step["say"].text), sites)


def _of_theme(controller: Controller, picked: Sequence[int]) -> Lesson | None:
    answers = controller.answers
    given = {"picked": picked[-1] if picked else NONE}
    for line in controller.theme.coach:
        if answers.holds(line.when, given):
            sites = int(answers.answer(line.at, given)) if line.at else 0
            listed = controller.view.mask(sites).nonzero()[0].tolist()
            return Lesson(answers.text(line.wording, given), listed)
    return None


def room_for_lessons(controller: Controller, tiles: HudTiles) -> float:
    """The height that the coach's longest line needs below the board, if it has no place beside."""
    if lesson_of(controller) is None:
        return 0
    texts = [tr(step["say"].text) for step in controller.session.level.document["coach"].items]
    if _of_level(controller, ()) is None:
        lines = controller.theme.coach
        texts = [controller.answers.text(line.wording, {"picked": 0}) for line in lines]
    area = tiles.board_area
    camera = controller.view.camera(area)
    fits_aside = _margin(controller, camera, area) >= _NARROWEST_ASIDE
    if fits_aside or all(_in_column(text, tiles.aside) for text in texts):
        return 0
    height = max(_below(text, area)[0].height for text in texts) + GAP / 2
    foot = (
        camera.origin[1]
        - float((controller.view.outline @ camera.axes[1]).min()) * camera.pixels_per_site
    )
    return height if foot + height > area.bottom else 0


def lesson_items(
    lesson: Lesson,
    controller: Controller,
    camera: Camera,
    tiles: HudTiles,
    room: Rect | None = None,
) -> list[Item]:
    """`room` is what has been kept for its words."""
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
    if room:
        rect, lines, size = _below(lesson.text, room)
    else:
        rect, lines, size = _in_column(lesson.text, tiles.aside) or _by_the_board(
            lesson.text, controller, camera, tiles.room_for_words, rings
        )
    items += card(rect, accent, 16)
    for row, line in enumerate(lines):
        y = rect.y + 8 + (row + 0.5) * (size + 5)
        items.append(Text(line, rect.centre[0], y, size, ink_on(accent), bold=False))
    return items


def _set_out(text: str, size: int, room: float) -> _Bubble:
    lines = wrapped(text, size, room - 1.5 * size, 12)
    width = max(text_width(line, size, False) for line in lines) + 1.5 * size
    return Rect(0, 0, width, 16 + (size + 5) * len(lines)), lines, size


def _in_column(text: str, aside: Rect | None) -> _Bubble | None:
    """In the gap that a column of the HUD has, if it fits there."""
    for size in range(16, 12, -1) if aside else ():
        assert aside
        rect, lines, _ = _set_out(text, size, aside.width)
        if rect.height <= aside.height:
            return Rect.around(*aside.centre, rect.width, rect.height), lines, size
    return None


def _by_the_board(
    text: str, controller: Controller, camera: Camera, area: Rect, rings: list[Rect]
) -> _Bubble:
    margin = _margin(controller, camera, area)
    if margin >= _NARROWEST_ASIDE and not controller.is_real_time:
        rect, lines, size = _set_out(text, 16, min(margin, _WIDEST_ASIDE))
        x = area.x + margin + GAP - rect.width / 2
        return Rect.around(x, area.centre[1], rect.width, rect.height), lines, size
    rect, lines, size = _below(text, area)
    if controller.view.ground.dock or _meets(rect, rings):
        rect = replace(rect, y=area.y)
    return rect, lines, size


def _below(text: str, area: Rect) -> _Bubble:
    """At the foot of the area."""
    rect, lines, size = _set_out(text, 16, min(area.width - 12, 590))
    return (
        Rect.around(area.centre[0], area.bottom - rect.height / 2, rect.width, rect.height),
        lines,
        size,
    )


def _margin(controller: Controller, camera: Camera, area: Rect) -> float:
    """The width that words could have to the left of the board."""
    outline = controller.view.outline
    left = float((outline @ camera.axes[0]).min()) * camera.pixels_per_site + camera.origin[0]
    return left - area.x - 2 * GAP


def _meets(rect: Rect, rings: list[Rect]) -> bool:
    return any(rect.inset(-one.width / 2, -one.height / 2).contains(*one.centre) for one in rings)
