"""The dice of the last move, face by face, with their totals."""

from playset.scene.overlay import Icon, Item, Panel, Rect, Text
from playset.stage.animation.playback import MovePlayback
from playset.stage.animation.timeline import Roll
from playset.theme.looks import Colour, Palette, mix
from playset.ui.widgets import card, ink_on

_MOST_ROLLS = 3
_MOST_FACES = 12
_FACE = 30
_TOTAL = 54
_TUMBLING_SHARE = 0.55
_FACES_A_SECOND = 14


def roll_panels(showing: MovePlayback, rect: Rect, palette: Palette) -> list[Item]:
    """The nth roll has the colour of whoever held the nth site that the move chose."""
    rolls = [roll for roll in showing.timeline.rolls if roll.start <= showing.time][-_MOST_ROLLS:]
    counts = [len(roll.faces) if len(roll.faces) <= _MOST_FACES else 0 for roll in rolls]
    fixed = (_TOTAL + 18) * len(rolls) - 8
    face = max(min(_FACE, (rect.width - fixed) / max(sum(counts), 1) - 3), 4)
    x = rect.centre[0] - (fixed + sum(counts) * (face + 3)) / 2
    items: list[Item] = []
    for number, (roll, count) in enumerate(zip(rolls, counts, strict=True)):
        seat = showing.sides[min(number, len(showing.sides) - 1)]
        red, green, blue = showing.view.colours[seat].tolist()
        panel = Rect(x, rect.y, _TOTAL + 10 + count * (face + 3), rect.height)
        items += card(panel, palette.panel)
        items += _faces(roll, count, showing, panel, face, (red, green, blue))
        if _has_settled(roll, showing):
            ink = mix((red, green, blue), palette.text, 0.55)
            items.append(Text(str(roll.total), panel.right - _TOTAL / 2, rect.centre[1], 26, ink))
        x = panel.right + 8
    return items


def _has_settled(roll: Roll, showing: MovePlayback) -> bool:
    until = roll.start + (roll.end - roll.start) * _TUMBLING_SHARE
    return showing.time >= until or showing.settings.reduced_motion


def _faces(
    roll: Roll, count: int, showing: MovePlayback, panel: Rect, size: float, shade: Colour
) -> list[Item]:
    items: list[Item] = []
    settled = _has_settled(roll, showing)
    beat = int(showing.time * _FACES_A_SECOND)
    size = int(size)
    for index, face in enumerate(roll.faces[:count]):
        x, y = round(panel.x + 11 + size / 2 + index * (size + 3)), panel.centre[1]
        if not settled:
            face = (beat * 5 + index * index + index * beat) % roll.sides + 1
            y += (beat + index) % 3 * 3 - 3
        items.append(Panel(Rect.around(x, y, size, size), shade, size / 5))
        if roll.sides <= 6:
            items.append(Icon(str(face), x, y, size, ink_on(shade)))
        else:
            items.append(Text(str(face), x, y, round(size / 2), ink_on(shade)))
    return items
