"""The level maker, worked by finger at the size of a phone."""

import io
import zipfile
from urllib.parse import parse_qsl

import pytest
import segno
import yaml

import playset
from maker_hands import drag, paint_hexes, place_of, rows, stroke, tap, verdict, wait_until
from player import button_names, cards, finger, go, launch, loop_of, notices, visit
from playset import templates
from playset.app import accessibility, links
from playset.app.saving.progress_export import pack_progress, unpack_progress
from playset.app.saving.progress_merging import merge_progress
from playset.documents import folders
from support import click, copy_of, replace_in, wait, words_on

ROOK = "Blue rook (R)"
KING = "Enemy king (k)"
BLOCK = "Block (#)"


def maker(home, game="chessformer", size=(390, 844)):
    return visit(home, f"game={game}&make", size)


def shared(app):
    """The files in the link that was last handed over."""
    wanted = dict(parse_qsl(app._website.shared[-1]))
    kind = "pack" if "pack" in wanted else "text"
    return [yaml.safe_load(data) for data in links.levels_in(kind, wanted[kind])]


def stored(home):
    return [yaml.safe_load(path.read_text("utf-8")) for path in sorted(home.glob("made/*.yaml"))]


def one_move(app, column="e"):
    tap(app, ROOK, "a1", KING, f"{column}1")
    assert verdict(app) == "Solvable in 1 move"


def four_territories(app):
    for row in (2, 5, 8, 11):
        paint_hexes(app, (2, row), (6, row))


def test_only_games_with_drawn_levels_offer_it(tmp_path):
    offered = set()
    for name, path in folders.games().items():
        app = launch(tmp_path)
        app.show_game(path)
        offered |= {name} if "make" in button_names(app) else set()
    assert offered == {"chessformer", "dice-wars", "sokoban", "tetroid"}


def test_a_theme_can_turn_it_off(tmp_path):
    theme = copy_of(tmp_path / "games", "sokoban", "theme.yaml")
    replace_in(theme, "format: 1", "format: 1\nmaker: false")
    app = launch(tmp_path)
    app.show_game(theme.with_name("ruleset.yaml"))
    assert "make" not in button_names(app)


def test_the_verdict_follows_each_stroke(tmp_path):
    app = maker(tmp_path)
    assert verdict(app).startswith("Not playable yet. The level has no")
    one_move(app)
    tap(app, BLOCK)
    drag(app, "c1", "c6")
    assert rows(app) == ["..#......."] * 5 + ["R.#.k....."]
    assert verdict(app) == "Cannot be won"
    tap(app, "Undo")
    assert verdict(app) == "Solvable in 1 move"
    tap(app, "Redo", "Erase", "c1")
    assert verdict(app) == "Solvable in 1 move"


def test_a_second_finger_takes_back_the_first_and_zooms(tmp_path):
    app = maker(tmp_path)
    tap(app, "a1", "b1", "Undo")
    before = rows(app)
    pitch = app.screen.editor.camera.pixels_per_site
    (x, y), (other_x, other_y) = place_of(app, "d3"), place_of(app, "f3")
    loop = loop_of(app)
    loop.press(finger(1, x, y))
    loop.press(finger(2, other_x, other_y))
    loop.move(finger(1, x - 2 * pitch, y))
    loop.release(finger(1, x - 2 * pitch, y))
    loop.release(finger(2, other_x, other_y))
    assert rows(app) == before
    assert app.screen.editor.camera.pixels_per_site == pytest.approx(2 * pitch)
    tap(app, "Redo")
    assert rows(app)[-1] == "##........"


def test_mirrored_strokes_and_flipping(tmp_path):
    app = maker(tmp_path)
    tap(app, "Mirror", "b1", "Mirror", "a2")
    assert rows(app)[1:] == ["#.........", "..........", "..........", "#.........", ".#......#."]
    tap(app, "Details")
    go(app, "flip_across")
    assert rows(app)[-2] == ".........#"


def test_an_edge_is_tapped_to_grow_and_dragged_to_shrink_within_the_limit(tmp_path):
    app = maker(tmp_path)
    tap(app, "a1", "Add a column at the left", "Add a row at the top")
    assert rows(app) == ["..........."] * 6 + [".#........."]
    x, y = place_of(app, "Add a column at the right")
    stroke(app, (x, y), (x - 3 * app.screen.editor.camera.pixels_per_site, y))
    assert len(rows(app)[0]) == 8
    for _ in range(20):
        tap(app, "Add a row at the top")
    tap(app, "Add a column at the right")
    assert (len(rows(app)[0]), len(rows(app))) == (8, 24)
    assert "cannot be larger" in notices(app)


