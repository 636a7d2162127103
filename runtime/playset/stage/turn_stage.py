"""A game being played: the one screen that the window, the editor and pictures all host."""

from dataclasses import replace
from functools import partial

from playset.scene.camera import Camera
from playset.scene.overlay import Item, Panel, Rect
from playset.scene.scene import Scene, World
from playset.search.solver import can_solve
from playset.stage.hud.closing import Closing
from playset.stage.hud.restart_card import RestartCard
from playset.stage.hud.tiles import Command, Hud
from playset.stage.input.board_input import Handling
from playset.stage.input.steer_mode import offers_directions
from playset.stage.session import Session
from playset.stage.turn_controller import SPEEDS, HostCallbacks
from playset.theme.hud import COMMANDS
from playset.theme.theme import Theme
from playset.ui.screen import ARROWS
from playset.ui.settings import Settings
from playset.ui.widgets import BUTTON_HEIGHT, GAP, Button, button_width, row_of

_KEYS = {
    "r": "restart",
    "z": "undo",
    "u": "undo",
    "h": "hint",
    "f": "speed",
    "s": "skip",
    "escape": "menu",
    "menu": "menu",
}
_ZOOM_KEYS = {"+": 2, "-": -2}
_CHOICE_ROW = BUTTON_HEIGHT + 8


