import json
import random
from pathlib import Path

import pytest

import playset
from playset.documents.problems import Report
from playset.engine.saves import read_save, write_save
from support import EVERY_GAME, copy_of, problems_in, regions_file, replace_in

STORED = Path(__file__).parent / "saves"


def played(game, moves, seed=3):
    match = game.start(seed=seed)
    luck = random.Random(1)
    while match.moves and len(match.history) < moves:
        match.play(luck.choice(match.moves))
    return match


def saved(folder, game, match):
    path = folder / "save.json"
    path.write_bytes(write_save(game, match, ["person"] * len(match.players)))
    return path


@pytest.mark.parametrize("folder", EVERY_GAME, ids=lambda folder: folder.name)
def test_any_game_comes_back_as_it_was_saved(tmp_path, folder):
    game = playset.load(folder)
    match = played(game, 40, seed=-(10**30))
    path = saved(tmp_path, game, match)
    back = read_save(path, Report())
    assert back.match.state == match.state
    assert back.match.history == match.history
    assert not back.rules_changed


@pytest.mark.parametrize("path", sorted(STORED.iterdir()), ids=lambda path: path.name)
def test_saves_of_format_1_still_open(path):
    save = read_save(path, Report())
    assert len(save.match.history) == len(json.loads(path.read_bytes())["moves"]) > 0


def test_a_level_from_elsewhere_with_awkward_names_is_saved(tmp_path):
    game = playset.load(regions_file(tmp_path, 'A A-B B-C C "é"', "params: {players: 2}"))
    match = played(game, 9)
    assert read_save(saved(tmp_path, game, match), Report()).match.state == match.state


def test_the_checker_follows_no_path_out_of_a_saves_folder(tmp_path):
    game = playset.load(regions_file(tmp_path, "A B", "params: {players: 2}"))
    (tmp_path / "sent").mkdir()
    path = saved(tmp_path / "sent", game, played(game, 1))
    (tmp_path / "level.yaml").write_text("password: secret")
    (problem,) = problems_in(path)
    assert problem.severity == "warning"
    assert ("secret" in str(problem)) is False


def test_an_undo_that_was_spent_stays_spent(tmp_path):
    game = playset.load("tetroid")
    match = played(game, 4)
    assert read_save(saved(tmp_path, game, match), Report()).match.can_undo
    match.undo()
    assert not read_save(saved(tmp_path, game, match), Report()).match.can_undo


@pytest.mark.parametrize(
    ("old", "new", "verdict"),
    [
        ("about: ", "# A note.\nabout: Now ", None),
        ("points += size(cells)", "points  +=  size( cells )", None),
        ("  streak:", "  streak:\n  unused:", "warning"),
        ("points += size(cells)", "points += 2", "error"),
        ("[10, 10]", "[4, 4]", "error"),
        ("weight: 4", "weight: 400", "error"),
    ],
)
def test_changed_rules_are_told_of_and_never_played_on_wrongly(tmp_path, old, new, verdict):
    ruleset = copy_of(tmp_path, "tetroid")
    game = playset.load(ruleset)
    path = saved(tmp_path, game, played(game, 7))
    replace_in(ruleset, old, new)
    found = [(one.severity, "have changed" in one.message) for one in problems_in(path)]
    assert found == ([(verdict, True)] if verdict else [])


@pytest.mark.parametrize(
    ("old", "new", "cause"),
    [
        ('"format": 1', '"format": 2', "format 2"),
        ('"seed": "3"', '"seed": "three"', "cannot be"),
        ('"place ', '"lay ', "damaged: move 1 is not legal"),
        ('"person"', '"person", "person"', "the game is for 1"),
        ('"tetroid"', '"tetris"', "unknown game"),
        ('"undoable"', '"level": "x", "undoable"', "has no level"),
    ],
)
def test_a_damaged_save_names_its_cause(tmp_path, old, new, cause):
    game = playset.load("tetroid")
    (problem,) = problems_in(replace_in(saved(tmp_path, game, played(game, 2)), old, new))
    assert cause in problem.message
