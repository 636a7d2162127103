"""A ruleset whose every move asks about lines, and about rays in many directions at once."""

import json

ASKED = [
    "union(step(ray(mine, way, theirs), way) for way in around)",
    "union(ray(at, way, theirs) for way in around if step(ray(at, way, theirs), way) & mine)",
    "union(slide(mine, way) - step(theirs, way) for way in up | down_left | right)",
    "union(slide(at, way, theirs) for way in diagonal if not step(at, way) & mine or tally > 50)",
    "union(ray(edge(left), way, empty) | theirs for way in orthogonal if tally % 2 == 0)",
]


def direction_ruleset(width, height):
    sums = [f"sum(row(t) * 9 + column(t) for t in {sites})" for sites in ASKED]
    sums += [f"(1 if line(mine, {length}) else 0)" for length in (0, 1, 2, 3, 5, 100)]
    sums += ["(1 if line(occupied, tally % 9, down_right | left) else 0)"]
    steps = ["put(stone, at)", *(f"tally = (tally * 7 + {one}) % 101" for one in sums)]
    rules = {"format": 1, "name": "Directions", "players": ["A", "B"], "pieces": ["stone"]}
    rules |= {"board": {"square": [width, height]}, "fields": {"tally": None}}
    rules |= {"actions": {"place": {"choose": {"at": "empty"}, "do": steps}}}
    return json.dumps(rules | {"end": [{"when": "not empty", "draw": True}]})
