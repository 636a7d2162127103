"""Where piles and their cards lie on the screen.

From the top: the other players, the board, the piles in the middle, and the hand of whoever looks.
"""

import math
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, replace
from functools import cached_property
from itertools import accumulate

from playset.boards.square import SquareBoard
from playset.engine.position import NONE, Position
from playset.scene.camera import Camera
from playset.scene.overlay import Rect
from playset.stage.board.card_faces import ASPECT
from playset.stage.board.view import BoardView
from playset.theme.cards import PileLook

NAME_HEIGHT = 24
LABEL_HEIGHT = 18

_IN_AREA = "in "
_GAP = 10
_WIDEST_CARD = 120
_LABELLED_WIDTH = 104
_NARROWEST_LABEL = 64
_SMALL = 0.56
# A hand whose cards would show less than this many pixels of each takes two rows.
_NARROWEST_STRIP = 40
_SECOND_ROW = 0.5
# How much of a card shows from under the next, face up and face down.
_SHOWN = {True: 0.34, False: 0.12}


@dataclass(frozen=True)
class LaidCard:
    """`key` tells it from the others through a move. Unless it `is_seen`, `card` means nothing."""

    key: int
    card: int
    is_seen: bool


Piles = Sequence[Sequence[LaidCard]]


def laid_piles(position: Position) -> list[list[LaidCard]]:
    return [
        [LaidCard(card, card, not position.is_unseen(card)) for card in pile]
        for pile in position.piles
    ]


@dataclass(frozen=True)
class PilePlace:
    """`first` is where a lone card would lie. A row stays within `room`, and a fan goes `way`."""

    look: PileLook
    first: Rect
    room: Rect
    way: tuple[float, float] = (0, 0)
    site: int = NONE
    is_marked: bool = False


class CardBands:
    """How an area is shared between the cards off the board and the board."""

    def __init__(self, view: BoardView, area: Rect, areas: Mapping[str, Rect]) -> None:
        names = view.rules.names
        off = [
            (one, view.theme.cards.piles[one.name]) for one in names.piles.values() if one.copies
        ]
        self.is_table = isinstance(view.board, SquareBoard) and view.board.drawn_as == "table"
        has_others = any(pile.per == "player" for pile, _ in off) and len(view.drawn.seats) > 1
        off = [(pile, look) for pile, look in off if look.area not in areas]
        has_own = any(pile.per == "player" for pile, _ in off)
        has_middle = any(
            look.at != "side" and (look.at, pile.per) != ("hand", "player") for pile, look in off
        )
        share = 1 if self.is_table else 0.7
        self.width = max(min(area.width / 4.6, area.height / 6.2, _WIDEST_CARD) * share, 16)
        height = self.width * ASPECT
        top = height * _SMALL + NAME_HEIGHT + _GAP if has_others else 0
        is_narrow = area.width < area.height
        foot = height * (1 + _SECOND_ROW * (is_narrow and self.is_table)) + _GAP if has_own else 0
        rest = max(area.height - top - foot, 1)
        middle = rest if self.is_table else (height + _GAP) * has_middle
        self.others = replace(area, height=top)
        self.board = Rect(
            area.x, area.y + top, area.width, rest if self.is_table else max(rest - middle, 1)
        )
        self.middle = Rect(area.x, area.bottom - foot - middle, area.width, middle)
        self.hand = Rect(area.x, area.bottom - foot + _GAP, area.width, max(foot - _GAP, 0))


