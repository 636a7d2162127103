"""Counts move sequences, to check rules against other programs."""

from collections import Counter

from playset.engine.match import Match
from playset.search.solver import states_that_fit

_MAX_LAYER_BYTES = 200_000_000


def perft(match: Match, depth: int) -> list[int]:
    """For 1 to `depth`, how many sequences of exactly that many moves there are.

    Sequences that reach one state are followed together. Chance falls as the match's seed has it.
    """
    counts = [0] * depth
    batch = max(1, states_that_fit(match, _MAX_LAYER_BYTES) // min(depth or 1, 8))
    pending = [(0, Counter({tuple(match.state): 1}))] if depth else []
    while pending:
        played, layer = pending.pop()
        following: Counter[tuple[int, ...]] = Counter()
        while layer and len(following) < batch:
            key, ways = layer.popitem()
            state = list(key)
            codes = match.codes_from(state)
            counts[played] += ways * len(codes)
            if played + 1 < depth:
                for code in codes:
                    following[tuple(match.after(state, code))] += ways
        pending += [(at, rest) for at, rest in ((played, layer), (played + 1, following)) if rest]
    return counts
