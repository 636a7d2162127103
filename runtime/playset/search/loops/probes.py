"""Runs one rule and keeps nothing, to learn quickly whether it fails."""

from playset.search.loops.marks import State
from playset.search.loops.rig import DONE, Rig, begin_rule, play


def probe_start(rig: Rig, s: State) -> int:
    begin_rule(rig)
    rig.rules.start(s, rig.table, rig.work)
    return DONE


def probe_listing(rig: Rig, s: State) -> int:
    begin_rule(rig)
    rig.rules.count_moves(s, rig.table, rig.work)
    return DONE


def probe_move(rig: Rig, s: State, action: int, p: int, q: int, r: int, t: int) -> int:
    play(rig, s, (action, p, q, r, t))
    return DONE


ENTRIES = (probe_start, probe_listing, probe_move)
