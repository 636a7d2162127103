"""Mistakes that designers make. Each gives one message, at the place marked ^ in its row."""

import pytest

from playset.checking.checker import Checker
from playset.checking.levels import prove
from support import write

FILES = {
    "ruleset.yaml": """
        format: 1
        name: Hop
        players: [Blue]
        params:
          reach: {default: 1, range: [1, 3]}
        pieces: [wall, frog, fly]
        fields:
          hops: {range: [0, 99]}
        legend:
          "#": wall
          F: Blue frog
          "*": fly
        require:
          - {that: frog, message: the level has no frog}
          - {never: fly & edge(left), message: a fly is on the left edge, warning: true}
        define:
          ahead(at): shift(at, reach, 0)
        setup:
          - fall(frog, down)
        actions:
          hop:
            choose:
              from: mine
              to: ahead(from) - wall
            do:
              - move(from, to)
              - hops += 1
        end:
          - when: not fly
            winner: Blue
        examples:
          - name: A hop
            map: F.*
            moves: [a1-b1]
            then: {map: .F*, that: hops == 1, result: unfinished}
    """,
    "theme.yaml": """
        format: 1
        players:
          Blue: "#3366ff"
        meshes:
          ball: {shape: sphere, radius: 0.4}
        materials:
          skin: {colour: owner}
        pieces:
          frog: [{mesh: ball, material: skin}]
        sounds:
          croak: {instrument: wood, notes: C4 E4}
        events:
          move: {seconds: 0.2, sound: croak}
        end_screen: {note: "In {moves} moves"}
    """,
    "levels/01-pond.yaml": """
        format: 1
        game: hop
        name: Pond
        par: 3
        params: {reach: 1}
        map: |
          ....
          F..*
          ####
    """,
    "strait.yaml": """
        format: 1
        game: dice-wars
        params: {players: 2}
        board:
          regions: |
            A A B B . D
             A C C . D D
          bridges: [[B, D]]
        setup:
          A: {owner: Purple, dice: 3}
    """,
}

