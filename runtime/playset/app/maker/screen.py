"""The screen on which a level is drawn."""

from dataclasses import replace
from typing import NamedTuple

from playset.app.maker import verdict_bar
from playset.app.maker.drawing import Drawing
from playset.app.maker.ink import items_of
from playset.app.maker.layout import Layout, layout_for
from playset.app.maker.palette import Slot, slots_of
from playset.app.maker.spots import board_spots
from playset.app.screens.menu import Act
from playset.app.screens.thumbnails import Thumbnails
from playset.editing.boards.grid_editor import GridEditor
from playset.editing.boards.marks import Label, Marks
from playset.editing.boards.pointer import Pointer
from playset.editing.history import Step
from playset.scene.overlay import Item, Panel, Rect, Text, using_font
from playset.scene.scene import Scene
from playset.scene.text import fitted, text_width
from playset.services import clock
from playset.translation.words import tr, tr_label, translatable
from playset.ui.screen import Described, Point, Screen, Spot
from playset.ui.widgets import Button

# Which ways a stroke is mirrored, across and down, in the order in which Mirror offers them.
_MIRRORS = {
    (False, False): translatable("off"),
    (True, False): translatable("left and right"),
    (False, True): translatable("top and bottom"),
    (True, True): translatable("four ways"),
}
_KEYS = {"escape": "back", "z": "undo", "u": "undo", "y": "redo", "p": "play", "m": "mirror"}
_SMALLEST_LABELLED = 56
_ZOOM_KEYS = {"+": 2, "-": -2}
# While the player only waits, a frame gives this long to the work that they asked for.
_LONG_WORK_SECONDS = 0.04
# A chart's figures change at every frame, which is more than can be read.
_NEWS_SECONDS = 0.25


class MakerActs(NamedTuple):
    back: Act
    details: Act
    play: Act
    watch: Act
    share: Act


