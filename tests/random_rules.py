"""Rulesets made up from a seed. They are valid, but take no care to stay on the board."""

import json
import random

BOARDS = [(1, 5), (5, 1), (4, 4), (7, 6), (8, 8), (9, 8), (16, 8), (13, 11), (3, 43)]
WAYS = ["up", "down", "left", "right", "up_left", "up_right", "down_left", "down_right"]

# For each type, its simplest expressions and then the rest. A capital word is a hole of that type.
GRAMMAR = {
    "SITES": (
        ["mine", "theirs", "empty", "occupied", "everywhere", "stone", "gem", "(gem & opponent)"],
        [
            "(SITES | SITES)",
            "(SITES & SITES)",
            "(SITES - SITES)",
            "(SITES if FLAG else SITES)",
            "neighbours(SITES)",
            "step(SITES, WAYS)",
            "step(SITE, WAY)",
            "slide(SITES, WAYS)",
            "ray(SITE, WAYS, SITES)",
            "leap(SITES, SMALL, SMALL)",
            "between(SITE, SITE)",
            "shift(SITES, NUMBER, SMALL)",
            "flood(SITES, SITES, WAYS)",
            "line(SITES, SMALL, WAYS)",
            "edge(WAY)",
            "largest(groups(SITES))",
            "fits(corner, SITES)",
            "cover(corner, SITES)",
            "union(r for r in rows if r & SITES)",
            "{t for t in SITES if height_of[t] > SMALL}",
        ],
    ),
    "SITE": (
        ["at", "at", "at", "first(mine)"],
        ["next(SITE, WAY)", "first(SITES)", "site(SMALL, NUMBER)", "(SITE if FLAG else SITE)"],
    ),
    "WAY": (WAYS, ["turn(WAY, 45 * NUMBER)"]),
    "WAYS": ([*WAYS, "around", "orthogonal", "diagonal"], ["(WAYS | WAY)", "(around - WAY)"]),
    "SMALL": (["0", "1", "1", "2", "2", "3", "4", "-1", "-2"], []),
    "NUMBER": (
        ["1", "2", "7", "-3", "64", "tally", "purse[mover]", "width", "height_of[at]"],
        [
            "(NUMBER + NUMBER)",
            "(NUMBER - NUMBER)",
            "(NUMBER * NUMBER)",
            "(NUMBER // NUMBER)",
            "(NUMBER % NUMBER)",
            "round(NUMBER / 3)",
            "abs(NUMBER)",
            "min(NUMBER, NUMBER)",
            "size(SITES)",
            "row(SITE)",
            "column(SITE)",
            "height_of[SITE]",
            "age[SITE]",
            "sum(row(t) for t in SITES)",
            "max(size(g) for g in groups(SITES, WAYS))",
        ],
    ),
    "FLAG": (
        ["mover == X", "at in stone"],
        [
            "(NUMBER > NUMBER)",
            "(SITE in SITES)",
            "(not SITES)",
            "(FLAG and FLAG)",
            "(FLAG or FLAG)",
            "(owner[SITE] == mover)",
            "(piece[SITE] == gem)",
        ],
    ),
    "STEP": (
        ["put(stone, at)", "put(gem, at)"],
        [
            "put(stone, SITES & neighbours(at))",
            "put(gem, SITE, opponent)",
            "put(stone, pick(everywhere))",
            "remove(SITES & step(at, around))",
            "move(first(occupied), SITE)",
            "fall(SITES, WAY)",
            "fall(SITES, WAY, gem)",
            "owner[SITES & occupied] = mover",
            "tally = NUMBER % 1000",
            "tally += NUMBER",
            "tally = tally * 1500 + 1",
            "purse[mover] += roll(2)",
            "height_of[at] += SMALL",
            "height_of[SITE] = abs(NUMBER) % 6",
            "age[SITES & occupied] = NUMBER",
        ],
    ),
}


def filled(luck, text, depth, grammar=GRAMMAR):
    """Holes are filled from the left, each by its own draw."""
    done = ""
    word = ""
    for letter in text + " ":
        if letter.isupper():
            word += letter
            continue
        if word in grammar:
            simple, others = grammar[word]
            is_deep = others and depth and luck.random() < 0.7
            forms = others if is_deep or not simple else simple
            word = filled(luck, luck.choice(forms), max(depth - 1, 0), grammar)
        done = done + word + letter
        word = ""
    return done[:-1]


def random_ruleset(seed):
    luck = random.Random(seed)

    def step():
        plain = filled(luck, "STEP", 3)
        return {"if": filled(luck, "FLAG", 2), "then": [plain]} if luck.random() < 0.3 else plain

    def action():
        choose = {"at": luck.choice(["empty", "everywhere", "neighbours(occupied)", "mine"])}
        if luck.random() < 0.5:
            choose["to"] = filled(luck, "SITES", 2)
        if luck.random() < 0.3:
            last = list(choose)[-1]
            choose[last] = {"in": choose[last], "where": filled(luck, "FLAG", 1)}
        return {"choose": choose, "do": [step() for _ in range(3)], "again": luck.random() < 0.2}

    ruleset = {
        "format": 1,
        "name": f"Number {seed}",
        "players": ["X", "O", "Z"][: luck.choice([2, 2, 3])],
        "board": {"square": BOARDS[seed % len(BOARDS)]},
        "pieces": ["stone", "gem"],
        "shapes": {"corner": {"cells": ["#.", "##"]}},
        "fields": {
            "tally": {"default": 5},
            "purse": {"per": "player", "range": [0, 90]},
            "height_of": {"per": "site", "default": 3, "range": [0, 6]},
            "age": {"per": "piece", "default": 1},
        },
        "setup": [{"repeat": 4, "do": ["put(stone, pick(everywhere), pick(everyone))"]}],
        "actions": {name: action() for name in ("one", "two", "three")},
        "end": [{"when": "line(mine & gem, 3)", "winner": "mover"}],
    }
    return json.dumps(ruleset, indent=1)
