"""Which buttons a match offers at this moment, and where they stand."""

from collections.abc import Callable
from functools import partial

from playset.search.solver import is_puzzle
from playset.stage.hud import BAR, Hud
from playset.stage.showing import Hand, Showing
from playset.stage.widgets import BUTTON_HEIGHT, GAP, Button, button_width, row_of

# By name: restart, undo and hint, and back and next where the host offers them.
Commands = dict[str, Callable[[], None]]


def command_buttons(hud: Hud, showing: Showing, commands: Commands) -> list[Button]:
    sitting, found = hud.sitting, []
    if "back" in commands:
        found.append(Button("back", hud.corner(), commands["back"], icon="back"))
    if sitting.is_solo:
        closing = showing.finale == 1
        return found + (_closing(hud, commands) if closing else _bottom_bar(hud, showing, commands))
    found.append(Button("restart", hud.corner(0), commands["restart"], icon="restart"))
    if sitting.game.rules.undo_limit and not hud.narrow:
        enabled = sitting.can_undo and not showing.moving
        found.append(Button("undo", hud.corner(1), commands["undo"], icon="undo", enabled=enabled))
    return found


def choice_buttons(hud: Hud, hand: Hand, pick: Callable[[str], None]) -> list[Button]:
    """One for each choice that is not a site, such as passing or a direction."""
    labels = hand.chooser.labels
    width = max([0, *map(button_width, labels)])
    across = max(1, int(hud.width // (width + GAP)))
    rows = [labels[start : start + across] for start in range(0, len(labels), across)]
    buttons = []
    for number, row in enumerate(rows):
        y = hud.height - BAR - (len(rows) - number - 0.5) * (BUTTON_HEIGHT + 8)
        for label, rect in zip(row, row_of([width] * len(row), hud.width / 2, y), strict=True):
            hinted = label in hand.hinted[-1:]
            buttons.append(Button(f"pick {label}", rect, partial(pick, label), label, "", hinted))
    return buttons


def _bottom_bar(hud: Hud, showing: Showing, commands: Commands) -> list[Button]:
    rules, enabled = hud.sitting.game.rules, {}
    if rules.undo_limit:
        enabled["undo"] = hud.sitting.can_undo and not showing.moving
    enabled["restart"] = True
    if is_puzzle(rules):
        enabled["hint"] = not hud.match.over and not showing.moving
    labels = [name.title() if name == "restart" or not hud.narrow else "" for name in enabled]
    widths = [max(button_width(label, "icon"), 120 if label else 64) for label in labels]
    rects = row_of(widths, hud.width / 2, hud.height - BAR / 2)
    return [
        Button(name, rect, commands[name], label, name, name == "restart", enabled[name])
        for name, label, rect in zip(enabled, labels, rects, strict=True)
    ]


def _closing(hud: Hud, commands: Commands) -> list[Button]:
    card, won = hud.result_card, hud.match.winner
    listed = [("restart", commands["restart"], "Again", "restart")]
    if not won and hud.sitting.can_undo:
        listed.insert(0, ("undo", commands["undo"], "Undo", "undo"))
    elif won and "next" in commands:
        listed.append(("next", commands["next"], "Next level", ""))
    elif won and "back" in commands:
        listed.append(("next", commands["back"], "Done", ""))
    rects = row_of([(card.width - 60) / 2] * len(listed), card.centre[0], card.bottom - 48)
    return [
        Button(name, rect, act, label, icon, primary=rect is rects[-1])
        for (name, act, label, icon), rect in zip(listed, rects, strict=True)
    ]
