"""Instructions on vectors of machine words: the lanes, and sets of a few words.

As a wide integer, such a set takes a register and an instruction for each word, and a shift three.
"""

from collections.abc import Iterable

from playset.native.assembly import FunctionBody
from playset.native.values import Kind, Scalar, literal


def zeros(kind: Kind) -> Scalar:
    """It serves for an integer too."""
    return Scalar(kind, "zeroinitializer")


def ones(kind: Kind) -> Scalar:
    return Scalar(kind, "splat (i64 -1)")


def made_of(body: FunctionBody, kind: Kind, words: Iterable[Scalar]) -> Scalar:
    vector = zeros(kind)
    for index, word in enumerate(words):
        vector = body.value(
            kind, f"insertelement {body.typed(vector)}, {body.typed(word)}, i32 {index}"
        )
    return vector


def repeated(body: FunctionBody, kind: Kind, word: Scalar) -> Scalar:
    return _shuffled(body, made_of(body, kind, [word]), [0] * body.module.words_of(kind))


def word_of(body: FunctionBody, vector: Scalar, index: int) -> Scalar:
    return body.value(Kind.NUMBER, f"extractelement {body.typed(vector)}, i32 {index}")


def merged(body: FunctionBody, vector: Scalar) -> Scalar:
    """The bits that any of its words has."""
    name = f"llvm.vector.reduce.or.v{body.module.words_of(vector.kind)}i64"
    body.module.add(f"declare i64 @{name}({body.module.type(vector.kind)})")
    return body.value(Kind.NUMBER, f"call i64 @{name}({body.typed(vector)})")


def where(body: FunctionBody, test: str, one: Scalar, other: Scalar, then: Scalar) -> Scalar:
    """Those words of `then` at whose place the test holds of the two, and 0 elsewhere."""
    flags = f"<{body.module.words_of(one.kind)} x i1> {body.operate(test, one, other).text}"
    return body.value(
        then.kind, f"select {flags}, {body.typed(then)}, {body.typed(zeros(then.kind))}"
    )


def funnelled(body: FunctionBody, side: str, high: Scalar, low: Scalar, bits: Scalar) -> Scalar:
    """Each word of `high` moved left, or of `low` moved right, takes in bits from the other."""
    name = f"llvm.fsh{side[0]}.v{body.module.words_of(high.kind)}i64"
    return body.external(name, high, low, bits)


def shifted(body: FunctionBody, side: str, sites: Scalar, distance: Scalar) -> Scalar:
    """To the `left` or the `right`. With a known distance, LLVM drops all the cases but one."""
    words = body.module.words_of(sites.kind)
    stride = -1 if side == "left" else 1
    moved = [
        _shuffled(body, sites, (index + stride * count for index in range(words)))
        for count in range(words + 1)
    ]
    whole_words = body.operate("lshr", distance, literal(6))
    near, far = moved[:2]
    for count in range(1, words):
        is_so_many = body.operate("icmp eq", whole_words, literal(count))
        near = body.select(is_so_many, moved[count], near)
        far = body.select(is_so_many, moved[count + 1], far)
    high, low = (near, far) if side == "left" else (far, near)
    return funnelled(body, side, high, low, repeated(body, sites.kind, distance))


def only(body: FunctionBody, site: Scalar) -> Scalar:
    starts = (literal(64 * index) for index in range(body.module.target.words))
    bits = body.operate("sub", repeated(body, Kind.SITES, site), made_of(body, Kind.SITES, starts))
    shifted_ones = body.operate("shl", repeated(body, Kind.SITES, literal(1)), bits)
    return where(body, "icmp ult", bits, repeated(body, Kind.SITES, literal(64)), shifted_ones)


def _shuffled(body: FunctionBody, vector: Scalar, indices: Iterable[int]) -> Scalar:
    """An index that is outside the vector gives 0."""
    words = body.module.words_of(vector.kind)
    listed = ", ".join(f"i32 {index if 0 <= index < words else words}" for index in indices)
    both = f"{body.typed(vector)}, {body.typed(zeros(vector.kind))}"
    return body.value(vector.kind, f"shufflevector {both}, <{words} x i32> <{listed}>")
