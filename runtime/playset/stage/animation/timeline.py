"""A move's events laid out in time."""

import math
from dataclasses import dataclass, replace

from playset.engine.events import FieldEvent, PieceEvent, RollEvent, TypedEvent
from playset.engine.position import NONE, OwnerChange, Position, ValueChange
from playset.language.ir import Type
from playset.language.names.fields import Field
from playset.language.names.scope import SHOWN
from playset.stage.animation.actors import Actor, Cast
from playset.stage.animation.card_steps import CardSteps
from playset.stage.animation.glimpses import Glimpses
from playset.stage.board.stacks import RECOIL_SECONDS, Flight, FlightKind, height_of
from playset.stage.board.view import BoardView
from playset.theme.easing import first_contact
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
class Reveal:
    """What is shown catches up with a change."""

    time: float
    change: ValueChange | OwnerChange


@dataclass(frozen=True)
class Roll:
    start: float
    end: float
    event: RollEvent


class Timeline:
    """Events of one kind in a row, such as several falls, play together."""

    def __init__(
        self, view: BoardView, events: list[TypedEvent], before: Position, after: Position
    ) -> None:
        self._theme = view.theme
        self._before = before
        self._after = after
        self.cast = Cast(view, before, after)
        self.cards = CardSteps(before, after)
        self._glimpses = Glimpses(self.cast, self.cards, before, after)
        self.moments: list[Moment] = []
        self.reveals: list[Reveal] = []
        self.flights: list[Flight] = []
        self.rolls: list[Roll] = []
        self.seconds = 0.0
        self._run_name = ""
        self._run_start = 0.0
        self._run_length = 0
        # What has been revealed so far, by field and holder, and by site.
        self._values: dict[tuple[str, int], int] = {}
        self._owners: dict[int, int] = {}
        self._leapt: set[tuple[str, int]] = set()
        self._captured: list[PieceEvent] = []
        for event in events:
            self._add(event)
        self._capture(self._run_start, self._victims())
        self._glimpses.turn_back(self.seconds)
        self.seconds = max(self.seconds, self.cast.seconds, *(one.gone for one in self.flights))
        self.moments.sort(key=lambda moment: moment.time)
        self.reveals.sort(key=lambda reveal: reveal.time)

    def _add(self, event: TypedEvent) -> None:
        match event:
            case TypedEvent(name="die"):
                # It is shown with its roll.
                pass
            case PieceEvent(name="capture"):
                self._captured.append(event)
            case PieceEvent():
                if animation := self._theme.animation(event.name, event.piece):
                    self._play_piece(event, animation)
            case TypedEvent(name="card moved"):
                self._move_card(event)
            case TypedEvent(name="piece lifted"):
                self.cast.lift(*event.numbers)
            case TypedEvent(name=name) if name.startswith(SHOWN):
                self._show(event)
            case FieldEvent():
                self._set(event)
            case _:
                if animation := self._theme.animation(event.name):
                    self._play(event, animation, self._start(event, animation))

    def _start(self, event: TypedEvent, animation: Animation) -> float:
        if event.name != self._run_name:
            self._run_name = event.name
            self._run_start = self.seconds + animation.wait
            self._run_length = 0
        wait = self._run_length * animation.stagger
        self._run_length += 1
        return self._run_start + _LONGEST_STAGGER * -math.expm1(-wait / _LONGEST_STAGGER)

    def _move_card(self, event: TypedEvent) -> None:
        pile, _ = self._after.pile_numbered(event.numbers[2])
        event = replace(event, name=f"card to {pile.name}")
        animation = self._theme.animation(event.name) or self._theme.animations["card moved"]
        start = self._start(event, animation)
        self.cards.move(event.numbers, animation, self._run_start, start)
        self._play(event, animation, start)

    def _show(self, event: TypedEvent) -> None:
        """All that is shown in a row is shown together."""
        animation = replace(self._theme.animations["secret shown"], stagger=0)
        shown = replace(event, name="secret shown")
        start = self._start(shown, animation)
        self._play(shown, self._glimpses.show(event, animation, start), start)

    def _play_piece(self, event: PieceEvent, animation: Animation) -> None:
        start = end = contact = self._start(event, animation)
        victims = self._victims()
        if motion := self.cast.animate(event, animation, start):
            start = motion.start
            end = motion.start + motion.seconds
            contact = motion.contact
        elif event.name == "remove":
            end = start + animation.seconds
        self._capture(start + (end - start) * 0.6, victims)
        if event.name == "change":
            self._owners[event.site] = event.owner
            self.reveals.append(Reveal(start, OwnerChange(event.site, event.owner)))
        self._announce(event, animation, start, contact)
        self.seconds = max(self.seconds, end)

    def _play(self, event: TypedEvent, animation: Animation, start: float) -> None:
        end = start + animation.seconds
        if isinstance(event, RollEvent):
            self.rolls.append(Roll(start, end, event))
        elif animation.leap and len(event.sites) > 1:
            self._leap(self._theme.stacks[animation.leap], animation, start, *event.sites[:2])
        elif animation.carry and len(event.sites) > 1:
            start = max(start, self.seconds)
            end = start + animation.seconds
            self._carry(self._theme.stacks[animation.carry], animation, start, *event.sites[:2])
        self._announce(event, animation, start, start + _until_contact(animation))
        self.seconds = max(self.seconds, end)

    def _announce(
        self, event: TypedEvent, animation: Animation, start: float, contact: float
    ) -> None:
        sites = event.sites if Type.SITES in event.types else event.sites[-1:]
        piece = owner = NONE
        if isinstance(event, PieceEvent):
            piece = event.piece
            owner = event.owner
        elif sites:
            owner = self._after.owner_at(sites[0])
        animation = animation.fitting(event.types)
        for time, arrives in ((start, False), (contact, True)):
            self.moments.append(
                Moment(time, arrives, animation, sites, event.numbers, piece, owner)
            )

    def _victims(self) -> list[tuple[Actor | None, PieceEvent]]:
        victims = [(self.cast.leave(event.site), event) for event in self._captured]
        self._captured = []
        return victims

    def _capture(self, start: float, victims: list[tuple[Actor | None, PieceEvent]]) -> None:
        for actor, event in victims:
            animation = self._theme.animation("capture", event.piece) or Animation()
            self.cast.shrink(actor, animation, start)
            self._announce(event, animation, start, start)

    def _reveal(self, time: float, field: Field, holder: int, value: int) -> None:
        self._values[field.name, holder] = value
        self.reveals.append(Reveal(time, ValueChange(field, holder, value)))

    def _set(self, event: FieldEvent) -> None:
        field = event.field
        holder = event.holder
        if (field.name, holder) in self._leapt:
            return
        animation = self._theme.animation(event.name)
        if animation is None or (field.type is Type.SHAPE and event.value == NONE):
            self._reveal(self._run_start, field, holder, event.value)
            return
        stack = self._theme.stacks.get(field.name)
        old = height_of(self._values.get((field.name, holder), self._before.value(field, holder)))
        new = height_of(event.value)
        if stack and new > old:
            for level in range(old, new):
                start = self._start(event, animation)
                end = self._fly("drop", stack, animation, start, holder, range(level, level + 1))
                self._reveal(end, field, holder, event.value if level == new - 1 else level + 1)
                self._announce(event, animation, start, start + _until_contact(animation))
            return
        start = self._start(event, animation)
        if stack and new < old:
            self._fly("vanish", stack, animation, start, holder, range(new, old))
        self._reveal(start, field, holder, event.value)
        self._play(event, animation, start)

    def _fly(
        self,
        kind: FlightKind,
        stack: Stack,
        animation: Animation,
        start: float,
        site: int,
        levels: range,
    ) -> float:
        end = start + animation.seconds
        owner = self._owners.get(site, self._before.owner_at(site))
        self.flights.append(Flight(kind, stack, animation, owner, start, end, site, levels))
        self.seconds = max(self.seconds, end)
        return end

    def _leap(
        self, stack: Stack, animation: Animation, start: float, origin: int, target: int
    ) -> None:
        """What the origin is about to lose flies to the target, and stays if its owner takes it."""
        field = stack.field
        now = self._before.changed(reveal.change for reveal in self.reveals)
        left = height_of(self._after.value(field, origin))
        taken = range(left, height_of(now.value(field, origin)))
        if not taken:
            return
        owner = now.owner_at(origin)
        former = now.owner_at(target)
        stays = self._after.owner_at(target) == owner
        end = start + animation.seconds
        kind: FlightKind = "leap" if stays else "bounce"
        flight = Flight(kind, stack, animation, owner, start, end, target, range(len(taken)))
        self.flights.append(replace(flight, origin=origin, origin_levels=taken))
        self._settle_pile(start, field, origin)
        displaced = range(height_of(now.value(field, target)))
        if stays and former != owner and displaced:
            gone = end + RECOIL_SECONDS
            flight = Flight("vanish", stack, animation, former, end, gone, target, displaced)
            self.flights.append(flight)
        if stays:
            self._settle_pile(end, field, target)

    def _carry(
        self, stack: Stack, animation: Animation, start: float, origin: int, target: int
    ) -> None:
        field = stack.field
        left, there = (
            self._values.get((field.name, site), self._before.value(field, site))
            for site in (origin, target)
        )
        owner = self._owners.get(origin, self._before.owner_at(origin))
        end = start + animation.seconds
        top = height_of(left - 1)
        landed = range(height_of(there), height_of(there) + 1)
        self.flights.append(
            Flight(
                "leap",
                stack,
                animation,
                owner,
                start,
                end,
                target,
                landed,
                origin,
                range(top, top + 1),
            )
        )
        self._reveal(start, field, origin, left - 1)
        self._reveal(end, field, target, there + 1)
        self.reveals.append(Reveal(end, OwnerChange(target, owner)))
        self._owners[target] = owner
        self._leapt |= {(field.name, origin), (field.name, target)}

    def _settle_pile(self, time: float, field: Field, site: int) -> None:
        """It takes its last height, so the move's later changes to it are not shown."""
        self._reveal(time, field, site, self._after.value(field, site))
        self._leapt.add((field.name, site))


def _until_contact(animation: Animation) -> float:
    return animation.seconds * first_contact(animation.ease)
