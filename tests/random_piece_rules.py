"""Rulesets made up from a seed, with joined or stacked pieces, tables, tracks and showing."""

import json
import random

from random_rules import filled

COMMON = {
    "SITES": (
        ["mine", "theirs", "empty", "occupied", "stone", "marked", "route"],
        ["(SITES | SITES)", "(SITES - SITES)", "neighbours(SITES)", "{t for t in jumps if FLAG}"],
    ),
    "SITE": (["at", "b2", "c3", "start[road]"], ["first(SITES | at)", "along(route, a1, 3)"]),
    "NUMBER": (
        ["1", "2", "-3", "tally", "size(prizes)"],
        [
            "(NUMBER + NUMBER)",
            "clamp(NUMBER, -2, NUMBER)",
            "round(NUMBER / 4 % 1.5)",
            "prizes[1 + NUMBER % 4]",
            "worth[piece[SITE]]",
            "bonus[NUMBER]",
            "sum(toll[r] for r in ways if start[r] in SITES)",
            "sum(p * NUMBER for p in prizes)",
            "after(SURE, size(SITES))",
        ],
    ),
    "FLAG": (
        ["mover == X", "at in jumps", "is_paved[road]"],
        ["(NUMBER > NUMBER)", "(NUMBER in prizes)", "(jumps[SITE] in SITES)", "(not SITES)"],
    ),
    "SURE": (["put(stone, at)", "put(gem, at, opponent)"], ["remove(SITE)", "put(stone, SITE)"]),
    "STEP": (
        ["SURE"],
        ["SURE", "tally = NUMBER % 9", "show(SITES, opponent)", "show(NUMBER)", "marked = SITES"],
    ),
}
JOINED = {
    "SITES": ["whole(SITES)", "pieces(SITES)", "fits(SITE)", "fits(SITE, SITES)"],
    "FLAG": ["can_turn(SITE, 90 * NUMBER)"],
    "SURE": ["put(stone, cover(turn(corner, 90 * NUMBER), SITE))", "fall(SITES, down, gem)"],
    "STEP": ["move(at, pick(fits(at, everywhere) | at))", "spin(at, NUMBER)", "piece[SITE] = gem"],
}
STACKED = {
    "SITES": ["{p for p in stack(SITES) if age[p] > NUMBER}", "{p for p in pieces_of(mover)}"],
    "NUMBER": ["size(stack(SITES))", "sum(level(p) * worth[piece[p]] for p in stack(SITES))"],
    "FLAG": ["any(marked[p] and owner[p] == X for p in pieces_of(opponent))"],
    "SURE": ["gather(SITE, SITE)", "move(at, SITE, size(stack(at)) // 2)"],
    "STEP": ["grow(SITES)", "thin(SITES)"],
}
PROCEDURES = {
    "joined": {
        "spin(it, n)": [{"if": "can_turn(it, 90 * n, everywhere)", "then": "turn(it, 90 * n)"}]
    },
    "stacked": {
        "gather(one, to)": [{"for": "p in stack(neighbours(one))", "do": "move(p, to)"}],
        "grow(sites)": [{"for": "p in stack(sites)", "do": ["age[p] += 1", "marked[p] = true"]}],
        "thin(sites)": [
            {"for": "p in stack(sites)", "do": [{"if": "level(p) == 2", "then": "remove(p)"}]}
        ],
    },
}


def random_piece_ruleset(seed):
    luck = random.Random(seed)
    form, more = [("joined", JOINED), ("stacked", STACKED)][seed % 2]
    grammar = {
        name: (simple, others + more.get(name, []) * 2) for name, (simple, others) in COMMON.items()
    }

    def some(text, depth):
        return filled(luck, text, depth, grammar)

    def action():
        choose = {"road": "ways", "at": "occupied"}
        steps = [some("STEP", 3) for _ in range(2)]
        if form == "stacked" and luck.random() < 0.6:
            choose["it"] = {"in": "stack(at)", "where": some("level(it) == 1 or FLAG", 2)}
            steps.insert(0, some("move(it, SITE)", 1))
        return {"choose": choose, "do": [*steps, "put(stone, pick(everywhere))"]}

    ruleset = {
        "format": 1,
        "name": f"Number {seed}",
        "players": ["X", "O"],
        "board": {
            "square": luck.choice([(4, 4), (8, 8), (9, 8), (13, 11)]),
            "tracks": {"route": ["a1-d1", "d2-b4"]},
        },
        "pieces": ["stone", "gem"],
        form: ["stone"] if form == "joined" else 40,
        "shapes": {"corner": {"cells": ["#.", "##"]}},
        "tables": {
            "prizes": [5, 1, 5, -2],
            "worth": {"gem": 7},
            "bonus": {"-1": 4, "2": 6},
            "jumps": {"b2": "d4", "c1": "a2"},
            "ways": {
                "lane": {"start": "a1", "toll": 2},
                "street": {"start": "c2", "toll": 3, "is_paved": True},
            },
        },
        "fields": {
            "tally": None,
            "age": {"per": "piece", "default": 1},
            "marked": {"per": "piece", "type": "flag"},
        },
        "secrets": {"tally": "X"} if seed % 3 == 0 else {},
        "procedures": PROCEDURES[form],
        "setup": [{"repeat": 4, "do": ["put(stone, cover(corner, pick(everywhere)))"]}],
        "actions": {name: action() for name in ("one", "two")},
    }
    return json.dumps(ruleset, indent=1)