MISTAKES = {
    "levels/01-pond.yaml": [
        ("name: Pond", "^nmae: Pond", "unknown-key", "did you mean 'name'"),
        ("name: Pond", "^Name: Pond", "unknown-key", "did you mean 'name'"),
        ("name: Pond", "name: Pond^: the start", "yaml-syntax", "quote text that holds"),
        ("name: Pond", 'name: ^"Pond', "yaml-syntax", "never closed"),
        ("name: Pond", "name: Pond ^#1", "needs-quotes", "starts a comment"),
        ("name: Pond", "name: ^*Pond", "needs-quotes", "quote text that starts with '*'"),
        ("name: Pond", "name: ^@home", "needs-quotes", "put it in quotes"),
        ("name: Pond", "^name:", "wrong-type", "is empty"),
        ("name: Pond", "name:^\xa0Pond", "hidden-character", "U+00A0"),
        ("par: 3", "^par:3", "yaml-syntax", "a space after the colon"),
        ("par: 3", "par: ^three", "wrong-type", "a whole number"),
        ("par: 3", "par: ^0", "wrong-value", "at least 1"),
        ("par: 3", "par: ^4", "wrong-par", "write 'par: 3'"),
        ("par: 3", "par: 3\n^par: 4", "duplicate-key", "the one on line 4"),
        ("format: 1\n", "^", "missing-key", "needs 'format'"),
        ("format: 1", "format: ^2", "newer-format", "upgrade Playset"),
        ("format: 1", "^```yaml\nformat: 1", "yaml-syntax", "Markdown"),
        ("game: hop", "game: ^hopp", "unknown-game", "did you mean 'hop'"),
        ("game: hop", "game: ^sokoban", "misplaced-level", "write 'game: hop'"),
        ("{reach: 1}", "{^raech: 1}", "unknown-name", "did you mean 'reach'"),
        ("{reach: 1}", "{reach: ^9}", "wrong-value", "from 1 to 3"),
        ("{reach: 1}", "^{reach: 1", "yaml-syntax", "close it"),
        ("map: |", "map: ^>", "map-layout", "write 'map: |'"),
        ("map: |", "^map:", "map-layout", "rows run together"),
        ("  F..*", "^\tF..*", "tab", "indent with spaces"),
        ("F..*", "F^\t.*", "unknown-symbol", "tab"),
        ("F..*", "F.^f*", "unknown-symbol", "did you mean 'F'"),
        ("  ....", "  ^...", "short-row", "has 3 cells"),
        ("  ....\n  F", "   ...\n  ^F", "map-layout", "left of the first row"),
        ("  ####", "^####", "map-layout", "read as a comment"),
        ("map: |\n  ....\n  F..*", "^map: |\n  ....\n  ...*", "requirement", "no frog"),
        (
            "par: 3\nparams: {reach: 1}\nmap: |\n  ....\n  F..*",
            "^map: |\n  ....\n  F.#*",
            "unsolvable",
            "cannot be won",
        ),
        ("....\n  F..*", "^F...\n  ...*", "floating-piece", "draw it on a2"),
        ("par: 3", "setup: {^e2: {piece: wall}}", "unknown-name", "from a1 to d3"),
        ("map: |\n  ....\n  F..*\n  ####", "board: ^boards/pond.yaml", "missing-file", "no file"),
        ("map: |\n  ....\n  F..*\n  ####", "board: ^../../pond.yaml", "outside-project", "outside"),
        ("  ####\n", "  ####\n---\n^format: 1\n", "yaml-syntax", "more than one document"),
    ],
    "strait.yaml": [
        ("A C C . D D", "A C C . D D ^C", "split-territory", "2 separate parts"),
        (
            "B B . D\n     A C C . D D\n  bridges: [[B, D]]",
            "B B . ^D\n     A C C . D D",
            "unreachable-territory",
            "add a bridge",
        ),
        ("[[B, D]]", "[[B, ^E]]", "unknown-name", "no territory 'E'"),
        ("[[B, D]]", "[^[B, B]]", "wrong-value", "back to itself"),
        ("B B . D", "B ^B. D", "map-layout", "read as one hex"),
        ("owner: Purple", "owner: ^Purpel", "wrong-value", "did you mean 'Purple'"),
        ("owner: Purple", "owner: ^Red", "no-seat", "no seat in a game for 2"),
        ("dice: 3", "dice: ^9", "wrong-value", "from 0 to 8"),
        ("dice: 3", "^dices: 3", "unknown-name", "did you mean 'dice'"),
        ("{players: 2}\nboard", "{players: 6}\n^board", "requirement", "fewer territories"),
    ],
    "ruleset.yaml": [
        ("name: Hop", "name: Hop\nextend: ^ruleset.yaml", "extend-cycle", "circle"),
        ("[wall, frog, fly]", "[wall, frog, fly, ^frog]", "declared-twice", "on line 6"),
        ("[wall, frog, fly]", "[wall, frog, fly, ^big fly]", "bad-name", "letters, digits"),
        ("[wall, frog, fly]", "[wall, frog, fly, ^toad]", "unused-name", "the piece 'toad'"),
        ("params:", "params:\n  ^wind: {default: 0}", "unused-name", "the parameter 'wind'"),
        ("fields:", "fields:\n  ^lives:", "unused-name", "the field 'lives'"),
        ("define:", "define:\n  ^behind: frog", "unused-name", "'behind' is never used"),
        ("[0, 99]", "^[99, 0]", "wrong-value", "runs backwards"),
        ("F: Blue frog", "F: ^Bleu frog", "unknown-name", "did you mean 'Blue'"),
        ("F: Blue frog", "F: Blue frog\n  ^FF: fly", "wrong-value", "not one character"),
        ("shift(at, reach, 0)", "^ahead(at)", "circular-definition", "depends on itself"),
        ("shift(at, reach, 0)", "^shift(at, reach)", "wrong-arguments", "takes 3"),
        ("ahead(from) - wall", "^neighbors(from) - wall", "unknown-name", "'neighbours'"),
        ("ahead(from) - wall", "ahead(from - wall^", "expression-syntax", "expected ')'"),
        ("ahead(from) - wall", "^pick(empty)", "not-allowed-here", "chance"),
        (
            "- move(from, to)\n      - hops += 1",
            "  [^move(from, to), hops += 1]",
            "needs-quotes",
            "at the comma",
        ),
        ("hops += 1", "hops += ^from", "type-mismatch", "expected a number"),
        (
            "hops += 1",
            "hops += 1\n      - if: to in edge(right)\n        then: hops = ^9 // (hops - hops)",
            "rule-failed",
            "divides by zero",
        ),
        ("not fly", "hops ^= 3", "expression-syntax", "=="),
        (
            "  - when: not fly\n    winner: Blue",
            "  - ^when: not fly",
            "conflicting-keys",
            "one result",
        ),
        (
            "actions:",
            "actions:\n  ^rest: {when: hops < 0, do: [hops = 0]}",
            "unplayed-action",
            "never legal",
        ),
        ("[a1-b1]", "[^a1-c1]", "example-failed", "did you mean 'a1-b1'"),
        ("map: .F*", "map: .^.*", "example-failed", "b1 has Blue frog"),
        ("hops == 1", "^hops == 2", "example-failed", "does not hold"),
        ("result: unfinished", "result: ^win", "example-failed", "the result is unfinished"),
    ],
    "theme.yaml": [
        ('"#3366ff"', "^#3366ff", "needs-quotes", "put it in quotes"),
        ('"#3366ff"', '^"#36ff"', "wrong-value", "#36ff"),
        ("  Blue:", "  ^Bleu:", "unknown-name", "did you mean 'Blue'"),
        ("{colour: owner}", "{^color: owner}", "unknown-key", "did you mean 'colour'"),
        ("shape: sphere", "shape: ^ball", "wrong-value", "choose from"),
        (
            "  ball: {shape: sphere, radius: 0.4}",
            "  ball: {shape: ^sphere}",
            "missing-key",
            "needs 'radius'",
        ),
        ("material: skin}", "material: ^skn}", "unknown-name", "did you mean 'skin'"),
        ("C4 E4", "C4 ^H4", "bad-sound", "not a note"),
        ("sound: croak", "sound: ^crack", "unknown-name", "did you mean 'croak'"),
        ("In {moves}", "In {^mves}", "unknown-name", "did you mean 'moves'"),
    ],
}
ROWS = [(file, *row) for file, rows in MISTAKES.items() for row in rows]


