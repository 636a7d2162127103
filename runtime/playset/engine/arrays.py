"""Builds the two integer arrays that generated code runs on: a level's table and its state."""

import hashlib

from playset.boards.square import SquareBoard
from playset.language.declarations import Declarations
from playset.language.fields import Field
from playset.language.kernel import layout
from playset.language.kernel.layout import NONE, Ints, Sites
from playset.language.kernel.primitives import store
from playset.language.legend import Contents


def make_table(names: Declarations, board: SquareBoard, parameters: dict[str, int]) -> Ints:
    table = [0] * layout.DEFAULTS
    table[layout.WIDTH], table[layout.HEIGHT] = board.width, board.height
    table[layout.SITES] = board.size
    table[layout.KINDS], table[layout.PLAYERS] = len(names.pieces), len(names.players)
    table[layout.CARRIED_SETS] = names.carried_sets
    table[layout.CARRIED_NUMBERS] = names.carried_numbers
    table[layout.SITE_NUMBERS] = names.number_count
    carried = (field for field in names.fields.values() if field.per == "piece")
    table += [field.default for field in carried if not field.is_set]
    table += [parameters[name] for name in names.parameters]
    table += [0] * table_set_count(board)
    store(table, layout.EVERYWHERE, (1 << board.size) - 1)
    left_edge = sum(1 << row * board.width for row in range(board.height))
    for columns in range(board.width + 1):
        store(table, layout.LEFT_OF + columns, left_edge * ((1 << columns) - 1))
    return table


def table_set_count(board: SquareBoard) -> int:
    return layout.LEFT_OF + board.width + 1


def make_state(
    names: Declarations,
    board: SquareBoard,
    contents: dict[int, Contents],
    values: list[tuple[Field, int, int]],
) -> Ints:
    """The state as drawn. `values` gives fields of single sites as (field, site, value)."""
    state = [0] * (names.number_count + names.site_number_count * board.size + names.set_count)
    state[layout.WINNER] = state[layout.ENDING] = NONE
    members: list[list[int]] = [[] for _ in range(names.set_count)]
    for field in names.fields.values():
        if field.is_set:
            members[field.slot] += range(board.size if field.default else 0)
        else:
            start = _start(field, names, board)
            count = {"game": 1, "player": len(names.players)}.get(field.per, board.size)
            state[start : start + count] = [field.default] * count
    for site, found in contents.items():
        slots = [names.fields[flag].slot for flag in found.flags]
        if found.piece != NONE:
            slots += [layout.OCCUPIED, layout.FIRST_KIND + found.piece]
        if found.owner != NONE:
            slots.append(layout.FIRST_KIND + len(names.pieces) + found.owner)
        for slot in slots:
            members[slot].append(site)
    cleared: list[list[int]] = [[] for _ in members]
    for field, site, value in values:
        if field.is_set:
            (members if value else cleared)[field.slot].append(site)
        else:
            state[_start(field, names, board) + site] = value
    for slot, (on, off) in enumerate(zip(members, cleared, strict=True)):
        store(state, slot, _as_set(on, board) & ~_as_set(off, board))
    return state


def reseed(state: Ints, seed: int) -> None:
    digest = hashlib.blake2s(str(seed).encode("ascii"), digest_size=16).digest()
    words = [int.from_bytes(digest[start : start + 4], "little") for start in range(0, 16, 4)]
    state[layout.RANDOM : layout.FIRST_FIELD] = words


def _start(field: Field, names: Declarations, board: SquareBoard) -> int:
    return names.number_count + field.slot * board.size if field.on_sites else field.slot


def _as_set(sites: list[int], board: SquareBoard) -> Sites:
    bits = bytearray(board.size // 8 + 1)
    for site in sites:
        bits[site // 8] |= 1 << site % 8
    return int.from_bytes(bits, "little")
