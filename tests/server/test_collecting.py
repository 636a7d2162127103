import asyncio
import gc
import weakref

import pytest

from playset.server.collecting import keep_collecting


class Ring:
    def __init__(self):
        self.next = self


@pytest.mark.parametrize(("count", "is_collected"), [(100, False), (30_000, True)])
def test_cycles_are_collected_only_once_there_are_many(count, is_collected):
    async def leave_cycles():
        collecting = asyncio.create_task(keep_collecting())
        first = weakref.ref(Ring())
        for _ in range(count):
            Ring()
        await asyncio.sleep(0.3)
        collecting.cancel()
        return first() is None

    gc.collect(0)
    gc.disable()
    try:
        assert asyncio.run(leave_cycles()) == is_collected
    finally:
        gc.enable()
