"""The card that closes a match: how it went, and what to do next."""

from playset.documents.problems import counted
from playset.engine.position import NONE
from playset.scene.overlay import Item, Panel, Rect, Text
from playset.scene.text import shortened
from playset.search.solver import is_puzzle
from playset.stage.controller import Command
from playset.stage.hud.tiles import HudTiles
from playset.theme.looks import BLACK
from playset.ui.widgets import Button, card, row_of, star_row


class Closing:
    def __init__(self, tiles: HudTiles, has_buttons: bool) -> None:
        self.tiles = tiles
        self.session = tiles.session
        self.screens = tiles.theme.screens
        answers = tiles.answers
        final = self.final = tiles.session.position
        self.title = answers.text(self.screens.titles[final.result or "out"])
        self.has_stars = is_puzzle(final.rules) and final.score is None
        self.figure = answers.text(self.screens.end_figure) if final.is_over else ""
        if not self.screens.end_figure and final.score is not None:
            self.figure = f"{final.score:,}"
        height = 272 if self.has_stars or self.figure else 200
        self._note_depth = height - 104
        if not has_buttons:
            height -= 68
        self.rect = Rect.around(
            tiles.width / 2, tiles.height / 2, min(400, tiles.width - 24), height
        )

    @property
    def is_banner(self) -> bool:
        """A banner leaves the board in sight, and has no buttons."""
        style = self.screens.end_style
        session = self.session
        return self.final.is_over and (
            style == "banner" or (style == "auto" and not session.is_solo)
        )

    def items(self, appeared: float) -> list[Item]:
        tiles = self.tiles
        rect = self.rect
        palette = self.tiles.palette
        x = rect.centre[0]
        items = list[Item]()
        items.append(Panel(Rect(0, 0, tiles.width, tiles.height), BLACK, 0, 0.4 * appeared))
        if appeared < 1:
            return items
        items += card(rect, palette.panel, 24)
        items.append(
            Text(shortened(self.title, 32, rect.width - 32), x, rect.y + 46, 32, palette.text)
        )
        if self.has_stars:
            earned = 0 if self.final.winner == NONE else self.session.stars
            items += star_row(earned, x, rect.y + 112, 60, palette)
        elif self.figure:
            figure = shortened(self.figure, 60, rect.width - 32)
            items.append(Text(figure, x, rect.y + 112, 60, palette.accent))
        note = shortened(self._note(), 17, rect.width - 24, False)
        return [
            *items,
            Text(note, x, rect.y + self._note_depth, 17, palette.text, bold=False, opacity=0.8),
        ]

    def buttons(self, commands: dict[str, Command]) -> list[Button]:
        """The last is the one that Enter presses."""
        session = self.session
        is_won = self.final.winner != NONE
        listed = [("restart", "restart", self.screens.again_label, "restart")]
        if not self.final.is_over:
            listed.append(("watch", "watch", "Watch the rest", ""))
        elif not is_won and session.can_undo:
            listed.insert(0, ("undo", "undo", "Undo", "undo"))
        elif is_won and "next" in commands:
            listed.append(("next", "next", "Next level", ""))
        elif "leave" in commands:
            is_beaten = is_won and session.is_solo
            listed.insert(1 if is_beaten else 0, ("next", "leave", "Done", ""))
        card = self.rect
        rects = row_of([(card.width - 52) / 2] * len(listed), card.centre[0], card.bottom - 46)
        return [
            Button(name, rect, commands[command].act, label, icon, primary=rect is rects[-1])
            for (name, command, label, icon), rect in zip(listed, rects, strict=True)
        ]

    def _note(self) -> str:
        facts = self.tiles.answers.facts
        if not self.final.is_over:
            return "The others can play it out."
        if self.screens.end_note:
            return self.tiles.answers.text(self.screens.end_note)
        if facts["scored"]:
            return "A new best!" if facts["new_best"] else f"Your best is {facts['best']:,}"
        if facts["real_time"]:
            return ""
        moves = facts["moves"]
        par = facts["par"]
        return counted(moves, "move") + (f"  ·  par {par}" if par else "")
