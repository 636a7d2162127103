"""Joined and stacked pieces, against lists and sets in plain Python."""

import random

import pytest

import playset
from support import problems_in, write

STACKS = """
format: 1
name: Stacks
players: [X, O]
board: {square: [3, 1]}
pieces:
  flat: {worth: 1}
  wall: {worth: 50}
stacked: 12
fields:
  tag: {per: piece}
  odd: {per: piece, type: flag}
  made:
actions:
  add:
    choose: {at: everywhere, kind: [flat, wall]}
    do: ["put(kind, at)", made += 1, "tag[at] = made", "odd[at] = made % 2 == 1"]
  pull: {choose: {it: pieces_of(mover), to: everywhere}, do: "move(it, to)"}
  carry:
    choose: {from: occupied, to: everywhere, count: "1..size(stack(from))"}
    do: move(from, to, count)
  drop: {choose: {it: stack(everywhere)}, do: remove(it)}
  raise: {choose: {it: stack(everywhere)}, do: ["tag[it] += 100", "owner[it] = mover"]}
  erase: {choose: {it: stack(everywhere)}, do: "piece[it] = nothing"}
  shift:
    do: [{for: it in stack(a1 | b1), do: "move(it, next(it, right))"}]
  tell:
    do: [{for: it in stack(everywhere), do: "emit(told, tag[it], odd[it], worth(it), owner[it])"}]
"""
JOINS = """
format: 1
name: Joins
players: [You]
pieces: [block, ball]
joined: [block]
legend: {a: block, b: block, c: block, o: ball}
fields: {tag: {per: piece}}
setup: [{for: at in occupied, do: "tag[at] = column(at) * 10 + row(at)"}]
actions:
  go:
    do: STEP
map: |
"""


def play_plainly(stacks, move, mover, made):
    def take(name):
        site, level = name.split(":")
        return stacks[site].pop(int(level) - 1)

    match move.action, *move.choices:
        case "add", at, kind:
            stacks[at].append([made, made % 2 == 1, {"flat": 1, "wall": 50}[kind], mover])
        case "pull", it, to:
            stacks[to].append(take(it))
        case "carry", origin, to, count:
            carried = stacks[origin][-count:]
            del stacks[origin][-count:]
            stacks[to] += carried
        case "drop" | "erase", it:
            take(it)
        case "raise", it:
            piece = stacks[it[:2]][int(it[3:]) - 1]
            piece[0] += 100
            piece[3] = mover
        case ("shift",):
            a, b, c = stacks.values()
            stacks.update(a1=[], b1=a[::-1], c1=c + b[::-1])


@pytest.mark.parametrize("seed", range(3))
def test_stacks_keep_each_piece_in_order_with_its_owner_and_fields(tmp_path, seed):
    game = playset.load(write(tmp_path / "ruleset.yaml", STACKS))
    match = game.start()
    luck = random.Random(seed)
    stacks = {"a1": [], "b1": [], "c1": []}
    made = tallest = 0
    for _ in range(150):
        count = sum(map(len, stacks.values()))
        actions = sorted({one.action for one in match.moves} - {"add"}) + ["add"] * 4 * (count < 12)
        action = luck.choice(actions)
        move = luck.choice([one for one in match.moves if one.action == action])
        made += action == "add"
        play_plainly(stacks, move, match.mover, made)
        match.play(move)
        told = [list(one.values) for one in match.copy().play("tell") if one.name == "told"]
        assert told == [piece for stack in stacks.values() for piece in reversed(stack)]
        tallest = max(tallest, *map(len, stacks.values()))
    assert tallest > 6


def test_the_same_stacks_are_the_same_state_however_they_came_about(tmp_path):
    text = STACKS.replace("[X, O]", "[X]").replace(', made += 1, "tag[at] = made"', "")
    game = playset.load(write(tmp_path / "ruleset.yaml", text))
    one, other = game.start(), game.start()
    for first, second in zip(["a1", "a1", "c1", "c1"], ["c1", "c1", "a1", "a1"], strict=True):
        one.play(f"{first}-flat"), other.play(f"{second}-flat")
    assert one.state == other.state
    assert one.view(None).stacks == dict.fromkeys(("a1", "c1"), [("flat", "X")] * 2)