def test_one_tap_plays_and_one_returns(tmp_path):
    app = maker(tmp_path)
    drawing_screen = app.screen
    tap(app, "Play")
    assert app.screen is drawing_screen
    assert "cannot be played yet" in notices(app)
    one_move(app)
    tap(app, "Play")
    click(app.screen, "a1", "e1")
    assert app.stage.session.has_won
    tap(app, "Back")
    assert app.screen is drawing_screen
    assert not list(tmp_path.glob("saves/*"))


def test_the_fewest_moves_can_be_watched(tmp_path):
    app = maker(tmp_path)
    one_move(app)
    tap(app, "Watch")
    wait(app.stage)
    assert [str(move) for move in app.stage.session.match.history] == ["a1-e1"]


def test_every_stroke_is_kept_and_a_reload_comes_back_to_it(tmp_path):
    app = maker(tmp_path)
    assert (app.fragment, stored(tmp_path)) == ("game=chessformer&make", [])
    tap(app, "b1")
    assert stored(tmp_path)[0]["map"].split()[-1] == ".#........"
    assert stored(tmp_path)[0]["draft"] is True
    again = visit(tmp_path, app.fragment)
    assert rows(again) == rows(app)
    tap(again, "c1")
    assert len(stored(tmp_path)) == 1


def test_two_windows_on_one_level_both_keep_their_work(tmp_path):
    one = maker(tmp_path)
    tap(one, "a1")
    other = visit(tmp_path, one.fragment)
    tap(one, "b1")
    tap(other, "c1")
    assert [level["map"].split()[-1][:3] for level in stored(tmp_path)] == ["##.", "#.#"]


def test_a_full_disk_is_told_of_and_the_next_stroke_keeps_everything(tmp_path):
    app = maker(tmp_path)
    (tmp_path / "made").write_text("")
    tap(app, "a1")
    assert "could not be saved" in notices(app)
    (tmp_path / "made").unlink()
    tap(app, "b1")
    assert stored(tmp_path)[0]["map"].split()[-1] == "##........"


def test_deleting_can_be_undone_even_after_a_reload(tmp_path):
    app = maker(tmp_path)
    tap(app, "a1", "Back", "Delete My level 1")
    assert stored(tmp_path) == []
    app = visit(tmp_path, app.fragment)
    tap(app, "Undelete", "My level 1")
    assert rows(app)[-1] == "#........."


def test_levels_travel_in_the_zip_of_progress_and_none_replaces_another(tmp_path):
    app = maker(tmp_path / "phone")
    tap(app, "a1")
    first = pack_progress(app.profile)
    tap(app, "b1")
    other = launch(tmp_path / "desk")
    for data in (first, pack_progress(app.profile), first):
        merge_progress(other.profile, unpack_progress(data))
    assert sorted(one["map"].split()[-1][:2] for one in stored(tmp_path / "desk")) == ["##", "#."]
    assert any(name.startswith("made/") for name in zipfile.ZipFile(io.BytesIO(first)).namelist())


def test_details_are_text_whatever_is_typed(tmp_path):
    app = maker(tmp_path)
    one_move(app)
    tap(app, "Details")
    typed = {"Name": "no: [#1] 塔", "Hint": '*Look* & "think"', "Made by": "null"}
    for name, text in typed.items():
        tap(app, name)
        app._website.take_text(text)
    tap(app, "Pawn forward", "Capture by falling", "Back")
    verdict(app)
    tap(app, "Share")
    (level,) = shared(app)
    assert [level[key] for key in ("name", "hint", "author")] == list(typed.values())
    assert level["params"] == {"pawn_forward": "left", "capture_by_falling": True}


def test_a_puzzle_that_cannot_be_won_is_not_shared(tmp_path):
    app = maker(tmp_path)
    drag(app, "c1", "c6")
    tap(app, ROOK, "a1", KING, "e1")
    verdict(app)
    tap(app, "Share")
    assert app._website.shared == []
    assert "It cannot be won." in notices(app)


