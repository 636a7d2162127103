"""The legal moves, gathered without listing them one by one.

Moves that differ only in their last site are one batch, which holds those sites as a set. So a
random move is found by counting bits. So are moves of one step in the same direction.
"""

from typing import NamedTuple

from playset.language.kernel.geometry import ACROSS, UPWARD
from playset.language.kernel.guards import fail
from playset.language.kernel.layout import CRAMPED, MAX_CHOICES, WIDTH, Fractions, Ints, Sites
from playset.language.kernel.primitives import size, store

CODE_SIZE = 1 + MAX_CHOICES
BATCHES, TOTAL = range(2)
# Added to a stride, to tell it from anything that can be chosen.
_STRIDE = 1 << 40


class Moves(NamedTuple):
    """For each batch: how many moves there are up to its end, its code, and its sites.

    An opponent's ranking has single moves in place of batches, each with a score.
    """

    tally: Ints
    ends: Ints
    codes: Ints
    sites: Ints
    scores: Fractions


def note(moves: Moves, part: int, value: int) -> None:
    """Sets a part of the next batch's code. There is always room for one more."""
    moves.codes[moves.tally[BATCHES] * CODE_SIZE + part] = value


def add_weighted(moves: Moves, w: Ints, sites: Sites, weight: int) -> None:
    """Each site stands for `weight` moves, which is 1 except among proposals."""
    batch = moves.tally[BATCHES]
    moves.tally[TOTAL] += size(sites) * weight
    moves.ends[batch] = moves.tally[TOTAL]
    store(moves.sites, batch, sites)
    _close(moves, w, batch)


def add_strides(moves: Moves, b: Ints, w: Ints, way: int, targets: Sites, weight: int) -> None:
    note(moves, 1, _STRIDE + UPWARD[way] * b[WIDTH] + ACROSS[way])
    add_weighted(moves, w, targets, weight)


def origin_of(noted: int, target: int) -> int:
    """A move's first choice, from what its batch has for that."""
    return target - (noted - _STRIDE) if noted > _STRIDE // 2 else noted


def add_rated(moves: Moves, w: Ints, score: float) -> None:
    batch = moves.tally[BATCHES]
    moves.scores[batch] = score
    _close(moves, w, batch)


def _close(moves: Moves, w: Ints, batch: int) -> None:
    moves.tally[BATCHES] = batch + 1
    if batch + 1 >= len(moves.ends):
        fail(w, 0, CRAMPED, 0)
