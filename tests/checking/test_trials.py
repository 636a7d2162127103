"""Rulesets that are well formed, but cannot be played as their authors meant."""

import cProfile
import tracemalloc

import pytest

import playset
from playset.language.kernel.layout import MAX_STEPS
from support import level_file, problems_in, write

PLACING = """
format: 1
name: Placing
players: [A, B]
board: {square: [3, 3]}
pieces: [man]
actions:
  place: {choose: {at: empty}, do: ["put(man, at)"]}
end:
  - {when: "line(mine, 3)", winner: mover}
  - {when: not empty, draw: true}
"""
DRAW = "  - {when: not empty, draw: true}\n"
PASSING = PLACING.replace("end:", "  pass: {when: not empty, do: []}\nend:").replace(DRAW, "")


def found_in(folder, text):
    return problems_in(write(folder / "ruleset.yaml", text))


def test_a_sound_game_has_no_warning(tmp_path):
    assert found_in(tmp_path, PLACING) == []


@pytest.mark.parametrize("length", [4, 3], ids=["no game ends", "one game in eight does not"])
def test_a_game_that_may_never_end_is_warned_of(tmp_path, length):
    problems = found_in(tmp_path, PASSING.replace("mine, 3", f"mine, {length}"))
    assert [one.code for one in problems] == ["endless-game"]


def test_a_seat_that_never_moves_is_warned_of(tmp_path):
    (problem,) = found_in(tmp_path, PLACING.replace('at)"]}', 'at)"], again: true}'))
    assert problem.code == "idle-seat"
    assert problem.message.startswith("B never")


def test_a_loop_that_repeats_itself_is_stopped_long_before_the_limit(tmp_path):
    """Counted in calls of the kernel, since a test is never timed."""
    setup = 'setup: [{while: empty, do: ["put(man, site(1, 1))"]}]\n'
    with cProfile.Profile() as profile:
        (problem,) = found_in(tmp_path, PLACING + setup)
    assert problem.code == "over-limit"
    assert problem.line == 11
    assert max(one.callcount for one in profile.getstats()) < MAX_STEPS / 20


def test_millions_of_moves_are_refused_before_they_are_listed(tmp_path):
    text = PLACING.replace("[3, 3]", "[20, 20]").replace(
        "at: empty", "at: empty, b: empty, c: empty"
    )
    game = playset.load(write(tmp_path / "ruleset.yaml", text))
    tracemalloc.start()
    with pytest.raises(playset.RuleError):
        game.start().moves  # noqa: B018
    peak = tracemalloc.get_traced_memory()[1]
    tracemalloc.stop()
    assert peak < 100_000_000


@pytest.mark.parametrize(
    ("old", "new", "words"),
    [
        ("pieces:", "fields: {way: {type: colour}}\npieces:", "not a type of field"),
        ("at: empty}", "at: empty - z9}", "this board lacks"),
        ('empty}, do: ["put(man', 'empty, it: man | man}, do: ["put(it', "means the sites"),
        (
            '["put(man',
            '[{if: at, then: [k = man], else: [k = man]}, "put(k',
            "ends with the branch",
        ),
        (
            'actions:\n  place: {choose: {at: empty}, do: ["put(man, at)"]}',
            "events: {tick: []}",
            "real time needs",
        ),
    ],
)
def test_a_message_names_the_real_cause(tmp_path, old, new, words):
    assert old in PLACING
    (problem,) = found_in(tmp_path, PLACING.replace(old, new))
    assert words in f"{problem.message} {problem.suggestion}"


def test_a_player_stands_for_their_sites_in_a_condition(tmp_path):
    ruleset = write(tmp_path / "ruleset.yaml", PLACING.replace("not empty", "A and not not B"))
    match = playset.load(ruleset).start()
    match.play("a1")
    assert not match.over
    match.play("b1")
    assert match.result == "draw"


def test_two_levels_with_one_name_are_warned_of(tmp_path):
    write(tmp_path / "game" / "ruleset.yaml", "format: 1\nextend: chessformer")
    level = level_file(tmp_path / "game" / "levels", "R.k", "name: Hill", game="game")
    write(level.with_name("other.yaml"), level.read_text().replace("Hill", "hill"))
    assert [one.code for one in problems_in(tmp_path / "game")] == ["duplicate-level"]
