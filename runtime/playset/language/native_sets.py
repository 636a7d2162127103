"""The kernel's primitives for numba. A set of sites is one LLVM integer as wide as the board,
so sets live in registers and no move allocates."""

import operator
from collections.abc import Callable
from typing import Any

from llvmlite import ir
from numba import types
from numba.core import cgutils
from numba.core.imputils import RefType, iternext_impl
from numba.core.types.common import SimpleIteratorType
from numba.extending import intrinsic, lower_builtin, models, overload, register_model

_WORD = ir.IntType(64)
_ZERO_IS_DEFINED = ir.Constant(ir.IntType(1), 0)


class SitesType(types.Type):
    def __init__(self, words: int) -> None:
        self.words = words
        self.wide = ir.IntType(64 * words)
        super().__init__(f"Sites({words})")


class _EachType(SimpleIteratorType):
    def __init__(self, sites: SitesType) -> None:
        self.wide = sites.wide
        super().__init__(f"Each({sites.words})", types.int64)


register_model(SitesType)(lambda manager, it: models.PrimitiveModel(manager, it, it.wide))
register_model(_EachType)(
    lambda manager, it: models.PrimitiveModel(manager, it, it.wide.as_pointer())
)


def _unary(result: Callable[[SitesType], Any], emit: Callable[..., Any]) -> Any:
    @intrinsic
    def function(_: Any, sites: Any) -> Any:
        return result(sites)(sites), lambda context, builder, signature, args: emit(builder, *args)

    return function


def _binary(result: Callable[[SitesType], Any], second: Any, emit: Callable[..., Any]) -> Any:
    @intrinsic
    def function(_: Any, sites: Any, other: Any) -> Any:
        signature = result(sites)(sites, second or sites)
        return signature, lambda context, builder, signature, args: emit(builder, *args)

    return function


def _same(sites: SitesType) -> Any:
    return sites


def _number(_: SitesType) -> Any:
    return types.int64


def _flag(_: SitesType) -> Any:
    return types.boolean


def _bit(builder: Any, wide: Any, site: Any) -> Any:
    bit = builder.shl(wide(1), builder.zext(site, wide))
    return builder.select(builder.icmp_signed("<", site, _WORD(0)), wide(0), bit)


def _any(builder: Any, sites: Any) -> Any:
    return builder.icmp_unsigned("!=", sites, sites.type(0))


def _first(builder: Any, sites: Any) -> Any:
    lowest = builder.trunc(builder.cttz(sites, _ZERO_IS_DEFINED), _WORD)
    return builder.select(_any(builder, sites), lowest, _WORD(-1))


def _last(builder: Any, sites: Any) -> Any:
    leading = builder.trunc(builder.ctlz(sites, _ZERO_IS_DEFINED), _WORD)
    return builder.sub(_WORD(sites.type.width - 1), leading)


def _define(symbol: Any, function: Any) -> None:
    def for_one(sites: Any) -> Any:
        return (lambda sites: function(sites)) if isinstance(sites, SitesType) else None

    def for_two(sites: Any, other: Any) -> Any:
        return (
            (lambda sites, other: function(sites, other)) if isinstance(sites, SitesType) else None
        )

    overload(symbol, strict=False)(for_one if symbol in (bool, operator.invert) else for_two)


for _symbol, _function in {
    bool: _unary(_flag, _any),
    operator.invert: _unary(_same, lambda ir, x: ir.not_(x)),
    operator.or_: _binary(_same, None, lambda ir, x, y: ir.or_(x, y)),
    operator.and_: _binary(_same, None, lambda ir, x, y: ir.and_(x, y)),
    operator.eq: _binary(_flag, None, lambda ir, x, y: ir.icmp_unsigned("==", x, y)),
    operator.ne: _binary(_flag, None, lambda ir, x, y: ir.icmp_unsigned("!=", x, y)),
    operator.lshift: _binary(_same, types.int64, lambda ir, x, n: ir.shl(x, ir.zext(n, x.type))),
    operator.rshift: _binary(_same, types.int64, lambda ir, x, n: ir.lshr(x, ir.zext(n, x.type))),
}.items():
    _define(_symbol, _function)


def _next_site(context: Any, builder: Any, signature: Any, args: Any, result: Any) -> None:
    rest = builder.load(args[0])
    result.set_valid(_any(builder, rest))
    result.yield_(_first(builder, rest))
    builder.store(builder.and_(rest, builder.sub(rest, rest.type(1))), args[0])


_register: Any = lower_builtin
_register("iternext", _EachType)(iternext_impl(RefType.UNTRACKED)(_next_site))


def _offer(moves: Any, action: int, p: int, q: int, r: int, t: int) -> None:
    """Counts every move in `moves[0]`, and writes those that fit after it."""
    start = 1 + 5 * moves[0]
    moves[0] += 1
    if start + 5 <= len(moves):
        moves[start] = action
        moves[start + 1] = p
        moves[start + 2] = q
        moves[start + 3] = r
        moves[start + 4] = t


def _record(w: Any, event: int, place: int, p: Any, q: Any, r: Any, t: Any) -> None:
    """Nobody watches a search."""


def primitives(words: int) -> dict[str, Any]:
    """The twins of `kernel.primitives`, for boards of up to 64 x `words` sites."""
    sites = SitesType(words)

    def address(context: Any, builder: Any, signature: Any, args: Any) -> Any:
        array = context.make_array(signature.args[0])(context, builder, args[0])
        from_end = builder.mul(builder.add(args[1], _WORD(1)), _WORD(words))
        word = builder.gep(array.data, [builder.sub(array.nitems, from_end)])
        return builder.bitcast(word, sites.wide.as_pointer())

    @intrinsic
    def load(_: Any, array: Any, slot: Any) -> Any:
        def emit(context: Any, builder: Any, signature: Any, args: Any) -> Any:
            return builder.load(address(context, builder, signature, args), align=8)

        return sites(array, types.int64), emit

    @intrinsic
    def store(_: Any, array: Any, slot: Any, value: Any) -> Any:
        def emit(context: Any, builder: Any, signature: Any, args: Any) -> Any:
            builder.store(args[2], address(context, builder, signature, args), align=8)
            return context.get_dummy_value()

        return types.none(array, types.int64, sites), emit

    @intrinsic
    def only(_: Any, site: Any) -> Any:
        return sites(types.int64), lambda context, ir, signature, args: _bit(ir, sites.wide, *args)

    return {
        "load": load,
        "store": store,
        "only": only,
        "has": _binary(
            _flag, types.int64, lambda ir, x, n: _any(ir, ir.and_(x, _bit(ir, x.type, n)))
        ),
        "size": _unary(_number, lambda ir, x: ir.trunc(ir.ctpop(x), _WORD)),
        "first": _unary(_number, _first),
        "last": _unary(_number, _last),
        "each": _unary(_EachType, cgutils.alloca_once_value),
        "offer": _offer,
        "record": _record,
    }
