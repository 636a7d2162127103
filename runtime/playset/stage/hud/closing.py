"""The card that closes a match: how it went, and what to do next."""

from playset.documents.problems import counted
from playset.scene.overlay import Item, Panel, Rect, Text
from playset.scene.text import shortened
from playset.search.solver import is_puzzle
from playset.stage.hud.tiles import Command, Hud
from playset.theme.looks import BLACK
from playset.ui.widgets import Button, card, row_of, star_row


class Closing:
    def __init__(self, hud: Hud, has_buttons: bool) -> None:
        self.hud, self.session, self.screens = hud, hud.session, hud.theme.screens
        answers, match = hud.answers, hud.session.match
        self.title = answers.text(self.screens.titles[match.result or "out"])
        self.has_stars = is_puzzle(match.rules) and match.score is None
        self.figure = answers.text(self.screens.end_figure) if match.over else ""
        if not self.screens.end_figure and match.score is not None:
            self.figure = f"{match.score:,}"
        height = 272 if self.has_stars or self.figure else 200
        self._note_depth = height - 104
        height -= 68 * (not has_buttons)
        self.rect = Rect.around(hud.width / 2, hud.height / 2, min(400, hud.width - 24), height)

    @property
    def is_banner(self) -> bool:
        """A banner leaves the board in sight, and has no buttons."""
        style, session = self.screens.end_style, self.session
        return session.match.over and (
            style == "banner" or (style == "auto" and not session.is_solo)
        )

    def items(self, appeared: float) -> list[Item]:
        hud, rect, palette = self.hud, self.rect, self.hud.palette
        x, items = rect.centre[0], list[Item]()
        items.append(Panel(Rect(0, 0, hud.width, hud.height), BLACK, 0, 0.4 * appeared))
        if appeared < 1:
            return items
        items += card(rect, palette.panel, 24)
        items.append(
            Text(shortened(self.title, 32, rect.width - 32), x, rect.y + 46, 32, palette.text)
        )
        if self.has_stars:
            earned = self.session.stars if self.session.match.winner else 0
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
        session, match = self.session, self.session.match
        listed = [("restart", "restart", self.screens.again_label, "restart")]
        if not match.over:
            listed.append(("watch", "watch", "Watch the rest", ""))
        elif not match.winner and session.can_undo:
            listed.insert(0, ("undo", "undo", "Undo", "undo"))
        elif match.winner and "next" in commands:
            listed.append(("next", "next", "Next level", ""))
        elif "leave" in commands:
            is_beaten = bool(match.winner) and session.is_solo
            listed.insert(1 if is_beaten else 0, ("next", "leave", "Done", ""))
        card = self.rect
        rects = row_of([(card.width - 52) / 2] * len(listed), card.centre[0], card.bottom - 46)
        return [
            Button(name, rect, commands[command].act, label, icon, primary=rect is rects[-1])
            for (name, command, label, icon), rect in zip(listed, rects, strict=True)
        ]

    def _note(self) -> str:
        session, facts = self.session, self.hud.answers.facts
        if not session.match.over:
            return "The others can play it out."
        if self.screens.end_note:
            return self.hud.answers.text(self.screens.end_note)
        if facts["scored"]:
            return "A new best!" if facts["new_best"] else f"Your best is {facts['best']:,}"
        if session.game.rules.dynamics:
            return ""
        moves, par = facts["moves"], facts["par"]
        return counted(moves, "move") + (f"  ·  par {par}" if par else "")
