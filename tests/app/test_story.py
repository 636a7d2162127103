"""A game's title, its locks and its pages of story, on the example that has them all."""

import shutil

import pytest
import yaml
from PIL import Image

import playset
from player import Site, button_names, cards, go, launch, notices
from playset.render.offscreen import photograph
from playset.scene.overlay import Sprite
from support import EXAMPLES, problems_in, replace_in, words_on


@pytest.fixture
def wick(home):
    return shutil.copytree(EXAMPLES / "wick", home / "games" / "wick")


def visit_site(home, wick, fragment="", size=(390, 844)):
    site = Site()
    site.games = {"wick": wick / "ruleset.yaml"}
    app = launch(home, size, site)
    app.open_address(fragment)
    return app


def win(app):
    for move in yaml.safe_load(app.slot.path.read_bytes())["solution"]:
        go(app, *move.split("-"))


def won(app, *numbers):
    levels = playset.load(app.games["wick"]).level_files
    for path in (levels[number - 1] for number in numbers):
        moves = yaml.safe_load(path.read_bytes())["par"]
        app.profile.record("wick", path.stem[3:], moves)


def locked(app):
    app.show_game(app.games["wick"])
    return {n: card.note for n, card in enumerate(cards(app).values(), 1) if card.is_locked}


def said(app):
    return " ".join(words_on(app))


def test_nothing_in_a_site_of_one_game_leads_to_the_launcher(home, wick):
    app = visit_site(home, wick)
    assert (app.screen.status, words_on(app)[-1]) == ("Wick", "Progress")
    assert "by Playset" in words_on(app)
    for way in (["play"], ["settings"], ["progress"], ["credits"]):
        go(app, *way)
        assert app.screen.menu.palette == app.house.palette
        assert app.soundtrack is app.house.soundtrack
        go(app, "back")
        assert app.screen.status == "Wick"
    for fragment in ("game=chess", "game=wick&save=x"):
        app.open_address(fragment)
        app.screen.activate("onward")
        assert app.screen.status == "Wick"


def test_the_logo_is_drawn_pixel_for_pixel(home, wick):
    scene = visit_site(home, wick).scene()
    (logo,) = (one.rect for one in scene.overlay if isinstance(one, Sprite))
    source = Image.open(wick / "art" / "logo.png").convert("RGBA")
    picture = photograph(scene, 1).convert("RGB")
    pitch = logo.width / source.width
    for x, y in ((3, 12), (24, 12), (24, 18), (51, 20)):
        *colour, alpha = source.getpixel((x, y))
        shown = picture.getpixel((logo.x + (x + 0.5) * pitch, logo.y + (y + 0.5) * pitch))
        assert (alpha, shown) == (255, pytest.approx(colour, abs=2))


def test_in_a_window_back_leads_to_the_title_and_that_to_the_other_games(home, wick):
    app = launch(home)
    app.open(playset.load(wick))
    go(app, "back", "back")
    assert "games" in button_names(app)
    go(app, "games")
    assert app.screen.status == "Playset"


def test_pages_come_before_a_level_until_it_is_begun_or_won(home, wick):
    app = visit_site(home, wick)
    go(app, "play", "a-small-light")
    assert "One night the lighthouse went out" in said(app)
    go(app, "following")
    assert "Wick was only a candle" in said(app)
    go(app, "onward", "b3")
    app = visit_site(home, wick, "game=wick&level=a-small-light")
    go(app, "menu", "story")
    assert "One night" in said(app)
    app = visit_site(home, wick)
    go(app, "continue")
    assert app.stage.session.own_moves == 1


def test_the_last_win_leads_through_the_ending_and_the_credits_to_the_title(home, wick):
    app = visit_site(home, wick)
    won(app, *range(1, 12))
    app.open_address("game=wick&level=the-lamp")
    win(app)
    go(app, "next")
    assert "Up went the fireflies" in said(app)
    go(app, "following", "following", "following")
    assert "Thank you for playing." in said(app)
    go(app, "onward")
    assert "credits" in button_names(app)


def test_a_first_win_is_followed_by_its_pages_whichever_way_the_player_leaves(home, wick):
    app = visit_site(home, wick)
    won(app, 1, 2, 3)
    for is_first in (True, False):
        app.open_address("game=wick&level=the-long-way-round")
        win(app)
        go(app, "leave")
        assert ("The meadow was done" in said(app)) == is_first


def test_levels_open_two_at_a_time_and_worlds_by_wins_and_stars(home, wick):
    app = visit_site(home, wick)
    assert locked(app) == {
        **dict.fromkeys((3, 4), "Win an earlier level"),
        **dict.fromkeys((5, 6, 7, 8), "3 more wins"),
        **dict.fromkeys((9, 10, 11, 12), "12 more stars"),
    }
    won(app, 1, 2, 3)
    assert list(locked(app)) == [6, 7, 8, 9, 10, 11, 12]
    won(app, 4, 5, 6, 7, 8)
    assert list(locked(app)) == [11, 12]


def test_neither_a_card_nor_a_link_nor_next_opens_a_shut_level(home, wick):
    replace_in(wick / "levels" / "02-down-you-go.yaml", "world:", "needs: {wins: 2}\nworld:")
    app = visit_site(home, wick, "game=wick&level=rungs")
    assert app.stage is None
    assert "Not open yet: 3 more wins" in notices(app)
    go(app, "the-lamp")
    assert app.stage is None
    go(app, "a-small-light", "skip")
    win(app)
    go(app, "next")
    assert "Not open yet: 1 more win" in notices(app)


def test_progress_from_before_there_were_locks_stays_open(home, wick):
    app = visit_site(home, wick)
    won(app, 6)
    app.profile.record("wick", "the-lamp", 1, "last_played")
    assert list(locked(app)) == [7, 8, 9, 10, 11]


def test_check_finds_needs_that_nobody_can_meet(wick):
    replace_in(wick / "levels" / "09-back-stairs.yaml", "stars: 12", "stars: 25")
    (problem,) = problems_in(wick)
    assert (problem.cause.name, problem.place.source.path.name[:2]) == ("LOCKED_OUT", "09")
    replace_in(wick / "levels" / "09-back-stairs.yaml", "stars: 25", "stars: 24")
    assert problems_in(wick) == []


@pytest.mark.parametrize("size", [(320, 480), (568, 320), (844, 390), (1280, 720)])
def test_the_title_and_the_pages_fit(home, wick, size):
    app = visit_site(home, wick, size=size)
    for way in ([], ["play", "a-small-light"], ["following"]):
        go(app, *way)
        rects = [one.rect for one in app.screen.buttons()]
        rects += [one.rect for one in app.scene().overlay if isinstance(one, Sprite)]
        assert all(one.x >= 0 and one.right <= size[0] and one.bottom <= size[1] for one in rects)
        assert not any(one.overlaps(other) for n, one in enumerate(rects) for other in rects[:n])
