import json
import random
from collections import Counter

import pytest

import playset
from player import cards, go, launch, notices
from playset.app.profile import Profile
from playset.documents.problems import Report
from playset.engine.saves import read_save
from playset.hosts.desktop.photographer import image_of
from playset.hosts.desktop.storage import FolderStorage
from playset.render.offscreen import photograph
from playset.scene.overlay import Picture
from playset.theme.icons import EMBLEMS
from support import (
    copy_of,
    drag_points,
    heard,
    history,
    replace_in,
    scroll_to,
    wait,
    words_on,
)

KEYS = [
    "escape",
    "enter",
    "enter",
    "enter",
    "left",
    "right",
    "up",
    "down",
    "tab",
    "backtab",
    "space",
]


def pictures_on(app):
    return [image_of(item.bitmap) for item in app.scene().overlay if isinstance(item, Picture)]


@pytest.mark.thorough
def test_the_launcher_has_a_picture_of_each_game_at_once_on_its_second_run(home):
    app = launch(home)
    while len(pictures_on(app)) < 6:
        app.tick(0)
    assert [one.tobytes() for one in pictures_on(launch(home))] == [
        one.tobytes() for one in pictures_on(app)
    ]


def test_a_picture_is_painted_again_when_its_game_changes_or_its_file_is_damaged(home):
    theme = copy_of(home / "games", "dice-wars", "theme.yaml")
    app = launch(home)
    pictures_on(app), app.tick(0)
    assert len(pictures_on(launch(home))) == 1
    next(home.glob("cache/pictures/*")).write_bytes(b"\x89PNG")
    app = launch(home)
    assert pictures_on(app) == []
    app.tick(0)
    replace_in(theme, "tilt: 48", "tilt: 40")
    assert pictures_on(launch(home)) == []


def test_a_won_level_leads_to_the_next_and_keeps_its_stars_after_a_restart(home):
    app = launch(home)
    go(app, "chessformer", "first-steps", "b4", "e4", "e1", "f1", "f1", "i1", "next")
    assert "Downhill" in words_on(app.screen)
    app = launch(home)
    go(app, "chessformer")
    assert [card.stars for card in cards(app).values()] == [2] + [0] * 99


def test_the_start_screen_seats_a_computer_or_a_second_person(home):
    app = launch(home)
    go(app, "tic-tac-toe", "normal", "b2")
    assert len(app.screen.session.match.history) == 2
    go(app, "menu", "leave", "people", "start again", "b2")
    assert len(app.screen.session.match.history) == 1


@pytest.mark.parametrize(
    ("wrong", "path"), [("put(marc, at)", []), ("move(at, at)", ["people", "a1"])]
)
def test_a_faulty_game_gets_a_page_that_says_why(home, wrong, path):
    replace_in(copy_of(home / "games", "tic-tac-toe"), "put(mark, at)", wrong)
    app = launch(home)
    app.screen.scene()
    go(app, "tic-tac-toe", *path)
    assert "line 12" in " ".join(words_on(app.screen))
    go(app, "back")
    assert "Choose a game" in words_on(app.screen)


@pytest.mark.parametrize(
    "game", ["chessformer", "dice-wars", "orchard", "stacktris", "tetroid", "tic-tac-toe"]
)
@pytest.mark.thorough
def test_random_input_raises_nothing(home, game):
    app = launch(home)
    luck = random.Random(5)
    visited = set()
    for step in range(1000):
        if step % 200 == 0:
            app.open(playset.load(game))
            app.screen.activate("start") or app.screen.activate("easy")
        screen = app.screen
        point = luck.uniform(-9, screen.width), luck.uniform(-9, screen.height)
        if luck.random() < 0.01:
            screen.resize(luck.randint(1, 900), luck.randint(1, 900))
        elif luck.random() < 0.05:
            screen.scroll(*point, luck.uniform(-9, 9))
        elif luck.random() < 0.25:
            screen.key(luck.choice([*"rzhefs+-", *KEYS]))
        for send in luck.choice([["press", "release"], ["press"], ["release"], ["hover"]]):
            getattr(screen, send)(*point)
        screen.key_up("space") if luck.random() < 0.2 else None
        app.tick(0.2)
        scene = app.scene()
        visited.add(type(getattr(screen, "menu", screen)).__name__)
        if step % 250 == 0:
            photograph(scene)
    assert "Choices" in visited
    assert visited & {"TurnStage", "LiveStage"}


def test_two_windows_keep_each_others_progress(home):
    one = Profile(FolderStorage(home))
    other = Profile(FolderStorage(home))
    one.record("game", "a", 5)
    other.record("game", "b", 7)
    other.record("game", "a", 9)
    assert json.loads((home / "profile.json").read_bytes())["fewest_moves"] == {
        "game": {"a": 5, "b": 7}
    }


@pytest.mark.parametrize("stored", [b"{half", b"[]", b'{"format": 2, "else": 1}'])
@pytest.mark.empty_home
def test_a_profile_that_is_not_understood_is_never_overwritten(home, stored):
    (home / "profile.json").write_bytes(stored)
    Profile(FolderStorage(home)).record("game", "a", 5)
    assert stored in [path.read_bytes() for path in home.iterdir()]


def test_a_damaged_profile_is_told_of_and_a_senseless_setting_costs_no_record(home):
    (home / "profile.json").write_bytes(b"{half")
    assert "set aside" in notices(launch(home))
    stored = {
        "format": 1,
        "best_scores": {"a": {"": 9}},
        "settings": {"music": 99, "rumble": False},
    }
    (home / "profile.json").write_text(json.dumps(stored))
    profile = Profile(FolderStorage(home))
    assert profile.settings.music == 7
    assert profile.settings.rumble is False
    assert profile.best("a", "", "best_scores") == 9


