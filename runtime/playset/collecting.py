"""When a process looks for cycles of garbage. Every room, or the designer, waits while it does.

A collection comes between events, soon after many objects have come to stay. It is not set off
by those that a busy moment makes and frees again.
"""

import gc

LOOKING_SECONDS = 0.2

_NEW_OBJECTS = 20_000
_MOST_NEW_OBJECTS = 500_000


def tune(rounds: int) -> None:
    """What is loaded by now stays for good. The host must go on to call `collect_if_due`.

    After so many `rounds` of collecting a generation, the next older one is collected too.
    """
    gc.freeze()
    gc.set_threshold(_MOST_NEW_OBJECTS, rounds, rounds)


def collect_if_due() -> None:
    new_objects, young_rounds, middle_rounds = gc.get_count()
    _, most_young_rounds, most_middle_rounds = gc.get_threshold()
    if new_objects <= _NEW_OBJECTS:
        return
    if middle_rounds > most_middle_rounds:
        gc.collect(2)
    elif young_rounds > most_young_rounds:
        gc.collect(1)
    else:
        gc.collect(0)
