"""`show(what, to)`: events that only some players are given, and that they remember."""

from playset.documents.causes import Cause
from playset.documents.problems import mistake
from playset.language import ir
from playset.language.checking.conversions import convert, fits
from playset.language.checking.operators import Operand
from playset.language.names.declarations import Declarations
from playset.language.names.scope import SHOWN, Program

_VALUES = (ir.Type.NUMBER, ir.Type.FLAG, ir.Type.OPTION, ir.Type.DIRECTION)


def show(what: Operand, players: ir.Value, names: Declarations, program: Program) -> ir.Value:
    value, place = what
    at = program.place(place)
    viewers = program.local(ir.Type.PLAYERS)

    def event(name: str, *values: ir.Value) -> ir.Block:
        """Its first value is who it is for."""
        program.events.append((SHOWN + name, (viewers.type, *(one.type for one in values))))
        numbers = [*values, *[ir.constant(0)] * (3 - len(values))]
        record = f"record(w, {len(program.events) - 1}, {at}, {{0}}, {{1}}, {{2}}, {{3}})"
        note = "note_shown(s, b, {0}, int({1}), int({2}) * 17 + {3})"
        templates = (record, note) if names.shown else (record,)
        return tuple(ir.effect(template, viewers, *numbers) for template in templates)

    if value.type in _VALUES:
        thing = program.local(value.type)
        body = event("value", thing)
    elif fits(value.type, ir.Type.CARDS):
        thing = program.local(ir.Type.CARDS)
        card = program.local(ir.Type.CARD)
        pile = ir.Apply("pile_of(s, b, {0})", ir.Type.PILE, (card,))
        body = (ir.For(card, thing, event("card", card, pile), at),)
    elif fits(value.type, ir.Type.SITES):
        thing = program.local(ir.Type.SITES)
        site = program.local(ir.Type.SITE)
        kind = ir.Apply("kind_at(s, b, {0})", ir.Type.PIECE, (site,))
        owner = ir.Apply("owner_at(s, b, {0})", ir.Type.PLAYER, (site,))
        each = event("piece", site, kind, owner)
        for field in names.announced:
            if field.per == "piece" and field.name in names.secrets:
                each += event(f"field {field.name}", site, field.read(at, site))
        pieces = ir.Apply("({0} & load(s, OCCUPIED))", ir.Type.SITES, (thing,))
        body = (ir.For(site, pieces, each, at),)
    else:
        message = f"{value.type.value} cannot be shown"
        suggestion = "show sites, cards, a number, a flag, a direction or an option"
        raise mistake(Cause.TYPE_MISMATCH, place, message, suggestion)
    routine = program.routine((thing, viewers), body, ir.Type.EFFECT, ir.Effect.CHANGE)
    return routine.call(convert(value, thing.type, place), players)