class CardLayout:
    """`home` is the seat at the foot of the screen. `seats` has the room of each of the others."""

    def __init__(
        self, view: BoardView, camera: Camera, area: Rect, home: int, areas: Mapping[str, Rect]
    ) -> None:
        self._areas = areas
        self._view = view
        self._camera = camera
        self._bands = bands = CardBands(view, area, areas)
        self.home = home
        count = self._count = len(view.drawn.seats)
        width = bands.others.width / max(count - 1, 1)
        self.seats = {
            (home + 1 + index) % count: Rect(
                area.x + index * width, area.y, width, bands.others.height
            ).inset(4, 0)
            for index in range(count - 1 if bands.others.height else 0)
        }
        self._piles = [view.drawn.pile_numbered(number) for number in range(len(view.drawn.piles))]
        self.places = [self._place(number) for number in range(len(self._piles))]

    def rects(self, piles: Piles) -> dict[int, Rect]:
        """By the cards' keys, in the order in which they are drawn."""
        rects: dict[int, Rect] = {}
        for place, cards in zip(self.places, piles, strict=True):
            if place.look.is_sorted:
                cards = sorted(cards, key=lambda one: one.card if one.is_seen else NONE)
            lay = _fan if any(place.way) else _row if place.look.is_spread else _stack
            rects.update(zip((one.key for one in cards), lay(place, cards), strict=True))
        return rects

    def _look(self, number: int) -> PileLook:
        return self._view.theme.cards.piles[self._piles[number][0].name]

    def _group(self, number: int) -> tuple[str, int]:
        """Piles of one group share a place: where, and whose."""
        pile, holder = self._piles[number]
        at = self._look(number).at
        if pile.per == "site":
            return "site", holder
        if self._look(number).area in self._areas:
            if pile.per != "player" or holder == self.home:
                return _IN_AREA + self._look(number).area, NONE
            at = "side" if at == "middle" else at
        if pile.per != "player":
            return "side" if at == "side" else "middle", NONE
        if holder >= self._count:
            return "side", holder
        return at, holder if at != "middle" or self._bands.is_table else NONE

    def _place(self, number: int) -> PilePlace:
        at, holder = self._group(number)
        look = self._look(number)
        if at == "site":
            return self._on_site(look, holder)
        fellows = [
            one
            for one in range(self._view.rules.names.piles_off_the_board)
            if self._group(one) == (at, holder)
        ]
        room, width = self._room(at, holder, len(fellows))
        if at == "middle" and self._has_rows:
            room = self._row_of(holder)
            width = min(width, max(room.height - LABEL_HEIGHT, 8) / ASPECT)
        share = room.width / len(fellows)
        if at == "middle" and not any(self._look(one).is_spread for one in fellows):
            share = min(share, max(width * 1.15, _LABELLED_WIDTH * look.is_labelled))
        x = room.centre[0] + (fellows.index(number) - (len(fellows) - 1) / 2) * share
        room = Rect.around(x, room.centre[1], share, room.height)
        width = min(width, share * 0.94)
        first = Rect.around(*room.centre, width, width * ASPECT)
        if look.is_labelled:
            first = first.moved(0, -LABEL_HEIGHT / 3)
        is_marked = at == "middle" and (holder == NONE or look.is_labelled)
        is_marked |= at.startswith(_IN_AREA) and not look.is_spread
        return PilePlace(look, first, room, is_marked=is_marked)

    @cached_property
    def _has_rows(self) -> bool:
        """Players' piles lie in a ring only where a theme puts them there, round nothing."""
        middle = [one for one in range(len(self._piles)) if self._group(one)[0] == "middle"]
        is_shared = {self._group(one)[1] == NONE for one in middle}
        is_plain = any(self._look(one).is_labelled for one in middle)
        return False in is_shared and (True in is_shared or is_plain)

    def _row_of(self, holder: int) -> Rect:
        """The middle has the other players' piles, then the shared ones, then the home seat's.

        They lie from top to bottom, or from left to right if that makes the cards larger.
        """
        middle = self._bands.middle
        groups = map(self._group, range(len(self._piles)))
        holders = [one for at, one in groups if at == "middle"]
        rows = [
            *(["others"] if self.seats else []),
            *(["shared"] if NONE in holders else []),
            "home",
        ]
        share = middle.width / len(holders)
        if (
            min(share * ASPECT, middle.height) > middle.height / len(rows)
            and share >= _NARROWEST_LABEL
        ):
            holders.sort(key=[*self.seats, NONE, self.home].index)
            x = middle.x + holders.index(holder) * share
            return Rect(x, middle.y, holders.count(holder) * share, middle.height)
        row = "shared" if holder == NONE else "others" if holder in self.seats else "home"
        across = self.seats.get(holder, middle)
        height = middle.height / len(rows)
        return Rect(across.x, middle.y + rows.index(row) * height, across.width, height)

    def _room(self, at: str, holder: int, piles: int) -> tuple[Rect, float]:
        """For so many piles, and how wide their cards are."""
        if at.startswith(_IN_AREA):
            area = self._areas[at.removeprefix(_IN_AREA)]
            return area, min(area.height / ASPECT, _WIDEST_CARD)
        bands = self._bands
        width = bands.width
        small = width * _SMALL
        middle = bands.middle
        if at == "middle" and holder == NONE:
            return middle, width
        if at == "middle":
            angle = 2 * math.pi * (holder - self.home) / self._count
            down = max(min(width * ASPECT * 0.75, (middle.height - width * ASPECT) / 2 - 4), 0)
            x = middle.centre[0] - math.sin(angle) * min(
                width * (0.5 + 0.65 * piles), middle.width / 3
            )
            return Rect.around(
                x, middle.centre[1] + math.cos(angle) * down, width * 1.1 * piles, 1
            ), width
        if holder not in self.seats:
            if at == "hand":
                return bands.hand, width
            x = middle.right - piles * small * 1.1 if holder == self.home else middle.x
            return Rect(
                x, middle.bottom - small * ASPECT, piles * small * 1.1, small * ASPECT
            ), small
        seat = self.seats[holder]
        room = Rect(seat.x, seat.y + NAME_HEIGHT, seat.width, small * ASPECT)
        if at == "hand":
            return Rect.around(*room.centre, min(room.width, small * 4), room.height), small
        tiny = small * 0.6
        return Rect.around(
            room.centre[0], room.bottom + 4 + tiny * ASPECT / 2, piles * tiny * 1.1, 1
        ), tiny

    def _on_site(self, look: PileLook, site: int) -> PilePlace:
        view = self._view
        width = self._camera.pixels_per_site * (0.94 / ASPECT if view.board.is_grid else 0.93)
        first = Rect.around(*view.pixel_of(self._camera, site), width, width * ASPECT)
        ways = view.ground.ways
        across, up = (0, 0) if ways is None else ways[site] @ self._camera.axes[:2].T
        way = (float(across), -float(up))
        return PilePlace(
            replace(look, is_spread=False), first, self._bands.board, way, site, ways is not None
        )


