"""Marks what the playtest has found over the board: the solution, each piece's reach, and heat."""

import math
from collections import Counter
from collections.abc import Callable
from dataclasses import dataclass, replace
from functools import lru_cache
from itertools import cycle

from playset.documents.problems import percentage
from playset.editing.boards import marks
from playset.editing.boards.cells import Cells
from playset.engine.match import Match
from playset.engine.moves import Move
from playset.language.ir import Type
from playset.language.kernel.layout import NONE, Sites
from playset.language.kernel.primitives import each
from playset.theme.looks import colour, mix

_PIECE_COLOURS = ("#0090ff", "#f01e9c", "#00b83c", "#8040ff", "#ff7a1a", "#00e0b0")
_COLD = colour("#1c2a6b")
_WARM = colour("#c2386f")
_HOT = colour("#ffd84a")
# Differences in the winning rate that are smaller than this stay dim.
_LEAST_SPREAD = 0.1
_MOST_ARROWS = 60
_SEPARATE_ARROWS = 24
_MOST_SITES = 4096
_SMALLEST_LABELLED = 26


@dataclass(frozen=True)
class Arrow:
    """For the moves from number `first` to `last`. `falls` are where pieces drop afterwards."""

    start: int
    end: int
    first: int
    last: int
    falls: tuple[tuple[int, int], ...] = ()


def finding_marks(cells: Cells, label_spot: Callable[[int], marks.Point]) -> marks.Marks:
    editor = cells.editor
    playtest = editor.session.playtest
    level = editor.analysis.level
    is_current = playtest.is_current and playtest.analysis is editor.analysis and not editor.is_busy
    if not (is_current and level and level.board.size <= _MOST_SITES):
        return
    if "heat" in playtest.overlays and playtest.fairness:
        yield from _heat_marks(cells, playtest.fairness.heat, label_spot)
    if "reach" in playtest.overlays and playtest.reach:
        yield from _reach_marks(cells, playtest.reach)
    verdict = playtest.verdict
    if "solution" in playtest.overlays and verdict and verdict.solution:
        yield from _arrow_marks(cells, arrows_of(verdict.match, playtest.shown_way))
        labels = dict.fromkeys(verdict.bypassed, "bypassed") | dict.fromkeys(
            verdict.spare or (), "not needed"
        )
        for site, words in labels.items():
            x, y = cells.middle_of(cells.of_site(site))
            yield marks.Label(
                words, (x, y - 0.5 * editor.camera.pixels_per_site - 6), gives_way=True
            )


@lru_cache(maxsize=1)
def arrows_of(start: Match, moves: tuple[Move, ...]) -> list[Arrow]:
    """In a long solution, steps in a straight line share one arrow."""
    match = start.copy()
    arrows = list[Arrow]()
    for number, move in enumerate(moves, 1):
        events = match.play(move)
        choices = match.rules.turns.actions[move.code[0]].choices
        chosen = zip(move.code[1:], choices, strict=False)
        sites = [site for site, one in chosen if one.chosen.type is Type.SITE]
        if len(sites) < 2:
            sites = next((list(one.code[:2]) for one in events if one.name == "move"), sites)
        if not sites or NONE in sites:
            continue
        falls = tuple((one.code[0], one.code[1]) for one in events if one.name == "fall")
        made = Arrow(sites[0], sites[-1], number, number, falls)
        last = arrows[-1] if arrows and len(moves) > _SEPARATE_ARROWS else None
        stride = last and (last.end - last.start) / (last.last - last.first + 1)
        if last and (last.end, stride) == (made.start, made.end - made.start):
            arrows[-1] = replace(made, start=last.start, first=last.first)
        else:
            arrows.append(made)
    return arrows[:_MOST_ARROWS]


def _arrow_marks(cells: Cells, arrows: list[Arrow]) -> marks.Marks:
    def at(site: int) -> marks.Point:
        return cells.middle_of(cells.of_site(site))

    pitch = cells.editor.camera.pixels_per_site
    badges: list[marks.Label] = []
    repeats: Counter[tuple[int, int]] = Counter()
    for one in arrows:
        falls = [(at(start), at(end)) for start, end in one.falls]
        yield marks.Lines(falls, marks.faded(marks.CURSOR, 0.8), 1.5, is_dashed=True)
        line = (at(one.start), at(one.end))
        if length := math.dist(*line):
            # Each keeps to its right, so that the way back does not hide the way there.
            gap = pitch * (0.08 + 0.15 * (repeats[one.start, one.end] % 3)) / length
            (x, y), (to_x, to_y) = line
            across, down = (y - to_y) * gap, (to_x - x) * gap
            line = ((x + across, y + down), (to_x + across, to_y + down))
            trim = min(0.14 * pitch / length, 0.2)
            line = (marks.along(line, trim), marks.along(line, 1 - trim))
            yield marks.arrow(line, min(max(pitch / 5, 6), 14))
            repeats[one.start, one.end] += 1
        spots = [marks.along(line, share) for share in (0.4, 0.2, 0.6, 0.05, 0.72)]
        clear = (spot for spot in spots if all(math.dist(spot, old.at) > 19 for old in badges))
        badges.append(marks.Label(str(one.first), next(clear, spots[0]), style="badge"))
    yield from reversed(badges)


def _reach_marks(cells: Cells, reach: dict[int, Sites]) -> marks.Marks:
    """Each piece has its own stripe in a cell. With the pointer on one, it has them all."""
    colours = dict(zip(reach, cycle(map(colour, _PIECE_COLOURS))))
    pointer = cells.editor.pointer
    under = cells.under(pointer) if pointer else None
    shown = [site for site in reach if under in cells.of_site(site)] or list(reach)
    for number, piece in enumerate(shown):
        stripe = (number / len(shown), (number + 1) / len(shown))
        for site in each(reach[piece]):
            yield marks.Area(_polygons(cells, site), marks.faded(colours[piece], 0.55), stripe)
    for piece in shown:
        yield marks.Lines(cells.outline(cells.of_site(piece)), marks.faded(colours[piece], 1), 3)


def _heat_marks(
    cells: Cells, heat: dict[int, float], label_spot: Callable[[int], marks.Point]
) -> marks.Marks:
    low = min(heat.values(), default=0)
    spread = max(max(heat.values(), default=0) - low, _LEAST_SPREAD)
    shares = {site: (value - low) / spread for site, value in heat.items()}
    for site, share in shares.items():
        shade = mix(_COLD, _WARM, 2 * share) if share < 0.5 else mix(_WARM, _HOT, 2 * share - 1)
        yield marks.Area(_polygons(cells, site), marks.faded(shade, 0.84))
    for site, share in shares.items():
        is_area = len(cells.of_site(site)) > 1
        if is_area:
            yield marks.Lines(cells.outline(cells.of_site(site)), marks.NOTE, 0.5)
        if is_area or cells.editor.camera.pixels_per_site > _SMALLEST_LABELLED:
            ink = marks.NOTE if share > 0.7 else marks.CURSOR
            yield marks.Label(
                percentage(heat[site]), label_spot(site), ink, "caption", gives_way=True
            )


def _polygons(cells: Cells, site: int) -> list[list[marks.Point]]:
    return list(map(cells.corners, cells.of_site(site)))
