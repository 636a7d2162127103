"""Tables of data, tracks on a grid, and timers."""

import pytest

import playset
from support import problems_in, texts, write

RULES = """
format: 1
name: Tables
players: [X, O]
board:
  square: [4, 4]
  tracks: {spiral: [a1-d1, d2, c3-b4, a4-a1]}
pieces: [pawn, rook]
cards: {rank: [2, 8, jack]}
piles: {deck: }
options: [skip, wild]
tables:
  prizes: [100, 100, 400]
  worth: {rook: 5}
  effect: {2: skip, jack: wild}
  answers: {q1: 7, q2: 9}
  ladders: {b1: c3}
  quiz:
    - {answer: wild, points: 3}
    - {answer: skip}
  routes:
    coast: {cost: 4, town: d4, is_paved: true}
    hills: {cost: 7, town: a2}
fields:
  taken: {options: routes}
actions:
  go:
    choose: {route: routes}
    do:
      - taken = route
      - emit(seen, VALUE)
"""


def ruleset(tmp_path, value="1", old="", new=""):
    return write(tmp_path / "ruleset.yaml", RULES.replace("VALUE", value).replace(old, new))


@pytest.mark.parametrize(
    ("expression", "expected"),
    [
        ("prizes[3] + size(prizes)", 403),
        ("sum(prize for prize in prizes)", 600),
        ("400 in prizes and 3 not in prizes and rook in worth", True),
        ("worth[rook] * 10 + worth[pawn] + worth[nothing]", 50),
        ("effect[jack]", "wild"),
        ("effect[rank[first(deck)]]", "skip"),
        ("effect[8]", None),
        ("effect[99999]", None),
        ("answers[q2]", 9),
        ("ladders[b1]", "c3"),
        ("ladders[a1] | ladders[nowhere]", ()),
        ("sum(n * points[n] for n in quiz if answer[n] == wild) + points[2]", 3),
        ("cost[taken]", 7),
        ("{town[one] for one in routes if is_paved[one]}", ("d4",)),
        ("along(spiral, c1, 3)", "c3"),
        ("along(spiral, a2, 2)", "b1"),
        ("size(spiral)", 10),
    ],
)
def test_a_value_is_looked_up(tmp_path, expression, expected):
    match = playset.load(ruleset(tmp_path, expression)).start()
    assert texts(match.moves) == ["coast", "hills"]
    assert next(one for one in match.play("hills") if one.name == "seen").values == (expected,)


def test_a_place_past_the_end_of_a_list_stops_the_move(tmp_path):
    with pytest.raises(playset.RuleError, match="4 is out of range"):
        playset.load(ruleset(tmp_path, "prizes[4]")).start().play("hills")


@pytest.mark.parametrize(
    ("old", "new", "words"),
    [
        ("answer: skip", "answer: skpi", "unknown name 'skpi'"),
        ("answer: skip", "answer: 3", "'3' is a number, but 'wild' is an option"),
        ("cost: 7", "cost: 7.5", "must be a whole number"),
        ("{rook: 5}", "{rook: 5, bishop: 3}", "unknown name 'bishop'"),
        ("jack: wild", "9: wild, jack: wild", "the same row"),
        ("- {answer: skip}", "- skip", "either single values or rows"),
        ("town: d4", "town: e9", "'e9'"),
        ("taken = route", "cost[route] = 1", "never changes"),
        ("taken = route", "taken = routes", "a table can only be"),
        ("c3-b4", "c3-a4", "not a straight run"),
        ("d2, c3", "d2, c1-c2, c3", "twice"),
        ("a4-a1", "a5-a1", "the board has no 'a5-a1'"),
        ("{options: routes}", "{type: timer}", "only a game with bodies keeps timers"),
    ],
)
def test_a_mistake_is_pointed_at(tmp_path, old, new, words):
    path = ruleset(tmp_path, old=old, new=new)
    problem = next(one for one in problems_in(path) if one.severity == "error")
    assert words in problem.message
    assert new in path.read_text().splitlines()[problem.place.line - 1]


def test_a_timer_counts_the_seconds_from_what_it_was_set_to(tmp_path):
    text = """
format: 1
extend: orchard
fields: {egg: {type: timer}}
events:
  tick: [inherited, {if: egg > 0.99, then: [egg = 0.5, points += 1]}]
"""
    match = playset.load(write(tmp_path / "ruleset.yaml", text)).start()
    for _ in range(135):
        match.step()
    # At 1, 1.5 and 2 seconds.
    assert match.score == 3
