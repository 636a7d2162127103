"""The compiled twins of the kernel's primitives, and of the built-in functions in the subset."""

import ast
import math
from collections.abc import Callable, Hashable
from dataclasses import replace
from functools import partial

from playset.language.kernel import layout, primitives
from playset.native import vectors
from playset.native.arithmetic import NO_SITES, ONE, ZERO, alike, binary, truth, unary
from playset.native.assembly import FunctionBody
from playset.native.values import NOTHING, Array, Kind, Scalar, Static, Value, literal, scalar

_NONE = literal(layout.NONE)


def read_number(body: FunctionBody, array: Array, index: Scalar) -> Scalar:
    target = body.module.target
    unset = (layout.RECORDING,) if target.may_be_taped else (layout.RECORDING, layout.TAPED)
    known = {"table": dict(target.numbers), "work": dict.fromkeys(unset, 0)}
    if index.known in (settled := known.get(array.region, {})):
        return literal(settled[int(index.known)])
    return body.load(array.holds, body.offset(array.start, index), _numbers(array))


def write_number(body: FunctionBody, array: Array, index: Scalar, value: Scalar) -> None:
    body.store(body.widened(value, array.holds), body.offset(array.start, index), _numbers(array))


def _numbers(array: Array) -> str:
    return "state" if array.region == "whole state" else f"{array.region}/numbers"


def _set_address(body: FunctionBody, array: Array, slot: Scalar) -> Scalar:
    """Sets lie before the array's start, the first nearest to it."""
    words = body.module.target.words
    sets = body.module.target.sets
    start = array.start
    if array.region == "table" and sets:
        spelled = [sites >> 64 * n & 2**64 - 1 for sites in reversed(sets) for n in range(words)]
        start = body.offset(
            body.module.constant(list(map(literal, spelled))), literal(len(spelled))
        )
    back = binary(body, ast.Mult, binary(body, ast.Add, slot, ONE), literal(-words))
    return body.offset(start, back)


def _load(body: FunctionBody, array: Array, slot: Scalar) -> Value:
    return body.load(Kind.SITES, _set_address(body, array, slot), f"{array.region}/sets")


def _store(body: FunctionBody, array: Array, slot: Scalar, sites: Scalar) -> Value:
    body.store(sites, _set_address(body, array, slot), f"{array.region}/sets")
    return NOTHING


def _only(body: FunctionBody, site: Scalar) -> Scalar:
    if site.known == layout.NONE:
        return NO_SITES
    is_vector = body.module.is_vector(Kind.SITES)
    if is_vector and not _fits_a_register(body):
        return vectors.only(body, site)
    word, bit = _word_and_bit(body, site)
    mask = body.operate("shl", ONE, bit)
    indices = range(body.module.target.words)
    parts = [body.select(_is_word(body, site, word, index), mask, ZERO) for index in indices]
    if is_vector:
        return vectors.made_of(body, Kind.SITES, parts)
    sites = NO_SITES
    for index, part in enumerate(parts):
        placed = binary(body, ast.LShift, body.cast("zext", part, Kind.SITES), literal(64 * index))
        sites = body.operate("or", sites, placed)
    return sites


def _has(body: FunctionBody, sites: Scalar, site: Scalar) -> Value:
    if body.module.is_vector(Kind.SITES):
        return truth(body, body.operate("and", sites, _only(body, site)))
    word, bit = _word_and_bit(body, site)
    found = ZERO
    for index in range(body.module.target.words):
        found = body.select(_is_word(body, site, word, index), _word(body, sites, index), found)
    return truth(body, body.operate("and", body.operate("lshr", found, bit), ONE))


def _has_at(body: FunctionBody, array: Array, slot: Scalar, site: Scalar) -> Value:
    if _fits_a_register(body):
        return _has(body, scalar(_load(body, array, slot)), site)
    is_site = body.operate("icmp sge", site, ZERO)
    word, bit = _word_and_bit(body, body.select(is_site, site, ZERO))
    address = body.offset(_set_address(body, array, slot), word)
    found = body.operate("lshr", body.load(Kind.NUMBER, address, f"{array.region}/sets"), bit)
    return body.operate("and", is_site, truth(body, body.operate("and", found, ONE)))


