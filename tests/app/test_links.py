import base64
import json
import zlib
from urllib.parse import parse_qs

import pytest

import playset
from player import button_names, go, launch, notices
from playset.app.links import link_to
from playset.engine.saves import write_save
from support import CONTENT, history

RULES = CONTENT / "tic-tac-toe" / "ruleset.yaml"


def packed(data):
    return parse_qs(link_to("any", "save", data))["save"][0]


def save_after(*moves):
    game = playset.load(RULES)
    match = game.start()
    for move in moves:
        match.play(move)
    return write_save(game, match, ("person", "person"))


def follow(app, kind, text, rules=RULES):
    with app.guard():
        app.open_link(rules, kind, text)


def test_a_game_that_comes_back_goes_on_unasked(home):
    app = launch(home)
    follow(app, "save", packed(save_after("b2")))
    go(app, "a1")
    follow(app, "save", packed(save_after("b2", "a1", "c3")))
    assert history(app.stage) == ["b2", "a1", "c3"]


def test_another_game_asks_before_it_takes_the_place_of_the_saved_one(home):
    app = launch(home)
    follow(app, "save", packed(save_after("b2")))
    follow(app, "save", packed(save_after("a1")))
    assert "start again" in button_names(app)
    go(app, "resume")
    assert history(app.stage) == ["b2"]


def test_a_level_is_played_from_its_text(home):
    app = launch(home)
    text = b"format: 1\ngame: chessformer\nname: <b>{par}\nmap: [R.k, '###']\n"
    follow(app, "text", packed(text), CONTENT / "chessformer" / "ruleset.yaml")
    assert "<b>{par}" in notices(app)
    go(app, "a2", "c2")
    assert app.stage.session.match.winner


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        (packed(save_after("b2"))[:-9], "damaged or cut short"),
        ("", "damaged or cut short"),
        ("é!", "damaged or cut short"),
        ("A" * 200_001, "limit of 200,000"),
        (base64.urlsafe_b64encode(zlib.compress(bytes(50_000_000))).decode(), "limit of 4"),
        (
            packed(json.dumps(json.loads(save_after()) | {"level_file": "x.yaml"}).encode()),
            "sender's",
        ),
    ],
    ids=["cut", "empty", "letters", "long", "bomb", "file"],
)
def test_a_bad_link_says_why_and_loses_nothing(home, text, cause):
    app = launch(home)
    follow(app, "save", packed(save_after("b2")))
    follow(app, "save", text)
    assert cause in notices(app)
    app.play_at_once(RULES)
    assert history(app.stage) == ["b2"]
