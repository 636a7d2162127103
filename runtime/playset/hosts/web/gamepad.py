"""Takes a browser's controller, which is polled, to a `GameController`."""

from playset.app.game_controller import GameController

# By their numbers in the standard mapping.
_BUTTONS = {
    0: "a",
    1: "b",
    2: "x",
    3: "y",
    4: "leftshoulder",
    5: "rightshoulder",
    8: "back",
    9: "start",
}


class PolledGamepad(GameController):
    _down: frozenset[str] = frozenset()

    def take(self, buttons: list[float], axes: list[float]) -> None:
        down = frozenset(name for number, name in _BUTTONS.items() if buttons[number])
        for name in down - self._down:
            self.press(name)
        for name in self._down - down:
            self.release(name)
        self._down = down
        up, downward, left, right = buttons[12:16]
        self.move_stick("dpad", right - left, up - downward)
        self.move_stick("leftstick", axes[0], -axes[1])
        self.move_stick("rightstick", axes[2], -axes[3])
        self.pull_trigger("lefttrigger", buttons[6])
        self.pull_trigger("righttrigger", buttons[7])
