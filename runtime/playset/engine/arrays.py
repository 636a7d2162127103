"""Builds the two integer arrays that generated code runs on: a level's table and its state."""

import hashlib
from collections.abc import Iterable, Iterator
from itertools import accumulate, chain

from playset.boards.board import Board, Track
from playset.language.kernel import layout
from playset.language.kernel.history import FIRST_DIGEST
from playset.language.kernel.layout import NONE, Ints, Sites
from playset.language.kernel.primitives import store
from playset.language.names.declarations import Declarations
from playset.language.names.fields import Field
from playset.language.names.legend import Contents
from playset.language.names.shapes import shape_table
from playset.language.names.tables import add_tables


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
    add_tables(table, names.tables.values(), board)
    table[layout.PIECE_SETS] = names.piece_sets
    table[layout.SHOWN] = names.shown.start
    table[layout.COVERED] = names.covered.start
    table[layout.MOST_COVERED] = names.most_covered
    if names.joined:
        _append(
            table, layout.JOINED, (int(kind in names.joined) for kind in range(len(names.pieces)))
        )
    table[layout.SHAPES] = len(table)
    table += shape_table(names.shapes, len(table))
    table[layout.STATE_NUMBERS] = _number_count(names, board)
    table[layout.STATE_SETS] = names.set_count
    table[layout.HISTORY] = _history_start(names, board)
    table[layout.HISTORY_LENGTH] = names.history_length
    _add_teams(table, names)
    _add_cards(table, names, board)
    _add_graph(table, names, board)
    further = _further_sets(names, board)
    table[layout.SPARE_NUMBERS] = len(table)
    table[layout.SPARE_SETS] = _first_further_set(board) + sum(map(len, further.values()))
    table += [0] * table[layout.SPARE_SETS]
    store(table, layout.EVERYWHERE, (1 << board.size) - 1)
    left_edge = sum(1 << row * width for row in range(height))
    for columns in range(width + 1):
        store(table, layout.LEFT_OF + columns, left_edge * ((1 << columns) - 1))
    if board.links:
        table[layout.LINKS] = layout.LEFT_OF + width + 1
        for slot, near in enumerate(board.links, table[layout.LINKS]):
            store(table, slot, _as_set(list(near), board))
    slot = _first_further_set(board)
    for first, sets in further.items():
        table[first] = slot
        for one in sets:
            store(table, slot, one)
            slot += 1
    return table


def _first_further_set(board: Board) -> int:
    return layout.LEFT_OF + board.span[0] + 1 + len(board.links)


def _further_sets(names: Declarations, board: Board) -> dict[int, list[Sites]]:
    """By the slot of the table that says where each list of them starts."""
    pack = names.pack
    traits = [(1 << len(pack.faces)) - 1, *map(pack.cards_with, pack.numbers)]
    return {
        layout.TRAIT_SETS: traits if pack.faces else [],
        layout.TRACK_SETS: [_as_set(one.sites, board) for one in _tracks(names, board)],
        layout.LINE_SETS: [_as_set(line, board) for line in board.lines],
        layout.PART_SETS: [_as_set(part, board) for part in board.parts],
    }


def _tracks(names: Declarations, board: Board) -> list[Track]:
    return [board.tracks.get(name, Track(())) for name in names.places.tracks]


def _pile_count(names: Declarations, board: Board) -> int:
    return sum(pile.copies or board.size for pile in names.piles.values())


def _tops_start(names: Declarations, board: Board) -> int:
    return names.number_count + names.site_number_count * board.size


def _history_start(names: Declarations, board: Board) -> int:
    """It comes last, so that a look-ahead which has no use for it need not copy it."""
    return _tops_start(names, board) + _pile_count(names, board)


def _number_count(names: Declarations, board: Board) -> int:
    history = FIRST_DIGEST + names.history_length if names.history_length else 0
    return _history_start(names, board) + history


def _append(table: Ints, slot: int, numbers: Iterable[int]) -> None:
    table[slot] = len(table)
    table += numbers


def _add_teams(table: Ints, names: Declarations) -> None:
    seated = (1 << table[layout.PLAYERS]) - 1
    masks = {seat: sum(1 << one for one in team) for team in names.teams.values() for seat in team}
    teams = (masks.get(seat, 1 << seat) & seated for seat in range(len(names.players)))
    _append(table, layout.TEAMS, teams)


def _add_cards(table: Ints, names: Declarations, board: Board) -> None:
    pack = names.pack
    cards = range(len(pack.faces))
    table[layout.CARDS] = len(cards)
    table[layout.CARD_NUMBERS] = names.card_numbers
    table[layout.CARD_FIELDS] = sum(field.per == "card" for field in names.announced)
    table[layout.UNSEEN] = names.unseen_slot
    table[layout.PILE_SETS] = names.pile_sets
    table[layout.PILES] = names.piles_off_the_board
    table[layout.ALL_PILES] = _pile_count(names, board)
    table[layout.TOPS] = _tops_start(names, board)
    copies = ((pile, copy) for pile in names.piles.values() for copy in range(pile.copies))
    _append(
        table, layout.HOLDERS, (copy if pile.per == "player" else NONE for pile, copy in copies)
    )
    _append(
        table,
        layout.TRAITS,
        (pack.value_of(trait, card) for trait in pack.traits for card in cards),
    )
    _append(table, layout.TRAIT_NUMBERS, pack.numbers.values())


