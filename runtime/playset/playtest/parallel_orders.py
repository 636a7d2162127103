"""Fills an order for levels on several cores, or on a cluster."""

from collections.abc import Callable
from contextlib import closing
from functools import partial

from playset.playtest.orders import Attempt, Maker, Order
from playset.search.parallel import spread
from playset.search.thinking import finish


def fill(
    order: Order, jobs: int, cluster: str | None, progress: Callable[[], object]
) -> list[Attempt]:
    """It gives what `Order.search` would. Raises UnmetOrder."""
    if jobs > 1 and cluster is None:
        order.maker.wait_for_code()
    waiting: dict[int, Attempt] = {}
    job = partial(_attempts, order.maker, order.seed)
    with closing(spread(job, order.allowed, jobs, cluster)) as batches:
        for batch in batches:
            waiting |= batch
            while order.tried in waiting:
                if order.take(waiting.pop(order.tried)):
                    return order.made
                progress()
    raise AssertionError("the last attempt ends the order")


def _attempts(maker: Maker, seed: int, numbers: range) -> dict[int, Attempt]:
    return {number: finish(maker.attempt(seed, number)) for number in numbers}
