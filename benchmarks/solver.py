"""Times the solver, beside a plain search and the first release. Compiling is left out.

Name a part to run it alone: `exhausting`, `warehouses` or `microban`. The last needs David W.
Skinner's Microban collection, as a text file that the environment variable MICROBAN names.
"""

import json
import os
import subprocess
import sys
import tempfile
import time
from collections import deque
from collections.abc import Iterator
from pathlib import Path
from typing import Any

from figures import FIRST_RELEASE, Figure, checked_out, report
from warehouses import warehouse

import playset
from playset.cli.main import main
from playset.engine.match import Match
from playset.search.loops.solving import graph_stats
from playset.search.speed import builds_for

ROUNDS = 5
# The search was tuned on the seeds below these.
WAREHOUSES = range(100, 160)
# The king is walled in, so all 250,881 positions must be seen.
NO_WAY = """\
format: 1
game: chessformer
map: |
  ...............#####
  ...............###k#
  ...............#####
  ...............#####
  ....................
  ..........##........
  ......##............
  ...##.........##....
  ........#...........
  .R..N..K...#....Q...
"""
# Prints the solver's seconds, its states, and the megabytes that it adds to the process.
SOLVING = """\
import json, sys, time
sys.path.insert(0, sys.argv[2])
import playset
from playset.search.speed import wait_for_code
try:
    from playset.search.loops.solving import graph_stats
except ImportError:
    from playset.search.loops import census as graph_stats
match = playset.load(sys.argv[1]).start()
wait_for_code(match.rules, match.level, graph_stats)
def peak():
    with open("/proc/self/status") as status:
        return next(int(line.split()[1]) for line in status if line.startswith("VmHWM")) / 1000
before, start = peak(), time.perf_counter()
states = playset.solve(match).states
print(json.dumps([time.perf_counter() - start, states, peak() - before]))
"""


def plain_search(rows: list[str]) -> int:
    """Counts NO_WAY's positions breadth first, as one would write it for this game alone."""
    free = {(x, y) for y, row in enumerate(rows) for x, it in enumerate(row) if it not in "#k"}
    straight = [(1, 0), (-1, 0), (0, 1), (0, -1)]
    around = [*straight, (1, 1), (1, -1), (-1, 1), (-1, -1)]
    leaps = [(x, y) for x in (-2, -1, 1, 2) for y in (-2, -1, 1, 2) if abs(x) != abs(y)]
    ways = {"R": straight, "Q": around, "K": around, "N": leaps}

    def settled(pieces: dict[tuple[int, int], str]) -> frozenset[tuple[tuple[int, int], str]]:
        rested: dict[tuple[int, int], str] = {}
        for (x, y), kind in sorted(pieces.items(), key=lambda piece: -piece[0][1]):
            while (x, y + 1) in free and (x, y + 1) not in rested:
                y += 1
            rested[x, y] = kind
        return frozenset(rested.items())

    drawn = {(x, y): rows[y][x] for x, y in free if rows[y][x] in ways}
    seen = {settled(drawn)}
    queue = deque([settled(drawn)])
    while queue:
        pieces = dict(queue.popleft())
        for origin, kind in pieces.items():
            others = {site: one for site, one in pieces.items() if site != origin}
            for across, down in ways[kind]:
                x, y = origin
                while (x + across, y + down) in free and (x + across, y + down) not in others:
                    x = x + across
                    y = y + down
                    if (position := settled({**others, (x, y): kind})) not in seen:
                        seen.add(position)
                        queue.append(position)
                    if kind in "KN":
                        break
    return len(seen)


def exhausting() -> Iterator[Figure]:
    with checked_out(FIRST_RELEASE) as folder:
        level = folder / "no-way.yaml"
        level.write_text(NO_WAY, "utf-8")

        def best(runtime: Path) -> Any:
            command = [sys.executable, "-c", SOLVING, str(level), str(runtime)]
            return min(json.loads(subprocess.check_output(command)) for _ in range(ROUNDS))

        start = time.perf_counter()
        plain_states = plain_search(NO_WAY.partition("|")[2].split())
        plain = time.perf_counter() - start
        seconds, states, megabytes = best(Path(playset.__file__).parents[1])
        seconds_before, _, megabytes_before = best(folder / "runtime")
    text = f"{states:,} positions: {seconds:.2f} s, a plain search {plain:.1f} s"
    yield f"{text}: {plain / seconds:.1f}x", plain >= 60 * seconds and states == plain_states
    before = f"{megabytes_before:.0f} MB and {seconds_before:.2f} s"
    yield f"{megabytes:.0f} MB; the first release {before}", megabytes <= megabytes_before


def microban() -> Iterator[Figure]:
    with tempfile.TemporaryDirectory() as folder:
        main(["import", os.environ["MICROBAN"], "--game", "sokoban", "-o", folder, "--json"])
        matches = [playset.load(path).start() for path in sorted(Path(folder).glob("*.yaml"))]
    return iter([solving(matches, False, 150), solving(matches, True, 117)])


def warehouses() -> Iterator[Figure]:
    matches = []
    with tempfile.TemporaryDirectory() as folder:
        for seed in WAREHOUSES:
            level = Path(folder, f"{seed}.yaml")
            rows = "".join(f"  {row}\n" for row in warehouse(seed))
            level.write_text(f"format: 1\ngame: sokoban\nmap: |\n{rows}", "utf-8")
            matches.append(playset.load(level).start())
    yield solving(matches, False, 54)


def solving(matches: list[Match], shortest: bool, mark: int) -> Figure:
    unsolved = []
    for number, match in enumerate(matches, 1):
        builds_for(match.rules, match.level, graph_stats)[-1].wait()
        played = match.copy()
        for move in playset.solve(match, max_seconds=2, shortest=shortest).moves:
            played.play(str(move))
        unsolved += [] if played.winner else [number]
    solved = len(matches) - len(unsolved)
    kind = "a shortest" if shortest else "any"
    return f"{kind} solution in 2 s: {solved} of {len(matches)}, all but {unsolved}", solved >= mark


if __name__ == "__main__":
    sys.exit(report(exhausting, warehouses, microban))