def _fits_a_register(body: FunctionBody) -> bool:
    """If a set does, reaching into memory for one of its words costs more than it saves."""
    return body.module.target.words <= (2 if body.module.has_vectors else 1)


def _is_word(body: FunctionBody, site: Scalar, word: Scalar, index: int) -> Scalar:
    """With one word, this is put so that LLVM can see when a site is not NONE."""
    if body.module.target.words == 1:
        return body.operate("icmp sge", site, ZERO)
    return body.operate("icmp eq", word, literal(index))


def _word_and_bit(body: FunctionBody, site: Scalar) -> tuple[Scalar, Scalar]:
    """Sites are reached word by word, since LLVM shifts a wide integer by way of memory."""
    word = body.operate("ashr", site, literal(6)) if body.module.target.words > 1 else ZERO
    return word, body.operate("and", site, literal(63))


def _word(body: FunctionBody, sites: Scalar, index: int) -> Scalar:
    if body.module.is_vector(Kind.SITES):
        return vectors.word_of(body, sites, index)
    return body.cast("trunc", binary(body, ast.RShift, sites, literal(64 * index)), Kind.NUMBER)


def _carry(body: FunctionBody, array: Array, slot: Scalar, origin: Scalar, target: Scalar) -> Value:
    start = _set_address(body, array, slot)
    region = f"{array.region}/sets"
    if _fits_a_register(body):
        sites = body.load(Kind.SITES, start, region)
        here = _only(body, origin)
        there = _only(body, target)
        rest = body.operate("and", sites, unary(body, ast.Invert, body.operate("or", here, there)))
        arrived = body.select(truth(body, body.operate("and", sites, here)), there, NO_SITES)
        body.store(body.operate("or", rest, arrived), start, region)
        return NOTHING
    carried = ZERO
    for site in (origin, target):
        word, bit = _word_and_bit(body, site)
        address = body.offset(start, word)
        old = body.load(Kind.NUMBER, address, region)
        others = body.operate("and", old, unary(body, ast.Invert, body.operate("shl", ONE, bit)))
        body.store(body.operate("or", others, body.operate("shl", carried, bit)), address, region)
        carried = body.operate("and", body.operate("lshr", old, bit), ONE)
    return NOTHING


def _copy_cells(body: FunctionBody, into: Array, source: Array, low: Scalar, high: Scalar) -> Value:
    size = binary(body, ast.Mult, binary(body, ast.Sub, high, low), literal(8))
    passed = ", ".join(
        map(body.typed, [*(body.offset(one.start, low) for one in (into, source)), size])
    )
    body.module.add("declare void @llvm.memcpy.p0.p0.i64(ptr, ptr, i64, i1)")
    body.do(f"call void @llvm.memcpy.p0.p0.i64({passed}, i1 false)")
    return NOTHING


def _on_shelf(body: FunctionBody, shelf: Array, slot: Scalar, low: Scalar, high: Scalar) -> Array:
    start = binary(body, ast.Mult, slot, binary(body, ast.Sub, high, low))
    return replace(shelf, start=body.offset(shelf.start, binary(body, ast.Sub, start, low)))


def _shelve(body: FunctionBody, shelf: Array, slot: Scalar, state: Array, *cells: Scalar) -> Value:
    return _copy_cells(body, _on_shelf(body, shelf, slot, *cells), state, *cells)


def _unshelve(
    body: FunctionBody, state: Array, shelf: Array, slot: Scalar, *cells: Scalar
) -> Value:
    return _copy_cells(body, state, _on_shelf(body, shelf, slot, *cells), *cells)


def _fork(body: FunctionBody, state: Array, numbers: Scalar, sets: Scalar) -> Value:
    before = binary(body, ast.Mult, sets, literal(body.module.target.words))
    room = body.room(binary(body, ast.Add, before, numbers))
    copy = replace(state, start=body.offset(room, before))
    _copy_cells(body, copy, state, unary(body, ast.USub, before), numbers)
    return copy


