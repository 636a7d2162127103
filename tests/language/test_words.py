"""What expressions mean, against values worked out apart from the code, on one position."""

from itertools import product

import numpy as np
import pytest

import playset
from playset.language.kernel.chance import draw_word, odds
from playset.language.kernel.layout import MAX_ODDS_DICE, RANDOM
from playset.language.words.general import TWINS, WORDS
from support import GAMES, write
from tables import table_for, with_steps

RULES = """
format: 1
name: Probe
players:
  X: {home: edge(down)}
  O: {home: edge(up) & player}
pieces:
  stone: {worth: 1}
  gem: {worth: 5 + row(here)}
shapes:
  corner: {cells: ["#.", "##"]}
  post: {cells: ["#", "#"], piece: gem, turns: false, weight: 3}
terrain: [water]
history: {length: 10}
legend: {x: X stone, o: O stone, g: gem, "~": water}
map: |
  ..o.~
  xxx.g
  .o..x
params:
  mood: {default: calm, options: [calm, wild]}
fields:
  score: {per: player, default: 3}
  age: {per: piece, range: [0, 9]}
  heat: {per: site}
  fresh: {per: piece, type: flag}
  last: {type: site}
  hand: {slots: 3, range: [0, 9]}
  claimed: {per: player, type: sites}
actions:
  play:
    choose: {at: "site(2, 2)"}
    do:
"""


def events_of(folder, *steps):
    text = RULES + "".join(f"      - {step}\n" for step in steps)
    return playset.load(write(folder / "ruleset.yaml", text)).start().play("b2")


def value_of(folder, expression, *before):
    events = events_of(folder, *before, f"emit(seen, {expression})")
    (value,) = next(event for event in events if event.name == "seen").values
    return " ".join(sorted(value)) if isinstance(value, tuple) else value


@pytest.mark.parametrize(
    ("expression", "expected"),
    [
        ("mine", "a2 b2 c2 e1"),
        ("theirs | gem", "b1 c3 e2"),
        ("stone - X & edge(up)", "c3"),
        ("water & empty", "e3"),
        ("neighbours(site(1, 1))", "a2 b1"),
        ("step(gem, right | up_left)", "d3"),
        ("slide(gem, left)", "c2 d2"),
        ("ray(site(4, 2), left, mine)", "a2 b2 c2"),
        ("leap(site(1, 1), 1, 2)", "b3 c2"),
        ("between(site(5, 2), site(1, 2))", "b2 c2 d2"),
        ("between(site(1, 3), site(3, 1))", "b2"),
        ("between(at, at) | between(at, site(3, 3)) | between(at, site(4, 3))", ""),
        ("between(at, nowhere) | between(nowhere, at) | no_sites", ""),
        ("home(mover) & mine | home(opponent) | home(nobody)", "c3 e1"),
        ("shift(mine, 2, 1)", "c3 d3 e3"),
        ("shift(mine, 99, 0)", ""),
        ("flood(at, stone)", "a2 b1 b2 c2 c3"),
        ("line(mine, 3)", "a2 b2 c2"),
        ("line(stone, 3, up)", ""),
        ("line(occupied, 2, up_right)", "b1 b2 c2 c3"),
        ("largest(groups(mine))", "a2 b2 c2"),
        ("count(true for g in groups(occupied))", 2),
        ("union(r for r in rows if size(r & empty) == 1)", "a2 b2 c2 d2 e2"),
        ("{t for t in mine if column(t) > 2}", "c2 e1"),
        ("first(mine)", "e1"),
        ("first(mine & theirs)", None),
        ("next(at, heading(site(1, 1), at))", "c3"),
        ("next(site(5, 1), right)", None),
        ("turn(up, -90) == right", True),
        ("owner[site(2, 1)]", "O"),
        ("owner[first(gem)]", None),
        ("piece[site(5, 2)]", "gem"),
        ("worth(first(gem)) + worth(at) + worth(nowhere)", 8),
        ("leader(size(p) for p in everyone)", "X"),
        ("leader(score[p] for p in everyone)", None),
        ("sum(n * n for n in 1..3)", 14),
        ("min(-column(t) for t in mine)", -5),
        ("max(n for n in 3..1)", 0),
        ("all(row(t) < 3 for t in mine)", True),
        ("any(t in water for t in occupied)", False),
        ("2 + 3 * 4 - -7 // 2 % 5", 13),
        ("1 if mood == wild else 2 if not gem else 3", 3),
        ("nowhere not in everywhere and 2 in 1..width", True),
        ("mover in everyone - opponent", True),
        ("false and 1 // 0 == 1", False),
        ("fits(corner, empty | gem)", "d2"),
        ("fits(post, mine | theirs)", "b1 c2"),
        ("fits(no_shape, everywhere)", ""),
        ("cover(corner, at)", "b2 b3 c2"),
        ("piece_of(post)", "gem"),
        ("cover(turn(corner, 90), at)", "b2 c2 c3"),
        ("cover(turn(corner, -90), at)", "b2 b3 c3"),
        ("turn(post, 90) == post and turn(corner, 360) == corner", True),
        ("clamp(9, 1, 4) * 100 + clamp(-9, 1, 4) * 10 + clamp(2, 1, 4)", 412),
        ("round(10 * clamp(1, 0, 0.7))", 7),
        ("round(100 * (7.5 % 2)) + round(100 * (-0.25 % 1))", 225),
        ("round(7 / 2) * 10 + round(-2.5)", 38),
        ("round(100 * max(n / 8 for n in 1..3) + min(0.25, 1) - abs(-1.5))", 36),
        ("1 / 3 < 0.34 and 4 / 2 == 2", True),
        ("round(sum(0.5 if n > 1 else 2 for n in 1..3))", 3),
        ("round(36 * odds(1, 1)) + round(odds(0, 1) + 100 * odds(1, 0))", 115),
        ("pick(everyone - X)", "O"),
        ("can(play) and not stuck(O)", True),
    ],
)
def test_an_expression_has_its_value(tmp_path, expression, expected):
    assert value_of(tmp_path, expression) == expected


