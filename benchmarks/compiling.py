"""Times a changed ruleset until its opponents run at full speed, beside c1939cf."""

import os
import statistics
import subprocess
import sys
import tempfile
from collections.abc import Iterator
from pathlib import Path

from figures import ROOT, Figure, checked_out, report

ROUNDS = 3
COMPILING = """\
import sys, time
sys.path.insert(0, sys.argv[1])
import playset
from playset.search.simulation import Trial, compile_series
start = time.perf_counter()
match = playset.load("chess").start()
compile_series(match.rules, match.level, Trial(("hard",)))
print(time.perf_counter() - start)
"""


def seconds_in(checkout: Path) -> float:
    with tempfile.TemporaryDirectory() as home:
        runtime = str(checkout / "runtime")
        variables = os.environ | {"PLAYSET_HOME": home, "PYTHONPATH": runtime}
        command = [sys.executable, "-c", COMPILING, runtime]
        return float(subprocess.check_output(command, env=variables))


def chess() -> Iterator[Figure]:
    with checked_out("c1939cf") as folder:
        rounds = [(seconds_in(ROOT), seconds_in(folder)) for _ in range(ROUNDS)]
    ours, before = map(statistics.median, zip(*rounds, strict=True))
    yield f"chess: {ours:.1f} s, c1939cf {before:.1f} s", ours <= 5


if __name__ == "__main__":
    sys.exit(report(chess))
