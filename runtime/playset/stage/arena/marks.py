"""What is drawn over an arena: lines at a height, and the guide below a body."""

from playset.engine.real_time.position import LivePosition
from playset.scene.camera import Camera
from playset.scene.overlay import Item, Panel, Rect, Text
from playset.theme.expressions import ExpressionEvaluator
from playset.theme.theme import Theme

_DASH = 18


def marks(
    position: LivePosition, theme: Theme, answers: ExpressionEvaluator, camera: Camera, area: Rect
) -> list[Item]:
    items: list[Item] = []
    left, right = (camera.project((position.arena.view[side], 0, 0))[0] for side in (0, 2))
    for line in theme.arena.lines:
        if not answers.holds(line.when):
            continue
        y = camera.project((0, answers.answer(line.height, {}), 0))[1]
        if area.y + 12 < y < area.bottom:
            for x in range(round(left), round(right) - _DASH // 2, _DASH):
                items.append(Panel(Rect(x, y - 1, _DASH - 7, 2), line.colour, 1, 0.7))
            items.append(Text(answers.text(line.label), right - 4, y - 12, 13, line.colour, 1))
    guide = None if position.is_over else theme.arena.guide
    if guide and position.has_body(site := int(answers.answer(guide, {}))):
        x = position.poses()[site, 0]
        left, bottom, right, _ = position.extent(site)
        hit = position.landing_height(site)
        x1, y1 = camera.project((left, bottom, 0))
        x2, y2 = camera.project((right, hit, 0))
        length = min(y2, area.bottom + 100) - y1
        ink = theme.palette.text
        if length > 6:
            items.append(Panel(Rect(x1, y1, x2 - x1, length), ink, 0, 0.035))
            items.append(
                Panel(Rect(camera.project((x, 0, 0))[0] - 1, y1 + 4, 2, length - 4), ink, 1, 0.25)
            )
    return items
