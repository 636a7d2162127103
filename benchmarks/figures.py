"""What several benchmarks share: their report, and earlier releases to compare with."""

import subprocess
import sys
import tarfile
import tempfile
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from pathlib import Path

ROOT = Path(__file__).parents[1]
FIRST_RELEASE = "0eab71b"
# A line of the report, and whether it meets its mark.
Figure = tuple[str, bool]


def report(*parts: Callable[[], Iterator[Figure]]) -> int:
    """Runs the parts that the command line names, or else all. Returns 1 for a missed mark."""
    by_name = {part.__name__: part for part in parts}
    missed = False
    for name in sys.argv[1:] or by_name:
        for text, met in by_name[name]():
            print(f"{'ok    ' if met else 'MISSED'} {text}", flush=True)
            missed |= not met
    return int(missed)


@contextmanager
def checked_out(commit: str) -> Iterator[Path]:
    """Its files, from this repository's history."""
    with tempfile.TemporaryDirectory() as name:
        folder = Path(name)
        subprocess.run(["git", "archive", "-o", folder / "a.tar", commit], cwd=ROOT, check=True)
        with tarfile.open(folder / "a.tar") as archive:
            archive.extractall(folder, filter="data")
        yield folder
