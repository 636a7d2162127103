"""When a server's process looks for cycles of garbage. Every room waits while it does."""

import gc

# Connections leave cycles behind, and moves do not. So a collection waits until so many objects
# have come to stay, and is not set off by those that a busy moment makes and frees again.
_NEW_OBJECTS = 50_000
_MOST_NEW_OBJECTS = 500_000
# After so many collections of a generation, the next older one is collected too.
_YOUNG_ROUNDS = 20
_MIDDLE_ROUNDS = 40
_FEWEST_DROPPED_ROOMS = 100


def tune() -> None:
    """For a process that does nothing but serve, once it has loaded its games."""
    gc.collect()
    gc.freeze()
    gc.set_threshold(_MOST_NEW_OBJECTS, _YOUNG_ROUNDS, _MIDDLE_ROUNDS)


class Collector:
    """`dropped_rooms` counts those that have left memory since all objects were last walked."""

    def __init__(self) -> None:
        self.dropped_rooms = 0

    def collect_if_due(self, open_rooms: int) -> None:
        new_objects, young_rounds, middle_rounds = gc.get_count()
        # A full collection walks every connection, so it waits until they are the smaller part.
        is_emptier = self.dropped_rooms > max(open_rooms, _FEWEST_DROPPED_ROOMS)
        if is_emptier or middle_rounds > _MIDDLE_ROUNDS:
            gc.collect()
            self.dropped_rooms = 0
        elif new_objects > _NEW_OBJECTS:
            gc.collect(1 if young_rounds > _YOUNG_ROUNDS else 0)
