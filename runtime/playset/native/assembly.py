"""Writes LLVM's assembly language: a module, and the blocks of each function in it."""

from dataclasses import dataclass

from playset.native.values import (
    Kind,
    Scalar,
    Untranslatable,
    Value,
    literal,
    refilled,
    scalars,
    shape_of,
)

# A longer vector would need more registers than there are.
_WORDS_IN_VECTORS = range(2, 9)


@dataclass(frozen=True)
class Target:
    """What is settled when compiling. A set of sites has `words` machine words.

    `numbers` gives the slots of the table whose values are known, and `sets` all of its sets, if
    the code is for one size of grid. A draft is not optimised.
    """

    words: int
    numbers: tuple[tuple[int, int], ...]
    sets: tuple[int, ...] = ()
    may_be_taped: bool = False
    is_draft: bool = False


class Module:
    def __init__(self, target: Target, features: str) -> None:
        self.target = target
        self.features = features.split(",")
        self._lines: dict[str, None] = {}
        self._notes: dict[str, str] = {}
        self._constants: dict[str, str] = {}

    @property
    def has_vectors(self) -> bool:
        return "+avx2" in self.features

    def is_vector(self, kind: Kind) -> bool:
        if kind is Kind.SITES:
            return self.has_vectors and self.target.words in _WORDS_IN_VECTORS
        return kind is Kind.LANES

    def words_of(self, kind: Kind) -> int:
        if kind in (Kind.SITES, Kind.BITS):
            return self.target.words
        return 8 if kind is Kind.LANES else 1

    def type(self, kind: Kind) -> str:
        if self.is_vector(kind):
            return f"<{self.words_of(kind)} x i64>"
        return f"i{64 * self.target.words}" if kind in (Kind.SITES, Kind.BITS) else kind.value

    def add(self, text: str) -> None:
        self._lines[text] = None

    def note(self, *parts: str) -> str:
        """The name of a node of metadata."""
        text = f"!{{{', '.join(parts)}}}"
        name = self._notes.setdefault(text, f"!{len(self._notes)}")
        self.add(f"{name} = {text}")
        return name

    def region(self, name: str) -> str:
        """Tags an access. The region `a/b` overlaps `a`, and no other."""
        node = self.note('!"memory"')
        for part in name.split("/"):
            node = self.note(f'!"{part}"', node, "i64 0")
        return f"!tbaa {self.note(node, node, 'i64 0')}"

    def constant(self, values: list[Scalar]) -> Scalar:
        items = ", ".join(f"{self.type(one.kind)} {one.text}" for one in values)
        text = f"[{len(values)} x {self.type(values[0].kind)}] [{items}]"
        name = self._constants.setdefault(text, f"@constant{len(self._constants)}")
        self.add(f"{name} = private unnamed_addr constant {text}, align 8")
        return Scalar(Kind.POINTER, name)

    def __str__(self) -> str:
        return "\n".join(self._lines)


@dataclass(frozen=True)
class Cell:
    """Room on the stack for one value. LLVM turns these into registers."""

    start: Scalar
    shape: Value


