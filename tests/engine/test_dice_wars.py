"""The rule sheet, line by line."""

import random
from collections import Counter

import pytest

import playset
from playset.documents.problems import Report
from playset.language.kernel.chance import odds
from playset.language.kernel.pieces import owner_at
from playset.search.opponents import choosing
from playset.search.simulation import Trial, play_series
from playset.search.thinking import finish
from support import territories, values_of

# The exact chance that 2 to 8 dice beat 1 to 8.
ODDS = [
    [0.8380, 0.4437, 0.1520, 0.0359, 0.0061, 0.0008, 0.0001, 0.0000],
    [0.9730, 0.7785, 0.4536, 0.1917, 0.0607, 0.0149, 0.0029, 0.0005],
    [0.9973, 0.9392, 0.7428, 0.4595, 0.2204, 0.0834, 0.0254, 0.0064],
    [0.9998, 0.9879, 0.9093, 0.7181, 0.4637, 0.2424, 0.1036, 0.0367],
    [1.0000, 0.9982, 0.9753, 0.8840, 0.6996, 0.4667, 0.2600, 0.1215],
    [1.0000, 0.9998, 0.9947, 0.9615, 0.8624, 0.6852, 0.4691, 0.2744],
    [1.0000, 1.0000, 0.9991, 0.9895, 0.9477, 0.8439, 0.6735, 0.4711],
]


def start(folder, holdings, extra="", seed=0):
    return playset.load(territories(folder, holdings, extra)).start(seed=seed)


def holdings(match):
    owners = (owner_at(match.state, match.level.table, n) for n in range(match.level.board.size))
    dice = values_of(match, "dice").values()
    return [(match.players[owner], count) for owner, count in zip(owners, dice, strict=True)]


@pytest.mark.parametrize("attacker", range(2, 9))
@pytest.mark.thorough
def test_attacks_win_by_the_exact_odds(tmp_path, attacker):
    match = start(tmp_path, "Purple 2, Green 1")
    trials = 1500
    first = match.rules.names.fields["dice"].address(match.level.table)
    code = match.moves[0].code
    for defender, chance in enumerate(ODDS[attacker - 2], 1):
        state = match.state[:]
        wins = 0
        state[first : first + 2] = attacker, defender
        for _ in range(trials):
            after = match.after(state, code)
            wins += owner_at(after, match.level.table, 1) == 0
            state[3:7] = after[3:7]
        # Four standard errors, and the table's own rounding.
        allowed = 4 * (chance * (1 - chance) / trials) ** 0.5 + 1 / trials
        assert wins / trials == pytest.approx(chance, abs=allowed)
        assert odds(attacker, defender, 6) == pytest.approx(chance, abs=0.00005)


