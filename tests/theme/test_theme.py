import numpy as np
import pytest

from playset.theme.easing import EASINGS, eased
from support import click, copy_of, problems_in, replace_in, stage_for, words_on, write


@pytest.mark.parametrize("name", EASINGS)
def test_an_easing_runs_from_nought_to_one_without_a_jump(name):
    values = [eased(name, step / 500) for step in range(501)]
    assert (values[0], values[-1]) == pytest.approx((0, 1))
    assert np.abs(np.diff(values)).max() < 0.02


@pytest.mark.parametrize(
    ("old", "new", "severity", "cause"),
    [
        ('top: "#2e1d13", bottom: "#1b110b"}', "top: '#12', bottom: '#fff'}", "error", "'#12'"),
        ('players: {X: "#12a148", O: "#e02424"}', "players:\n  X: #12a148", "error", "comment"),
        ("{mesh: ring,", "{mesh: rnig,", "error", "unknown mesh"),
        ("material: brass", "material: bras", "error", "unknown material"),
        ("thickness: 0.088", "height: 0.088", "error", "a torus has no 'height'"),
        ("finish: gloss", "finish: glossy", "error", "cannot be 'glossy'"),
        ("  put: {", "  place: {", "error", "not an event"),
        ("turn: [0, 0, 45]", "facing: mover", "error", "expected a direction"),
        ("  X mark:", "  X marc:", "warning", "'marc'"),
        ("{X: ", "{Y: ", "warning", "no player 'Y'"),
    ],
)
def test_a_mistake_in_a_theme_is_reported(tmp_path, old, new, severity, cause):
    path = replace_in(copy_of(tmp_path, "tic-tac-toe", "theme.yaml"), old, new)
    (problem,) = problems_in(path)
    assert problem.severity == severity
    assert problem.place.source.path == path
    assert new.splitlines()[-1] in problem.source_line
    assert cause in problem.message


def dressed(folder, text, game="tetroid"):
    write(folder / "ruleset.yaml", f"format: 1\nextend: {game}\n")
    return write(folder / "theme.yaml", f"format: 1\n{text}\n")


def test_readouts_follow_their_expressions(tmp_path):
    items = """hud:
      items:
        - {text: "{{{size(empty)}}} left, {size(occupied) / 8}", caption: "{mover} {moves > 0}"}
        - {text: Hello, when: size(occupied) == 0, at: bottom_right}"""
    stage = stage_for(dressed(tmp_path, items, "tic-tac-toe").parent)
    assert words_on(stage) == ["{9} left, 0.00", "X no", "Hello"]
    click(stage, "a1", "b1")
    assert words_on(stage) == ["{7} left, 0.25", "X yes"]


def test_a_rulesets_own_name_hides_a_fact_but_not_from_the_default_theme(tmp_path):
    dressed(tmp_path, "end_screen: {win: 'In {moves}'}")
    write(tmp_path / "ruleset.yaml", "format: 1\nextend: chessformer\nmap: Rk\ndefine: {moves: 77}")
    stage = stage_for(tmp_path)
    click(stage, "a1", "b1")
    assert {"1", "In 77"} <= set(words_on(stage))


@pytest.mark.parametrize(
    ("text", "marked", "cause"),
    [
        ("hud: {items: [{text: 'A {pionts}'}]}", "pionts", "unknown name"),
        ("hud: {items: [{text: 'A {points'}]}", "{", "no partner"),
        ("hud: {items: [{text: '{empty}'}]}", "empty", "cannot be shown"),
        ("hud: {items: [{button: place}]}", "place", "neither a command"),
        ("hud: {items: [{button: undo, icon: udno}]}", "udno", "unknown icon"),
        ("hud: {items: [{button: undo, caption: A}]}", "caption", "does not go with"),
        ("events: {'put(a, b, c, d)': {}}", "'put(a, b, c, d)'", "3 value(s), not 4"),
        ("events: {cleared: {say: [{text: '{lines2}'}]}}", "lines2", "unknown name"),
        ("events: {put: {particles: dust}}", "dust", "unknown kind of particle"),
        ("events: {put: {leap: dock}}", "dock", "unknown stack"),
        ("stacks: {points: {parts: [], spacing: 1}}", "points", "unknown number on sites"),
        ("dock: {field: points}", "points", "unknown field of shapes"),
        ("tips: {plaec: A}", "plaec", "no action"),
        ("start_screen: {opponent: expert}", "expert", "no opponent"),
    ],
)
def test_a_mistake_in_what_a_theme_asks_of_the_rules_is_pointed_at(tmp_path, text, marked, cause):
    (problem,) = problems_in(dressed(tmp_path, text))
    place = problem.place
    assert place.source.text[place.start : place.end] == marked
    assert cause in problem.message
