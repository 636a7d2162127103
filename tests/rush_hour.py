"""Rush Hour in plain Python, which shares no code with Playset."""


def vehicles_in(rows):
    """Each as the set of its cells, with the red car first."""
    cells = {(x, y): one for y, row in enumerate(rows) for x, one in enumerate(row) if one != "."}
    found = []
    for start in sorted(cells, key=lambda cell: cells[cell] != "R"):
        if not any(start in vehicle for vehicle in found):
            vehicle = [start]
            for x, y in vehicle:
                beside = {(x + 1, y), (x - 1, y), (x, y + 1), (x, y - 1)} - set(vehicle)
                vehicle += [cell for cell in beside if cells.get(cell) == cells[start]]
            found.append(frozenset(vehicle))
    return tuple(found)


def following(vehicles, side=6):
    taken = frozenset().union(*vehicles)
    for number, vehicle in enumerate(vehicles):
        lies_across = len({y for _, y in vehicle}) == 1
        for way in (-1, 1):
            moved = vehicle
            while True:
                moved = frozenset((x + way, y) if lies_across else (x, y + way) for x, y in moved)
                if moved & taken - vehicle or not all(0 <= n < side for c in moved for n in c):
                    break
                yield (*vehicles[:number], moved, *vehicles[number + 1 :])


def is_out(vehicles, side=6):
    return any(x == side - 1 for x, _ in vehicles[0])


def fewest_moves(rows):
    layer = seen = {vehicles_in(rows)}
    moves = 0
    while layer and not any(map(is_out, layer)):
        layer = {after for one in layer for after in following(one)} - seen
        seen = seen | layer
        moves += 1
    return moves if layer else None


def ways_to_play(vehicles, moves):
    if moves == 0:
        return 1
    return (
        0 if is_out(vehicles) else sum(ways_to_play(one, moves - 1) for one in following(vehicles))
    )
