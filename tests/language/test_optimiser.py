"""Searches run optimised rules, and a match runs them as written. The two must agree."""

import json
import random
from collections import Counter

import pytest

import playset
from direction_rules import ASKED, direction_ruleset
from playset.language.kernel import geometry, shortcuts
from playset.language.kernel.layout import ENDING, NONE
from playset.search.loops.playouts import random_move
from playset.search.loops.search_context import SearchContext
from playset.search.machines import Interpreted
from random_piece_rules import random_piece_ruleset
from random_rules import BOARDS, GRAMMAR, filled
from support import EVERY_GAME, UNTUNED_GAMES, write

# `t` is a site and `g` a group. NEAR and AROUND are sets that depend on them.
LOOPS = GRAMMAR | {
    "WAY": (GRAMMAR["WAY"][0], ["turn(WAY, 45 * tally)"]),
    "FIXED": (
        ["mine", "theirs", "empty", "stone", "gem", "edge(WAY)", "everywhere", "marked"],
        ["(FIXED | FIXED)", "(FIXED - FIXED)", "step(FIXED, WAYS)", "flood(edge(WAY), FIXED)"],
    ),
    "NEAR": (
        ["t", "neighbours(t)", "step(t, WAYS)", "step(t, ways(t))", "next(t, WAY)", "reach(t)"],
        [
            *("(NEAR | NEAR)", "(NEAR & FIXED)", "(NEAR - FIXED)", "(FIXED - NEAR)"),
            *("(NEAR & NEAR)", "(NEAR | FIXED)", "(NEAR if ASKED else NEAR)"),
            *("step(NEAR, WAYS)", "slide(NEAR, WAYS)", "ray(NEAR, WAYS, FIXED)"),
            *("leap(NEAR, 1, 2)", "shift(NEAR, SMALL, SMALL)", "flood(NEAR, FIXED, WAYS)"),
            "union(step(step(t, way) & FIXED, way) for way in ways(t))",
            "union(ray(t, way, FIXED) for way in WAYS if step(t, way) & FIXED)",
            "{u for u in FIXED if abs(row(u) - row(t)) + abs(column(u) - column(t)) == SMALL}",
            "between(t, first(FIXED))",
        ],
    ),
    "ASKED": (
        ["t in FIXED", "marked[t]", "piece[t] == gem", "owner[t] != mover", "row(t) > SMALL"],
        [
            *("(ASKED and ASKED)", "(ASKED or ASKED)", "(not ASKED)", "(NEAR & FIXED and true)"),
            *("(size(NEAR) > 0)", "(size(NEAR & FIXED) == SMALL)", "(next(t, WAY) in FIXED)"),
            *("(piece[t] == nothing)", "(owner[t] == nobody)", "(height_of[t] > 0)"),
            *("(row(next(t, WAY)) > 1)", "(6 // (column(t) - 2) > 1)"),
            "((column(t) + row(t)) % 2 == tally % 2)",
            "(t == first(FIXED))",
            "any(step(t, way) & FIXED for way in WAYS)",
            "all(u in FIXED for u in NEAR)",
            "after(put(gem, t), neighbours(flood(t, mine)) & empty)",
        ],
    ),
    "AROUND": (
        ["g", "neighbours(g)", "step(g, WAYS)"],
        ["(AROUND & FIXED)", "(AROUND - FIXED)", "(AROUND | AROUND)", "slide(AROUND, WAYS)"],
    ),
    "GROUPED": (
        ["(AROUND & FIXED and true)", "(not AROUND & FIXED)", "size(g) > 1"],
        ["(GROUPED and GROUPED)", "(GROUPED or GROUPED)", "(first(FIXED) in g)"],
    ),
    "GROUPS": (["groups(FIXED)", "groups(FIXED, WAYS)", "rows", "columns"], []),
    "FOUND": (
        [],
        [
            *("{t for t in FIXED if ASKED}", "union(NEAR for t in FIXED)"),
            *("union(NEAR for t in FIXED if ASKED)", "union(g for g in GROUPS if GROUPED)"),
            *("union(AROUND for g in GROUPS if GROUPED)", "flood(edge(WAY), FIXED, WAYS)"),
        ],
    ),
    "COUNT": (
        [],
        [
            *("count(ASKED for t in FIXED)", "count(GROUPED for g in GROUPS)", "size(FOUND)"),
            *("max(row(t) for t in FIXED if ASKED)", "(1 if HOLDS else 0)"),
        ],
    ),
    "HOLDS": (
        [],
        [
            *("any(ASKED for t in FIXED)", "all(GROUPED for g in GROUPS)", "line(FIXED, SMALL)"),
            *("count(true for g in GROUPS) > SMALL", "SMALL == count(true for g in GROUPS)"),
            *("largest(groups(mine)) == mine", "neighbours(flood(first(FIXED), FIXED)) & FIXED"),
            *("stuck(opponent)", "can(go)"),
        ],
    ),
}
SCATTER = "put(kind(random(1, 2)), pick(everywhere), pick(everyone))"


