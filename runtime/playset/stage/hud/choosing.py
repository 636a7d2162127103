"""What helps with a move that is being chosen: buttons for its choices, and a tip about it."""

from functools import partial

from playset.engine.moves import action_of, chosen_in
from playset.scene.overlay import Item, Rect
from playset.scene.text import text_width
from playset.stage.board.badges import room_for_badges
from playset.stage.board.picking import SiteLabel
from playset.stage.hud.odds_tags import tags_for
from playset.stage.hud.tiles import HudTiles
from playset.stage.input.mode import InputState
from playset.theme.layouts import CHOICES
from playset.translation.words import tr
from playset.ui.widgets import BUTTON_HEIGHT, GAP, Button, button_width

_ROW = BUTTON_HEIGHT + 8
# The most of the board's area that buttons take. Past that, their rows are made lower.
_MOST_SHARE = 0.55
_MOST_TIPS = 12
_CROSS = ["Left", "Up", "Down", "Right"]
_PAD = [["Up left", "Up", "Up right"], ["Left", "", "Right"], ["Down left", "Down", "Down right"]]


def room_for_choices(labels: list[str], area: Rect) -> float:
    """The height that their buttons take at the foot of the area."""
    return min(len(_rows(labels, area)[0]) * _ROW, max(_MOST_SHARE * area.height, _ROW))


def choice_buttons(labels: list[str], input_state: InputState, tiles: HudTiles) -> list[Button]:
    """At the foot of the board, or in the middle of the layout's area for them."""
    area = tiles.areas.get(CHOICES, tiles.board_area)
    rows, width, gap = _rows(labels, area)
    room = room_for_choices(labels, area)
    if CHOICES in tiles.areas:
        room = min(len(rows) * _ROW, area.height)
        area = Rect.around(*area.centre, area.width, room)
    pitch = room / max(len(rows), 1)
    height = min(BUTTON_HEIGHT, pitch - 4)
    buttons = []
    for number, row in enumerate(rows):
        y = area.bottom - (len(rows) - number - 0.5) * pitch
        for column, label in enumerate(row):
            x = area.centre[0] + (column - (len(row) - 1) / 2) * (width + gap)
            rect = Rect.around(x, y, width, height)
            is_hinted = label in input_state.hinted[-1:]
            pick = partial(input_state.pick, label)
            buttons += (
                [Button(f"pick {label}", rect, pick, tr(label), primary=is_hinted)] if label else []
            )
    return buttons


def _rows(labels: list[str], area: Rect) -> tuple[list[list[str]], float, float]:
    """The labels row by row, the width of a button, and the gap. An empty label is a gap too.

    Directions lie as they point.
    """
    if not labels:
        return [], 0, 0
    width = max(button_width(tr(label)) for label in labels)
    gap: float = GAP
    if len(labels) * (width + gap) - gap > area.width:
        width = max(BUTTON_HEIGHT - 4, *(text_width(tr(label), 17) + 16 for label in labels))
        gap = GAP / 2
    if set(labels) <= set(_CROSS):
        labels = [label for label in _CROSS if label in labels]
    elif set(labels) <= {label for row in _PAD for label in row}:
        rows = [[label * (label in labels) for label in row] for row in _PAD]
        return list(filter(any, rows)), min(width, (area.width - 2 * gap) / 3), gap
    across = max(1, int((area.width + gap) // (width + gap)))
    rows = [labels[start : start + across] for start in range(0, len(labels), across)]
    return rows, min(width, area.width), gap


def tags(input_state: InputState, labels: list[SiteLabel]) -> list[SiteLabel]:
    """What the theme says of each move that a site would complete, for a finger."""
    texts = {site: _words(input_state, site) for site in input_state.chooser.sites[:_MOST_TIPS]}
    texts = {site: text for site, text in texts.items() if text.strip()}
    return tags_for(texts, input_state.controller.view, input_state.viewport.camera, labels)


def tip(input_state: InputState, tiles: HudTiles) -> list[Item]:
    """What the theme says of the move that the site under the pointer would complete."""
    text = _words(input_state, input_state.hovered)
    if input_state.hovered is None or not text:
        return []
    view = input_state.controller.view
    camera = input_state.viewport.camera
    scale = camera.pixels_per_site
    x, y = view.pixel_of(camera, input_state.hovered)
    # On the far side from where the move starts, so as to hide neither end.
    picked = input_state.chooser.selected
    if picked and view.pixel_of(camera, picked[0])[1] > y + scale:
        headroom = view.headroom(input_state.controller.shown, input_state.hovered)
        return tiles.tip(text, x, y - 22 - headroom * scale)
    return tiles.tip(text, x, y + 24 + 0.6 * scale + room_for_badges(view, camera))


def _words(input_state: InputState, site: int | None) -> str:
    view = input_state.controller.view
    move = input_state.chooser.move_with(site)
    if move is None or move.action not in view.theme.tips:
        return ""
    names = (choice.name for choice in action_of(view.rules, move).choices)
    given = dict(zip(names, chosen_in(move), strict=True))
    return input_state.controller.answers.text(view.theme.tips[move.action], given)
