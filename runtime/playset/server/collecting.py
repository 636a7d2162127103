"""When a server's process looks for cycles of garbage. Every room waits while it does.

Connections leave cycles behind, and moves do not. So a collection comes soon after many objects
have come to stay, and is not set off by those that a busy moment makes and frees again.
"""

import asyncio
import gc

_LOOKING_SECONDS = 0.2
_NEW_OBJECTS = 20_000
_MOST_NEW_OBJECTS = 500_000
# After so many collections of a generation, the next older one is collected too.
_YOUNG_ROUNDS = 50
_MIDDLE_ROUNDS = 40


def tune() -> None:
    """For a process that does nothing but serve, once it has loaded its games."""
    gc.collect()
    gc.freeze()
    gc.set_threshold(_MOST_NEW_OBJECTS, _YOUNG_ROUNDS, _MIDDLE_ROUNDS)


async def keep_collecting() -> None:
    while True:
        await asyncio.sleep(_LOOKING_SECONDS)
        new_objects, young_rounds, middle_rounds = gc.get_count()
        if new_objects > _NEW_OBJECTS:
            oldest = 2 if middle_rounds > _MIDDLE_ROUNDS else int(young_rounds > _YOUNG_ROUNDS)
            gc.collect(oldest)
