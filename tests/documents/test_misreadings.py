"""Text is read as it was typed, or there is a warning."""

import subprocess
import sys

import pytest
import yaml

import playset
from support import CONTENT, EXAMPLES, ROOT, level_file, problems_in, write

TYPED = [
    "hint: Press button #2 first",
    "hint: Take the rook #",
    "name: &Co and friends",
    'hint: "Go Down\\to the left"',
    "hint: Mind the gap\n  - and jump",
    "hint: Open door\n  #2 with the key",
]
MEANT = ["hint: Go left  # a comment", "hint: 'Press #2'", 'hint: "A \\"quote\\""', "name: A&B"]
RUSSIAN = "Первый шаг"


@pytest.mark.parametrize("line", TYPED)
def test_text_that_yaml_changes_is_warned_of(tmp_path, line):
    (problem,) = problems_in(level_file(tmp_path, "R.k", line))
    assert problem.code == "needs-quotes"
    assert problem.severity == "warning"


@pytest.mark.parametrize("line", MEANT)
def test_text_that_is_read_as_it_was_meant_is_not(tmp_path, line):
    assert problems_in(level_file(tmp_path, "R.k", line)) == []


def test_a_sentence_that_is_cut_at_its_comma_is_warned_of(tmp_path):
    write(tmp_path / "ruleset.yaml", "format: 1\nextend: tic-tac-toe")
    write(tmp_path / "theme.yaml", "format: 1\nhow_to_play: [Tap a square, then wait.]")
    assert [one.code for one in problems_in(tmp_path)] == ["needs-quotes"]


@pytest.mark.parametrize("text", [r'"Down\Up"', r'"Left\right\q"', r'"C:\"', r'"a \xylophone"'])
def test_a_backslash_in_a_closed_quote_is_named(tmp_path, text):
    (problem,) = problems_in(level_file(tmp_path, "R.k", f"hint: {text}"))
    assert "backslash" in problem.message
    assert problem.line == 3


def test_all_content_reads_alike_with_and_without_libyaml():
    folders = (CONTENT, EXAMPLES, ROOT / "runtime")
    for path in (path for folder in folders for path in folder.rglob("*.yaml")):
        text = path.read_bytes()
        assert yaml.load(text, yaml.BaseLoader) == yaml.load(text, yaml.CBaseLoader), path


def test_a_game_is_checked_without_libyaml():
    hidden = "import sys; sys.modules['yaml._yaml'] = None; import runpy; "
    hidden += "runpy.run_module('playset', run_name='__main__')"
    command = [sys.executable, "-c", hidden, "check", "tic-tac-toe", "--strict"]
    assert subprocess.run(command, capture_output=True, text=True).stdout.startswith("Checked")


def foreign_file(folder, suffix, encoding):
    texts = {
        "yaml": f"format: 1\ngame: sokoban\nname: {RUSSIAN}\nmap: ['#####', '#@$.#', '#####']\n",
        "sok": f"#####\n#@$.#\n#####\nTitle: {RUSSIAN}\n",
        "slc": f'<SokobanLevels><LevelCollection><Level Id="{RUSSIAN}"><L>#####</L><L>#@$.#</L>'
        "<L>#####</L></Level></LevelCollection></SokobanLevels>",
        "tmx": '<map orientation="orthogonal" width="1" height="1" tilewidth="1" tileheight="1">'
        f'<properties><property name="name" value="{RUSSIAN}"/></properties></map>',
    }
    (folder / f"in.{suffix}").write_bytes(texts[suffix].encode(encoding))
    return folder / f"in.{suffix}"


@pytest.mark.parametrize("suffix", ["yaml", "sok", "slc", "tmx"])
def test_every_format_gives_the_same_warning_of_its_encoding(tmp_path, run, suffix):
    path = foreign_file(tmp_path, suffix, "cp1251")
    command = (
        ["check"] if suffix == "yaml" else ["import", "--game", "sokoban", "-o", tmp_path / "o"]
    )
    _, answer = run(*command, path, "--json")
    (problem,) = (one for one in answer["problems"] if one["code"] == "encoding")
    assert problem["message"] == "the file is not UTF-8, so it is read as Windows-1252"
    assert "--encoding" in problem["suggestion"]


@pytest.mark.parametrize("suffix", ["sok", "slc"])
@pytest.mark.parametrize("encoding", ["cp1251", "koi8-r", "shift_jis"])
def test_a_named_encoding_is_used(tmp_path, run, suffix, encoding):
    path = foreign_file(tmp_path, suffix, encoding)
    options = ["--game", "sokoban", "--encoding", encoding, "--strict", "--json"]
    _, answer = run("import", path, "-o", tmp_path / "out", *options)
    assert playset.load(answer["files"][0]).start().level.name == RUSSIAN


@pytest.mark.parametrize("name", ["klingon", "rot13", "zip"])
def test_what_is_no_encoding_of_text_is_refused(run, name):
    status, said = run("check", "--encoding", name)
    assert status == 2
    assert "no encoding of text" in said
