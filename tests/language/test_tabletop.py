"""Cards, tracks, looks ahead, teams and points, against values worked out by hand."""

import shutil
from pathlib import Path

import pytest

import playset
from support import CONTENT, GAMES, problems_in, replace_in, write
from tables import CARDS, EDGES, with_steps


def value_of(folder, expression, *before, rules=CARDS):
    path = with_steps(folder, rules, [*before, f"emit(seen, {expression})"])
    events = playset.load(path).start().play("b2")
    (value,) = next(event for event in events if event.name == "seen").values
    return " ".join(sorted(value)) if isinstance(value, tuple) else value


@pytest.mark.parametrize(
    ("steps", "expression", "expected"),
    [
        ([], "along(route, at, 2)", "d3"),
        ([], "along(route, at, 4)", None),
        ([], "along(route, far, 1)", None),
        ([], "along(ring, at, -4)", "e3"),
        ([], "10 * place_on(route, e3) + place_on(route, far)", 50),
        ([], "stretch(route, 4, 9) | stop_on(ring, 2)", "d3 e3 far"),
        ([], "neighbours(c3)", "b2 d3"),
        (["put(stone, b2 | c3 | d3)"], "line(mine, 3)", ""),
        (["put(stone, route - a1)"], "line(mine, 3)", "c3 d3 e3"),
        ([], "size(deck) * 100 + size(jack) * 10 + size(jack & hearts)", 1242),
        ([], "sum(rank[card] for card in hearts)", 18),
        (["deal(deck, hand, 2)"], "size(deck) * 10 + size(hand[Z])", 42),
        (["card = top(deck)", "draw(deck, heap[at], 3)"], "bottom(heap[at]) == card", True),
        (["card = top(deck)", "draw(deck, heap[at], 3)"], "size(above(card))", 2),
        (["card = top(deck)", "move(deck, shelf[2])"], "top(shelf[2]) == card", True),
        (["move(jack, heap[far])"], "site_of(first(jack))", "far"),
        (["move(jack, hand[O])"], "holder(first(jack))", "O"),
        (["wear[jack] = 2", "shuffle(deck)"], "sum(wear[card] for card in jack & deck)", 8),
        ([], "after(put(stone, route), remove(at), size(mine)) * 10 + size(mine)", 40),
        ([], "after(add(1), after(add(4), tally) + tally) + tally", 6),
        ([], "after(move(hearts, hand[O]), size(deck)) + size(deck)", 18),
        ([], "team(O) == O | Z and Y in team()", True),
        (["way = turn(left, 90)"], "way in [up, down]", True),
        (["mood = wild"], "mood", "wild"),
    ],
)
def test_an_expression_has_its_value(tmp_path, steps, expression, expected):
    assert value_of(tmp_path, expression, *steps) == expected


def test_a_list_gives_each_of_its_values_once(tmp_path):
    assert value_of(tmp_path, "sum(n for n in [3, 4, 3])") == 7
    assert value_of(tmp_path, "count(true for one in [a1, nowhere, far])") == 2


def test_a_grid_of_edges_has_points_edges_and_cells(tmp_path):
    sizes = "size(points) * 10000 + size(edges) * 100 + size(cells)"
    assert value_of(tmp_path, sizes, rules=EDGES) == 9_12_04
    around = value_of(tmp_path, "neighbours(cell_a1)", rules=EDGES)
    assert around == "a1_a2 a1_b1 a2_b2 b1_b2"


def test_a_look_ahead_tells_of_nothing(tmp_path):
    path = with_steps(tmp_path, CARDS, ["value = after(put(stone, at), emit(done), size(mine))"])
    assert [event.name for event in playset.load(path).start().play("b2")] == ["turn"]


def test_every_order_of_a_shuffled_pile_is_as_likely(tmp_path):
    rules = CARDS.replace("  suit: [clubs, hearts]\n  copies: 2\n", "")
    once = "rank[top(deck)] == 3 and rank[bottom(deck)] == 2"
    steps = [{"repeat": 6000, "do": ["shuffle(deck)", f"tally += 1 if {once} else 0"]}]
    assert value_of(tmp_path, "tally", *steps, rules=rules) == pytest.approx(1000, abs=90)


