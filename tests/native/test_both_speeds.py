"""The one generated source gives the same states under CPython and as machine code."""

from collections import Counter

import pytest

import playset
from direction_rules import direction_ruleset
from playset.documents.problems import Report
from playset.engine.game import Game
from playset.language.words.general import TWINS, WORDS
from playset.native import compiler
from playset.native.processor import LoadedCode, target_machine
from playset.search.loops import games
from playset.search.speed import builds_for
from random_piece_rules import random_piece_ruleset
from random_rules import BOARDS, random_ruleset
from random_table_rules import random_table_ruleset
from speeds import compare_speeds
from support import EVERY_GAME, UNTUNED_GAMES, copy_of, level_file, replace_in, write
from tables import CARDS, EDGES, JOINED, STACKED, table_for, with_steps

TWO_MOVE_GAMES = ("shells", "kuhn-poker")
WORDS_GAME = """
format: 1
name: Words
players: [X, O]
board: {square: [9, 8]}
pieces: [stone]
shapes: {corner: {cells: ["#.", "##"]}, bar: {cells: "###"}}
fields: {tally: }
history: {length: 10}
setup: [{repeat: 40, do: "put(stone, pick(empty), X if roll(1) > 3 else O)"}]
actions:
  play:
    choose: {at: empty}
    do:
"""


@pytest.mark.parametrize("folder", [*EVERY_GAME, *UNTUNED_GAMES], ids=lambda folder: folder.name)
@pytest.mark.thorough
def test_every_game_is_the_same_at_both_speeds(folder):
    count = 30 if folder.name in TWO_MOVE_GAMES else 3 if folder in UNTUNED_GAMES else 10
    seen = compare_speeds(playset.load(folder), count, most=300)
    assert list(seen) == ["moves"]
    assert seen["moves"] > 50


def test_so_is_a_crowd_of_every_chessman_with_other_parameters(tmp_path):
    settings = "params: {capture_by_falling: true, pawn_forward: left}"
    crowd = level_file(tmp_path, "QRB..NKP/.#....#./k..k..kP/#..##.#.", settings)
    assert compare_speeds(playset.load(crowd), 20)["moves"] > 100


@pytest.mark.thorough
def test_so_are_random_rulesets_that_leave_the_board_and_overflow(tmp_path):
    seen = Counter()
    for seed in range(len(BOARDS)):
        path = write(tmp_path / str(seed) / "ruleset.yaml", random_ruleset(seed))
        seen += compare_speeds(playset.load(path), 20)
    assert seen["moves"] > 1000
    for fault in ("this needs a site", "is out of range here", "the result"):
        assert any(fault in message for message in seen), fault


@pytest.mark.thorough
def test_so_are_random_rulesets_with_cards_secrets_tracks_and_looks_ahead(tmp_path):
    seen = Counter()
    for seed in range(8):
        path = write(tmp_path / str(seed) / "ruleset.yaml", random_table_ruleset(seed))
        seen += compare_speeds(playset.load(path), 20)
    assert seen["moves"] > 1000
    for fault in ("draws from an empty pile", "this needs a card"):
        assert any(fault in message for message in seen), fault


@pytest.mark.thorough
def test_so_are_random_rulesets_with_joined_and_stacked_pieces_and_tables(tmp_path):
    seen = Counter()
    for seed in range(6):
        path = write(tmp_path / str(seed) / "ruleset.yaml", random_piece_ruleset(seed))
        seen += compare_speeds(playset.load(path), 20)
    assert seen["moves"] > 500


@pytest.mark.thorough
@pytest.mark.parametrize(
    "table",
    [None, CARDS, EDGES, JOINED, STACKED],
    ids=["grid", "cards", "edges", "joined", "stacked"],
)
def test_every_word_is_the_same_at_both_speeds(tmp_path, table):
    rules = table or WORDS_GAME

    def fits(step):
        report = Report()
        with report.catching():
            Game(with_steps(tmp_path, rules, [step]), report)
        return not report.problems

    # Each example's value is folded into the state, by the first of these that its type fits.
    digests = [
        "{}",
        "round(100 * ({}))",
        "size({})" if table else "sum(row(t) * 9 + column(t) for t in {})",
        "(1 if {} else 0)",
    ]
    steps = []
    every_word = (*WORDS.values(), *TWINS.values())
    words = [one for one in every_word if one.needs != "arena" and table_for(one) == table]
    for word in words:
        candidates = [f"tally = (tally * 7 + {d.format(word.example)}) % 99991" for d in digests]
        if "->" not in word.signature:
            candidates = [word.example]
        steps += [step for step in candidates if fits(step)][:1]
    assert len(steps) == len(words)
    if table == CARDS:
        steps.append("move(all_cards, deck)")
    assert compare_speeds(playset.load(with_steps(tmp_path, rules, steps)), 3)["moves"] > 20


@pytest.mark.thorough
@pytest.mark.parametrize("size", [(1, 6), (8, 8), (3, 21), (16, 16), (19, 19), (70, 7), (23, 23)])
def test_directions_are_the_same_in_lanes_in_vectors_and_past_both(tmp_path, size):
    game = playset.load(write(tmp_path / "ruleset.yaml", direction_ruleset(*size)))
    assert compare_speeds(game, 2, most=200)["moves"] >= 12


def test_a_fault_names_the_same_line_at_both_speeds(tmp_path):
    path = replace_in(copy_of(tmp_path, "tic-tac-toe"), "put(mark, at)", "move(at, at)")
    (message,) = compare_speeds(playset.load(path), 1)
    assert "yaml:12:9: error: this needs a piece" in message


def test_a_processor_with_no_special_instructions_plays_the_same():
    game = playset.load("hex")
    recipe = builds_for(game.rules, game.load_level(None, Report()), games)[0].recipe
    plain = target_machine().emit_object(compiler.optimised(compiler.assembly(recipe, "")))
    assert compare_speeds(game, 5, most=121, library=LoadedCode(plain))["moves"] > 400
