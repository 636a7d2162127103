"""Ludo, Battleship, Mastermind and Rush Hour, against counts that owe nothing to our code."""

import math
import random
from collections import Counter
from itertools import pairwise, product

import pytest

import playset
import rush_hour
from playset.engine.position import ValueChange
from playset.search.perft import perft
from support import EXAMPLES, click, history, stage_for, wait, write

# How the 1,296 codes answer the guess 1122, by blacks and whites. From D. E. Knuth, "The computer
# as Master Mind", 1976.
ANSWERS_TO_1122 = {
    (0, 0): 256,
    (0, 1): 256,
    (0, 2): 96,
    (0, 3): 16,
    (0, 4): 1,
    (1, 0): 256,
    (1, 1): 208,
    (1, 2): 36,
    (2, 0): 114,
    (2, 1): 32,
    (2, 2): 4,
    (3, 0): 20,
    (4, 0): 1,
}


def test_mastermind_marks_a_guess_as_knuth_counted():
    match = playset.load(EXAMPLES / "mastermind").start()
    for colour in ("red", "red", "orange"):
        match.play(colour)
    code, blacks, whites = (match.rules.names.fields[one] for one in ("code", "blacks", "whites"))
    last = match.find("orange").code
    answers = Counter()
    for pegs in product(range(6), repeat=4):
        position = match.position.changed(ValueChange(code, *one) for one in enumerate(pegs, 1))
        state = match.after(position.as_list(), last)
        answers[tuple(state[one.address(match.level.table, 4)] for one in (blacks, whites))] += 1
    assert answers == ANSWERS_TO_1122


def test_battleships_fleets_lie_straight_and_last_as_long_as_chance_says():
    game = playset.load(EXAMPLES / "battleship")
    carriers = set()
    for seed in range(600):
        position = game.start(seed=seed).position
        ships = list(position.joined_pieces())
        assert sorted(map(len, ships)) == [2, 2, 3, 3, 3, 3, 4, 4, 5, 5]
        assert all(len({b - a for a, b in pairwise(one)}) == 1 for one in ships)
        carriers |= {tuple(cell % 110 for cell in one) for one in ships if len(one) == 5}
    # Six places in each of ten rows and ten columns.
    assert len(carriers) == 120
    # A fleet outlasts n random shots unless they take in all its 17 squares.
    sunk = [math.comb(shots, 17) / math.comb(100, 17) for shots in range(101)]
    expected = sum((1 - sunk[n]) ** 2 + (1 - sunk[n]) * (1 - sunk[n + 1]) for n in range(100))
    assert playset.simulate(game, 150).mean_moves == pytest.approx(expected, abs=3)


def test_battleship_shows_an_enemy_ship_only_once_it_is_sunk():
    match = playset.load(EXAMPLES / "battleship").start()
    names = match.level.board.name
    *others, last = max(match.position.joined_pieces())
    for cell in others:
        match.play(names(cell)), match.play(match.moves[0])
    assert {owner for _, owner in match.view("South").pieces.values()} == {"South"}
    match.play(names(last))
    seen = match.view("South").position
    assert list(seen.joined_pieces())[5:] == [[*others, last]]


class PlainLudo:
    """Each token is -1 in its yard, and else so many squares from its start. Home is 56."""

    def __init__(self):
        self.tokens = [[-1] * 4 for _ in range(4)]
        self.mover = self.sixes = self.captures = 0

    def movable(self, die):
        return [n for n in self.tokens[self.mover] if (n + die <= 56 if n >= 0 else die == 6)]

    def throw(self, die):
        self.sixes = self.sixes + 1 if die == 6 else 0
        if self.sixes < 3 and self.movable(die):
            return True
        self.sixes = 0
        self.mover = (self.mover + 1) % 4
        return False

    def advance(self, token, die):
        own = self.tokens[self.mover]
        goal = own[own.index(token)] = token + die if token >= 0 else 0
        square = (13 * self.mover + goal) % 52
        for seat, tokens in enumerate(
            self.tokens if goal <= 50 and square % 13 not in (0, 8) else []
        ):
            for index, other in enumerate(tokens):
                if seat != self.mover and 0 <= other <= 50 and (13 * seat + other) % 52 == square:
                    tokens[index] = -1
                    self.captures += 1
        self.mover = (self.mover + (die != 6)) % 4