def _add_graph(table: Ints, names: Declarations, board: Board) -> None:
    named = map(board.named, names.places.sites)
    _append(table, layout.NAMED, (NONE if site is None else site for site in named))
    table[layout.TRACKS] = len(table)
    for track in _tracks(names, board):
        places = {site: place for place, site in enumerate(track.sites, 1)}
        table += [len(track.sites), int(track.is_ring), *track.sites]
        table += [NONE] * (board.size - len(track.sites))
        table += [places.get(site, 0) for site in range(board.size)]
    table[layout.LINE_COUNT] = len(board.lines)
    first_site = len(table) + len(board.lines) + 1
    _append(table, layout.LINES, accumulate(map(len, board.lines), initial=first_site))
    table += chain(*board.lines)


def make_state(
    names: Declarations,
    board: Board,
    contents: dict[int, Contents],
    values: list[tuple[Field, int, int]],
) -> Ints:
    """The state as drawn. `values` gives fields of single sites as (field, site, value)."""
    state = [0] * (_number_count(names, board) + names.set_count)
    state[layout.WINNER] = state[layout.ENDING] = NONE
    members: list[list[int]] = [[] for _ in range(names.set_count)]
    for field in names.fields.values():
        if field.is_set:
            members[field.slot] += range(board.size if field.default else 0)
        else:
            start = _start(field, names, board)
            count = board.size if field.on_sites else field.copies
            state[start : start + count] = [field.default] * count
    alike: dict[int, list[int]] = {}
    for site, found in contents.items():
        # By identity, since a map's sites share the legend's few, and hashing each is slow.
        alike.setdefault(id(found), []).append(site)
    for sites in alike.values():
        found = contents[sites[0]]
        for slot in _slots_of(found, names):
            members[slot] += sites
        for site in sites if found.piece in names.joined else ():
            for way in _joins_of(site, board, contents):
                members[names.piece_sets + way].append(site)
    cleared: list[list[int]] = [[] for _ in members]
    for field, site, value in values:
        if field.is_set:
            (members if value else cleared)[field.slot].append(site)
        else:
            state[_start(field, names, board) + site] = value
    for slot, (on, off) in enumerate(zip(members, cleared, strict=True)):
        store(state, slot, _as_set(on, board) & ~_as_set(off, board))
    if names.piles:
        _stack_cards(state, names, board)
    return state


def _slots_of(found: Contents, names: Declarations) -> Iterator[int]:
    yield from (names.fields[flag].slot for flag in found.flags)
    if found.piece != NONE:
        yield from (layout.OCCUPIED, layout.FIRST_KIND + found.piece)
    if found.owner != NONE:
        yield layout.FIRST_KIND + len(names.pieces) + found.owner


def _joins_of(site: int, board: Board, contents: dict[int, Contents]) -> Iterator[int]:
    """0 if the cell on its right is drawn as it is, and 1 if that above it is."""
    width, _ = board.span
    own = contents[site]
    for way, beside in enumerate((site + 1 if (site + 1) % width else NONE, site + width)):
        other = contents.get(beside)
        if own.symbol and other == own and other.symbol == own.symbol:
            yield way


def _stack_cards(state: Ints, names: Declarations, board: Board) -> None:
    """All in the first pile, with the first card on top."""
    count = len(names.pack.faces)
    pile = 0 if next(iter(names.piles.values())).copies else names.piles_off_the_board
    start = names.card_numbers
    state[start : start + 2 * count] = [*[pile] * count, *range(1, count), NONE]
    tops = _tops_start(names, board)
    end = _history_start(names, board)
    state[tops:end] = [NONE] * (end - tops)
    state[tops + pile] = 0
    if pile < names.piles_off_the_board:
        store(state, names.pile_sets, (1 << count) - 1)


def reseed(state: Ints, seed: int) -> None:
    digest = hashlib.blake2s(str(seed).encode("ascii"), digest_size=16).digest()
    words = [int.from_bytes(digest[start : start + 4], "little") for start in range(0, 16, 4)]
    state[layout.RANDOM : layout.FIRST_FIELD] = words


def _start(field: Field, names: Declarations, board: Board) -> int:
    return names.number_count + field.slot * board.size if field.on_sites else field.slot


def _as_set(sites: Iterable[int], board: Board) -> Sites:
    bits = bytearray(board.size // 8 + 1)
    for site in sites:
        bits[site // 8] |= 1 << site % 8
    return int.from_bytes(bits, "little")