def _stack(place: PilePlace, cards: Sequence[LaidCard]) -> list[Rect]:
    """It is a little thicker for every few cards."""
    rise = place.first.width / 70
    return [place.first.moved(0, -rise * min(level // 6, 4)) for level in range(len(cards))]


def _row(place: PilePlace, cards: Sequence[LaidCard]) -> list[Rect]:
    first = place.first
    room = place.room
    count = len(cards)
    is_tight = count > 1 and (room.width - first.width) / (count - 1) < _NARROWEST_STRIP
    rows = 2 if is_tight and room.height > first.height * (1 + _SECOND_ROW) - 1 else 1
    rects = []
    for row in range(rows):
        length = (count + rows - 1 - row) // rows
        step = min((room.width - first.width) / max(length - 1, 1), first.width * 0.72)
        down = (row - (rows - 1) / 2) * first.height * _SECOND_ROW
        rects += [first.moved((index - (length - 1) / 2) * step, down) for index in range(length)]
    return rects


def _fan(place: PilePlace, cards: Sequence[LaidCard]) -> list[Rect]:
    """It closes up where it would leave the room."""
    first = place.first
    room = place.room
    across, down = place.way
    steps = [_SHOWN[one.is_seen] * first.height for one in cards[:-1]]
    spaces = [
        (room.right - first.right if across > 0 else first.x - room.x) / abs(across)
        if abs(across) > 0.1
        else math.inf,
        (room.bottom - first.bottom if down > 0 else first.y - room.y) / abs(down)
        if abs(down) > 0.1
        else math.inf,
    ]
    scale = min(max(min(spaces), 0) / max(sum(steps), 1), 1)
    reached = accumulate(steps, initial=0.0)
    return [first.moved(across * far * scale, down * far * scale) for far in reached][: len(cards)]
