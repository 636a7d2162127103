"""The card that closes a match: how it went, and what to do next. The board makes room for it."""

from dataclasses import astuple

from playset.engine.position import NONE
from playset.scene.overlay import Item, Rect, Text
from playset.scene.text import fitted, shortened
from playset.search.solver import is_puzzle
from playset.stage.controller import Command
from playset.stage.hud.graph import shares_graph
from playset.stage.hud.tiles import HudTiles
from playset.theme.easing import eased
from playset.translation.words import tr, tr_count, tr_label, tr_moves, tr_name, tr_place
from playset.ui.widgets import EDGE, GAP, Button, card, row_of, star_row

_WIDTH = 400
_TITLE = 62
_FIGURE = 58
_GRAPH = 84
_NOTE = 34
_BUTTONS = 68
_EXTRAS: tuple[str, ...] = ("send", "share", "shop", "remix")


class ResultCard:
    def __init__(self, tiles: HudTiles, has_buttons: bool) -> None:
        self.tiles = tiles
        self.session = tiles.session
        self.screens = tiles.theme.screens
        answers = tiles.answers
        final = self.final = tiles.session.position
        self.title = answers.text(self.screens.titles[final.result or "out"])
        names = final.rules.names
        for team in (name for name, seats in names.teams.items() if final.winner in seats):
            self.title = self.title.replace(tr_name(names.players[final.winner]), tr_label(team))
        if final.winner != NONE:
            name = tiles.session.name_of(final.winner)
            self.title = self.title.replace(tr_name(names.players[final.winner]), name)
        self.has_stars = is_puzzle(final.rules) and final.score is None
        self.figure = self._figure()
        height = _TITLE + _NOTE + 6 + (_FIGURE if self.has_stars or self.figure else 0)
        height += _GRAPH if self.screens.end_graph else 0
        height += _BUTTONS if has_buttons else 0
        self._is_beside = tiles.width > tiles.height * 1.1
        if self._is_beside:
            width = min(_WIDTH, max(tiles.width * 0.42, 300))
            x = min(tiles.board_area.right + width / 2, tiles.width - EDGE - width / 2)
            top = max(tiles.board_area.centre[1] - height / 2, tiles.board_area.y)
            top = min(top, tiles.height - EDGE - height)
            self.rect = Rect(x - width / 2, max(top, 0), width, height)
        else:
            width = min(_WIDTH, tiles.width - 24)
            self.rect = Rect((tiles.width - width) / 2, tiles.height - 12 - height, width, height)

    @property
    def is_banner(self) -> bool:
        """A banner has no buttons."""
        style = self.screens.end_style
        session = self.session
        if session.from_link or session.is_in_room:
            # A stray tap must not wipe out a result that a friend has yet to see.
            return False
        has_figures = session.is_solo or self.final.points is not None or bool(self.final.reason)
        return self.final.is_over and (style == "banner" or (style == "auto" and not has_figures))

    def board_area(self, appeared: float) -> Rect:
        usual = self.tiles.board_area
        left = Rect(usual.x, usual.y, usual.width, max(self.rect.y - GAP - usual.y, 1))
        if self._is_beside:
            width = min(usual.width, self.rect.x - GAP - (usual.x if self.tiles.aside else EDGE))
            left = Rect(self.rect.x - GAP - width, usual.y, width, usual.height)
        is_still = self.tiles.controller.settings.reduced_motion
        share = 1 if is_still else eased("in_out", appeared)
        sides = zip(astuple(usual), astuple(left), strict=True)
        return Rect(*(before + (after - before) * share for before, after in sides))

    def items(self, appeared: float) -> list[Item]:
        if appeared < 1:
            return []
        rect = self.rect
        palette = self.tiles.palette
        x = rect.centre[0]
        items = card(rect, palette.panel, 24)
        title, size = fitted(self.title, 30, rect.width - 32)
        items.append(Text(title, x, rect.y + 36, size, palette.text))
        y = rect.y + _TITLE
        if self.has_stars:
            earned = 0 if self.final.winner == NONE else self.session.stars
            items += star_row(earned, x, y + _FIGURE / 2, 54, palette)
        elif self.figure:
            figure = shortened(self.figure, 48, rect.width - 32)
            items.append(Text(figure, x, y + _FIGURE / 2, 48, palette.accent))
        y += _FIGURE if self.has_stars or self.figure else 0
        if self.screens.end_graph:
            frame = Rect(rect.x + 20, y + 2, rect.width - 40, _GRAPH - 6)
            items += shares_graph(self.tiles.controller, frame)
            y += _GRAPH
        note, size = fitted(self._note(), 16, rect.width - 20, False)
        return [*items, Text(note, x, y + _NOTE / 2, size, palette.text, bold=False, opacity=0.8)]

    def buttons(self, commands: dict[str, Command]) -> list[Button]:
        """The last is the one that Enter presses."""
        closing = self.tiles.controller.callbacks.closing
        if closing:
            listed = [(name, act, label) for name, (label, act) in closing().items()]
        else:
            listed = [
                (name, commands[one].act, label) for name, one, label in self._offers(commands)
            ]
        rect = self.rect
        width = (rect.width - 24 - GAP * (max(len(listed), 2) - 1)) / max(len(listed), 2)
        rects = row_of([width] * len(listed), rect.centre[0], rect.bottom - 38)
        return [
            Button(name, place, act, label, primary=place is rects[-1])
            for (name, act, label), place in zip(listed, rects, strict=True)
        ]

    def _offers(self, commands: dict[str, Command]) -> list[tuple[str, str, str]]:
        """Each button's name, command and label."""
        session = self.session
        again = ("restart", "restart", tr(self.screens.again_label))
        callbacks = self.tiles.controller.callbacks
        leave = callbacks.back_label or tr("Done")
        extras = [(name, name, tr_label(name)) for name in _EXTRAS if name in commands]
        if not self.final.is_over:
            return [
                *extras[:1],
                again,
                ("watch", "watch", tr("Watch") if extras else tr("Watch the rest")),
            ]
        if session.has_won and "next" in commands:
            first = extras[:1] or [("leave", "leave", leave)] if "leave" in commands else []
            return [*first, again, ("next", "next", callbacks.next_label or tr("Next level"))]
        done = [("next", "leave", leave)] if "leave" in commands else []
        if session.has_won and session.is_solo:
            return [*extras[:1], again, *done]
        if session.can_undo:
            extras.append(("undo", "undo", tr("Undo")))
        return [*[*done, *extras][-2:], again]

    def _figure(self) -> str:
        final = self.final
        if self.screens.end_figure and final.is_over:
            return self.tiles.answers.text(self.screens.end_figure)
        if final.score is not None:
            return f"{final.score:,}"
        if place := self.session.placing:
            return tr("{place} of {total}", place=tr_place(place), total=len(final.seats))
        return ""

    def _note(self) -> str:
        facts = self.tiles.answers.facts
        career = self.session.career
        if self.final.reason:
            return tr(self.final.reason)
        if self.session.is_in_room and self.final.is_over and not self.final.points:
            return self.session.room_standing
        if self.session.from_link and len(self.session.people) == 1:
            return tr("From a link, so not in your records")
        if self.screens.end_note and self.final.is_over:
            return self.tiles.answers.text(self.screens.end_note)
        if points := self.final.points:
            named = zip(self.session.players, points, strict=True)
            return "  ·  ".join(f"{tr_name(player)} {own:,}" for player, own in named)
        if not facts["solo"] and career.games_played and self.session.has_computers:
            return tr_count(
                career.games_played,
                "You have won {won} of {count} game",
                "You have won {won} of {count} games",
                won=f"{career.games_won:,}",
            )
        if not self.final.is_over:
            return tr("The others can play it out.")
        if facts["scored"]:
            best = (
                tr("A new best!")
                if facts["new_best"]
                else tr("Your best is {score}", score=f"{facts['best']:,}")
            )
            earnings = self.session.earnings.items()
            return "  ·  ".join(
                [best, *(f"{tr_name(name)}: +{count:,}" for name, count in earnings if count)]
            )
        if facts["real_time"]:
            return ""
        par = facts["par"]
        words = [
            tr_moves(facts["moves"]),
            tr("par {par}", par=par) if par else "",
        ]
        return "  ·  ".join(
            filter(None, [*words, tr("with a hint") if self.session.hinted else ""])
        )
