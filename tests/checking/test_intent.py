"""A level's own solution, drafts, locks, order and decoration, outside the editor."""

import random
import shutil
import zipfile
from pathlib import Path

import pytest

import playset
from playset.documents.problems import Report
from playset.editing.project.ordering import orders_for
from playset.engine import fingerprints
from support import EXAMPLES, level_file, replace_in


@pytest.mark.parametrize(
    ("solution", "status", "codes"),
    [
        ("[a1-d1]", 0, []),
        ("[a1-b1, b1-d1]", 0, ["shorter-solution"]),
        ("[a1-b1]", 1, ["broken-solution"]),
        ("[a1-b2, b1-d1]", 1, ["broken-solution"]),
    ],
)
def test_check_plays_the_intended_solution(tmp_path, run, solution, status, codes):
    level = level_file(tmp_path, "..../R..k", f"solution: {solution}")
    found, answer = run("check", level, "--solve", "--json")
    assert (found, [one["code"] for one in answer["problems"]]) == (status, codes)


def test_a_draft_is_in_no_list_or_export_and_its_mistakes_stop_neither(tmp_path, run):
    folder = shutil.copytree(EXAMPLES / "wick", tmp_path / "wick")
    replace_in(folder / "levels" / "13-the-boathouse.yaml", "W.x", "[?x")
    assert len(playset.load(folder).levels) == 12
    assert run("check", folder)[0] == 1
    assert run("export", folder, "-o", tmp_path / "wick.zip")[0] == 0
    names = zipfile.ZipFile(tmp_path / "wick.zip").namelist()
    assert sum("/levels/" in name for name in names) == 12
    assert "wick/translations/es.po" in names


def test_decoration_and_story_are_no_part_of_a_levels_fingerprint(tmp_path):
    folder = shutil.copytree(EXAMPLES / "wick", tmp_path / "wick")
    path = folder / "levels" / "01-a-small-light.yaml"

    def fingerprint():
        game = playset.load(folder)
        return fingerprints.of_rules(game, game.level_at(path, Report()))

    whole = fingerprint()
    level_file(tmp_path, "......./.....*./.....##/W.*.###/#######/#######", game="wick").replace(
        path
    )
    assert fingerprint() == whole
    replace_in(path, "W.*", "W*.")
    assert fingerprint() != whole


def test_moving_a_level_gives_the_order_asked_for_and_nearly_always_changes_it_alone():
    luck = random.Random(1)
    orders = {Path(str(number)): float(number) for number in range(1, 21)}
    changed = []
    for _ in range(300):
        files = sorted(orders, key=orders.get)
        moved = files.pop(luck.randrange(20))
        files.insert(luck.randrange(20), moved)
        new = orders_for(files, [moved], orders)
        orders |= new
        changed.append(len(new))
        assert sorted(orders, key=orders.get) == files
    assert changed.count(1) > 290
