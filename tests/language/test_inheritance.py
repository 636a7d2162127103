"""A variant adds to what it inherits, or goes without it."""

import pytest

import playset
from support import problems_in, texts, write

BASE = """
format: 1
name: Base
players: [You]
board: {square: [3, 1]}
pieces: [stone, gem]
fields: {trace: , spare: }
procedures:
  note(digit): trace = trace * 10 + digit
setup: note(1)
actions:
  place:
    when: trace > 0
    choose: {at: empty}
    do: ["put(stone, at)", note(2)]
  wait:
    do: spare += 1
end:
  - {when: size(stone) == 2, winner: You}
  - {when: spare == 1, loss: true}
score: trace
"""


def variant(tmp_path, text, name="variant", base="base"):
    write(tmp_path / "base" / "ruleset.yaml", BASE)
    head = f"format: 1\nextend: {base}\n"
    return write(tmp_path / name / "ruleset.yaml", head + text)


@pytest.mark.parametrize(
    ("text", "trace"),
    [
        ("actions: {place: {do: [note(3), inherited, note(4)]}}", 1324),
        ("actions: {place: {do: [{if: at == a1, then: inherited, else: note(5)}]}}", 12),
        ("actions: {place: {do: [{repeat: 2, do: inherited}]}}", 122),
        ("setup: [note(7), inherited]", 712),
        ("procedures: {note(digit): [inherited, trace += 1]}", 23),
        ("procedures: {inherited: note(9)}\nsetup: inherited", 92),
    ],
)
def test_inherited_stands_for_the_steps_that_are_replaced(tmp_path, text, trace):
    match = playset.load(variant(tmp_path, text)).start()
    match.play("a1")
    assert match.score == trace


def test_each_generation_adds_to_the_one_before(tmp_path):
    variant(tmp_path, "actions: {place: {do: [inherited, note(3)]}}")
    last = variant(tmp_path, "actions: {place: {do: [inherited, note(4)]}}", "last", "variant")
    match = playset.load(last).start()
    match.play("a1")
    assert match.score == 1234


def test_an_action_keeps_its_other_keys_only_if_it_uses_inherited(tmp_path):
    kept = variant(tmp_path, "actions: {place: {choose: {at: b1}, do: inherited}}\nsetup: note(0)")
    assert texts(playset.load(kept).start().moves) == ["wait"]
    replaced = variant(tmp_path, "actions: {place: {do: note(2)}}\nsetup: note(0)")
    assert texts(playset.load(replaced).start().moves) == ["place", "wait"]


@pytest.mark.parametrize(
    ("end", "result"),
    [
        ("[{when: spare == 1, draw: true}, inherited]", "draw"),
        ("[inherited, {when: spare > 0, draw: true}]", "loss"),
    ],
)
def test_endings_are_added_before_or_after(tmp_path, end, result):
    match = playset.load(variant(tmp_path, f"end: {end}")).start()
    match.play("wait")
    assert match.result == result


def test_entries_are_left_out_by_name_and_endings_by_their_when(tmp_path):
    text = "without: {actions: wait, fields: [spare], pieces: [gem], end: [spare  == 1]}"
    game = playset.load(variant(tmp_path, text))
    assert texts(game.start().moves) == ["a1", "b1", "c1"]
    assert (game.rules.names.pieces, list(game.start().view(None).fields)) == (["stone"], ["trace"])


@pytest.mark.parametrize(
    ("text", "words"),
    [
        ("actions:\n  plase: {do: inherited}", "nothing of this name is inherited"),
        ("procedures:\n  note(n): inherited", "nothing of this name is inherited"),
        ("without:\n  actions: [wiat]", "no 'wiat' is inherited there"),
    ],
)
def test_what_is_not_inherited_is_pointed_at(tmp_path, text, words):
    path = variant(tmp_path, text)
    (problem,) = problems_in(path)
    assert (problem.message, problem.place.line, problem.place.source.path) == (words, 4, path)


def test_steps_that_multiply_with_each_generation_are_refused(tmp_path):
    base = "base"
    for number in range(12):
        text = "setup: [" + "{repeat: 1, do: [inherited, inherited]}, " * 5 + "]"
        last = variant(tmp_path, text, f"heir-{number}", base)
        base = f"heir-{number}"
    with pytest.raises(playset.ContentError, match="limit of 10,000 steps"):
        playset.load(last)