class MakerScreen(Screen):
    def __init__(self, drawing: Drawing, acts: MakerActs, thumbnails: Thumbnails) -> None:
        super().__init__()
        self.drawing = drawing
        self.editor = drawing.editor
        self.theme = self.editor.theme
        self._acts = acts
        self._thumbnails = thumbnails
        self._page = 0
        self._before_stroke: list[Step] = []
        self._done_before = 0
        self._verdict = verdict_bar.verdict_of(drawing)
        self._news_due = 0.0
        self._controls: tuple[Layout, list[Slot], list[Button]] | None = None
        self.editor.changed.connect(self._redraw)
        self.editor.state_changed.connect(self._forget_controls)

    @property
    def status(self) -> str:
        return ". ".join(filter(None, [self._verdict.words, self._verdict.problem]))

    @property
    def board_area(self) -> Rect:
        return self._laid_out()[0].board

    notice_area = board_area

    @property
    def can_zoom(self) -> bool:
        return True

    def described(self) -> list[Described]:
        layout = self._laid_out()[0]
        found = [one for one in board_spots(self.editor) if layout.board.contains(*one.rect.centre)]
        words = self._verdict.spoken_shares or self._verdict.facts
        return [*found, Described(words, layout.verdict)] if words else found

    def resize(self, width: float, height: float) -> None:
        super().resize(width, height)
        self._forget_controls()
        self.editor.resize(self.width, self.height, 1, self.board_area)
        self._take_verdict()

    def tick(self, seconds: float) -> None:
        drawing = self.drawing
        deadline = clock().perf_counter() + _LONG_WORK_SECONDS
        drawing.work()
        while (
            drawing.long_work
            and not drawing.host.is_pointer_down
            and clock().perf_counter() < deadline
        ):
            drawing.work()
        self._take_verdict()

    def keep(self) -> None:
        self.drawing.host.is_pointer_down = False
        self.editor.blur()
        self.drawing.keep()

    blur = keep

    def press_beside_buttons(self, x: float, y: float) -> None:
        if self._laid_out()[0].verdict.contains(x, y):
            if words := self._verdict.problem or self._verdict.spoken_shares or self._verdict.facts:
                self.drawing.session.tell(words)
        elif self.board_area.contains(x, y):
            self._before_stroke = self.drawing.document.history.steps[:]
            self._done_before = self.drawing.document.history.done
            self.drawing.host.is_pointer_down = True
            self.editor.press(Pointer((x, y)))

    def hover(self, x: float, y: float) -> None:
        super().hover(x, y)
        if self.editor.is_busy or (self.board_area.contains(x, y) and not self.hovered_button):
            self.editor.move(Pointer((x, y)))
        elif self.editor.pointer:
            self.editor.leave()

    def release_beside_buttons(self, x: float, y: float) -> None:
        self.drawing.host.is_pointer_down = False
        self.editor.release(Pointer((x, y)))
        self.drawing.keep()

    def abandon_press(self) -> None:
        """What the first of two fingers has painted is taken back, and Redo is as it was."""
        history = self.drawing.document.history
        if self.drawing.host.is_pointer_down:
            self.drawing.host.is_pointer_down = False
            self.editor.blur()
            while history.done > self._done_before:
                history.undo()
            history.steps = self._before_stroke
            self.editor.refresh()
        super().abandon_press()

    def scroll(self, x: float, y: float, clicks: float) -> None:
        self.editor.scroll((x, y), clicks)

    def pan(self, across: float, down: float) -> None:
        self.editor.pan(across, down)

    def shortcut(self, name: str) -> None:
        if self.editor.is_busy:
            self.abandon_press()
        elif name in _ZOOM_KEYS:
            self.scroll(*self.board_area.centre, _ZOOM_KEYS[name])
        else:
            self.activate(_KEYS.get(name, ""))

    def spots(self) -> dict[Spot, Point]:
        on_board = {one.spot: one.rect.centre for one in self.described() if one.spot is not None}
        return on_board | super().spots()

    def confirm(self) -> None:
        if isinstance(self.focus, int):
            point = self.spots()[self.focus]
            self.press_beside_buttons(*point)
            self.release_beside_buttons(*point)
        else:
            super().confirm()

    def buttons(self) -> list[Button]:
        return self._laid_out()[2]

    def scene(self) -> Scene:
        layout, slots, buttons = self._laid_out()
        palette = self.theme.palette
        with using_font(palette.font):
            scene = self.editor.scene()
            items = scene.overlay + items_of(self._marks(), layout.board)
            if isinstance(self.focus, int) and (point := self.spots().get(self.focus)):
                side = max(self.editor.camera.pixels_per_site, 24)
                items.append(Panel(Rect.around(*point, side, side), palette.text, 8, line=3))
            beside = [one.rect.x for one in buttons if one.rect.overlaps(layout.verdict)]
            room = min([layout.verdict.right, *beside]) - layout.verdict.x
            items += self._verdict.items(layout.verdict, room, palette)
            items += self._words(layout, slots) + self.draw_buttons(buttons, palette)
            for slot, rect in zip(slots, layout.slots, strict=False):
                items += slot.items(rect, palette)
        return replace(scene, overlay=items, in_motion=self.drawing.host.is_pointer_down)

    def _marks(self) -> Marks:
        """On small squares, the labels that can be spared would hide the pieces."""
        is_small = self.editor.camera.pixels_per_site < _SMALLEST_LABELLED
        hides = is_small and isinstance(self.editor, GridEditor)
        return (
            one
            for one in self.editor.marks()
            if not (hides and isinstance(one, Label) and one.gives_way)
        )

    def _words(self, layout: Layout, slots: list[Slot]) -> list[Item]:
        """The level's name, and how the tool in hand is used."""
        palette = self.theme.palette
        items: list[Item] = []
        if layout.title and (described := self.editor.analysis.described):
            name, size = fitted(described["name"].text, 20, layout.title.width - 8)
            items.append(Text(name, *layout.title.centre, size, palette.text))
        if hint := next((slot.hint for slot in slots if slot.is_chosen), ""):
            hint, size = fitted(hint, 13, layout.hint.width - 16, False)
            chip = Rect.around(*layout.hint.centre, text_width(hint, size, False) + 16, 20)
            items.append(Panel(chip, palette.panel, 10, 0.8))
            items.append(Text(hint, *chip.centre, size, palette.text, bold=False))
        return items

    def _take_verdict(self) -> None:
        verdict = verdict_bar.verdict_of(self.drawing)
        now = clock().perf_counter()
        is_news = verdict.words != self._verdict.words or bool(verdict.shares) != bool(
            self._verdict.shares
        )
        if verdict != self._verdict and (is_news or now > self._news_due):
            self._verdict = verdict
            self._news_due = now + _NEWS_SECONDS
            self._forget_controls()

    def _redraw(self) -> None:
        self.changed = True

    def _forget_controls(self) -> None:
        self._controls = None
        self.changed = True

    def _laid_out(self) -> tuple[Layout, list[Slot], list[Button]]:
        if self._controls is None:
            slots = slots_of(self.drawing, self._thumbnails)
            layout = layout_for(self.width, self.height, len(slots), verdict_bar.HEIGHT)
            slots = self._page_of(slots, len(layout.slots))
            brushes = [slot.button(rect) for slot, rect in zip(slots, layout.slots, strict=False)]
            self._controls = layout, slots, self._commands(layout) + brushes
        return self._controls

    def _page_of(self, slots: list[Slot], room: int) -> list[Slot]:
        """Where they do not all fit, the first slot turns to the next of them."""
        if len(slots) <= room:
            return slots

        def turn() -> None:
            self._page += 1
            self._forget_controls()

        starts = range(0, len(slots), max(room - 1, 1))
        start = starts[self._page % len(starts)]
        return [Slot(tr("More"), turn, icon="next"), *slots[start : start + room - 1]]

    def _commands(self, layout: Layout) -> list[Button]:
        acts = self._acts
        drawing = self.drawing
        history = drawing.document.history
        mirror = tr(_MIRRORS[self._mirrors])

        def button(name: str, act: Act, icon: str) -> Button:
            return Button(name, layout.buttons[name], act, tr_label(name), icon)

        found = [
            button("back", acts.back, "back"),
            replace(button("undo", history.undo, "undo"), enabled=bool(history.last)),
            replace(button("redo", history.redo, "redo"), enabled=bool(history.next)),
            replace(
                button("mirror", self._next_mirror, "mirror"),
                lit=mirror != "off",
                spoken=tr("Mirror, {mirror}", mirror=mirror),
            ),
            button("details", acts.details, "settings"),
            button("share", acts.share, "send"),
            replace(button("play", acts.play, "play"), lit=True),
        ]
        corner = Rect(
            layout.verdict.right - 57, layout.verdict.y + 3, 54, layout.verdict.height - 6
        )
        verdict = drawing.playtest.verdict
        if drawing.long_work:
            found.append(Button("stop", corner, drawing.stop_long_work, tr("Stop"), "cross"))
        elif verdict and verdict.solution and verdict.solution.moves:
            found.append(Button("watch", corner, acts.watch, tr("Watch"), "fast"))
        return found

    @property
    def _mirrors(self) -> tuple[bool, bool]:
        return self.editor.toggles["mirror_across"], self.editor.toggles["mirror_down"]

    def _next_mirror(self) -> None:
        ways = [*_MIRRORS]
        across, down = ways[(ways.index(self._mirrors) + 1) % len(ways)]
        self.editor.toggle("mirror_across", across)
        self.editor.toggle("mirror_down", down)