def test_its_makers_win_lets_it_be_shared_where_the_solver_has_no_answer(tmp_path, monkeypatch):
    def never(self):
        while True:
            yield

    monkeypatch.setattr("playset.playtest.verdicts.Verdict.search", never)
    app = maker(tmp_path)
    tap(app, ROOK, "a1", KING, "e1", "Share")
    assert app._website.shared == []
    tap(app, "Play")
    click(app.screen, "a1", "e1")
    app = visit(tmp_path, app.fragment)
    tap(app, "Share")
    assert not {"par", "solution", "draft"} & shared(app)[0].keys()
    tap(app, "Back", BLOCK, "c1", "Share")
    assert len(app._website.shared) == 1


def test_a_friend_plays_keeps_and_remixes_a_shared_level(tmp_path):
    app = maker(tmp_path / "maker")
    one_move(app)
    tap(app, "Share", "Add your name")
    app._website.take_text("Guest")
    tap(app, "Send link")
    assert shared(app)[0]["par"] == 1
    friend = visit(tmp_path / "friend", app._website.shared[-1])
    assert "My level 1, by Guest" in notices(friend)
    click(friend.screen, "a1", "e1")
    assert friend.stage.session.stars == 3
    go(friend, "remix")
    assert rows(friend)[-1] == "R...k....."
    later = visit(tmp_path / "friend", "game=chessformer&make=list")
    assert [(card.title, card.note) for card in cards(later).values()] == [
        ("My level 1", "By Guest")
    ]


def test_the_qr_code_holds_the_link(tmp_path):
    app = maker(tmp_path)
    one_move(app)
    tap(app, "Share")
    link = f"https://games.example/#{app._website.shared[-1]}"
    (picture,) = (one.bitmap for one in app.scene().overlay if hasattr(one, "bitmap"))
    side = picture.size[0]
    dark = [
        [picture.rgba[4 * (y * side + x)] == 0 for x in range(18, side - 18, 6)]
        for y in range(18, side - 18, 6)
    ]
    assert dark == [list(map(bool, row)) for row in segno.make_qr(link, mask=2).matrix]


def test_a_pack_is_played_in_the_order_chosen_and_leaves_drafts_out(tmp_path):
    app = maker(tmp_path / "maker")
    one_move(app, "e")
    tap(app, "Back", "Blank")
    one_move(app, "f")
    tap(app, "Back", "Blank", "a1", "Back", "Pack", "My level 2", "My level 3", "My level 1")
    for _ in range(20):
        app.tick(0)
    tap(app, "Share")
    assert [(one["name"], one["par"]) for one in shared(app)] == [
        ("My level 2", 1),
        ("My level 1", 1),
    ]
    friend = visit(tmp_path / "friend", app._website.shared[-1])
    assert friend.fragment == app._website.shared[-1]
    tap(friend, "1. My level 2")
    go(friend, "a1", "f1", "next", "a1", "e1", "next")
    assert [card.stars for card in cards(friend).values()] == [3, 3]


@pytest.mark.parametrize(
    "held", [b"[]", b"{}", b"5", b'[["x"]]', b'["format: 1"]', b"[" + b'"a",' * 101 + b"]"]
)
def test_a_wrong_pack_is_refused_and_nothing_is_kept(tmp_path, held):
    app = visit(tmp_path, links.link_to("chessformer", "pack", held))
    assert "This link does not work" in words_on(app)
    assert not list(tmp_path.glob("levels/*"))


def test_a_saved_file_is_a_level_that_the_tools_take(tmp_path):
    app = maker(tmp_path)
    one_move(app)
    tap(app, "Details", "Save as a file")
    name, data = app._website.offered
    (tmp_path / name).write_bytes(data)
    assert name == "my-level-1.yaml"
    assert playset.solve(playset.load(tmp_path / name).start()).length == 1


def test_the_window_has_it_too(tmp_path):
    app = launch(tmp_path)
    app.show_game(folders.games()["chessformer"])
    go(app, "make", "blank")
    one_move(app)
    tap(app, "Details", "Name")
    loop_of(app).type("!")
    app.screen.key("enter")
    tap(app, "Back", "Share", "Save as a file")
    assert (
        yaml.safe_load((tmp_path / "exports" / "my-level-1.yaml").read_text())["name"]
        == "My level 1!"
    )
    friend = launch(tmp_path / "friend")
    friend.open_address(app.to_share[0].removeprefix("#"))
    assert friend.stage.session.level.par == 1