class Stage(Handling):
    """A rule that fails raises RuleError from whichever call ran it, for the host to show.

    A recording, which nobody can press, turns `has_buttons` off.
    """

    def __init__(
        self,
        session: Session,
        theme: Theme,
        callbacks: HostCallbacks | None = None,
        settings: Settings | None = None,
    ) -> None:
        super().__init__(session, theme, callbacks or HostCallbacks(), settings or Settings())
        self.has_buttons = True
        self._hud: Hud | None = None
        self._offered = frozenset(self._commands())
        # Buttons that are there from the first move get a row, where others lie over the board.
        self._kept_for_choices = _CHOICE_ROW * bool(self._choice_labels())

    @property
    def hud(self) -> Hud:
        hud, size = self._hud, (self.width, self.height)
        if not (hud and hud.answers is self.answers and (hud.width, hud.height) == size):
            hud = self._hud = Hud(self.session, self.showing, self.answers, self._offered, size)
        return hud

    @property
    def board_area(self) -> Rect:
        area = self.hud.board_area
        return replace(area, height=max(area.height - self._kept_for_choices, 1))

    def resize(self, width: float, height: float) -> None:
        """Hosts call this on coming back too, when the settings may have changed."""
        super().resize(width, height)
        self._hud = None

    def tick(self, seconds: float) -> None:
        if self.is_asking:
            return
        self.changed |= self._pulses
        super().tick(seconds)

    def ask_to_restart(self) -> None:
        if not self.session.restart_loses_play:
            self.restart()
            return
        self.cancel()
        self.is_asking = self.changed = True
        if self.focus is not None:
            self.refocus()

    def _keep_playing(self) -> None:
        self.is_asking = False
        self.changed = True
        if self.focus is not None:
            self.focus = ""
            self.refocus()

    def shortcut(self, name: str) -> None:
        if self.is_asking:
            if _KEYS.get(name) == "menu":
                self._keep_playing()
            return
        commands = self._commands()
        if name == "escape" and self.cancel():
            return
        if name in _ZOOM_KEYS:
            point = self.spots().get(self.focus) if isinstance(self.focus, int) else None
            self.scroll(*(point or self.board_area.centre), _ZOOM_KEYS[name])
        elif name == "e":
            main = [
                item.name for item in self.theme.hud if item.primary and item.name not in COMMANDS
            ]
            self.activate(main[0] if main else "")
        elif (command := commands.get(_KEYS.get(name, ""))) and command.enabled:
            command.act()

    def key(self, name: str) -> None:
        if self.is_asking:
            super().key(name)
            return
        self.interrupt()
        if name in ARROWS and not self.is_closed and self.walk(ARROWS[name]):
            return
        closing, name = self._closing(), "enter" if name == "space" else name
        if name == "enter" and closing and closing.is_banner and self.showing.since == 1:
            self.restart()
        elif name != "enter" or self.takes_input or self.is_closed or self.focus in self.spots():
            super().key(name)

    def clicked_when_closed(self) -> None:
        if (closing := self._closing()) and closing.is_banner:
            self.restart()

    def buttons(self) -> list[Button]:
        if not self.has_buttons:
            return []
        if self.is_asking:
            return RestartCard(self.width, self.height).buttons(self.restart, self._keep_playing)
        commands, closing = self._commands(), self._closing()
        found = self.hud.buttons(commands)
        if closing and not closing.is_banner and self.showing.since == 1:
            return closing.buttons(commands) + [
                one for one in found if one.name in ("menu", "back")
            ]
        return found + self._choice_buttons()

    def scene(self) -> Scene:
        hud, closing, camera, palette = self.hud, self._closing(), self.camera, self.theme.palette
        jolted = replace(camera, origin=(camera.origin[0], camera.origin[1] + self.effects.jolt))
        world, overlay = self._board(jolted)
        overlay += self._cursor() + self.effects.overlay(self.view, camera, hud.board_area)
        overlay += hud.items(
            closing.title if closing and closing.is_banner else "", self.has_buttons
        )
        overlay += self._tip()
        if notice := self._notice():
            lowest = [button.rect.y - GAP for button in self._choice_buttons()]
            overlay += hud.notice(notice, min([hud.board_area.bottom, *lowest]))
        if closing and not closing.is_banner:
            overlay += closing.items(self.showing.since)
        if self.is_asking:
            overlay += self.draw_buttons(hud.buttons(self._commands()), palette)
            overlay += RestartCard(self.width, self.height).items(palette)
        overlay += self.draw_buttons(self.buttons(), palette)
        return Scene(self.width, self.height, palette, world, overlay, self.in_motion)

    @property
    def in_motion(self) -> bool:
        """Whether another frame will follow at once, so that this one may be a draft."""
        if self.is_asking:
            return False
        waiting = self.session.computer_to_move and not self.is_closed
        return self.animating or self._pulses or waiting or self.is_handled

    @property
    def _pulses(self) -> bool:
        return bool(self.hand.chooser.picked) and not self.settings.reduced_motion

    def _board(self, camera: Camera) -> tuple[World, list[Item]]:
        batches, overlay = self.showing.show(camera, self.hand)
        self.effects.draw(batches, self.view)
        return self.view.world(camera, batches), overlay

    def _closing(self) -> Closing | None:
        return (
            Closing(self.hud, self.has_buttons)
            if self.is_closed and not self.showing.moving
            else None
        )

    def _commands(self) -> dict[str, Command]:
        session, callbacks, rules = self.session, self.callbacks, self.session.game.rules
        at_rest = not self.showing.moving
        plain = {move.action: move for move in session.match.moves if not move.choices}
        may_play = not session.is_computer(session.match.mover)
        may_play &= at_rest or self.theme.cues.interrupt
        commands = {
            action.name: Command(
                partial(self.play, plain[action.name]) if action.name in plain else self.hurry,
                may_play and action.name in plain,
            )
            for action in rules.turns.actions
            if not action.choices and action.name not in COMMANDS
        }
        commands |= {"restart": Command(self.ask_to_restart), "watch": Command(self.watch)}
        if rules.undo_limit and session.people:
            commands["undo"] = Command(self.undo, session.can_undo and at_rest)
        if can_solve(rules) and session.people:
            commands["hint"] = Command(self._ask_for_hint, at_rest and not session.match.over)
        if len(session.people) < len(session.players):
            commands["speed"] = Command(
                self._next_speed, label=f"{self.speed:g}\N{MULTIPLICATION SIGN}"
            )
            can_skip = session.computer_to_move and not self.is_closed
            commands["skip"] = Command(partial(setattr, self, "skipping", True), can_skip)
        if callbacks.back:
            commands["leave"] = commands["menu"] = Command(callbacks.back, name="back", icon="back")
        for name, leave in (("menu", callbacks.menu), ("next", callbacks.next)):
            commands |= {name: Command(leave)} if leave else {}
        return commands

    def _next_speed(self) -> None:
        self.speed = next((speed for speed in SPEEDS if speed > self.speed), SPEEDS[0])

    def _ask_for_hint(self) -> None:
        self.advice.asked = True
        self.show_hint()

    def _notice(self) -> str:
        match = self.session.match
        if self.showing.moving or match.over:
            return ""
        return self.advice.notice if match.moves else "There is no move left to make."

    def _tip(self) -> list[Item]:
        site = self.hand.hovered
        move = self.hand.chooser.move_with(site) if self.takes_input else None
        if site is None or move is None or move.action not in self.theme.tips:
            return []
        choices = self.session.game.rules.turns.actions[move.code[0]].choices
        given = dict(zip((choice.name for choice in choices), move.code[1:], strict=False))
        camera = self.camera
        x, y = self.view.pixel_of(camera, site)
        text = self.answers.text(self.theme.tips[move.action], given)
        # On the far side from where the move starts, so as to hide neither end.
        scale, picked = camera.pixels_per_site, self.hand.chooser.selected
        if picked and self.view.pixel_of(camera, picked[0])[1] > y + scale:
            return self.hud.tip(
                text, x, y - 22 - self.view.headroom(self.showing.shown, site) * scale
            )
        return self.hud.tip(text, x, y + 24 + 0.6 * scale)

    def _cursor(self) -> list[Item]:
        """Where the keys stand on the board. A carried shape is its own cursor."""
        spots, dock = self.board_spots() if self.focus is not None else {}, self.hand.dock
        if self.focus is None or self.focus not in spots or (dock and dock.held):
            return []
        side = dock.layout.side if dock and isinstance(self.focus, str) else 1
        size = self.camera.pixels_per_site * (2.4 if self.view.land else side)
        rect = Rect.around(*spots[self.focus], size, size * (0.7 if self.view.land else 1))
        radius, palette = size if self.view.land else size / 7, self.theme.palette
        return [
            Panel(rect.inset(-2, -2), palette.panel, radius + 2, line=8),
            Panel(rect, palette.accent, radius, line=4),
        ]

    def _choice_labels(self) -> list[str]:
        chooser = self.hand.chooser
        return [] if self.theme.cues.steer and offers_directions(chooser) else chooser.labels

    def _choice_buttons(self) -> list[Button]:
        """One for each choice that is not a site, such as passing or a direction."""
        labels = self._choice_labels() if self.takes_input else []
        width = max([0, *map(button_width, labels)])
        across = max(1, int(self.width // (width + GAP)))
        rows = [labels[start : start + across] for start in range(0, len(labels), across)]
        buttons = []
        for number, row in enumerate(rows):
            y = self.hud.board_area.bottom - (len(rows) - number - 0.5) * _CHOICE_ROW
            for label, rect in zip(row, row_of([width] * len(row), self.width / 2, y), strict=True):
                hinted, pick = label in self.hand.hinted[-1:], partial(self.pick, label)
                buttons.append(Button(f"pick {label}", rect, pick, label, primary=hinted))
        return buttons