def test_the_rules_name_who_starts_and_who_is_next_and_a_team_wins_by_points(tmp_path):
    text = """
        format: 1
        name: Relay
        players: [Ann, Bob, Cy, Di]
        teams: {Odds: [Ann, Cy], Evens: [Bob, Di]}
        board: {square: [4, 1]}
        pieces: [stone]
        first: Di
        actions:
          play:
            choose: {at: empty}
            do: put(stone, at)
            next: Cy if at == a1 else nobody
        end: [{when: not empty, points: "sum(column(at) for at in everywhere & player)"}]
    """
    match = playset.load(write(tmp_path / "ruleset.yaml", text)).start()
    movers = []
    for site in ("a1", "d1", "b1", "c1"):
        assert match.points is None
        movers.append(match.mover)
        match.play(site)
    assert movers == ["Di", "Cy", "Di", "Ann"]
    assert match.points == {"Ann": 3, "Bob": 0, "Cy": 4, "Di": 3}
    assert match.winners == ("Ann", "Cy")


def test_a_view_has_what_its_player_sees():
    match = playset.load(GAMES / "spies").start(seed=1)
    red, both = match.view("Red"), match.view(None)

    def kinds(view, side):
        return sorted(kind for kind, owner in view.pieces.values() if owner == side)

    assert kinds(red, "Red") == ["agent", "agent", "agent", "spy", "trap"]
    assert kinds(red, "Blue") == kinds(both, "Red") == ["agent"] * 4
    assert sorted(red.fields) == ["luck[Red]", "rounds"]
    assert match.view("Blue").moves == []
    with pytest.raises(LookupError, match="did you mean 'Red'"):
        match.view("Rad")


LAST = "      - tally = 1\n"
SECRETS = "secrets: {deck: nobody, hand: player, tally: nobody}\nactions:"


@pytest.mark.parametrize(
    ("old", "new", "blamed", "cause"),
    [
        (LAST, "      - value = after(shuffle(deck), top(deck))\n", "shuffle", "uses chance"),
        (LAST, "      - value = after(add(roll(1)), tally)\n", "roll", "uses chance"),
        (
            "{at: b2}",
            "{at: {in: b2, where: 'after(add(1), can(play))'}}",
            "can(play)",
            "depends on itself",
        ),
        (
            "actions:",
            "define: {deep: 'after(add(1), deep)'}\nactions:",
            "deep",
            "depends on itself",
        ),
        (LAST, "      - value = after(tally += 1, tally)\n", "+=", "words and procedures"),
        ("[c3, d3, e3]]", "[c3, d4, e3]]", "d4", "has no point"),
        ("b2, far, e3, b2", "b2, fra, e3, b2", "fra", "has no point"),
        (LAST, "      - draw(shelf[1], deck)\n", "draw(shelf[1], deck)", "empty pile"),
        (LAST, "      - deal(deck, hand, 4)\n", "deal(deck, hand, 4)", "empty pile"),
        (LAST, "      - value = repeats\n", "repeats", "earlier positions"),
        ("copies: 2", "copies: many", "many", "copies"),
        (
            "copies: 2",
            "copies: 50",
            "rank: [2, 3, jack]\n  suit: [clubs, hearts]\n  copies: 50",
            "256",
        ),
        ("[O, Z]}", "[O, X]}", "X", "team"),
        ("actions:\n  play:", f"{SECRETS}\n  play:\n    when: tally == 0", "tally", "give it away"),
        (
            "actions:\n  play:\n    choose: {at: b2}",
            f"setup: [shuffle(deck), 'deal(deck, hand)']\n{SECRETS}\n  play:\n"
            "    choose: {at: 'b2 if hand[opponent] & jack else a1'}",
            "'b2 if hand[opponent] & jack else a1'",
            "depend on a secret that",
        ),
    ],
    ids=lambda value: value.strip()[:30],
)
def test_a_mistake_is_pointed_at(tmp_path, old, new, blamed, cause):
    path = replace_in(write(tmp_path / "ruleset.yaml", CARDS + LAST), old, new)
    problem = next(one for one in problems_in(path) if one.severity == "error")
    place = problem.place
    assert (place.source.text[place.start : place.end], cause in problem.message) == (
        blamed,
        True,
    ), problem


def test_a_broken_board_is_blamed_and_not_the_rules_that_name_its_points(tmp_path):
    game = shutil.copytree(CONTENT / "backgammon", tmp_path / "game")
    (game / "boards" / "table.yaml").write_text("format: 1\npoints: [\n", encoding="utf-8")
    with pytest.raises(playset.ContentError) as raised:
        playset.load(game)
    assert [Path(problem.file).name for problem in raised.value.problems] == ["table.yaml"]