@pytest.mark.parametrize("seed", range(3))
def test_ludo_goes_in_step_with_a_plain_one(seed):
    match = playset.load(EXAMPLES / "ludo").start(seed=seed)
    board = match.level.board
    ways = [board.tracks[f"{player.lower()}_way"].sites for player in match.players]
    plain = PlainLudo()
    luck = random.Random(seed)
    while not match.over:
        assert match.seat_to_move == plain.mover
        die = next(one.values[1] for one in match.play("throw") if one.name == "roll")
        if plain.throw(die):
            way = ways[plain.mover]
            sites = [board.named(one.choices[0].partition(":")[0]) for one in match.moves]
            offered = [way.index(site) if site in way else -1 for site in sites]
            assert sorted(offered) == sorted(plain.movable(die))
            choice = luck.randrange(len(offered))
            plain.advance(offered[choice], die)
            match.play(match.moves[choice])
    assert plain.tokens[match.players.index(match.winner)] == [56] * 4
    assert plain.captures > 3


@pytest.mark.sampled
@pytest.mark.parametrize(
    "level", ["market-day", "side-street", "school-run", "roadworks", "closing-time", "gridlock"]
)
def test_rush_hour_has_the_moves_and_the_par_of_a_plain_one(level):
    match = playset.load(EXAMPLES / "rush-hour").start(level)
    rows = match.level.map.text.split()
    assert perft(match, 3)[-1] == rush_hour.ways_to_play(rush_hour.vehicles_in(rows), 3)
    assert len(playset.solve(match).moves) == match.level.par == rush_hour.fewest_moves(rows)


def test_ludo_mastermind_and_battleship_are_played_by_touch():
    ludo = stage_for(EXAMPLES / "ludo", (390, 844))
    while ludo.session.view.moves[0].action == "throw":
        click(ludo, "throw")
    site = ludo.session.view.moves[-1].choices[0].partition(":")[0]
    click(ludo, site)
    assert ludo.session.match.history[-1].choices == (f"{site}:1",)
    mastermind = stage_for(EXAMPLES / "mastermind", (390, 844))
    click(mastermind, "pick Blue", "pick Red")
    assert list(mastermind.session.match.view(None).pieces) == ["a1", "b1"]
    battleship = stage_for(EXAMPLES / "battleship", (390, 844))
    battleship.controller.hand_over()
    wait(battleship)
    click(battleship, "c14")
    assert history(battleship) == ["c14"]


@pytest.mark.thorough
def test_hard_breaks_a_code_in_few_guesses():
    summary = playset.simulate(playset.load(EXAMPLES / "mastermind"), 8, agents="hard")
    assert summary.wins == (8,)
    assert summary.mean_moves / 4 <= 5.2


@pytest.mark.thorough
def test_hard_fires_beside_a_fresh_hit():
    game = playset.load(EXAMPLES / "battleship")
    steps = []
    for seed in range(10):
        match = game.start(seed=seed)
        hit = max(match.position.joined_pieces())[1]
        match.play(match.level.board.name(hit)), match.play(match.moves[0])
        steps.append(abs(playset.choose(match, "hard", seed=seed).code[1] - hit))
    # A square further along the same line is nearly as likely, since another ship may lie there.
    assert set(steps) <= {1, 2, 3, 10, 20, 30}
    assert steps.count(1) + steps.count(10) >= 7


def test_an_opponent_that_follows_moves_sees_no_secret(tmp_path):
    text = (EXAMPLES / "battleship" / "ruleset.yaml").read_text()
    text += "opponents: {peeper: {moves: {fire: {score: 1 if at in ship else 0}}}}"
    game = playset.load(write(tmp_path / "ruleset.yaml", text))
    assert playset.simulate(game, 4, agents="peeper").mean_moves > 150
