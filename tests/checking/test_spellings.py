"""Files as people really save and type them read as the clean one does."""

import json
import unicodedata

import pytest

import playset
from playset.documents.problems import Report
from playset.theme.reading import load_theme
from support import copy_of, problems_in, write

ROWS = ["......", "R..#.k", "######"]
CLEAN = (
    "format: 1\ngame: chessformer\nname: Café\npar: 3\nparams: {pawn_forward: up}\nmap: |\n"
    + "".join(f"  {row}\n" for row in ROWS)
)
VALUES = {"format": 1, "game": "chessformer", "name": "Café", "par": 3, "map": ROWS}
VALUES["params"] = {"pawn_forward": "up"}


def changed(old, new):
    assert old in CLEAN
    return CLEAN.replace(old, new).encode()


SPELLINGS = {
    "mark.yaml": (CLEAN.encode("utf-8-sig"), None),
    "crlf.yaml": (changed("\n", "\r\n"), None),
    "cr.yaml": (changed("\n", "\r"), None),
    "wide.yaml": (CLEAN.encode("utf-16"), None),
    "wide-unmarked.yaml": (CLEAN.encode("utf-16-be"), None),
    "windows.yaml": (CLEAN.encode("cp1252"), "encoding"),
    "short.yml": (CLEAN.encode(), None),
    "LOUD.YAML": (CLEAN.encode(), None),
    "data.json": (json.dumps(VALUES).encode(), None),
    "tabbed.json": (json.dumps(VALUES, indent="\t", ensure_ascii=False).encode(), None),
    "marked.yaml": (f"%YAML 1.2\n---\n{CLEAN}...\n".encode(), None),
    "trailing.yaml": (changed("\n", "   \n"), None),
    "unended.yaml": (CLEAN.rstrip().encode(), None),
    "airy.yaml": (changed("map: |\n", "map: |+\n\n") + b"\n  \n\n", None),
    "listed.yaml": (CLEAN.partition("map:")[0].encode() + f"map: {ROWS}".encode(), None),
    "spaces.yaml": (changed("R..#.k", "R  # k"), None),
    "ragged.yaml": (changed("......", "..."), "short-row"),
    "quoted.yaml": (changed("par: 3", 'par: "3"').replace(b"format: 1", b"format: '1'"), None),
    "merged.yaml": (changed("name: Café\npar: 3", "<<: &shared {name: Café, par: 3}"), None),
    "capitals.yaml": (changed("chessformer", "ChessFormer").replace(b": up", b": UP"), None),
    "уровень 一 ü.yaml": (CLEAN.encode(), None),
}


def reading(path):
    match = playset.load(path).start()
    return match.level.name, match.level.par, match.level.table, match.state


@pytest.mark.parametrize("name", SPELLINGS)
def test_it_reads_as_the_clean_file_does(tmp_path, name):
    data, warning = SPELLINGS[name]
    (tmp_path / name).write_bytes(data)
    found = [(one.severity, one.code) for one in problems_in(tmp_path)]
    assert found == [("warning", warning)] * bool(warning)
    assert reading(tmp_path / name) == reading(write(tmp_path / "clean.yaml", CLEAN))


def test_json_may_spell_an_emoji_as_two_escapes(tmp_path):
    path = write(tmp_path / "level.json", json.dumps(VALUES | {"name": "Up \N{ROCKET}"}))
    assert reading(path)[0] == "Up \N{ROCKET}"


def test_a_colour_may_be_in_any_case(tmp_path):
    def colours(text):
        write(path, f'format: 1\nplayers: {{X: "{text}"}}\nmaterials: {{m: {{colour: OWNER}}}}')
        return load_theme(playset.load(path.parent), Report()).player_colours[0]

    path = copy_of(tmp_path, "tic-tac-toe", "theme.yaml")
    assert colours("#FF00Aa") == colours("#ff00aa") == colours("#F0A") == (1, 0, 2 / 3)


@pytest.mark.parametrize(("stored", "typed"), [("NFD", "NFC"), ("NFC", "NFD")])
@pytest.mark.parametrize("name", ["Échecs", "शतरंज", "チェスボード"])
def test_accents_and_other_scripts_name_games_and_files(tmp_path, name, stored, typed):
    on_disk, written = (unicodedata.normalize(form, name) for form in (stored, typed))
    write(tmp_path / on_disk / "ruleset.yaml", "format: 1\nextend: tic-tac-toe")
    write(tmp_path / on_disk / "boards" / f"{on_disk}.yaml", "format: 1\nsquare: [4, 4]")
    text = f"format: 1\ngame: {written.upper()}\nboard: boards/{written}.yaml"
    write(tmp_path / on_disk / "levels" / f"01-{on_disk}.yaml", text)
    assert problems_in(tmp_path) == []
    assert len(playset.load(tmp_path / on_disk).start(written).moves) == 16