def _prefetch(body: FunctionBody, array: Array, index: Scalar) -> Value:
    address = body.typed(body.offset(array.start, index))
    body.module.add("declare void @llvm.prefetch.p0(ptr, i32, i32, i32)")
    body.do(f"call void @llvm.prefetch.p0({address}, i32 0, i32 3, i32 1)")
    return NOTHING


def _enter_line(body: FunctionBody, work: Array, line: Scalar) -> Value:
    address = body.offset(work.start, literal(layout.LINE)).text
    before = body.value(Kind.NUMBER, f"load volatile i64, ptr {address}")
    body.do(f"store volatile {body.typed(line)}, ptr {address}")
    return before


def _leave_line(body: FunctionBody, work: Array, before: Scalar, value: Value) -> Value:
    _enter_line(body, work, before)
    return value


def _low_bits(body: FunctionBody, sites: Scalar) -> Value:
    return body.operate("and", _word(body, sites, 0), literal(0xFFFFFFFF))


def _differing(body: FunctionBody, one: Array, other: Array, start: Scalar) -> Value:
    eights = [
        body.value(Kind.NUMBER, f"load <8 x i64>, ptr {body.offset(it.start, start).text}, align 8")
        for it in (one, other)
    ]
    flags = body.value(Kind.NUMBER, f"icmp ne <8 x i64> {eights[0].text}, {eights[1].text}")
    bits = body.value(Kind.NUMBER, f"bitcast <8 x i1> {flags.text} to i8")
    return body.value(Kind.NUMBER, f"zext i8 {bits.text} to i64")


def _count(body: FunctionBody, what: str, bits: Scalar) -> Scalar:
    """Counting the zeros of 0 is left undefined, since that saves a test."""
    bits = body.bits_of(bits)
    name = f"llvm.{what}.{body.module.type(bits.kind)}"
    count = body.external(name, bits, *([literal(True)] if what != "ctpop" else []))
    return body.cast("trunc", count, Kind.NUMBER)


def lowest(body: FunctionBody, sites: Scalar) -> Scalar:
    """The first site of a set that is not empty."""
    return _count(body, "cttz", sites)


def without_lowest(body: FunctionBody, sites: Scalar) -> Scalar:
    bits = body.bits_of(sites)
    rest = body.operate("and", bits, body.operate("sub", bits, ONE))
    return body.cast("bitcast", rest, sites.kind)


def _last(body: FunctionBody, sites: Scalar) -> Value:
    top = literal(64 * body.module.target.words - 1)
    highest = body.operate("sub", top, _count(body, "ctlz", sites))
    return body.select(truth(body, sites), highest, _NONE)


def _nth(body: FunctionBody, sites: Scalar, skipped: Scalar) -> Value:
    """Finds the word that holds the site, then its bit, without a branch."""
    start = ZERO
    word = _word(body, sites, 0)
    left = skipped
    following = word
    for index in range(1, body.module.target.words):
        skipped = body.operate("sub", skipped, _count(body, "ctpop", following))
        following = _word(body, sites, index)
        beyond = body.operate("icmp sge", skipped, ZERO)
        start = body.select(beyond, literal(64 * index), start)
        word = body.select(beyond, following, word)
        left = body.select(beyond, skipped, left)
    if "+bmi2" in body.module.features:
        bit = body.external("llvm.x86.bmi.pdep.64", body.operate("shl", ONE, left), word)
        return body.operate("add", start, lowest(body, bit))
    for half in (32, 16, 8, 4, 2, 1):
        below = _count(body, "ctpop", body.operate("and", word, literal((1 << half) - 1)))
        beyond = body.operate("icmp sge", left, below)
        left = body.select(beyond, body.operate("sub", left, below), left)
        passed = body.select(beyond, literal(half), ZERO)
        word = body.operate("lshr", word, passed)
        start = body.operate("add", start, passed)
    return start


