"""A ruleset with no theme can be read."""

from playset.scene.overlay import Text
from playset.theme.looks import is_light
from support import stage_for, words_on, write

KINDS = """
format: 1
name: Kinds
players: [You]
pieces: [lid, flag, clue]
legend: {l: You lid, f: You flag, c: You clue}
map: [lfc]
fields: {shown: {per: piece, range: [0, 8], default: 7}}
actions: {go: {choose: {at: clue}, do: ["shown[at] += 1"]}}
end: [{when: "any(shown[t] > 7 for t in clue)", winner: You}]
"""
COUNTS = """
format: 1
name: Counts
players: [White, Black]
board: {square: [2, 1]}
fields:
  men: {per: site, range: [0, 15], default: 3}
  gold_coins: {per: player, range: [0, 99], default: 41}
setup: ["owner[site(1, 1)] = White", "owner[site(2, 1)] = Black", "gold_coins[Black] = 42"]
actions: {go: {choose: {at: mine}, do: ["men[at] -= 1"]}}
end: [{when: "any(men[t] == 0 for t in everywhere)", winner: mover}]
"""


def test_kinds_differ_in_shape_colour_and_letter_beside_their_numbers(tmp_path):
    stage = stage_for(write(tmp_path / "ruleset.yaml", KINDS))
    looks = [stage.theme.look_of(kind, 0)[0] for kind in range(3)]
    assert len({part.shape for part in looks}) == 3
    assert len({part.material.colour for part in looks}) == 3
    assert words_on(stage)[:6] == ["L", "7", "F", "7", "C", "7"]


def test_a_count_stands_out_from_its_counters(tmp_path):
    overlay = stage_for(write(tmp_path / "ruleset.yaml", COUNTS)).scene().overlay
    counts = [one for one in overlay if isinstance(one, Text) and one.text == "3"]
    assert [is_light(one.colour) for one in counts] == [False, True]


def test_players_fields_are_in_the_hud_until_a_theme_says_otherwise(tmp_path):
    rules = write(tmp_path / "ruleset.yaml", COUNTS)
    assert {"41", "42", "gold coins"} <= set(words_on(stage_for(rules)))
    write(tmp_path / "theme.yaml", "format: 1")
    assert "41" not in words_on(stage_for(rules))
    write(tmp_path / "theme.yaml", "format: 1\nshow_fields: true")
    assert "41" in words_on(stage_for(rules))
