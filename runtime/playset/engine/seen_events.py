"""A move's events, with what some players may not see left out or disguised."""

from dataclasses import replace
from itertools import groupby

from playset.engine.events import PIECE_EVENTS
from playset.engine.moves import Event, spell
from playset.engine.position import NONE, Position
from playset.language.names.scope import SHOWN

_UNORDERED = ("put", "remove", "change")


def as_seen(events: list[Event], viewers: int, before: Position, after: Position) -> list[Event]:
    """Both positions are the true ones."""
    censor = _Censor(viewers, before, after)
    rules = after.rules
    seen = []
    for event in events:
        code = censor.code_of(event)
        if code is not None:
            typed = zip(code, event.types, strict=True)
            values = tuple(spell(one, type, after.level.board, rules.names) for one, type in typed)
            seen.append(replace(event, values=values, code=code))
    return _without_telltales(seen, before.seen_by(viewers)) if rules.disguises else seen


def _without_telltales(events: list[Event], before: Position) -> list[Event]:
    """A change that changes nothing in sight would point out a disguised piece.

    So would the order of pieces that are put, changed or removed, so they go by their sites.
    """
    shown: dict[int, tuple[int, ...]] = {}
    kept = []
    for event in events:
        if event.name in PIECE_EVENTS:
            *sites, kind, owner = event.code
            was = shown.get(sites[0], before.contents(sites[0]))
            if event.name == "change" and was == (kind, owner):
                continue
            shown[sites[0]] = ()
            if event.name not in ("remove", "capture"):
                shown[sites[-1]] = (kind, owner)
        kept.append(event)
    runs = groupby(kept, lambda event: event.name)
    return [
        event
        for name, run in runs
        for event in (sorted(run, key=lambda one: one.code[0]) if name in _UNORDERED else run)
    ]


class _Censor:
    def __init__(self, viewers: int, before: Position, after: Position) -> None:
        self._viewers = viewers
        self._before = before
        self._after = after
        self._rules = after.rules
        self._ask = {before: before.asker(), after: after.asker()}

    def code_of(self, event: Event) -> tuple[int, ...] | None:
        """None for an event that is not seen at all."""
        program = self._rules.code.program
        if event.name in PIECE_EVENTS:
            return self._of_piece(event)
        if event.name.startswith(SHOWN):
            return event.code if self._all_in(event.code[0]) else None
        if event.name == "card moved":
            card, origin, target = event.code
            is_seen = self._sees_card(self._before, origin, card) or self._sees_card(
                self._after, target, card
            )
            return card if is_seen else NONE, origin, target
        if event.name.startswith("set "):
            return event.code if self._sees_change(event) else None
        if event.name in ("die", "roll"):
            is_open = any(program.places[number] is event.place for number in program.open_rolls)
            return event.code if is_open else None
        return event.code

    def _all_in(self, watchers: int) -> bool:
        return not self._viewers & ~watchers

    def _sees_card(self, position: Position, pile: int, card: int) -> bool:
        return self._all_in(self._ask[position](self._rules.card_watchers, pile, card))

    def _sees_piece(self, position: Position, site: int) -> bool:
        kind = position.piece_at(site)
        if kind not in self._rules.disguises:
            return True
        watchers = self._rules.watchers[self._rules.names.pieces[kind]]
        return self._all_in(self._ask[position](watchers, site))

    def _of_piece(self, event: Event) -> tuple[int, ...] | None:
        *sites, kind, owner = event.code
        if kind not in self._rules.disguises:
            return event.code
        for position, site in ((self._before, sites[0]), (self._after, sites[-1])):
            if position.contents(site) == (kind, owner) and self._sees_piece(position, site):
                return event.code
        disguise = self._rules.disguises[kind]
        return None if disguise == NONE else (*sites, disguise, owner)

    def _sees_change(self, event: Event) -> bool:
        after = self._after
        field = self._rules.names.fields[event.name.removeprefix("set ")]
        holder = event.code[1] if field.per != "game" else 0
        if field.per == "card" and not self._sees_card(after, after.pile_of(holder), holder):
            return False
        if field.per == "piece" and self._rules.disguises:
            kind = after.piece_at(holder)
            is_missing = kind == NONE or self._rules.disguises.get(kind) == NONE
            if is_missing and (kind == NONE or not self._sees_piece(after, holder)):
                return False
        watchers = self._rules.watchers.get(field.name)
        return watchers is None or self._all_in(self._ask[after](watchers, holder))
