"""The theme is read again after an edit of the rules only if the edit bears on it."""

from collections import defaultdict

import pytest

from playset.editing.host import EditingHost
from playset.editing.session import EditorSession
from playset.theme.expressions import ExpressionEvaluator
from support import write

RULES = """\
format: 1
name: Kept
players: [A, B]
board: {square: [3, 3]}
pieces: {stone: {weight: 2, noise: 1}}
params: {bonus: {default: 100, range: [0, 500]}}
fields: {low: {default: 1}, high: {default: 10}}
define:
  inner: 1000
  worth: inner + sum(weight(t) for t in stone)
  room: empty
setup: put(stone, site(1, 1))
actions:
  place: {choose: {at: room}, do: "put(stone, at)"}
  rest: {when: low > 0, do: low = 0}
end: [{when: not empty, draw: true}]
"""
THEME = """\
format: 1
hud:
  items:
    - {text: "{low + 2 * high + bonus + worth + (5000 if can(rest) else 0)}"}
"""


def shown(session):
    found = session.analysis
    wording = next(item.text for item in found.theme.hud if item.text)
    return ExpressionEvaluator(found.start.position, defaultdict(int)).text(wording)


def session_on(folder):
    write(folder / "theme.yaml", THEME)
    session = EditorSession(EditingHost())
    session.show(session.workspace.open(write(folder / "ruleset.yaml", RULES)))
    return session


def rewrite(session, old, new):
    text = session.document.source.text
    assert old in text
    session.type(session.document, text.replace(old, new), None)
    session.catch_up()


@pytest.mark.parametrize(
    ("old", "new", "is_kept", "expected"),
    [
        ("room: empty", "room: empty - edge(up)", True, "6,123"),
        ("noise: 1", "noise: 3", True, "6,123"),
        ("not empty", "size(empty) < 2", True, "6,123"),
        ("default: 100,", "default: 300,", True, "6,323"),
        ("inner: 1000", "inner: 2000", False, "7,123"),
        ("weight: 2", "weight: 4", False, "6,125"),
        ("low > 0", "low > 1", False, "1,123"),
        (
            "low: {default: 1}, high: {default: 10}",
            "high: {default: 10}, low: {default: 1}",
            False,
            "6,123",
        ),
        ("params: {", "params: {other: {default: 7}, ", False, "6,123"),
    ],
)
def test_the_theme_follows_the_rules(tmp_path, old, new, is_kept, expected):
    session = session_on(tmp_path)
    before = session.analysis.theme
    assert shown(session) == "6,123"
    rewrite(session, old, new)
    assert shown(session) == expected
    assert (session.analysis.theme is before) == is_kept


def test_a_theme_that_comes_to_use_a_changed_definition_has_the_new_one(tmp_path):
    session = session_on(tmp_path)
    rewrite(session, "room: empty", "room: empty - edge(up)")
    write(tmp_path / "theme.yaml", 'format: 1\nhud: {items: [{text: "{size(room)}"}]}\n')
    session.reanalyse()
    assert shown(session) == "5"


def test_a_new_action_gets_its_button(tmp_path):
    session = session_on(tmp_path)
    rewrite(session, "  rest:", "  wait:\n  rest:")
    assert "wait" in [item.name for item in session.analysis.theme.hud]
