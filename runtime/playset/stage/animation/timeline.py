"""A move's events laid out in time."""

import math
from dataclasses import dataclass

from playset.engine.moves import Event
from playset.language.forms import Type
from playset.language.kernel.layout import FIRST_KIND, KINDS, NONE, Ints
from playset.language.kernel.pieces import mark, owner_at
from playset.language.kernel.primitives import each, only
from playset.stage.animation.actors import Actor, Cast
from playset.stage.board.stacks import MAX_HEIGHT, RECOIL_SECONDS, Flight, Kind
from playset.stage.board.view import BoardView
from playset.theme.easing import first_contact
from playset.theme.events import PIECE_EVENTS
from playset.theme.looks import Animation, Stack

# However many events of one kind follow each other, the last starts within this many seconds.
_LONGEST_STAGGER = 1.6


@dataclass(frozen=True)
class Moment:
    """An event starts, or if `arrives`, reaches the point of contact."""

    time: float
    arrives: bool
    animation: Animation
    sites: tuple[int, ...] = ()
    values: tuple[int, ...] = ()
    piece: int = NONE
    owner: int = NONE


@dataclass(frozen=True)
class Change:
    """What is shown catches up: a number at an address, or if `of_owner` a site's owner."""

    time: float
    where: int
    value: int
    of_owner: bool = False

    def apply(self, state: Ints, table: Ints, players: int) -> None:
        if not self.of_owner:
            state[self.where] = self.value
            return
        for player in range(players):
            mark(state, FIRST_KIND + table[KINDS] + player, only(self.where), player == self.value)


@dataclass(frozen=True)
class Roll:
    start: float
    end: float
    faces: tuple[int, ...]
    sides: int
    total: int