def test_keys_and_screen_readers_can_draw(tmp_path):
    app = maker(tmp_path)
    (square,) = (one for one in accessibility.describe(app.screen) if one.words == "b1")
    accessibility.press(app.screen, square.spot)
    for key in ("right", "up", "enter"):
        app.screen.key(key)
    assert rows(app)[-2:] == ["..#.......", ".#........"]
    assert place_of(app, "b1, Block")


@pytest.mark.parametrize("game", ["chessformer", "sokoban", "dice-wars", "tetroid"])
@pytest.mark.thorough
def test_every_level_that_was_played_can_be_remixed_as_it_is(tmp_path, game):
    loaded = playset.load(game)
    for name in loaded.levels[:: max(len(loaded.levels) // 4, 1)]:
        app = visit(tmp_path, f"game={game}&level={name}")
        original = app.stage.session.level
        go(app, "menu", "remix")
        level = app.screen.editor.analysis.level
        assert level.name == f"{original.name} remix"
        assert level.parameters == original.parameters
        assert level.board.size == original.board.size
        assert original.plan or level.drawn == original.drawn
        assert app.screen.editor.lock == ""


def test_a_map_gets_land_bridges_owners_and_dice(tmp_path):
    app = maker(tmp_path, "dice-wars")
    four_territories(app)
    paint_hexes(app, (14, 14), (16, 14))
    assert verdict(app).startswith("Not playable yet")
    tap(app, "Bridge", "E", "D", "Green", "A", "Dice", "A", "A", "A")
    (level,) = stored(tmp_path)
    assert level["board"]["bridges"] == [["E", "D"]]
    assert level["setup"] == {"A": {"owner": "Green", "dice": 3}}
    tap(app, "Remove", "E")
    assert "bridges" not in stored(tmp_path)[0]["board"]
    wait_until(app, lambda: any("Purple wins" in one.words for one in app.screen.described()))


@pytest.mark.thorough
def test_a_generated_map_is_balanced_until_it_is_fair(tmp_path):
    app = visit(tmp_path, "game=dice-wars&make=list")
    tap(app, "Generate", "Balance")
    assert verdict(app) == "Fair"
    assert len(stored(tmp_path)[0]["setup"]) == len(app.screen.editor.territories.territories)


@pytest.mark.thorough
def test_a_generated_puzzle_can_be_won(tmp_path):
    app = visit(tmp_path, "game=chessformer&make=list")
    tap(app, "Generate")
    assert verdict(app).startswith("Solvable in")


def test_sokoban_needs_nothing_of_its_own(tmp_path):
    app = maker(tmp_path, "sokoban")
    tap(app, "Blue keeper (@)", "b2", "Box ($)", "c2", "Goal (.)", "f2")
    assert verdict(app) == "Solvable in 3 moves"


def test_nor_does_the_tutorials_game(tmp_path):
    ruleset = templates.copy_game(templates.templates()["puzzle"], tmp_path / "ice", "Ice")
    app = launch(tmp_path, (844, 390))
    app.show_game(ruleset)
    tap(app, "Make", "Blank", "Blue puck (P)", "a1", "Gem (*)", "j6")
    assert verdict(app) == "Solvable in 2 moves"


def test_a_level_that_the_rules_no_longer_take_is_kept_and_can_be_saved(tmp_path):
    app = maker(tmp_path)
    tap(app, "a1")
    (file,) = tmp_path.glob("made/*.yaml")
    replace_in(file, "draft:", "params: {gone: 1}\ndraft:")
    app = visit(tmp_path, app.fragment)
    tap(app, "Save as a file")
    assert app._website.offered[1] == file.read_bytes()


@pytest.mark.parametrize("game", ["chessformer", "dice-wars"])
@pytest.mark.parametrize("size", [(320, 480), (390, 844), (568, 320), (844, 390), (1280, 720)])
def test_its_buttons_fit_the_screen_and_a_finger(tmp_path, game, size):
    screen = maker(tmp_path, game, size).screen
    rects = [button.rect for button in screen.buttons()]
    for number, rect in enumerate(rects):
        assert min(rect.width, rect.height) >= 44
        assert min(rect.x, rect.y, size[0] - rect.right, size[1] - rect.bottom) >= 0
        assert not any(map(rect.overlaps, [screen.board_area, *rects[:number]]))