class FunctionBody:
    """One function's instructions. `open` is false after a jump, until the next block begins."""

    def __init__(self, module: Module) -> None:
        self.module = module
        self.open = True
        self._cells: list[str] = []
        self._lines: list[str] = []
        self._reached: set[str] = set()
        self._names = 0

    def __len__(self) -> int:
        return len(self._lines)

    def __str__(self) -> str:
        return "\n".join([*self._cells, *self._lines])

    def typed(self, value: Scalar) -> str:
        return f"{self.module.type(value.kind)} {value.text}"

    def name(self) -> str:
        self._names += 1
        return f"n{self._names}"

    def do(self, instruction: str) -> None:
        self._lines.append(f"  {instruction}")

    def value(self, kind: Kind, instruction: str) -> Scalar:
        result = Scalar(kind, f"%{self.name()}")
        self.do(f"{result.text} = {instruction}")
        return result

    def operate(self, operation: str, one: Scalar, other: Scalar) -> Scalar:
        kind = Kind.FLAG if "cmp" in operation else one.kind
        return self.value(kind, f"{operation} {self.typed(one)}, {other.text}")

    def select(self, condition: Scalar, then: Scalar, otherwise: Scalar) -> Scalar:
        operands = ", ".join(map(self.typed, (condition, then, otherwise)))
        return self.value(then.kind, f"select {operands}")

    def cast(self, operation: str, value: Scalar, kind: Kind) -> Scalar:
        if self.module.type(kind) == self.module.type(value.kind):
            return Scalar(kind, value.text)
        return self.value(kind, f"{operation} {self.typed(value)} to {self.module.type(kind)}")

    def bits_of(self, value: Scalar) -> Scalar:
        """As an integer, even if it is a set in a vector."""
        return self.cast("bitcast", value, Kind.BITS) if value.kind is Kind.SITES else value

    def external(self, name: str, *operands: Scalar) -> Scalar:
        """Calls a function of LLVM's or C's, which gives the kind of its first operand."""
        result = self.module.type(operands[0].kind)
        types = ", ".join(self.module.type(one.kind) for one in operands)
        # LLVM would replace some calls of C's `pow` by arithmetic that rounds differently.
        attribute = "" if "." in name else " nobuiltin"
        self.module.add(f"declare {result} @{name}({types}){attribute}")
        passed = ", ".join(map(self.typed, operands))
        return self.value(operands[0].kind, f"call {result} @{name}({passed})")

    def widened(self, value: Scalar, kind: Kind) -> Scalar:
        if value.kind is kind:
            return value
        if (value.kind, kind) == (Kind.FLAG, Kind.NUMBER):
            known = value.known
            return self.cast("zext", value, kind) if known is None else literal(int(known))
        if kind is not Kind.REAL or value.kind not in (Kind.FLAG, Kind.NUMBER):
            raise Untranslatable(f"{value.kind.name} cannot stand for {kind.name}")
        if value.known is not None:
            return literal(float(value.known))
        return self.cast("sitofp", self.widened(value, Kind.NUMBER), kind)

    def offset(self, start: Scalar, words: Scalar) -> Scalar:
        return self.value(Kind.POINTER, f"getelementptr i64, ptr {start.text}, i64 {words.text}")

    def load(self, kind: Kind, address: Scalar, region: str = "") -> Scalar:
        tag = f", {self.module.region(region)}" if region else ""
        return self.value(kind, f"load {self.module.type(kind)}, ptr {address.text}, align 8{tag}")

    def store(self, value: Scalar, address: Scalar, region: str = "") -> None:
        tag = f", {self.module.region(region)}" if region else ""
        self.do(f"store {self.typed(value)}, ptr {address.text}, align 8{tag}")

    def cell(self, like: Value) -> Cell:
        start = Scalar(Kind.POINTER, f"%{self.name()}")
        words = self._words_in(scalars(like))
        self._cells.append(f"  {start.text} = alloca [{words} x i64], align 8")
        return Cell(start, shape_of(like))

    def room(self, words: Scalar) -> Scalar:
        """On the stack. Of a known size, LLVM can keep it in registers too."""
        instruction = f"alloca i64, i64 {words.text}, align 8"
        if words.known is None:
            return self.value(Kind.POINTER, instruction)
        start = Scalar(Kind.POINTER, f"%{self.name()}")
        self._cells.append(f"  {start.text} = {instruction}")
        return start

    def write(self, cell: Cell, value: Value) -> None:
        pairs = zip(scalars(value), scalars(cell.shape), strict=True)
        given = [self.widened(one, wanted.kind) for one, wanted in pairs]
        if shape_of(refilled(value, iter(given))) != cell.shape:
            raise Untranslatable(f"{value} cannot take the place of {cell.shape}")
        for index, one in enumerate(given):
            self.store(one, self._part(cell, index))

    def read(self, cell: Cell) -> Value:
        parts = enumerate(scalars(cell.shape))
        return refilled(cell.shape, (self.load(one.kind, self._part(cell, n)) for n, one in parts))

    def _part(self, cell: Cell, index: int) -> Scalar:
        words = self._words_in(scalars(cell.shape)[:index])
        return self.offset(cell.start, literal(words)) if words else cell.start

    def _words_in(self, parts: list[Scalar]) -> int:
        return sum(self.module.words_of(part.kind) for part in parts)

    def end(self, instruction: str) -> None:
        self.do(instruction)
        self.open = False

    def jump(self, label: str) -> None:
        if self.open:
            self._reached.add(label)
            self.end(f"br label %{label}")

    def branch(self, condition: Scalar, then: str, otherwise: str, *, rarely: bool = False) -> None:
        if condition.known is not None:
            self.jump(then if condition.known else otherwise)
            return
        self._reached |= {then, otherwise}
        odds = ('!"branch_weights"', "i32 1", "i32 100000")
        hint = f", !prof {self.module.note(*odds)}" if rarely else ""
        self.end(f"br i1 {condition.text}, label %{then}, label %{otherwise}{hint}")

    def reaches(self, label: str) -> bool:
        return label in self._reached

    def begin(self, label: str) -> bool:
        """Goes on at the label, and returns whether anything leads there."""
        self.jump(label)
        if self.reaches(label):
            self._lines.append(f"{label}:")
            self.open = True
        return self.open
