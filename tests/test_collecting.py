import gc
import weakref

import pytest

from playset.collecting import collect_if_due


class Ring:
    def __init__(self):
        self.next = self


@pytest.mark.parametrize(("count", "is_collected"), [(100, False), (30_000, True)])
def test_cycles_are_collected_only_once_there_are_many(count, is_collected):
    gc.collect(0)
    gc.disable()
    try:
        first = weakref.ref(Ring())
        for _ in range(count):
            Ring()
        collect_if_due()
        assert (first() is None) == is_collected
    finally:
        gc.enable()
