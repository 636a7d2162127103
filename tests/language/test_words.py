"""What expressions mean, against values worked out by hand on one position."""

import pytest

import playset
from playset.language.kernel.chance import draw_word
from playset.language.kernel.layout import RANDOM
from playset.language.words import WORDS
from support import GAMES, write

RULES = """
format: 1
name: Probe
players: [X, O]
pieces:
  stone: {worth: 1}
  gem: {worth: 5 + row(here)}
terrain: [water]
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
        (["line = 7", "width = 1"], "line + width", 8),
    ],
)
def test_steps_have_their_effect(tmp_path, steps, expression, expected):
    assert value_of(tmp_path, expression, *steps) == expected


def test_effects_announce_themselves_in_order(tmp_path):
    events = events_of(tmp_path, "move(at, site(3, 3))", "remove(gem)")
    assert [(event.name, *event.values) for event in events] == [
        ("capture", "c3", "stone", "O"),
        ("move", "b2", "c3", "stone", "X"),
        ("remove", "e2", "gem", None),
        ("turn", "O"),
    ]


@pytest.mark.parametrize("word", WORDS.values(), ids=lambda word: word.signature)
def test_every_words_example_runs(tmp_path, word):
    is_step = "->" not in word.signature
    assert word.name in word.example
    assert events_of(tmp_path, word.example if is_step else f"value = {word.example}")


def test_the_generator_is_xoshiro128_star_star():
    state = [0] * RANDOM + [1, 2, 3, 4]
    published = [11520, 0, 5927040, 70819200, 2031721883, 1637235492, 1287239034]
    assert [draw_word(state) for _ in published] == published


@pytest.mark.parametrize(("attack", "defence", "chance"), [(2, 2, 0.4437), (5, 3, 0.9093)])
def test_dice_fall_by_the_exact_odds(tmp_path, attack, defence, chance):
    wins = value_of(tmp_path, f"count(roll({attack}) > roll({defence}) for n in 1..10000)")
    assert wins / 10000 == pytest.approx(chance, abs=0.015)


def test_no_text_from_a_ruleset_reaches_the_generated_code():
    source = playset.load(GAMES / "skirmish").rules.code.source
    names = ("Purple", "dice", "conquests", "attack", "captured", "target", "open", "'", '"')
    assert [name for name in names if name in source] == []