def test_covering_too_many_stops_the_move(tmp_path):
    match = playset.load(write(tmp_path / "ruleset.yaml", STACKS)).start()
    for _ in range(13):
        match.play("a1-flat")
    match.play("add b1-flat"), match.play("a1-b1-5")
    with pytest.raises(playset.RuleError, match="covers more than 12 pieces"):
        match.play("a1-flat")


def joined(tmp_path, rows, step):
    text = JOINS.replace("STEP", step) + "".join(f"  {row}\n" for row in rows.split("/"))
    return playset.load(write(tmp_path / "ruleset.yaml", text)).start()


def pieces_in(match):
    position = match.position
    return {tuple(position.cells_of(site)) for site in range(match.level.board.size)}


@pytest.mark.parametrize(
    ("rows", "step", "expected"),
    [
        ("aa../.abb", "move(a2, b2)", ".aa./..a."),
        ("aa../bb..", "move(b2, d2)", "..aa/bb.."),
        ("..a/aa./...", "move(a2, b2)", "..b/.aa/..."),
        ("oo../....", "move(a2, a1)", ".o../o..."),
        (".../aaa/...", "turn(b2, 90)", ".a./.a./.a."),
        ("a../aa./...", "turn(b2, -90)", ".aa/.a./..."),
        ("aaa/bbb", "remove(b1 | b2)", "a.a/b.b"),
        ("aaa", '["piece[b1] = nothing", "put(block, b1)"]', "aba"),
        ("aab/...", "put(block, b2 | b1)", ".ab/.a."),
        ("aa./.b./.b./...", "fall(block, down)", ".../aa./.b./.b."),
        ("aa./.../.o./...", "fall(block, down)", ".../aa./.o./..."),
        ("aa./.../.o./...", "fall(block, down, ball)", ".../.../.../aa."),
        ("aaa./ab.b/.bbb/....", "fall(block, down)", "..../aaa./ab.b/.bbb"),
    ],
)
def test_a_joined_piece_acts_as_one(tmp_path, rows, step, expected):
    match = joined(tmp_path, rows, step)
    match.play("go")
    assert pieces_in(match) == pieces_in(joined(tmp_path, expected, "remove(a1)"))


def test_each_cell_keeps_its_fields_through_a_turn_even_in_a_ring(tmp_path):
    match = joined(tmp_path, "aa./aaa/.a.", "turn(b2, 90)")
    match.play("go")
    tags = {name[4:6]: tag for name, tag in match.view(None).fields.items()}
    assert tags == {"b2": 22, "b3": 32, "a2": 23, "b1": 12, "c2": 21, "a1": 13}


@pytest.mark.parametrize(
    ("expression", "expected"),
    [
        ("whole(b3)", ("a2", "a3", "b3")),
        ("pieces(b3 | c1 | d1)", ("c1", "a2")),
        ("fits(b3)", ("b2", "c2", "b3", "c3", "d3")),
        ("fits(b2)", ()),
        ("can_turn(a3, 90)", False),
        ("can_turn(c1, 90)", True),
    ],
)
def test_words_know_the_whole_piece(tmp_path, expression, expected):
    match = joined(tmp_path, "aa../a.../..bb", f"emit(seen, {expression})")
    assert match.play("go")[0].values == (expected,)


def test_a_piece_cannot_be_moved_partly_off_the_board(tmp_path):
    with pytest.raises(playset.RuleError, match="off the board"):
        joined(tmp_path, "aa./...", "move(a2, c2)").play("go")


@pytest.mark.parametrize(
    ("old", "new", "words"),
    [
        ("stacked: 12", "stacked: 12\njoined: [flat]", "but not both"),
        ("stacked: 12", "stacked: 12\nsecrets: {tag: X}", "cannot be secret"),
        ("remove(it)}", "'fall(flat, down)'}", "stacked pieces cannot fall"),
        ("stacked: 12", "", "is about stacked pieces"),
    ],
)
def test_what_stacks_cannot_do_is_refused(tmp_path, old, new, words):
    problems = problems_in(write(tmp_path / "ruleset.yaml", STACKS.replace(old, new)))
    assert any(words in one.message for one in problems)
