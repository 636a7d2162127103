"""Runs a room's rules on the loop while they are quick, and on a thread once they are not."""

import asyncio
import threading
import time
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from typing import TypeVar

from playset.language.codegen import pacing

T = TypeVar("T")

_QUICK_SECONDS = 0.005
_REST_SECONDS = 0.0002

_threads = ThreadPoolExecutor(64, "rules")
# The threads take turns, so that the loop never has more than one to share the interpreter with.
_turn = threading.Lock()


class RuleRunner:
    """One for each room. Its work must change nothing, since it may be given up and begun again."""

    def __init__(self) -> None:
        self._is_slow = False
        self._deadline = 0.0
        self._context = pacing.watched_context(self._give_up_if_late)

    async def run(self, work: Callable[..., T], *inputs: object) -> T:
        if not self._is_slow:
            self._deadline = time.perf_counter() + _QUICK_SECONDS
            try:
                return self._context.run(work, *inputs)
            except pacing.RuleTimeout:
                self._is_slow = True
        return await off_the_loop(lambda: work(*inputs))

    def _give_up_if_late(self, *_: object) -> None:
        if time.perf_counter() > self._deadline:
            raise pacing.RuleTimeout


async def off_the_loop(work: Callable[[], T]) -> T:
    def in_turns() -> T:
        with _turn, pacing.watching(make_way):
            return work()

    return await asyncio.get_running_loop().run_in_executor(_threads, in_turns)


def make_way(*_: object) -> None:
    """Work that is `off_the_loop` calls this now and then. Its rules do so by themselves."""
    _turn.release()
    time.sleep(_REST_SECONDS)
    _turn.acquire()
