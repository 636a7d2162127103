"""Levels that the maker stored, and a pack that it sent, open whole."""

import shutil
from pathlib import Path

from player import cards, go, visit

STORED = Path(__file__).with_name("maker")


def test_my_levels_are_listed_and_can_be_won(home):
    shutil.copytree(STORED / "made", home / "made")
    app = visit(home, "game=chessformer")
    app.show_game(app._website.games["chessformer"])
    go(app, "make")
    listed = {card.title: name for name, card in cards(app).items()}
    assert sorted(listed) == ["My level 1", "My level 2"]
    go(app, listed["My level 1"], "play", "a1", "e1")
    assert app.stage.session.has_won


def test_a_pack_is_played_in_its_order(home):
    app = visit(home, (STORED / "pack.txt").read_text("ascii").strip())
    go(app, next(iter(cards(app))), "a1", "g1", "next", "a1", "e1", "next")
    assert [card.stars for card in cards(app).values()] == [3, 3]