def test_settings_are_changed_from_the_pause_menu_and_kept(home):
    app = launch(home)
    go(app, "tic-tac-toe", "people", "b2", "menu", "settings")
    go(app, "music down", "effects up", "rumble", "colour_marks", "quality", "back", "resume", "a1")
    assert history(app.screen) == ["b2", "a1"]
    assert [signal.rumble for signal in app.signals if signal.rumble] == [50]
    go(app, "menu", "leave", "back", "dice-wars", "start")
    wait(app.screen)
    emblems = Counter(getattr(item, "name", "") for item in app.scene().overlay)
    assert sum(emblems[name] for name in EMBLEMS[:7]) == 30 + 7 + 1
    kept = Profile(FolderStorage(home)).settings
    assert kept.music == 6
    assert kept.effects == 9
    assert kept.rumble is False
    assert kept.quality == "low"


def test_each_game_has_its_own_music_and_teaches_itself(home):
    app = launch(home)
    tunes = {app.soundtrack.music}
    for game, word in {"dice-wars": "territor", "tetroid": "dock", "chessformer": "king"}.items():
        go(app, game, "help")
        assert word in " ".join(words_on(app))
        assert heard(app)[-1] == "button"
        tunes.add(app.soundtrack.music)
        go(app, "onward", "back")
    assert len(tunes) == 4


def test_the_setup_screen_seats_any_mix_on_the_map_that_it_shows(home):
    app = launch(home)
    go(app, "dice-wars", "following", "more", "seat 1", "seat 2", "seat 2", "seat 3", "another")
    table = app.screen.menu.lineup
    shown = table.level.for_seed(table.seed, app.screen.menu.game.rules.names)
    assert shown.board != table.level.board
    app.screen.activate("start")
    assert app.screen.session.seat_names == ("easy", "hard", "normal", "classic", "classic")
    assert app.screen.view.board == shown.board
    assert app.screen.session.level.name == "Small island"


def test_a_game_goes_on_where_the_window_was_closed(home):
    app = launch(home)
    go(app, "dice-wars", "fewer", "start", "end_turn")
    app.screen.activate("end_turn")
    for _ in range(15):
        app.tick(0.1)
    before = app.screen.session
    assert before.view.awaits_computer
    app.quit()
    app = launch(home)
    go(app, "dice-wars")
    app.screen.activate("resume")
    after = app.screen.session
    assert after.seat_names == before.seat_names
    assert after.match.state == before.match.state
    assert after.level.board == before.level.board


def place_first(stage):
    start, end = drag_points(stage, *stage.session.match.moves[0].choices)
    stage.press(*start), stage.hover(*end), stage.release(*end)
    wait(stage)


def test_a_score_is_kept_and_a_finished_game_leaves_a_replay_and_no_save(home):
    app = launch(home)
    go(app, "tetroid", "tetroid")
    while not app.screen.session.match.over:
        place_first(app.screen)
        assert (home / "saves" / "tetroid.json").exists() != app.screen.session.match.over
    played = app.screen.session.match
    assert "A new best!" in words_on(app)
    go(app := launch(home), "tetroid")
    assert f"Best {played.score:,}" in words_on(app)
    app.show_replay(read_save(home / "replays" / "tetroid-last.json", Report()), 4)
    wait(app.screen)
    assert app.screen.session.match.state == played.state


@pytest.mark.parametrize(
    ("old", "new", "goes_on"),
    [("line(mine, 3)", "line(mine, 4)", True), ("put(mark, at)", "put(mark, at, O)", False)],
)
def test_a_save_under_other_rules_says_so(home, old, new, goes_on):
    ruleset = copy_of(home / "games", "tic-tac-toe")
    go(launch(home), "tic-tac-toe", "people", "b2")
    saved = (home / "saves" / "tic-tac-toe.json").read_bytes()
    replace_in(ruleset, old, new)
    go(app := launch(home), "tic-tac-toe", "resume")
    assert "have changed since this" in notices(app)
    assert hasattr(app.screen, "session") == goes_on
    assert [path.read_bytes() for path in (home / "saves").iterdir()] == [saved]


def test_a_data_folder_that_cannot_be_written_is_told_of_and_play_goes_on(home):
    (home / "saves").write_text("in the way")
    go(app := launch(home), "tic-tac-toe", "people", "b2", "a1")
    assert "could not be saved" in notices(app)
    assert len(history(app.screen)) == 2


@pytest.mark.sampled
@pytest.mark.parametrize(
    "size", [(1280, 720), (390, 844), (320, 480), (900, 480), (844, 390), (667, 375)]
)
@pytest.mark.thorough
def test_every_button_is_large_enough_in_sight_and_reached_by_the_arrows(home, size):
    app = launch(home, size)
    tour = (
        "settings back stacktris shop back back tic-tac-toe back tetroid pillars menu leave back "
    )
    tour += "dice-wars more start menu help"
    for name in tour.split():
        go(app, name)
        screen = app.screen
        spots = set(screen.spots())
        reached = [next(iter(screen.spots()))]
        for spot in reached:
            for arrow in ("left", "right", "up", "down"):
                scroll_to(screen, spot) if app.stage is None else None
                screen.focus_on(spot)
                for rect in (one.rect for one in screen.buttons() if one.name == spot):
                    assert min(rect.width, rect.height) >= 44
                    assert min(rect.x, rect.y, size[0] - rect.right, size[1] - rect.bottom) >= 0
                    assert screen.button_at(*rect.centre).name == spot
                screen.key(arrow)
                reached += [screen.focus] * (screen.focus not in reached)
        assert set(reached) >= spots, name
