"""All that stands round and over the board, and the keys that stand for its buttons."""

from collections.abc import Sequence

from playset.scene.overlay import Item, Rect, using_font
from playset.stage.controller import Command, Controller
from playset.stage.hud.closing import ResultCard
from playset.stage.hud.restart_card import RestartCard
from playset.stage.hud.tiles import HudTiles
from playset.theme.hud import COMMANDS
from playset.translation.words import tr
from playset.ui.screen import Described, Point, Spot
from playset.ui.widgets import GAP, Button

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


class Hud:
    """A recording, which nobody can press, turns `has_buttons` off."""

    def __init__(self, controller: Controller) -> None:
        self.has_buttons = True
        self._controller = controller
        self._screen = controller.screen
        self._offered = frozenset(self._commands())
        self._tiles: HudTiles | None = None

    @property
    def tiles(self) -> HudTiles:
        size = (self._screen.width, self._screen.height)
        if self._tiles is None or self._tiles.answers is not self._controller.answers:
            with using_font(self._controller.theme.palette.font):
                self._tiles = HudTiles(self._controller, self._offered, size)
        return self._tiles

    @property
    def board_area(self) -> Rect:
        closing = self._closing()
        if closing and not closing.is_banner:
            return closing.board_area(self._controller.playhead.since)
        return self.tiles.board_area

    def described(self) -> list[Described]:
        session = self._controller.session
        line = Rect(0, 0, self._screen.width, self.tiles.top)
        return [Described(session.room_news, line)] if session.is_in_room else []

    @property
    def status(self) -> str:
        """Whose turn it is, or the result."""
        closing = self._closing()
        if closing is None:
            return self.tiles.whose_turn
        return ". ".join(filter(None, [closing.title, tr(closing.final.reason)]))

    def forget_layout(self) -> None:
        """The size has changed, or perhaps the settings."""
        self._tiles = None

    def ask_to_restart(self) -> None:
        screen = self._screen
        if not self._controller.session.restart_loses_play:
            self._controller.restart()
            return
        screen.cancel()
        screen.changed = True
        self._controller.is_paused = True
        if screen.focus is not None:
            screen.refocus()

    def click(self) -> None:
        """A click beside the buttons, once the match is closed."""
        closing = self._closing()
        if closing and closing.is_banner:
            self._controller.restart()

    def key(self, name: str) -> bool:
        """Returns whether it has dealt with the key, which may be by ignoring it."""
        controller = self._controller
        if controller.is_paused or name not in ("enter", "space"):
            return False
        closing = self._closing()
        if closing and closing.is_banner and controller.playhead.since == 1:
            controller.restart()
            return True
        if controller.takes_input or controller.is_closed:
            return False
        return self._screen.focus not in self._screen.spots()

    def shortcut(self, name: str) -> None:
        if self._controller.is_paused:
            if _KEYS.get(name) == "menu":
                self._keep_playing()
        elif name == "e":
            items = self._controller.theme.hud
            main = (item.name for item in items if item.primary and item.name not in COMMANDS)
            self._screen.activate(next(main, ""))
        elif not (name == "escape" and self._screen.cancel()):
            command = self._commands().get(_KEYS.get(name, ""))
            if command and command.enabled:
                command.act()

    def homes(self) -> dict[Spot, Point] | None:
        """Where the focus must settle, or None if the HUD has no say."""
        controller = self._controller
        if (controller.is_closed or controller.is_paused) and (primary := self._screen.primary()):
            return {primary: self._screen.spots()[primary]}
        if controller.playhead.moving and not controller.session.view.awaits_computer:
            # The board will be offered in a moment, and a button is no place to wait for it.
            return {}
        return None

    def buttons(self, choices: Sequence[Button] = ()) -> list[Button]:
        """`choices` are the stage's own, which a card hides."""
        if not self.has_buttons:
            return []
        if self._controller.is_paused:
            return self._restart_card().buttons(self._controller.restart, self._keep_playing)
        commands = self._commands()
        closing = self._closing()
        found = self.tiles.buttons(commands)
        if closing and not closing.is_banner and self._controller.playhead.since == 1:
            ways_out = (button for button in found if button.name in ("menu", "back"))
            kept = [button for button in ways_out if not button.rect.overlaps(closing.rect)]
            return closing.buttons(commands) + kept
        return [*found, *choices]

    def items(
        self, notice: str, tip: Sequence[Item] = (), choices: Sequence[Button] = ()
    ) -> list[Item]:
        tiles = self.tiles
        palette = tiles.palette
        closing = self._closing()
        if closing and not closing.is_banner:
            items = tiles.readouts("top", closing.rect) + closing.items(
                self._controller.playhead.since
            )
        else:
            items = tiles.items(closing.title if closing else "", self.has_buttons)
        items += [*tip, *tiles.room_line()]
        if notice:
            floors = [tiles.board_area.bottom, *(button.rect.y - GAP for button in choices)]
            items += tiles.notice(notice, min(floors))
        if self._controller.is_paused:
            items += self._screen.draw_buttons(tiles.buttons(self._commands()), palette)
            items += self._restart_card().items(palette)
        return items + self._screen.draw_buttons(self.buttons(choices), palette)

    def _keep_playing(self) -> None:
        self._controller.is_paused = False
        self._screen.changed = True
        if self._screen.focus is not None:
            self._screen.focus = ""
            self._screen.refocus()

    def _restart_card(self) -> RestartCard:
        return RestartCard(self._screen.width, self._screen.height)

    def _closing(self) -> ResultCard | None:
        if not self._controller.is_closed or self._controller.playhead.moving:
            return None
        return ResultCard(self.tiles, self.has_buttons)

    def _commands(self) -> dict[str, Command]:
        callbacks = self._controller.callbacks
        commands = self._controller.commands()
        commands["restart"] = Command(self.ask_to_restart)
        if callbacks.back:
            commands["leave"] = commands["menu"] = Command(callbacks.back, name="back", icon="back")
        if callbacks.send:
            commands["send"] = Command(callbacks.send)
        if callbacks.menu:
            commands["menu"] = Command(callbacks.menu)
        offers = {"next": callbacks.next, "shop": callbacks.shop, "share": callbacks.share}
        offers["remix"] = callbacks.remix
        if self._controller.is_closed:
            commands |= {name: Command(act) for name, act in offers.items() if act}
        withheld = self._controller.session.withheld
        return {name: command for name, command in commands.items() if name not in withheld}
