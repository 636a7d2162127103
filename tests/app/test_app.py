import json
import random

import pytest

from playset.app.navigation import App
from playset.app.profile import Profile
from playset.render.offscreen import photograph
from playset.stage.overlay import Picture
from support import click, copy_of, level_file, replace_in, words_on


def launch(home, size=(1280, 720)):
    app = App(Profile(home / "profile.json"), photograph)
    app.screen.resize(*size)
    app.show_launcher()
    return app


def go(app, *targets):
    for target in targets:
        with app.guard():
            click(app.screen, target)


def test_a_won_level_leads_to_the_next_and_keeps_its_stars_after_a_restart(home):
    app = launch(home)
    assert sum(isinstance(item, Picture) for item in app.screen.scene().overlay) == 2
    go(app, "chessformer", "first-steps", "b4", "e4", "e1", "f1", "f1", "i1", "next")
    assert "Stairway" in words_on(app.screen)
    app = launch(home)
    go(app, "chessformer")
    assert [card.stars for card in app.screen.cards] == [2, 0, 0, 0, 0, 0]


def test_the_start_screen_seats_a_computer_or_a_second_person(home):
    app = launch(home)
    go(app, "tic-tac-toe", "normal", "b2")
    assert len(app.screen.sitting.match.history) == 2
    go(app, "back", "people", "b2")
    assert len(app.screen.sitting.match.history) == 1


def test_many_levels_are_paged(home):
    levels = copy_of(home / "games", "chessformer").with_name("levels")
    for number in range(7, 41):
        level_file(levels, "R.k").rename(levels / f"{number}-extra{number}.yaml")
    app, seen = launch(home, (800, 600)), []
    go(app, "chessformer")
    for _ in range(10):
        seen += [word for word in words_on(app.screen) if word[0].isdigit() and word not in seen]
        go(app, "following")
    assert [int(word.split(".")[0]) for word in seen] == list(range(1, 41))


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


def test_random_input_raises_nothing(home):
    app, luck, visited = launch(home), random.Random(5), set()
    for step in range(1500):
        screen = app.screen
        point = luck.uniform(-9, screen.width), luck.uniform(-9, screen.height)
        if luck.random() < 0.01:
            screen.resize(luck.randint(1, 900), luck.randint(1, 900))
        elif luck.random() < 0.04:
            screen.key(luck.choice(["escape", "enter", "left", "right", "r", "z", "h"]))
        for send in luck.choice([["press", "release"], ["press"], ["release"], ["hover"]]):
            getattr(screen, send)(*point)
        screen.tick(0.2)
        visited.add(type(screen).__name__)
        if step % 50 == 0:
            photograph(screen.scene())
    assert visited == {"Gallery", "Seating", "Stage"}


def test_two_windows_keep_each_others_progress(home):
    one, other = Profile(home / "profile.json"), Profile(home / "profile.json")
    one.record("game", "a", 5)
    other.record("game", "b", 7)
    other.record("game", "a", 9)
    assert json.loads((home / "profile.json").read_bytes())["fewest_moves"] == {
        "game": {"a": 5, "b": 7}
    }


@pytest.mark.parametrize("stored", [b"{half", b"[]", b'{"format": 2, "else": 1}'])
def test_a_profile_that_is_not_understood_is_never_overwritten(home, stored):
    (home / "profile.json").write_bytes(stored)
    Profile(home / "profile.json").record("game", "a", 5)
    assert stored in [path.read_bytes() for path in home.iterdir()]
