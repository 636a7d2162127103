"""Runs the parts of a benchmark that the command line names, or else all."""

import sys
from collections.abc import Callable, Iterator

# A line of the report, and whether it meets its mark.
Figure = tuple[str, bool]


def report(*parts: Callable[[], Iterator[Figure]]) -> int:
    """Returns 1 if a figure misses its mark."""
    by_name = {part.__name__: part for part in parts}
    missed = False
    for name in sys.argv[1:] or by_name:
        for text, met in by_name[name]():
            print(f"{'ok    ' if met else 'MISSED'} {text}", flush=True)
            missed |= not met
    return int(missed)
