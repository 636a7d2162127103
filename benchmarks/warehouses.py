"""Makes Sokoban levels that no search was tuned on. Each is solved, and then played backwards."""

import random

WIDTH = 12
HEIGHT = 10
WAYS = (1, -1, WIDTH, -WIDTH)
BEAM = 30
PULLS = 70

Position = tuple[frozenset[int], int]


def reach(start: int, free: set[int]) -> list[int]:
    """The nearest first."""
    found = [start]
    left = free - {start}
    for site in found:
        near = [site + way for way in WAYS if site + way in left]
        left.difference_update(near)
        found += near
    return found


def floor_plan(luck: random.Random) -> set[int]:
    """Small rooms that overlap, with some pillars."""
    floor: set[int] = set()
    while len(floor) < 56:
        width, height = luck.choice([(2, 3), (3, 2), (3, 3), (1, 4), (4, 1)])
        corner = luck.randint(1, WIDTH - 1 - width) + WIDTH * luck.randint(1, HEIGHT - 1 - height)
        room = {corner + x + WIDTH * y for x in range(width) for y in range(height)}
        if not floor or 0 < len(room & floor) <= 3:
            floor |= room
        elif luck.random() < 0.002:
            floor.clear()
    floor.difference_update(luck.sample(sorted(floor), 5))
    return set(reach(luck.choice(sorted(floor)), floor))


def pulled(position: Position, floor: set[int]) -> list[Position]:
    boxes, keeper = position
    free = set(reach(keeper, floor - boxes))
    found = []
    for box in sorted(boxes):
        for way in (one for one in WAYS if {box + one, box + 2 * one} <= free):
            moved = boxes - {box} | {box + way}
            found.append((moved, min(reach(box + 2 * way, floor - moved))))
    return found


def warehouse(seed: int) -> list[str]:
    """Its rows. A beam search pulls the boxes far from the goals, which lie together."""
    luck = random.Random(seed)
    while True:
        floor = floor_plan(luck)
        order = reach(luck.choice(sorted(floor)), floor)
        goals = frozenset(luck.sample(order[:11], min(luck.randint(6, 8), len(order))))
        distances = {site: rank for rank, site in enumerate(order)}
        beam = [(goals, order[-1])]
        seen = set(beam)
        for _ in range(PULLS):
            later = [new for old in beam for new in pulled(old, floor) if new not in seen]
            later = list(dict.fromkeys(later))
            if not later:
                break
            seen.update(later)
            worth = {one: sum(map(distances.__getitem__, one[0])) for one in later}
            beam = sorted(later, key=lambda one: -worth[one] - 60 * luck.random())[:BEAM]
        else:
            return rows_of(floor, goals, beam[0])


def rows_of(floor: set[int], goals: frozenset[int], position: Position) -> list[str]:
    boxes, keeper = position
    symbols = [
        "#" if site not in floor else (" .", "$*", "@+")[on][site in goals]
        for site in range(WIDTH * HEIGHT)
        for on in [2 if site == keeper else site in boxes]
    ]
    return ["".join(symbols[at : at + WIDTH]) for at in range(0, len(symbols), WIDTH)]
