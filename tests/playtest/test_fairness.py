import json

import pytest

import playset
from playset.documents.problems import Report
from playset.playtest.balancing import Balancing
from playset.playtest.fairness import Fairness, rate
from playset.playtest.sweeps import FEWEST, MOVES, SCORE, WINS, Sweep
from playset.search.thinking import finish
from support import level_file, regions_file, territories, write

ROW = "A A B B C C D D E E F F/A A B B C C D D E E F F"

# Whoever holds the site that is named wins, after four moves.
THRONE = """
    format: 1
    name: Throne
    players: [Red, Blue]
    params: {bias: {default: 50, range: [0, 100]}}
    board: {square: [3, 1]}
    fields: {moves: }
    setup:
      - for: at in everywhere
        do: owner[at] = Red if random(1, 100) <= bias else Blue
    actions: {wait: {do: [moves += 1]}}
    score: bias + moves
    end: [{when: moves == 4, winner: "owner[site(2, 1)]"}]
"""


def opened(path):
    game = playset.load(path)
    return game.rules, game.load_level(None, Report())


@pytest.mark.parametrize(
    ("hits", "tries", "low", "high"),
    [(81, 263, 0.2553, 0.3662), (0, 20, 0, 0.1611), (1, 29, 0.0061, 0.1718)],
)
def test_intervals_are_wilsons(hits, tries, low, high):
    """The figures are from Newcombe, Statistics in Medicine 17 (1998), table I."""
    found = rate(hits, tries)
    assert (found.low, found.high) == pytest.approx((low, high), abs=1e-4)


def test_the_intervals_hold_the_known_rates_and_narrow():
    fairness = Fairness(*opened("tic-tac-toe"), "random")
    widths = []
    for _ in fairness.search():
        widths.append(fairness.rates[0].high - fairness.rates[0].low)
    for found, exact in zip(fairness.rates, (737 / 1260, 363 / 1260), strict=True):
        assert found.low < exact < found.high
    assert fairness.games == 2000
    assert fairness.outlier == 0
    assert fairness.mean_moves == pytest.approx(7.63, abs=0.1)
    assert widths[-1] < 0.05 < 0.5 < widths[0]


def test_the_site_that_decides_the_game_is_hottest(tmp_path):
    heat = finish(
        Fairness(*opened(write(tmp_path / "ruleset.yaml", THRONE)), "random").search()
    ).heat
    assert heat == {0: pytest.approx(0.5, abs=0.04), 1: 1, 2: pytest.approx(0.5, abs=0.04)}


def balanced(path):
    return finish(Balancing(*opened(path), "normal").search()).setup


@pytest.mark.sampled
@pytest.mark.parametrize(
    "holdings",
    [
        "Purple 8, Purple 8, Purple 8, Green 1, Green 1, Green 1",
        "Green 7, Purple 1, Green 7, Yellow 1, Purple 1, Yellow 2",
    ],
)
@pytest.mark.thorough
def test_balancing_evens_an_unfair_map(tmp_path, holdings):
    path = territories(tmp_path, holdings)
    seats = len(playset.load(path).start().players)

    def worst(agent="normal"):
        wins = playset.simulate(playset.load(path), 2000, agents=agent, seed=77).wins
        return max(abs(count * seats / 2000 - 1) for count in wins)

    assert worst() > 0.8
    bare = path.read_text().partition("setup:")[0]
    path.write_text(f"{bare}setup: {json.dumps(balanced(path))}")
    assert worst() < 0.25
    assert worst("classic") < 0.25


def test_balancing_gives_away_no_territory_whose_owner_was_painted(tmp_path):
    path = territories(tmp_path, "Purple 8, Purple 8, Purple 8, Purple 8, Purple 8, Green 1")
    assert [one["owner"] for one in balanced(path).values()] == [*["Purple"] * 5, "Green"]


@pytest.mark.thorough
def test_balancing_finds_out_that_less_can_be_better(tmp_path):
    rules = """
        format: 1
        name: Burden
        players: [Red, Blue]
        fields: {load: {per: site, range: [0, 9]}}
        define: {weight(side): "sum(load[t] for t in side)"}
        actions:
          race:
            do:
              - is_red = weight(Red) + random(0, 30) < weight(Blue) + random(0, 30)
              - owner[everywhere] = Red if is_red else Blue
        end: [{when: size(Red) * size(Blue) == 0, winner: "owner[first(everywhere)]"}]
    """
    write(tmp_path / "burden" / "ruleset.yaml", rules)
    setup = {
        n: {"owner": "Red" if n < "D" else "Blue", "load": 8 if n < "D" else 2} for n in "ABCDEF"
    }
    path = regions_file(tmp_path, ROW, f"setup: {json.dumps(setup)}")
    path.write_text(path.read_text().replace("dice-wars", "burden"))
    found = finish(Balancing(*opened(path), "random").search())
    assert found.styles.worst.unevenness < 0.25
    assert sum(found.deal.amounts[:3]) < 24


def test_a_sweep_follows_its_parameter(tmp_path):
    rules, level = opened(write(tmp_path / "ruleset.yaml", THRONE))
    for point in finish(Sweep(rules, level, "bias", [0, 30, 100], "random").search()).points:
        red, blue = point.measured(WINS)
        assert (red.value, blue.value) == pytest.approx(
            (point.value / 100, 1 - point.value / 100), abs=0.04
        )
        assert [point.measured(one)[0].value for one in (SCORE, MOVES)] == [point.value + 4, 4]


def test_a_sweep_leaves_out_values_that_the_level_refuses(tmp_path):
    rules, level = opened(territories(tmp_path, "Purple 5, Green 1, Yellow 1, Yellow 1"))
    swept = [
        Sweep(rules, level, *one, "classic")
        for one in (("players", [2, 3, 5]), ("max_dice", [4, 5]))
    ]
    assert [[point.value for point in one.points] for one in swept] == [[3], [5]]


def test_a_puzzle_is_swept_by_its_fewest_moves(tmp_path):
    rules, level = opened(level_file(tmp_path, "R./#./#k/#."))
    points = finish(Sweep(rules, level, "capture_by_falling", [0, 1], "random").search()).points
    assert [point.measured(FEWEST)[0].value for point in points] == [2, 1]
