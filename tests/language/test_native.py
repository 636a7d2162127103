"""The one generated source gives the same states under CPython and under numba."""

import random

import pytest

import playset
from playset.engine.arrays import reseed, table_set_count
from playset.language.native import NativeRules
from playset.language.words import TWINS, WORDS
from support import GAMES, copy_of, level_file, problems_in, replace_in, write

WORDS_GAME = """
format: 1
name: Words
players: [X, O]
board: {square: [9, 8]}
pieces: [stone]
shapes: {corner: {cells: ["#.", "##"]}, bar: {cells: "###"}}
fields: {tally: }
setup: [{repeat: 40, do: "put(stone, pick(empty), X if roll(1) > 3 else O)"}]
actions:
  play:
    choose: {at: empty}
    do:
"""


def packed(native, match, state):
    return native.pack(state, match.rules.names.set_count)


def play_both(game, seeds, level=None, native=None):
    """Returns how many moves were compared, and the compiled rules."""
    compared = 0
    for seed in seeds:
        match, luck = game.start(level, seed=seed), random.Random(seed)
        native = native or NativeRules(game.rules, match.level.board.size)
        drawn = match.level.drawn[:]
        reseed(drawn, seed)
        table = native.pack(match.level.table, table_set_count(match.level.board))
        state = packed(native, match, drawn)
        native.start(state, table)
        for _ in range(60):
            assert state.tolist() == packed(native, match, match.state).tolist()
            assert native.moves(state, table) == [move.code for move in match.moves]
            if not match.moves:
                break
            move = luck.choice(match.moves)
            match.play(move)
            native.play(state, table, move.code)
            compared += 1
    return compared, native


def test_tic_tac_toe_is_the_same_at_both_speeds():
    assert play_both(playset.load("tic-tac-toe"), range(50))[0] > 300


def test_chessformer_is_the_same_at_both_speeds_with_one_compilation_for_all_levels(tmp_path):
    game, native = playset.load("chessformer"), None
    settings = "params: {capture_by_falling: true, pawn_forward: left}"
    crowd = level_file(tmp_path, "QRB..NKP/.#....#./k..k..kP/#..##.#.", settings)
    for level in [*game.levels[:5], crowd]:
        compared, native = play_both(game, range(5), level, native)
        assert compared >= 10


def test_chance_fields_and_sets_wider_than_a_word_are_the_same_at_both_speeds():
    assert play_both(playset.load(GAMES / "skirmish"), range(5))[0] == 300


@pytest.mark.parametrize("game", ["dice-wars", "tetroid"])
def test_regions_and_shapes_are_the_same_at_both_speeds(game):
    assert play_both(playset.load(game), range(3))[0] > 30


def test_every_word_is_the_same_at_both_speeds(tmp_path):
    def ruleset(steps):
        text = WORDS_GAME + "".join(f"      - {step}\n" for step in steps)
        return write(tmp_path / "ruleset.yaml", text)

    # Each example's value is folded into the state, by the first of these that its type fits.
    digests = [
        "{}",
        "round(100 * ({}))",
        "sum(row(t) * 9 + column(t) for t in {})",
        "(1 if {} else 0)",
    ]
    steps = []
    words = [one for one in (*WORDS.values(), *TWINS.values()) if not one.needs_arena]
    for word in words:
        candidates = [f"tally = (tally * 7 + {d.format(word.example)}) % 99991" for d in digests]
        if "->" not in word.signature:
            candidates = [word.example]
        steps += [step for step in candidates if not problems_in(ruleset([step]))][:1]
    assert len(steps) == len(words)
    assert play_both(playset.load(ruleset(steps)), range(3))[0] > 20


def test_a_fault_names_the_same_line_at_native_speed(tmp_path):
    path = replace_in(copy_of(tmp_path, "tic-tac-toe"), "put(mark, at)", "move(at, at)")
    match = playset.load(path).start()
    native = NativeRules(match.rules, 9)
    table = native.pack(match.level.table, table_set_count(match.level.board))
    with pytest.raises(playset.RuleError, match=r"yaml:12:9: error: this needs a piece"):
        native.play(packed(native, match, match.state), table, match.moves[0].code)
