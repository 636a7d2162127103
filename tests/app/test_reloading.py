import pytest

from playset.app.navigation import App
from playset.app.profile import Profile
from playset.app.reloading import Reloader
from playset.documents.problems import Report
from playset.engine.targets import open_target
from playset.hosts.desktop.photographer import DesktopPhotographer
from playset.hosts.desktop.storage import FolderStorage
from playset.render.offscreen import photograph
from support import click, copy_of, history, replace_in, wait, words_on


@pytest.fixture
def watched(tmp_path, home):
    """The app one move into a game, its ruleset, and a way to let it notice changes."""
    rules = copy_of(tmp_path, "chessformer")
    app = App(Profile(FolderStorage(home)), DesktopPhotographer(photograph))

    def begin(app):
        app.open(open_target(rules, Report()), resume=False)

    def look():
        for _ in range(2):
            reloader.look(app)

    reloader = Reloader(begin)
    with reloader.watching():
        begin(app)
        wait(app.screen)
        click(app.screen, "b4", "e4")
        yield app, rules, look


def test_a_changed_theme_or_level_keeps_the_moves(watched):
    app, rules, look = watched
    stage = app.screen
    look()
    assert app.screen is stage
    replace_in(rules.with_name("theme.yaml"), "#3d3550", "#ff0000")
    replace_in(rules.parent / "levels" / "01-first-steps.yaml", "First Steps", "Again")
    look()
    assert history(app.screen) == ["b4-e4"]
    assert app.screen.theme.palette.top == (1, 0, 0)
    assert {"Again", "Reloaded."} <= set(words_on(app))


def test_a_changed_rule_says_where_the_moves_stop(watched):
    app, rules, look = watched
    replace_in(rules, "slide(here, orthogonal)", "step(here, orthogonal)")
    look()
    assert history(app.screen) == []
    assert "Move 1, b4-e4, is no longer legal." in words_on(app)


def test_a_mistake_is_named_and_the_game_waits_for_it_to_be_mended(watched):
    app, rules, look = watched
    stage = app.screen
    replace_in(rules, "leap(", "lep(")
    look()
    assert app.screen is stage
    assert any(words.startswith("ruleset.yaml, line 20: ") for words in words_on(app))
    replace_in(rules, "lep(", "leap(")
    look()
    assert (app.screen is stage) is False
    assert history(app.screen) == ["b4-e4"]
    assert "Reloaded." in words_on(app)
