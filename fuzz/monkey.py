"""Random clicks, keys and resizes in a real window: fuzz/monkey.py app|editor [MINUTES] [SEED].

It fails on any exception, or if memory grows between the second quarter of the run and the last.
It needs a display, and writes only in a temporary folder.
"""

import faulthandler
import gc
import os
import random
import statistics
import sys
import tempfile
import time
import traceback
from importlib import import_module
from pathlib import Path

import psutil

# Screens differ by more than this in what they hold, so quarters are compared by their medians.
_MOST_GROWTH = 1.1
_SECONDS_A_SAMPLE = 2


class Run:
    def __init__(self, minutes: float, seed: int, folder: Path) -> None:
        self.luck = random.Random(seed)
        self.folder = folder
        self.inputs = 0
        self.faults: dict[str, int] = {}
        self.places: set[str] = set()
        self._megabytes: list[float] = []
        self._end = time.monotonic() + 60 * minutes
        self._sample_due = 0.0

    def goes_on(self) -> bool:
        """Counts an input."""
        self.inputs += 1
        if time.monotonic() > self._sample_due:
            self._megabytes.append(psutil.Process().memory_info().rss / 1e6)
            self._sample_due = time.monotonic() + _SECONDS_A_SAMPLE
        return time.monotonic() < self._end

    def note(self, error: BaseException) -> None:
        trace = "".join(traceback.format_exception(error))
        if trace not in self.faults:
            print(trace, file=sys.stderr, flush=True)
        self.faults[trace] = self.faults.get(trace, 0) + 1

    def passed(self) -> bool:
        part = len(self._megabytes) // 4
        quarters = [statistics.median(self._megabytes[n * part :][:part]) for n in range(4)]
        print(f"{self.inputs:,} inputs, {sum(self.faults.values())} exceptions.")
        print("Megabytes by quarter:", *map(round, quarters))
        print("Objects at the end:", len(gc.get_objects()))
        print("Reached:", ", ".join(sorted(self.places)))
        return not self.faults and quarters[3] < _MOST_GROWTH * quarters[1]


def main(which: str, minutes: str = "10", seed: str = "0") -> int:
    with tempfile.TemporaryDirectory(ignore_cleanup_errors=True) as folder:
        for name in ("PLAYSET_HOME", "HOME", "XDG_DATA_HOME", "XDG_CONFIG_HOME"):
            os.environ[name] = folder
        os.chdir(folder)
        faulthandler.enable()
        run = Run(float(minutes), int(seed), Path(folder))
        sys.excepthook = lambda _, error, __: run.note(error)
        import_module(f"monkey_in_{which}").romp(run)
        return int(not run.passed())


if __name__ == "__main__":
    sys.exit(main(*sys.argv[1:]))