@pytest.mark.parametrize(
    ("steps", "expression", "expected"),
    [
        (["age[at] = 4", "move(at, site(1, 1))"], "10 * age[site(1, 1)] + age[at]", 40),
        (["heat[at] = 4", "move(at, site(1, 1))"], "10 * heat[site(1, 1)] + heat[at]", 4),
        (["fresh[everywhere] = true", "remove(mine)"], "fresh", "b1 c3 e2"),
        (["age[at] = 4", "put(gem, at, O)"], "age[at] == 0 and at in O & gem", True),
        (["heat[mine] += 2", "heat[at] *= 5"], "sum(heat[t] for t in everywhere)", 16),
        (["score[everyone] += 1", "score[O] -= 9"], "score[X] * score[O]", -20),
        (["claimed[O] |= at", "last = at"], "claimed[O] - claimed[X] & last", "b2"),
        (["water -= everywhere", "water[at] = true"], "water", "b2"),
        (["piece[mine & edge(down)] = gem", "owner[gem] = O"], "theirs & gem", "e1 e2"),
        (["fall(stone, right)"], "occupied - gem", "b2 c2 d1 d2 e1 e3"),
        (["fall(mine, right, gem)"], "mine | gem", "c2 d2 e1 e2"),
        (["n = 1", "{while: n < 50, do: n *= 3}"], "n", 81),
        (["n = 0", "{repeat: 4, do: [{if: n < 2, then: n += 1, else: n += 10}]}"], "n", 22),
        (["n = 0", "{for: way in diagonal, do: n += 1}"], "n", 4),
        (["hand[1..3] = 2", "hand[3] += 5"], "hand[1] * 100 + hand[2] * 10 + hand[3]", 227),
        (["line = 7", "width = 1"], "line + width", 8),
    ],
)
def test_steps_have_their_effect(tmp_path, steps, expression, expected):
    assert value_of(tmp_path, expression, *steps) == expected


@pytest.mark.parametrize(("written", "mover"), [("True", "X"), ("TRUE", "X"), ("False", "O")])
def test_a_flag_may_be_spelt_as_yaml_allows(tmp_path, written, mover):
    text = RULES.replace("    do:\n", f"    again: {written}\n")
    match = playset.load(write(tmp_path / "ruleset.yaml", text)).start()
    match.play("b2")
    assert match.mover == mover


