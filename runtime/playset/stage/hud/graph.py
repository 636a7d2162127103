"""Each player's share of a figure over a match, as bands that lie one on another."""

from playset.scene.overlay import Item, Panel, Rect
from playset.stage.controller import Controller

_COLUMNS = 60


def shares_graph(controller: Controller, frame: Rect) -> list[Item]:
    """A person's band is the lowest, where it can be read against a straight edge."""
    turns = controller.graph
    own = controller.session.own_seats
    seats = sorted(controller.shown.seats, key=lambda seat: seat not in own)
    count = min(len(turns), _COLUMNS)
    items: list[Item] = []
    for column in range(count):
        figures = turns[round(column * (len(turns) - 1) / max(count - 1, 1))]
        left, right = (round(frame.x + frame.width * n / count) for n in (column, column + 1))
        total = sum(figures)
        reached = 0.0
        bottom = round(frame.bottom)
        for seat in (seat for seat in seats if figures[seat]):
            reached += figures[seat]
            top = round(frame.bottom - frame.height * reached / total)
            band = Rect(left, top, right - left, bottom - top)
            items.append(Panel(band, controller.theme.player_colours[seat], 0))
            bottom = top
    return items