@pytest.mark.parametrize("players", range(2, 9))
def test_the_deal_is_even(players):
    game = playset.load("dice-wars")
    level = game.level_at(None, Report(), players)
    for seed in range(4):
        match = playset.Match(game.rules, level, seed)
        lands = Counter()
        dice = Counter()
        for owner, count in holdings(match):
            assert 1 <= count <= 8
            lands[owner] += 1
            dice[owner] += count
        assert len(lands) == players
        assert lands.total() == 30
        assert max(lands.values()) - min(lands.values()) <= 1
        assert set(dice.values()) == {90 // players}


def test_an_attack_needs_two_dice_and_an_enemy_next_door(tmp_path):
    match = start(tmp_path, "Green 1, Purple 2, Purple 1, Green 8, Purple 5, Purple 8")
    assert list(map(str, match.moves)) == ["B-A", "E-D", "end_turn"]


def test_the_higher_total_moves_in_and_a_tie_does_not(tmp_path):
    game = playset.load(territories(tmp_path, "Purple 3, Green 3, Green 1"))
    seen = set()
    for seed in range(60):
        match = game.start(seed=seed)
        ours, theirs = (event.values[1] for event in match.play("A-B") if event.name == "roll")
        middle = ("Purple", 2) if ours > theirs else ("Green", 3)
        assert holdings(match) == [("Purple", 1), middle, ("Green", 1)]
        assert match.mover == "Purple"
        assert match.can_undo is False
        seen.add((ours > theirs) - (ours < theirs))
    assert seen == {-1, 0, 1}


def test_a_turn_earns_the_largest_group_anywhere_that_has_room(tmp_path):
    match = start(tmp_path, "Purple 8, Purple 8, Purple 8, Green 1, Purple 1")
    match.play("end_turn")
    assert list(values_of(match, "dice").values()) == [8, 8, 8, 1, 4]
    assert match.mover == "Green"


@pytest.mark.parametrize(("limit", "kept"), [(0, 0), (3, 3), (64, 5)])
def test_what_does_not_fit_is_lost_or_kept_up_to_the_limit(tmp_path, limit, kept):
    match = start(tmp_path, "Purple 8, Purple 8, Purple 7, Green 1", f"stock_limit: {limit}")
    for _ in range(3):
        match.play("end_turn")
    assert values_of(match, "stock")[0] == kept


def test_a_player_with_no_land_is_out_and_owning_all_wins(tmp_path):
    match = start(tmp_path, "Purple 8, Green 1, Yellow 1")
    match.play("A-B")
    last = match.copy()
    match.play("end_turn")
    last.play("B-C")
    assert match.mover == "Yellow"
    assert last.winner == "Purple"


@pytest.mark.parametrize(
    ("position", "shares"),
    [
        ("Purple 2, Green 3, Yellow 3", {"end_turn": 1}),
        ("Green 2, Purple 3, Yellow 1, Yellow 1, Pink 3", {"B-A": 0.5, "B-C": 0.5}),
        # Green has over 40% of the dice, so only Green is attacked; Green itself attacks anyone.
        ("Green 8, Green 2, Purple 3, Yellow 1", {"C-B": 1}),
        ("Green 8, Yellow 1, Purple 3, Yellow 1", {"end_turn": 1}),
        ("Green 8, Yellow 1, Purple 8", {"C-B": 1}),
        # Exactly 40% is not over it.
        ("Green 4, Yellow 1, Purple 3, Pink 2", {"C-B": 0.5, "C-D": 0.5}),
        # Equal dice are tried half the time, unless one of the two has the most.
        ("Purple 3, Green 3, Yellow 4, Pink 2", {"A-B": 0.5, "end_turn": 0.5}),
        ("Purple 3, Green 3, Green 1, Yellow 2, Pink 2", {"A-B": 1}),
        ("Purple 3, Green 3, Yellow 3", {"A-B": 1}),
    ],
)
def test_the_classic_opponent_plays_as_defined(tmp_path, position, shares):
    match = start(tmp_path, position)
    luck = random.Random(1)
    chosen = Counter(str(finish(choosing(match, "classic", luck))) for _ in range(600))
    assert {move: n / 600 for move, n in chosen.items()} == pytest.approx(shares, abs=0.07)


@pytest.mark.parametrize("agent", ["easy", "classic", "normal"])
def test_full_stacks_are_no_stand_off(tmp_path, agent):
    game = playset.load(territories(tmp_path, "Purple 8, Purple 8, Green 8, Green 8, Yellow 8"))
    results = play_series(
        game.rules, game.load_level(None, Report()), Trial((agent,) * 3), range(20)
    )
    assert results.outcomes == {"win": 20}


def test_normal_joins_its_groups_and_leaves_long_odds_alone(tmp_path):
    match = start(tmp_path, "Green 2, Purple 5, Green 2, Purple 1, Purple 1")
    luck = random.Random(0)
    assert {str(finish(choosing(match, "normal", luck))) for _ in range(9)} == {"B-C"}
    match = start(tmp_path, "Purple 3, Green 6")
    assert str(finish(choosing(match, "normal", luck))) == "end_turn"