def test_effects_announce_themselves_in_order(tmp_path):
    events = events_of(tmp_path, "move(at, site(3, 3))", "remove(gem)")
    assert [(event.name, *event.values) for event in events] == [
        ("capture", "c3", "stone", "O"),
        ("move", "b2", "c3", "stone", "X"),
        ("remove", "e2", "gem", None),
        ("turn", "O"),
    ]


@pytest.mark.parametrize(
    "word",
    [one for one in (*WORDS.values(), *TWINS.values()) if one.needs != "arena"],
    ids=lambda word: word.signature,
)
def test_every_words_example_runs(tmp_path, word):
    is_step = "->" not in word.signature
    step = word.example if is_step else f"value = {word.example}"
    assert word.name in word.example
    if rules := table_for(word):
        match = playset.load(with_steps(tmp_path, rules, [step])).start()
        assert match.play(match.moves[0])
    else:
        assert events_of(tmp_path, step)


def test_the_generator_is_xoshiro128_star_star():
    state = [0] * RANDOM + [1, 2, 3, 4]
    published = [11520, 0, 5927040, 70819200, 2031721883, 1637235492, 1287239034]
    assert [draw_word(state) for _ in published] == published


@pytest.mark.parametrize(("attack", "defence", "chance"), [(2, 2, 0.4437), (5, 3, 0.9093)])
def test_dice_fall_by_the_exact_odds(tmp_path, attack, defence, chance):
    wins = value_of(tmp_path, f"count(roll({attack}) > roll({defence}) for n in 1..10000)")
    assert wins / 10000 == pytest.approx(chance, abs=0.015)


def test_a_change_to_a_field_is_an_event_and_so_is_each_die(tmp_path):
    events = events_of(tmp_path, "score[O] = 3", "heat[at] = roll(2, 1)", "hand[2] = 1")
    assert [(event.name, *event.values) for event in events[:-1]] == [
        ("die", 1, 1),
        ("die", 1, 1),
        ("roll", 2, 2),
        ("set heat", 2, "b2"),
        ("set hand", 1, 2),
    ]


def test_shapes_are_dealt_by_weight_however_many_turns_they_have(tmp_path):
    posts = value_of(tmp_path, "count(deal() == post for n in 1..8000)")
    corners = value_of(tmp_path, "count(deal() == corner for n in 1..8000)")
    assert (posts / 8000, corners / 8000) == pytest.approx((3 / 4, 1 / 16), abs=0.015)


@pytest.mark.parametrize("sides", [2, 6, 20, 100])
def test_odds_agree_with_counting_every_throw(sides):
    totals = [np.ones(1)]
    for _ in range(MAX_ODDS_DICE):
        totals.append(np.convolve(totals[-1], [0, *[1 / sides] * sides]))
    for dice, against in product([1, 2, 7, MAX_ODDS_DICE - 1, MAX_ODDS_DICE], repeat=2):
        chance = np.tril(np.outer(totals[dice], totals[against]), -1).sum()
        assert odds(dice, against, sides) == pytest.approx(chance, abs=1e-6)


@pytest.mark.parametrize(
    "step", ["hand[4] = 1", "heat[at] = round(1 / 0)", "heat[at] = round(odds(25, 1))"]
)
def test_a_slot_a_divisor_or_dice_out_of_range_stop_the_rule(tmp_path, step):
    with pytest.raises(playset.RuleError, match=r"out of range|divides by zero"):
        events_of(tmp_path, step)


def test_no_text_from_a_ruleset_reaches_the_generated_code():
    source = playset.load(GAMES / "skirmish").rules.code.source
    names = ("Purple", "dice", "conquests", "attack", "captured", "target", "open", "'", '"')
    assert [name for name in names if name in source] == []


@pytest.mark.parametrize(
    ("way", "order"),
    [
        ("right", "e1 c2 b2 a2"),
        ("left", "a2 b2 c2 e1"),
        ("up", "a2 b2 c2 e1"),
        ("down", "e1 a2 b2 c2"),
        ("up_right", "e1 a2 b2 c2"),
    ],
)
def test_a_loop_toward_a_direction_takes_the_nearest_to_that_edge_first(tmp_path, way, order):
    events = events_of(tmp_path, f"{{for: t in mine, toward: {way}, do: 'emit(seen, t)'}}")
    assert " ".join(event.values[0] for event in events if event.name == "seen") == order
