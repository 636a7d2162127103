"""`show`: who is given it, what they see, and that an opponent remembers it."""

import pytest

import playset
from support import stage_for, wait, words_on, write

RULES = """
format: 1
name: Peek
players: [Ann, Bob, Cy]
board: {square: [3, 1]}
pieces: [spy, agent]
cards: {rank: [7, 8, 9]}
piles: {deck: }
fields:
  number:
  power: {per: piece}
secrets:
  number: nobody
  deck: nobody
  power: owner[here]
  spy: {seen_by: "owner[here]", as: agent}
setup: ["put(spy, c1, Cy)", "power[c1] = 42", number = 61]
actions:
  piece: {do: "show(c1, mover)", again: true}
  card: {do: "show(top(deck), mover)", again: true}
  value: {do: "show(number, mover | Bob)", again: true}
  fight: {do: [show(c1), remove(c1)], again: true}
"""


@pytest.fixture
def ruleset(tmp_path):
    return write(tmp_path / "ruleset.yaml", RULES)


@pytest.mark.parametrize(
    ("action", "viewers", "events"),
    [
        ("piece", "Ann", [("shown piece", "c1", "spy", "Cy"), ("shown field power", "c1", 42)]),
        ("card", "Ann", [("shown card", "7", "deck")]),
        ("value", "Ann Bob", [("shown value", 61)]),
    ],
)
def test_only_those_named_are_given_it(ruleset, action, viewers, events):
    match = playset.load(ruleset).start()
    before = {player: match.view(player).position.as_list() for player in ("Bob", "Cy", None)}
    match.play(action)
    for player in ("Ann", "Bob", "Cy", None):
        view = match.view(player)
        is_named = player in viewers.split()
        assert [(one.name, *one.values[1:]) for one in view.events] == events * is_named
        assert is_named or view.position.as_list() == before[player]
    assert match.view("Ann").pieces == {"c1": ("agent", "Cy")}


@pytest.mark.parametrize(
    ("action", "words"), [("piece", "42"), ("fight", "42"), ("card", "7"), ("value", "61")]
)
def test_it_is_on_the_screen_for_a_moment(ruleset, action, words):
    stage = stage_for(ruleset, (390, 844))
    stage.controller.hand_over()
    wait(stage)
    assert words not in words_on(stage)
    stage.controller.play(next(one for one in stage.session.view.moves if one.action == action))
    for _ in range(20):
        stage.tick(1 / 30)
    assert words in words_on(stage)
    wait(stage)
    assert words not in words_on(stage)


def test_an_opponent_remembers_what_it_was_shown(tmp_path):
    text = """
format: 1
name: Recall
players: [You]
board: {square: [1, 1]}
fields: {number: , said: , has_seen: {type: flag}}
secrets: {number: nobody}
setup: number = random(1, 20)
actions:
  look: {when: not has_seen, do: [show(number), has_seen = true]}
  say: {when: has_seen, choose: {n: 1..20}, do: said = n}
end:
  - {when: said == number, winner: You}
  - {when: said > 0, loss: true}
opponents: {quick: {think: {trials: 40}}}
"""
    game = playset.load(write(tmp_path / "ruleset.yaml", text))
    assert playset.simulate(game, 6, agents="quick").wins == (6,)