def random_loops(luck):
    def made(text):
        return filled(luck, text, 3, LOOPS)

    go = {"t": {"in": made("FIXED"), "where": made("ASKED")}, "to": made("NEAR")}
    extra = luck.choice([None, "WAYS", "1..2", "[stone, gem]", "FIXED", "slide(to, WAYS)"])
    go |= {"extra": made(extra)} if extra else {}
    flooding = ["found = flood(t, occupied)", {"if": "not neighbours(found) & empty", "then": []}]
    flooding[1]["then"] = ["remove(found)"]
    steps = [
        "put(kind(1 + tally % 2), to)",
        made("marked = FOUND"),
        made("tally = (tally * 3 + COUNT) % 1000"),
        luck.choice(
            [
                {"for": made("t in FIXED"), "do": [{"if": made("ASKED"), "then": "remove(t)"}]},
                {"for": made("g in GROUPS"), "do": [{"if": made("GROUPED"), "then": "remove(g)"}]},
                {"for": made("t in FIXED"), "do": flooding},
                made("height_of[FOUND] = tally % 2"),
            ]
        ),
    ]
    late = {"t": {"in": made("FIXED"), "where": made("ASKED")}}
    return {
        "format": 1,
        "name": "Loops",
        "players": {"X": {"ahead": "up"}, "O": {"ahead": "down"}},
        "board": {"square": luck.choice(BOARDS[:6])},
        "pieces": {
            "stone": {"ways": "ahead(owner[here]) | left", "reach": "slide(here, diagonal)"},
            "gem": {"ways": made("WAYS"), "reach": "step(here, around) - mine"},
        },
        "fields": {
            "tally": None,
            "marked": {"per": "site", "type": "flag"},
            "height_of": {"per": "site"},
        },
        "setup": [{"repeat": 20, "do": SCATTER}],
        "actions": {
            "go": {"choose": go, "do": steps},
            "late": {"when": "not can(go)", "choose": late, "do": "remove(t)"},
            "scatter": {"when": "not can(go)", "do": [{"repeat": 8, "do": SCATTER}]},
        },
        "end": [{"when": made("tally % 7 == 0 and (HOLDS)"), "winner": "mover"}],
    }


def outcome(work):
    """A fault stands for itself by its message."""
    try:
        return work()
    except playset.RuleError as error:
        return error.problems[0].message


def play_both(game, moves, seed=0):
    """Counts the moves that were compared, and the faults."""
    seen = Counter()
    match = outcome(lambda: game.start(seed=seed))
    if isinstance(match, str):
        return seen
    machine = Interpreted(game.rules, match.level, 1 << 14)
    luck = random.Random(seed)

    def gathered():
        count = machine.call(SearchContext.gather, match.state[:])
        return sorted(machine.context.nth_move(number) for number in range(count))

    def played(code):
        machine.call(SearchContext.play, state := match.state[:], code)
        return state

    for _ in range(moves):
        legal = outcome(lambda: sorted(move.code for move in match.moves))
        assert outcome(gathered) == legal
        if isinstance(legal, str) or not legal:
            return seen + Counter(faults=bool(legal))
        assert machine.call(random_move, match.state[:]) in legal
        code = luck.choice(legal)
        found = outcome(lambda code=code: played(code))
        assert found == outcome(lambda code=code: match.after(match.state, code))
        if isinstance(found, str) or found[ENDING] != NONE:
            return seen + Counter(faults=isinstance(found, str))
        if isinstance(outcome(lambda code=code: match.play(match.move_of(code))), str):
            return seen
        seen["moves"] += 1
    return seen


@pytest.mark.sampled
@pytest.mark.parametrize("folder", [*EVERY_GAME, *UNTUNED_GAMES], ids=lambda folder: folder.name)
def test_every_game_has_the_same_moves_and_states(folder):
    game = playset.load(folder)
    assert game.rules.search_code(True).source != game.rules.plain_code.source
    assert not play_both(game, 20)["faults"]


@pytest.mark.parametrize("size", [[4, 5], [9, 9]])
@pytest.mark.parametrize("way", ["down", "up", "left"])
def test_so_has_a_lone_piece_that_falls(tmp_path, size, way):
    drop = {"choose": {"at": "everywhere"}, "do": [f"fall(at, {way})", "put(stone, at)"]}
    rules = {"format": 1, "name": "Falling", "players": ["A", "B"], "board": {"square": size}}
    rules |= {"pieces": ["stone"], "actions": {"drop": drop}}
    rules["end"] = [{"when": "not empty", "draw": True}]
    game = playset.load(write(tmp_path / "ruleset.yaml", json.dumps(rules)))
    assert "fall_from" in game.rules.search_code(True).source
    assert play_both(game, 60)["moves"] > 15


@pytest.mark.parametrize("size", [(1, 6), (6, 1), (2, 2), (8, 8), (3, 21)])
def test_so_have_directions_that_are_worked_out_in_lanes(tmp_path, monkeypatch, size):
    game = playset.load(write(tmp_path / "ruleset.yaml", direction_ruleset(*size)))
    code = game.rules.search_code(True)
    assert code.source.count("has_lanes") == len(ASKED)
    monkeypatch.setitem(code.linked, "has_lanes", lambda table: True)
    monkeypatch.setattr(shortcuts, "has_lanes", lambda table: True)
    assert play_both(game, 64)["moves"] == size[0] * size[1] - 1


