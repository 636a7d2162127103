"""What helps with a move that is being chosen: buttons for its choices, and a tip about it."""

from functools import partial

from playset.engine.moves import action_of, chosen_in
from playset.scene.overlay import Item
from playset.stage.hud.tiles import HudTiles
from playset.stage.input.mode import Hand
from playset.ui.widgets import BUTTON_HEIGHT, GAP, Button, button_width, row_of

CHOICE_ROW = BUTTON_HEIGHT + 8


def choice_buttons(labels: list[str], hand: Hand, tiles: HudTiles) -> list[Button]:
    """In rows along the foot of the board."""
    width = max([0, *map(button_width, labels)])
    across = max(1, int(tiles.width // (width + GAP)))
    rows = [labels[start : start + across] for start in range(0, len(labels), across)]
    buttons = []
    for number, row in enumerate(rows):
        y = tiles.board_area.bottom - (len(rows) - number - 0.5) * CHOICE_ROW
        for label, rect in zip(row, row_of([width] * len(row), tiles.width / 2, y), strict=True):
            is_hinted = label in hand.hinted[-1:]
            pick = partial(hand.pick, label)
            buttons.append(Button(f"pick {label}", rect, pick, label, primary=is_hinted))
    return buttons


def tip(hand: Hand, tiles: HudTiles) -> list[Item]:
    """What the theme says of the move that the site under the pointer would complete."""
    controller = hand.controller
    view = controller.view
    site = hand.hovered
    move = hand.chooser.move_with(site) if controller.takes_input else None
    if site is None or move is None or move.action not in view.theme.tips:
        return []
    names = (choice.name for choice in action_of(view.rules, move).choices)
    given = dict(zip(names, chosen_in(move), strict=True))
    text = controller.answers.text(view.theme.tips[move.action], given)
    camera = hand.viewport.camera
    scale = camera.pixels_per_site
    x, y = view.pixel_of(camera, site)
    # On the far side from where the move starts, so as to hide neither end.
    picked = hand.chooser.selected
    if picked and view.pixel_of(camera, picked[0])[1] > y + scale:
        return tiles.tip(text, x, y - 22 - view.headroom(controller.shown, site) * scale)
    return tiles.tip(text, x, y + 24 + 0.6 * scale)
