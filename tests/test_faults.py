"""Inputs that once broke one of the fuzzers' targets, and the seeds that those start from."""

import runpy

import pytest

from support import ROOT

FUZZING = runpy.run_path(str(ROOT / "fuzz" / "targets.py"))


@pytest.mark.parametrize("target", FUZZING["TARGETS"])
def test_no_kept_input_raises_anything_but_a_content_error(tmp_path, target):
    FUZZING["write_seeds"](target, tmp_path)
    kept = list((ROOT / "tests" / "faults").glob(f"{target}-*"))
    inputs = [*kept, *sorted(tmp_path.iterdir())[:5]]
    assert inputs
    for path in inputs:
        FUZZING["TARGETS"][target](path.read_bytes())