def table_of(folder, width, height):
    game = playset.load(write(folder / "ruleset.yaml", direction_ruleset(width, height)))
    return game.start().level.table


@pytest.mark.parametrize(("width", "height"), [(6, 1), (2, 5), (4, 4), (9, 8)])
def test_a_flood_that_is_said_to_be_cut_off_does_not_cross_the_board(tmp_path, width, height):
    table = table_of(tmp_path, width, height)
    luck = random.Random(1)
    seen = Counter()
    for _ in range(400):
        share = luck.random()
        inside = sum(1 << site for site in range(width * height) if luck.random() < share)
        start, goal = (geometry.edge(table, luck.randrange(0, 8, 2)) for _ in range(2))
        ways = luck.choice([0b01010101, 0b01110111, luck.getrandbits(8)])
        crosses = bool(geometry.flood(table, start, inside, ways) & goal)
        seen[crosses, shortcuts.is_cut_off(table, start, inside, ways, goal)] += 1
    assert not seen[True, True]
    assert seen[True, False] > 5
    assert seen[False, True] > 5


@pytest.mark.parametrize(("width", "height"), [(1, 6), (6, 1), (2, 5), (4, 4), (9, 8)])
def test_no_line_runs_over_an_edge(tmp_path, width, height):
    table = table_of(tmp_path, width, height)
    luck = random.Random(1)
    for _ in range(200):
        cells = {(x, y) for x in range(width) for y in range(height) if luck.random() < 0.7}
        length = luck.randint(1, 7)
        way, (across, up) = luck.choice(list(enumerate([(1, 0), (1, 1), (0, 1), (-1, 1)])))
        lines = ({(x + n * across, y + n * up) for n in range(length)} for x, y in cells)
        sites = sum(1 << y * width + x for x, y in cells)
        expected = any(line <= cells for line in lines)
        assert shortcuts.has_line(table, sites, length, 1 << way) == expected


@pytest.mark.thorough
def test_so_have_random_rulesets_full_of_loops(tmp_path):
    seen = Counter()
    words = Counter()
    for seed in range(100):
        text = json.dumps(random_loops(random.Random(seed)))
        game = playset.load(write(tmp_path / "ruleset.yaml", text))
        seen += play_both(game, 6, seed)
        words.update(set(game.rules.search_code(True).source.replace("(", " ").split()))
    assert seen["moves"] > 250
    assert seen["faults"] > 1
    for shortcut in ("groups_at", "kept_sites", "reaches", "flood_on", "slide_from", "add_strides"):
        assert words[shortcut] >= 3, shortcut


@pytest.mark.sampled
@pytest.mark.parametrize("first", range(0, 60, 6))
def test_so_have_random_rulesets_with_joined_and_stacked_pieces_and_tables(tmp_path, first):
    seen = Counter()
    for seed in range(first, first + 6):
        game = playset.load(write(tmp_path / "ruleset.yaml", random_piece_ruleset(seed)))
        seen += play_both(game, 20, seed)
    assert seen["moves"] > 20


def test_rules_too_intricate_to_rewrite_are_run_as_written(tmp_path):
    targets = " | ".join(["mine", "X"] * 100)
    actions = {"place": {"choose": {"at": f"empty - ({targets})"}, "do": "put(mark, at)"}}
    text = json.dumps({"format": 1, "extend": "tic-tac-toe", "actions": actions})
    game = playset.load(write(tmp_path / "ruleset.yaml", text))
    assert game.rules.search_code(True).source == game.rules.plain_code.source
    assert play_both(game, 2)["moves"] == 2


@pytest.mark.parametrize(
    "choices",
    [
        {"at": {"in": "empty", "where": "after(put(mark, at), row(at) > 1)"}},
        {"at": "empty", "way": "up | left", "n": {"in": "1..3", "where": "n < row(at)"}},
        {"at": "edge(down)", "to": "step(at, up)", "far": "ray(to, right | up)"},
        {
            "at": "edge(down)",
            "to": {"in": "empty", "where": "size(between(at, to) & empty) == 1"},
        },
    ],
    ids=["a late test", "independent choices", "a bounded choice", "a test of a drawn choice"],
)
def test_a_move_that_is_drawn_without_listing_is_as_likely_as_any(tmp_path, choices):
    actions = {"place": {"choose": choices, "do": "put(mark, at)"}, "wait": None}
    text = json.dumps({"format": 1, "extend": "tic-tac-toe", "actions": actions})
    match = playset.load(write(tmp_path / "ruleset.yaml", text)).start()
    machine = Interpreted(match.rules, match.level, 256)
    assert machine.context.rules.proposed
    drawn = Counter(
        machine.call(random_move, match.state[:]) for _ in range(400 * len(match.moves))
    )
    assert sorted(drawn) == sorted(move.code for move in match.moves)
    # Four standard deviations.
    assert max(abs(count - 400) for count in drawn.values()) < 80