class Timeline:
    """Events of one kind in a row, such as several falls, play together."""

    def __init__(self, view: BoardView, events: list[Event], before: Ints, after: Ints) -> None:
        self._view, self._theme, self._table = view, view.theme, view.level.table
        self._state, self._after = before[:], after
        self.cast = Cast(lambda site: view.piece_on(before, site), view.centres, view.theme)
        self.moments: list[Moment] = []
        self.changes: list[Change] = []
        self.flights: list[Flight] = []
        self.rolls: list[Roll] = []
        self.seconds = 0.0
        self._kind, self._run_start, self._nth = "", 0.0, 0
        self._leapt: set[int] = set()
        self._dice: list[Event] = []
        self._captured: list[Event] = []
        for event in events:
            if event.name in ("die", "capture"):
                (self._dice if event.name == "die" else self._captured).append(event)
            else:
                self._add(event)
        self._capture(self._run_start, self._victims())
        self.seconds = max(self.seconds, self.cast.seconds, *(one.gone for one in self.flights))
        self.moments.sort(key=lambda moment: moment.time)
        self.changes.sort(key=lambda change: change.time)

    def _add(self, event: Event) -> None:
        piece = event.code[-2] if event.name in PIECE_EVENTS else NONE
        animation = self._theme.animation(event.name, piece)
        if event.name.startswith("set "):
            self._set(event, animation)
        elif animation:
            self._play(event, animation, self._start(event, animation))

    def _start(self, event: Event, animation: Animation) -> float:
        if event.name != self._kind:
            self._kind, self._run_start, self._nth = event.name, self.seconds, 0
        wait = self._nth * animation.stagger
        self._nth += 1
        return self._run_start + _LONGEST_STAGGER * -math.expm1(-wait / _LONGEST_STAGGER)

    def _play(self, event: Event, animation: Animation, start: float) -> None:
        end, contact = start + animation.seconds, start + _until_contact(animation)
        if event.name in PIECE_EVENTS:
            victims = self._victims()
            if clip := self.cast.animate(event, animation, start):
                start, end, contact = clip.start, clip.start + clip.seconds, clip.contact
            elif event.name == "remove":
                contact = start
            else:
                end = contact = start
            self._capture(start + (end - start) * 0.6, victims)
            if event.name == "change":
                self._change(Change(start, event.code[0], event.code[2], of_owner=True))
        elif event.name == "roll":
            faces = tuple(die.code[0] for die in self._dice[len(self._dice) - event.code[0] :])
            sides = self._dice[-1].code[1] if faces else 6
            self.rolls.append(Roll(start, end, faces, sides, event.code[1]))
            self._dice = []
        elif animation.leap and len(sites := _sites(event)) > 1:
            self._leap(self._theme.stacks[animation.leap], animation, start, *sites[:2])
        self._announce(event, animation, start, contact)
        self.seconds = max(self.seconds, end)

    def _announce(self, event: Event, animation: Animation, start: float, contact: float) -> None:
        sites = _sites(event)
        if Type.SITES not in event.types:
            sites = sites[-1:]
        piece, owner = event.code[-2:] if event.name in PIECE_EVENTS else (NONE, NONE)
        if event.name not in PIECE_EVENTS and sites:
            owner = owner_at(self._after, self._table, sites[0])
        animation = animation.fitting(event.types)
        for time, arrives in ((start, False), (contact, True)):
            self.moments.append(Moment(time, arrives, animation, sites, event.code, piece, owner))

    def _victims(self) -> list[tuple[Actor | None, Event]]:
        captured, self._captured = self._captured, []
        return [(self.cast.leave(event.code[0]), event) for event in captured]

    def _capture(self, start: float, victims: list[tuple[Actor | None, Event]]) -> None:
        for actor, event in victims:
            animation = self._theme.animation("capture", event.code[1]) or Animation()
            self.cast.shrink(actor, animation, start)
            self._announce(event, animation, start, start)

    def _change(self, change: Change) -> None:
        change.apply(self._state, self._table, len(self._view.rules.names.players))
        self.changes.append(change)

    def _set(self, event: Event, animation: Animation | None) -> None:
        field = self._view.rules.names.fields[event.name.removeprefix("set ")]
        value, *holder = event.code
        address, stack = field.address(self._table, *holder), self._theme.stacks.get(field.name)
        if address in self._leapt:
            return
        if animation is None or (field.type is Type.SHAPE and value == NONE):
            self._change(Change(self._run_start, address, value))
            return
        if stack and (rise := range(_height(self._state[address]), _height(value))):
            for level in rise:
                start = self._start(event, animation)
                end = self._fly("drop", stack, animation, start, holder[0], range(level, level + 1))
                self._change(Change(end, address, value if level == rise[-1] else level + 1))
                self._announce(event, animation, start, start + _until_contact(animation))
            return
        start = self._start(event, animation)
        if stack and (fall := range(_height(value), _height(self._state[address]))):
            self._fly("vanish", stack, animation, start, holder[0], fall)
        self._change(Change(start, address, value))
        self._play(event, animation, start)

    def _fly(
        self, kind: Kind, stack: Stack, animation: Animation, start: float, site: int, levels: range
    ) -> float:
        end, owner = start + animation.seconds, owner_at(self._state, self._table, site)
        self.flights.append(Flight(kind, stack, animation, owner, start, end, site, levels))
        self.seconds = max(self.seconds, end)
        return end

    def _leap(self, stack: Stack, animation: Animation, start: float, origin: int, to: int) -> None:
        """What the origin is about to lose flies over, and stays if its owner takes the site."""
        here, there = (stack.field.address(self._table, site) for site in (origin, to))
        taken = range(_height(self._after[here]), _height(self._state[here]))
        if not taken:
            return
        owner, end = owner_at(self._state, self._table, origin), start + animation.seconds
        stays = owner_at(self._after, self._table, to) == owner
        kind: Kind = "leap" if stays else "bounce"
        landed = range(len(taken))
        self.flights.append(
            Flight(kind, stack, animation, owner, start, end, to, landed, origin, taken)
        )
        self._change(Change(start, here, self._after[here]))
        self._leapt.add(here)
        if not stays:
            return
        loser, routed = owner_at(self._state, self._table, to), range(_height(self._state[there]))
        if routed and loser != owner:
            gone = end + RECOIL_SECONDS
            self.flights.append(Flight("vanish", stack, animation, loser, end, gone, to, routed))
        self._change(Change(end, there, self._after[there]))
        self._leapt.add(there)


def _height(value: int) -> int:
    return min(max(value, 0), MAX_HEIGHT)


def _until_contact(animation: Animation) -> float:
    return animation.seconds * first_contact(animation.ease)


def _sites(event: Event) -> tuple[int, ...]:
    return tuple(
        site
        for value, type in zip(event.code, event.types, strict=True)
        for site in (each(value) if type is Type.SITES else [value] * (type is Type.SITE))
        if site != NONE
    )
