"""Makes WebAssembly from a recipe, for a page to run in its Python's own memory."""

import io
import re

import llvmlite.binding as llvm

from playset.native import compiler
from playset.native.recipe import Recipe

_FEATURES = "+bulk-memory,+sign-ext,+nontrapping-fptoint,+mutable-globals"
_CUSTOM = 0
_DATA = 11
_DATA_COUNT = 12


def webassembly(recipe: Recipe) -> bytes:
    llvm.initialize_all_targets()
    llvm.initialize_all_asmprinters()
    target = llvm.Target.from_triple("wasm32-unknown-emscripten")
    machine = target.create_target_machine(
        features=_FEATURES, opt=2, reloc="pic", codemodel="default"
    )
    entries = re.compile(r"^define i64 @(\w+)\(ptr %inputs\)", re.MULTILINE)
    text = entries.sub(r'\g<0> "wasm-export-name"="\1"', compiler.assembly(recipe, ""))
    return _linked(machine.emit_object(compiler.optimised(text, machine)))


def _linked(code: bytes) -> bytes:
    """An object file is a whole module but for its constants, which it would put at address 0.

    The code finds them from `__memory_base`, so they go in a section that the page copies there.
    """
    stream = io.BytesIO(code)
    module = stream.read(8)
    while kind := stream.read(1):
        body = stream.read(_number(stream))
        if kind[0] == _DATA:
            module += _section(_CUSTOM, b"\x09constants" + _constants(io.BytesIO(body)))
        elif kind[0] not in (_CUSTOM, _DATA_COUNT):
            module += _section(kind[0], body)
    return module


def _constants(segments: io.BytesIO) -> bytes:
    """Each segment has flags, `i32.const` with its offset and `end`, and then its bytes."""
    image = b""
    for _ in range(_number(segments)):
        segments.read(2)
        offset = _number(segments)
        segments.read(1)
        image = image.ljust(offset, b"\0") + segments.read(_number(segments))
    return image


def _number(stream: io.BytesIO) -> int:
    """Seven bits to a byte, the lowest first."""
    number = shift = 0
    while (byte := stream.read(1)[0]) & 128:
        number |= (byte & 127) << shift
        shift += 7
    return number | byte << shift


def _section(kind: int, body: bytes) -> bytes:
    size = bytes(len(body) >> shift & 127 | 128 for shift in range(0, 28, 7))
    return bytes([kind]) + size + b"\0" + body


if __name__ == "__main__":
    compiler.serve_parent(webassembly)
