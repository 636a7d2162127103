"""Builds the two integer arrays that generated code runs on: a level's table and its state."""

import hashlib

from playset.boards.board import Board
from playset.language.declarations import Declarations
from playset.language.fields import Field
from playset.language.kernel import layout
from playset.language.kernel.layout import NONE, Ints, Sites
from playset.language.kernel.primitives import store
from playset.language.legend import Contents
from playset.language.shapes import shape_table


def make_table(names: Declarations, board: Board, parameters: dict[str, int]) -> Ints:
    """To the words that need a grid, which only a theme can use there, regions are one row."""
    width, height = board.span
    table = [0] * layout.DEFAULTS
    table[layout.WIDTH] = width
    table[layout.HEIGHT] = height
    table[layout.SITES] = board.size
    table[layout.IS_GRID] = int(not board.links)
    table[layout.KINDS] = len(names.pieces)
    table[layout.PLAYERS] = parameters[names.seats.name] if names.seats else len(names.players)
    table[layout.CARRIED_SETS] = names.carried_sets
    table[layout.CARRIED_NUMBERS] = names.carried_numbers
    table[layout.SITE_NUMBERS] = names.number_count
    carried = (field for field in names.fields.values() if field.per == "piece")
    table += [field.default for field in carried if not field.is_set]
    table += [parameters[name] for name in names.parameters]
    table[layout.SHAPES] = len(table)
    table += shape_table(names.shapes, len(table))
    table += [0] * table_set_count(board)
    store(table, layout.EVERYWHERE, (1 << board.size) - 1)
    left_edge = sum(1 << row * width for row in range(height))
    for columns in range(width + 1):
        store(table, layout.LEFT_OF + columns, left_edge * ((1 << columns) - 1))
    if board.links:
        table[layout.LINKS] = layout.LEFT_OF + width + 1
        for slot, near in enumerate(board.links, table[layout.LINKS]):
            store(table, slot, _as_set(list(near), board))
    return table


def table_set_count(board: Board) -> int:
    return layout.LEFT_OF + board.span[0] + 1 + len(board.links)


def make_state(
    names: Declarations,
    board: Board,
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
            count = board.size if field.on_sites else field.copies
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


def _start(field: Field, names: Declarations, board: Board) -> int:
    return names.number_count + field.slot * board.size if field.on_sites else field.slot


def _as_set(sites: list[int], board: Board) -> Sites:
    bits = bytearray(board.size // 8 + 1)
    for site in sites:
        bits[site // 8] |= 1 << site % 8
    return int.from_bytes(bits, "little")
