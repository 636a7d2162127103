"""Rulesets made up from a seed, with cards, secrets, tracks, teams and looks ahead."""

import json
import random

from random_rules import filled

GRAMMAR = {
    "SITES": (
        ["mine", "theirs", "empty", "occupied", "everywhere", "route", "p2"],
        [
            "(SITES | SITES)",
            "(SITES - SITES)",
            "neighbours(SITES)",
            "line(SITES, 3)",
            "stretch(TRACK, NUMBER, NUMBER)",
            "{site_of(one) for one in CARDS}",
        ],
    ),
    "SITE": (
        ["at", "at", "p1", "p3"],
        ["along(ring, p1, NUMBER)", "first(SITES | at)", "(SITE if FLAG else SITE)"],
    ),
    "TRACK": (["route", "ring"], []),
    "PLAYER": (["mover", "opponent", "X"], ["(PLAYER if FLAG else PLAYER)"]),
    "PILE": (
        ["deck", "hand[mover]", "shelf[1]", "shelf[2]"],
        ["hand[PLAYER]", "heap[SITE]", "pile_of(first(all_cards))"],
    ),
    "CARD": (["first(hearts)", "first(jack)"], ["top(PILE)", "bottom(PILE)", "under(CARD)"]),
    "CARDS": (
        ["hearts", "jack", "marked", "all_cards", "no_cards"],
        [
            "(PILE | CARDS)",
            "(CARDS & PILE)",
            "(CARDS - CARDS)",
            "above(CARD)",
            "{one for one in PILE if wear[one] > NUMBER}",
        ],
    ),
    "NUMBER": (
        ["1", "2", "-3", "5", "tally", "repeats", "purse[mover]"],
        [
            "(NUMBER + NUMBER)",
            "size(PILE)",
            "size(CARDS)",
            "size(SITES)",
            "place_on(TRACK, along(TRACK, SITE, NUMBER))",
            "place_on(ring, stop_on(route, NUMBER))",
            "sum(rank[one] for one in CARDS)",
            "after(SURE, NUMBER)",
            "after(SURE, SURE, NUMBER)",
        ],
    ),
    "FLAG": (
        ["mover in team(X)", "mood == wild", "way == left"],
        [
            "(NUMBER > NUMBER)",
            "(CARD in CARDS)",
            "(holder(CARD) == PLAYER)",
            "(NUMBER in [1, 2, NUMBER])",
            "(not PILE)",
            "after(SURE, FLAG)",
        ],
    ),
    # Steps with no chance in them.
    "SURE": (
        ["put(stone, at)", "remove(at)", "move(hearts, deck)"],
        ["move(CARDS, PILE)", "put(stone, SITE, PLAYER)", "remove(SITES)", "wear_out(CARDS)"],
    ),
    "STEP": (
        ["SURE"],
        [
            "SURE",
            "SURE",
            "shuffle(PILE)",
            "draw(deck, PILE, min(size(deck), 2))",
            "draw(PILE, PILE)",
            "deal(deck, hand, 1 if size(deck) > 4 else 0)",
            "move(pick(all_cards), PILE)",
            "move(CARD, PILE)",
            "marked = CARDS",
            "tally = NUMBER % 7",
            "purse[PLAYER] = roll(1)",
            "mood = wild if FLAG else calm",
            "way = turn(way, 90)",
        ],
    ),
}


def random_board(luck):
    names = [f"p{number}" for number in range(1, luck.choice([6, 20, 70]) + 1)]
    return {
        "points": {name: [number % 9, number // 9] for number, name in enumerate(names)},
        "lines": [luck.sample(names, 3) for _ in names],
        "tracks": {"route": luck.sample(names, 5), "ring": [*names, names[0]]},
    }


def random_table_ruleset(seed):
    luck = random.Random(seed)

    def some(text, depth):
        return filled(luck, text, depth, GRAMMAR)

    def step():
        plain = some("STEP", 3)
        return {"if": some("FLAG", 2), "then": [plain]} if luck.random() < 0.4 else plain

    def action():
        choose = {"at": luck.choice(["empty", "everywhere", "route"])}
        steps = [step() for _ in range(3)]
        if luck.random() < 0.5:
            choose["card"] = {"in": "hand[mover]", "where": "card not in jack or at in route"}
            steps.append(some("move(card, PILE)", 1))
        if luck.random() < 0.4:
            choose["wish"] = ["calm", "wild"]
            steps.append("mood = wish")
        return {"choose": choose, "do": steps, "next": some("PLAYER if FLAG else nobody", 1)}

    ruleset = {
        "format": 1,
        "name": f"Number {seed}",
        "players": ["X", "O", "Y", "Z"],
        "teams": {"Odds": ["X", "Y"], "Evens": ["O", "Z"]},
        "board": random_board(luck),
        "pieces": ["stone"],
        "cards": {
            "rank": [2, 3, 4, 5, "jack"],
            "suit": ["clubs", "hearts"],
            "copies": luck.choice([2, 7, 14]),
        },
        "piles": {
            "deck": None,
            "hand": {"per": "player"},
            "heap": {"per": "site"},
            "shelf": {"slots": 2},
        },
        "fields": {
            "tally": None,
            "purse": {"per": "player"},
            "wear": {"per": "card"},
            "marked": {"per": "card", "type": "flag"},
            "way": {"type": "direction"},
            "mood": {"options": ["calm", "wild"]},
        },
        "secrets": {"deck": "nobody", "hand": "player", "purse": "team(player)"},
        "history": {"length": 6, "ignoring": ["purse", "wear"]},
        "procedures": {"wear_out(cards)": "wear[cards] += 1"},
        "setup": ["shuffle(deck)", "deal(deck, hand, 2)"],
        "first": "pick(everyone)",
        "actions": {name: action() for name in ("one", "two", "three")},
        "end": [{"when": "repeats == 3 or line(mine, 3)", "points": "size(hand[player])"}],
    }
    return json.dumps(ruleset, indent=1)
