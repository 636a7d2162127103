"""Each built-in game, from the launcher to its end, with the pointer alone."""

import random

import pytest

import playset
from playset.app.navigation import App
from playset.app.profile import Profile
from playset.documents import folders
from playset.hosts.desktop.photographer import DesktopPhotographer
from playset.hosts.desktop.storage import FolderStorage
from playset.render.offscreen import photograph
from playset.search.solver import is_puzzle
from playset.stage.input.chooser import CardPick, paths_of
from support import click, dock_of, drag_points, wait

WAYS_IN = ("start", "easy", "people")


def enter(home, game):
    app = App(Profile(FolderStorage(home)), DesktopPhotographer(photograph))
    app.show_launcher()
    click(app.screen, game)
    while app.stage is None:
        spots = app.screen.spots()
        click(app.screen, next((one for one in WAYS_IN if one in spots), None) or first_card(app))
    return app


def first_card(app):
    return app.screen.menu.card_at(0).name


def make_a_move(stage, luck):
    session = stage.session
    match = session.match
    is_solved = is_puzzle(match.rules)
    move = playset.solve(match).moves[0] if is_solved else luck.choice(session.view.moves)
    expected = match.find(move)
    played = match.move_count
    if dock_of(stage):
        start, end = drag_points(stage, *move.choices)
        stage.press(*start), stage.hover(*end), stage.release(*end)
        wait(stage)
    elif not move.choices:
        click(stage, move.action)
    else:
        paths = paths_of(match.rules, session.view.moves, match.level.board.size)
        for pick in next(path for path in paths if paths[path] == move):
            # A card with one place to go needs no second tap.
            if match.move_count == played:
                point_at(stage, pick)
    assert match.history[played] == expected


def point_at(stage, pick):
    if isinstance(pick, CardPick):
        point = stage.input.spots()[f"card {pick.card}"]
        stage.press(*point), stage.release(*point)
        wait(stage)
    else:
        click(stage, stage.view.board.name(pick) if isinstance(pick, int) else f"pick {pick}")


def drop_something(stage, luck):
    point = luck.uniform(400, 880), 300
    stage.press(*point), stage.hover(point[0] + 40, 300), stage.release(point[0] + 40, 300)
    for _ in range(6):
        stage.tick(0.1)


@pytest.mark.sampled
@pytest.mark.parametrize("game", folders.built_in_games())
def test_a_game_is_played_from_the_launcher_to_its_end(home, game):
    app = enter(home, game)
    luck = random.Random(1)
    stage = app.screen
    match = stage.session.match
    stage.controller.speed = 100
    while not stage.controller.is_closed:
        if match.rules.dynamics:
            drop_something(stage, luck)
        else:
            wait(stage)
            if not stage.controller.is_closed:
                make_a_move(stage, luck)
    for _ in range(40):
        app.tick(0.1)
    assert len(photograph(app.scene()).getcolors(1 << 20)) > 100
    assert ("watch" in stage.spots()) != match.over
    app.quit()
    assert match.over == (home / "replays" / f"{game}-last.json").exists()