@pytest.fixture
def game(tmp_path):
    for name, text in FILES.items():
        write(tmp_path / "hop" / name, text.rstrip() + "\n")
    return tmp_path / "hop"


def problems_of(path):
    checker = Checker(prove)
    checker.check([path])
    return checker.report.problems


def test_the_files_are_clean_before_any_mistake(game):
    assert problems_of(game) == []
    assert len(ROWS) >= 60


@pytest.mark.parametrize(
    ("file", "old", "new", "code", "words"), ROWS, ids=[row[2] for row in ROWS]
)
def test_a_mistake_gives_one_message_with_its_place_and_cause(game, file, old, new, code, words):
    text = (game / file).read_text(encoding="utf-8")
    assert old in text
    before, after = text.replace(old, new, 1).split("^")
    (game / file).write_bytes((before + after).encode())
    line = before.count("\n") + 1
    column = len(before.rpartition("\n")[2]) + 1
    found = problems_of(game / file)
    assert [(one.file, one.line, one.column, one.code) for one in found] == [
        (str(game / file), line, column, code)
    ], "\n".join(map(str, found))
    assert words in f"{found[0].message} {found[0].suggestion}"


def test_a_rulesets_own_warning_points_at_each_site(game):
    level = write(game / "levels" / "02-edge.yaml", "format: 1\ngame: hop\nmap: |\n  *..\n  *F*\n")
    checker = Checker()
    checker.check([level])
    found = [(one.severity, one.line, one.column, one.message) for one in checker.report.problems]
    assert found == [("warning", line, 3, "a fly is on the left edge") for line in (4, 5)]


def test_files_are_checked_against_one_another(game):
    write(
        game / "levels" / "02-Pond.yml", FILES["levels/01-pond.yaml"].replace("name: ", "name: A ")
    )
    for name in ("spare", "used"):
        write(game / "boards" / f"{name}.yaml", "format: 1\nsquare: [2, 1]")
    setup = "setup: {a1: {piece: frog, owner: Blue}, b1: {piece: fly}}"
    write(game / "levels" / "03-on.yaml", f"format: 1\ngame: hop\nboard: boards/used.yaml\n{setup}")
    found = [(one.place.source.path.name, one.code) for one in problems_of(game)]
    assert found == [("spare.yaml", "unused-file"), ("02-Pond.yml", "duplicate-level")]


RACE = """
    format: 1
    name: Race
    players: [A, B]
    board: {square: [3, 3]}
    pieces: [stone]
    actions:
      place: {choose: {at: empty}, do: ["put(stone, at)"]}
    end:
      - {when: size(mine) == 6, winner: mover}
"""
FULL = "  - {when: not empty, draw: true}\n"


@pytest.mark.parametrize(
    ("more", "found"),
    [
        ("", [("no-ending", 8)]),
        (FULL, []),
        (FULL + "score: 9 // size(empty)", [("rule-failed", 11)]),
        (
            FULL + "opponents: {sly: {moves: {place: {score: 9 / size(mine)}}}}",
            [("rule-failed", 11)],
        ),
    ],
)
def test_trial_games_find_what_shows_only_in_play(tmp_path, more, found):
    path = write(tmp_path / "ruleset.yaml", RACE)
    path.write_text(path.read_text() + more)
    assert [(one.code, one.line) for one in problems_of(path)] == found


def test_an_example_vouches_for_an_action_that_is_rare(tmp_path):
    rare = "actions:\n      cheer: {when: width == 7, do: [remove(stone)]}"
    path = write(tmp_path / "ruleset.yaml", RACE.replace("actions:", rare))
    path.write_text(path.read_text() + FULL)
    assert [one.code for one in problems_of(path)] == ["unplayed-action"]
    example = "{name: Cheer, board: {square: [7, 1]}, moves: [a1, cheer], then: {that: not stone}}"
    path.write_text(f"{path.read_text()}examples: [{example}]")
    assert problems_of(path) == []


def test_a_rule_that_fails_in_real_time_is_found(tmp_path):
    rules = "format: 1\nextend: stacktris\nevents:\n  release: dropped = 1 // (dropped - dropped)"
    assert [
        (one.code, one.line) for one in problems_of(write(tmp_path / "a" / "ruleset.yaml", rules))
    ] == [("rule-failed", 4)]