def _has_lanes(body: FunctionBody, table: Array) -> Value:
    """The lanes' masks are cheap only if they are constants."""
    target = body.module.target
    is_grid = read_number(body, table, literal(layout.IS_GRID)).known
    return literal(bool(body.module.has_vectors and target.words == 1 and target.sets and is_grid))


def _lanes_of(body: FunctionBody, *words: Scalar) -> Value:
    return vectors.made_of(body, Kind.LANES, words)


def _rotated(body: FunctionBody, lanes: Scalar, distances: Scalar) -> Value:
    return vectors.funnelled(body, "left", lanes, lanes, distances)


def _filled_lanes(body: FunctionBody, lanes: Scalar) -> Value:
    return vectors.where(
        body, "icmp ne", lanes, vectors.zeros(Kind.LANES), vectors.ones(Kind.LANES)
    )


def _extreme(symbol: type, body: FunctionBody, one: Scalar, other: Scalar) -> Value:
    one, other = alike(body, one, other)
    replaced = binary(body, symbol, other, one)
    if replaced.known is not None:
        return other if replaced.known else one
    return body.select(replaced, other, one)


def _abs(body: FunctionBody, number: Scalar) -> Value:
    if number.kind is Kind.REAL:
        return body.external("llvm.fabs.f64", number)
    return body.external("llvm.abs.i64", number, literal(False))


def _int(body: FunctionBody, number: Scalar) -> Value:
    if number.kind is Kind.REAL:
        return body.cast("fptosi", number, Kind.NUMBER)
    return body.widened(number, Kind.NUMBER)


def _length(body: FunctionBody, array: Array | Static) -> Value:
    if isinstance(array, Array):
        return array.length
    assert isinstance(array.thing, tuple)
    return literal(len(array.thing))


def _mathematical(name: str, body: FunctionBody, *numbers: Scalar) -> Value:
    return body.external(name, *(body.widened(number, Kind.REAL) for number in numbers))


INTRINSICS: dict[Hashable, Callable[..., Value]] = {
    primitives.load: _load,
    primitives.store: _store,
    primitives.only: _only,
    primitives.has: _has,
    primitives.has_at: _has_at,
    primitives.carry: _carry,
    primitives.shelve: _shelve,
    primitives.unshelve: _unshelve,
    primitives.fork: _fork,
    primitives.keyed_word: lambda body, state: _NONE,
    primitives.low_bits: _low_bits,
    primitives.differing: _differing,
    primitives.copy_cells: _copy_cells,
    primitives.size: lambda body, sites: _count(body, "ctpop", sites),
    primitives.first: lambda body, sites: body.select(
        truth(body, sites), lowest(body, sites), _NONE
    ),
    primitives.last: _last,
    primitives.nth: _nth,
    primitives.is_compiled: lambda body, table: literal(True),
    primitives.has_lanes: _has_lanes,
    primitives.lanes_of: _lanes_of,
    primitives.in_each_lane: lambda body, sites: vectors.repeated(body, Kind.LANES, sites),
    primitives.rotated: _rotated,
    primitives.filled_lanes: _filled_lanes,
    primitives.merged: lambda body, lanes: replace(vectors.merged(body, lanes), kind=Kind.SITES),
    primitives.whole: lambda body, state: replace(state, region="whole state"),
    primitives.set_words: lambda body: literal(body.module.target.words),
    primitives.prefetch: _prefetch,
    primitives.spare: lambda body, table: replace(table, region="spare"),
    primitives.enter_line: _enter_line,
    primitives.leave_line: _leave_line,
    # Nobody watches a search.
    primitives.record: lambda *_: NOTHING,
    abs: _abs,
    bool: truth,
    float: lambda body, number: body.widened(number, Kind.REAL),
    int: _int,
    len: _length,
    max: partial(_extreme, ast.Gt),
    min: partial(_extreme, ast.Lt),
    math.log: partial(_mathematical, "log"),
    math.pow: partial(_mathematical, "pow"),
    math.sqrt: partial(_mathematical, "llvm.sqrt.f64"),
}
