"""`repeats`: what makes two positions the same, and how often this one has occurred."""

from playset.documents.causes import Cause
from playset.documents.problems import mistake, quoted, suggest
from playset.language.ir import Apply, Block, Let, Return, Routine, Type, Value, constant
from playset.language.kernel.layout import FIRST_KIND
from playset.language.names.declarations import Declarations
from playset.language.names.scope import Program
from playset.language.parsing.parser import normal
from playset.language.parsing.syntax import Name


def repeats(name: Name, names: Declarations, program: Program) -> Value:
    if not names.history_length:
        message = "'repeats' needs the game to keep its earlier positions"
        suggestion = "add 'history: {length: 100}' to the ruleset"
        raise mistake(Cause.MISSING_KEY, name.place, message, suggestion)
    return Apply("occurrences(s, b, {0})", Type.NUMBER, (digest_of(names, program).call(),))


def digest_of(names: Declarations, program: Program) -> Routine:
    if program.digest is None:
        digest = program.local(Type.NUMBER)
        steps: Block = (Let(digest, constant(0)),)
        steps += tuple(Let(digest, Apply(part, Type.NUMBER, (digest,))) for part in _parts(names))
        program.digest = program.routine((), (*steps, Return(digest)), Type.NUMBER)
    return program.digest


def _parts(names: Declarations) -> list[str]:
    for node in names.ignored:
        if normal(node.text) not in names.fields:
            message = f"unknown field {quoted(node.text)}"
            raise mistake(Cause.UNKNOWN_NAME, node.place, message, suggest(node.text, names.fields))
    ignored = {normal(node.text) for node in names.ignored}
    sets = [(FIRST_KIND, len(names.pieces) + len(names.players) + names.join_sets)]
    numbers: list[tuple[object, object]] = [("b[HISTORY] + LAST_MOVER", 1)]
    numbers.append((names.card_numbers, 2 * len(names.pack.faces)))
    if names.most_covered:
        numbers.append((names.covered.start, len(names.covered)))
    for field in (one for one in names.fields.values() if one.name not in ignored):
        if field.is_set:
            sets.append((field.slot, field.copies))
        elif field.on_sites:
            numbers.append((f"b[SITE_NUMBERS] + {field.slot} * b[SITES]", "b[SITES]"))
        else:
            numbers.append((field.slot, field.copies))
    return [
        *(f"digest_sets(s, b, {{0}}, {start}, {count})" for start, count in sets),
        *(f"digest_numbers(s, {{0}}, {start}, {count})" for start, count in numbers),
    ]
