"""A tap does what was meant, or nothing. What is meant is what OpenGL draws under the finger."""

import random
from collections import Counter
from dataclasses import replace

import numpy as np
import pytest

import playset
from playset.app.accessibility import describe
from playset.render.offscreen import photograph
from playset.scene import scene
from playset.scene.overlay import Text
from playset.scene.scene import Batches, instances
from playset.stage.board import stacks
from playset.theme.looks import Material
from support import CONTENT, EVERY_GAME, click, history, level_file, pixel, stage_for, wait

PHONE = (390, 844)
ON_ITS_SIDE = (740, 330)
FLAT = Material(None, finish="flat", shadow=False)
# Cards, joined pieces and shapes from a dock are not picked by site, and a clock moves the board.
NOT_BY_SITE = ("cards:", "joined:", "shapes:")
BY_SITE = [
    folder
    for folder in EVERY_GAME
    if not any(word in (folder / "ruleset.yaml").read_text() for word in NOT_BY_SITE)
    and folder.name not in ("snake", "2048")
]
MAPS = sorted((CONTENT / "dice-wars" / "levels").iterdir())


def on_a_phone(target, size=PHONE, moves=0):
    stage = stage_for(target, size)
    stage.by_finger = True
    luck = random.Random(2)
    for _ in range(moves):
        move = luck.choice(stage.session.match.moves)
        trial = stage.session.match.copy()
        trial.play(move)
        if not trial.over:
            stage.controller.play(move)
    wait(stage)
    if stage.curtain:
        stage.controller.hand_over()
        wait(stage)
    return stage


def sites_drawn(stage, with_ground=True, without=()):
    """For each pixel, the site that is drawn there, or -1: each is rendered in its own colour."""
    view = stage.view
    position = stage.controller.shown
    batches = Batches()

    def paint(model, rows, sites):
        rows = rows.copy()
        code = np.asarray(sites) + 1
        rows[:, scene.COLOUR] = np.column_stack([code % 8, code // 8 % 8, code // 64]) / 7
        for mesh, _ in model:
            batches.add(mesh, FLAT, rows)

    everywhere = np.arange(view.board.size)
    if with_ground and view.ground.has_areas:
        model, laid, _ = view.ground._layers[0]
        paint(model, laid.rows, laid.sites)
    elif with_ground and view.board.is_grid:
        paint(view.painter.model(view.theme.board.tile), instances(view.centres), everywhere)
    for piece, owner, mask in () if view.painter.has_edges else view.placements(position, without):
        paint(
            view.painter.piece_model(piece, owner), instances(view.centres[mask]), everywhere[mask]
        )
    for stack in view.theme.stacks.values():
        piled = stacks.piled(stack, view.heights(stack, position), view.centres, view.ground.ways)
        paint(view.painter.model(stack.parts), *piled)
    black = replace(stage.theme.palette, top=(0, 0, 0), bottom=(0, 0, 0), image=None)
    world = view.world(stage.camera, batches)
    picture = photograph(scene.Scene(stage.width, stage.height, black, world))
    code = np.rint(np.asarray(picture.convert("RGB")) / 255 * 7).astype(int)
    return code @ (1, 8, 64) - 1


def tap(stage, x, y):
    """The picks that a tap there makes. The stage is left as it was."""
    chooser = stage.input.input_state.chooser
    before = chooser.picked
    played = []
    stage.controller.play = played.append
    stage.press(x, y)
    stage.release(x, y)
    del stage.controller.play
    after = next((path for path, move in chooser.paths.items() if move in played), chooser.picked)
    chooser.picked = before
    return [] if after == before[: len(after)] else list(after[-1:])


def taps_over_the_board(stage):
    """Each of many pixels that lie well within one site: that site, and what a tap there picks."""
    drawn = sites_drawn(stage)
    writing = [one.rect.inset(-1, -1) for one in stage.site_labels()]
    writing += [button.rect for button in stage.buttons()]
    step = max(round(stage.camera.pixels_per_site / 5), 7)
    for y in range(2, len(drawn) - 2, step):
        for x in range(2, len(drawn[0]) - 2, step):
            site = int(drawn[y, x])
            is_clear = site >= 0 and (drawn[y - 2 : y + 3, x - 2 : x + 3] == site).all()
            if is_clear and not any(rect.contains(x, y) for rect in writing):
                yield site, tap(stage, x + 0.5, y + 0.5)


@pytest.mark.sampled
@pytest.mark.parametrize("game", BY_SITE, ids=lambda folder: folder.name)
def test_a_tap_anywhere_on_a_site_acts_on_that_site_or_on_none(game):
    stage = on_a_phone(game, moves=7)
    while not stage.input.input_state.chooser.paths:
        stage.controller.play(stage.session.match.moves[0])
        wait(stage)
    chooser = stage.input.input_state.chooser
    board = stage.view.board
    longest = max(chooser.paths, key=len)
    for picked in dict.fromkeys([(), longest[:-1]]):
        chooser.picked = picked
        for site, picks in taps_over_the_board(stage):
            if stage.theme.cues.aim == "column":
                assert {board.name(one)[0] for one in picks} <= {board.name(site)[0]}
            elif chooser.offers(site):
                assert picks == [site], board.name(site)
            else:
                assert picks in ([], [site]), board.name(site)


@pytest.mark.sampled
@pytest.mark.parametrize("game", ["minesweeper", "hex"])
def test_a_tap_on_a_site_that_is_taken_plays_nothing_beside_it(game):
    stage = on_a_phone(game, moves=7)
    offered = stage.input.input_state.chooser.offers
    found = [picks for site, picks in taps_over_the_board(stage) if not offered(site)]
    assert len(found) > 10
    assert not any(found)


def test_a_finger_that_rolls_onto_the_next_square_does_not_move_the_piece_there():
    stage = on_a_phone("chess")
    (x, low), (_, high) = pixel(stage, "e2"), pixel(stage, "e3")
    edge = next(y for y in range(round(low), round(high), -1) if not tap(stage, x + 18, y - 1))
    stage.press(x + 18, edge + 1)
    stage.release(x + 18, edge - 4)
    assert history(stage) == []


def counts_on(stage):
    """Where each territory's count is written, in the board's order."""
    area = stage.board_area
    texts = [one for one in stage.scene().overlay if isinstance(one, Text) and one.text.isdigit()]
    return [(one.x, one.y) for one in texts if area.contains(one.x, one.y)]


@pytest.mark.parametrize(
    "level", MAPS[::3] + [one for one in MAPS if "prairie" in one.name], ids=lambda path: path.stem
)
def test_a_territorys_count_tag_and_button_belong_to_it(level):
    stage = on_a_phone(level)
    chooser = stage.input.input_state.chooser
    counts = counts_on(stage)
    assert len(counts) == stage.view.board.size
    drawn = sites_drawn(stage)
    for source in list(chooser.sites):
        assert tap(stage, *counts[source]) == [source]
        chooser.picked = (source,)
        for site, at in enumerate(counts):
            assert (
                tap(stage, *at) == [site]
                if chooser.offers(site)
                else tap(stage, *at) in ([], [site])
            )
        tags = [one for one in stage.scene().overlay if isinstance(one, Text) and "%" in one.text]
        assert [tap(stage, one.x, one.y) for one in tags] == [[site] for site in chooser.sites]
        for one, site in zip(tags, chooser.sites, strict=True):
            is_on_its_ground = stage.view.site_under(stage.camera, one.x, one.y) == site
            assert (
                is_on_its_ground
                or drawn[round(one.y), round(one.x)] == site
                or (one.x, one.y) == pytest.approx(counts[site])
            )
        for thing in describe(stage):
            if thing.spot in chooser.sites:
                assert tap(stage, *thing.rect.centre) == [thing.spot]
        chooser.picked = ()


def double_tap(stage, point):
    for _ in range(2):
        stage.press(*point)
        stage.release(*point)
        for _ in range(3):
            stage.tick(0.1)


@pytest.mark.parametrize(("game", "target"), [("dice-wars", "end_turn"), ("connect-four", "d6")])
def test_a_double_tap_does_not_play_the_next_persons_turn(game, target):
    stage = on_a_phone(game)
    stage.controller.speed = 100
    point = stage.spots().get(target) or pixel(stage, target)
    stage.press(*point)
    stage.release(*point)
    stage.controller.settle()
    stage.tick(0.1)
    stage.press(*point)
    stage.release(*point)
    assert len(history(stage)) == 1
    wait(stage)
    click(stage, target)
    assert len(history(stage)) == 2


def test_a_double_tap_on_the_winning_square_leaves_the_result():
    stage = on_a_phone("tic-tac-toe")
    click(stage, "a1", "a2", "b1", "b2")
    double_tap(stage, pixel(stage, "c1"))
    assert stage.session.match.winner == "X"


def swipe(stage, start, across, down):
    end = start[0] + across, start[1] + down
    stage.press(*start)
    stage.hover(*end)
    stage.release(*end)
    wait(stage)


def test_a_swipe_steers_wherever_it_starts(tmp_path):
    rows = "#######/#     #/#     #/#  @  #/# $   #/#    .#/#######"
    stage = on_a_phone(level_file(tmp_path, rows, game="sokoban"))
    view = stage.view
    for site in range(view.board.size):
        swipe(stage, view.pixel_of(stage.camera, site), 0, -36)
        assert history(stage) == ["d4-d5"], view.board.name(site)
        stage.controller.undo()


def test_a_zoomed_board_follows_one_finger_and_takes_no_move_from_it():
    stage = on_a_phone("hex")
    stage.scroll(195, 420, 6)
    before = pixel(stage, "f6")
    swipe(stage, before, 60, -40)
    assert pixel(stage, "f6") == pytest.approx((before[0] + 60, before[1] - 40))
    assert history(stage) == []
    click(stage, "f6")
    assert history(stage) == ["f6"]


def test_on_a_zoomed_board_a_piece_is_still_dragged_and_a_pan_keeps_it_picked():
    stage = on_a_phone("chess", (320, 568))
    stage.scroll(*pixel(stage, "e3"), 3)
    click(stage, "d2")
    swipe(stage, pixel(stage, "f4"), 0, 40)
    assert stage.input.input_state.chooser.selected == [stage.view.board.named("d2")]
    (x, y), (_, to) = pixel(stage, "e2"), pixel(stage, "e4")
    swipe(stage, (x, y), 0, to - y)
    assert history(stage) == ["e2-e4"]


@pytest.mark.parametrize("size", [PHONE, ON_ITS_SIDE])
def test_whites_pieces_hide_little_of_the_pawns_behind_them(size):
    stage = on_a_phone("chess", size)
    seen = Counter(sites_drawn(stage, with_ground=False).flat)
    alone = Counter(sites_drawn(stage, with_ground=False, without=range(8)).flat)
    assert min(seen[pawn] / alone[pawn] for pawn in range(8, 16)) > 0.97


def test_the_second_player_of_breakthrough_is_at_the_foot():
    stage = stage_for("breakthrough", PHONE, ("easy", "person"))
    assert pixel(stage, "a8")[1] > pixel(stage, "a1")[1]


def test_a_capture_that_loses_the_piece_has_a_cross_in_front_of_the_king():
    level = CONTENT / "chessformer" / "levels" / "61-last-word.yaml"
    stage = on_a_phone(level)
    match = playset.load(level).start()
    match.play("b3-d5")
    assert "queen" not in {kind for kind, _ in match.view(None).pieces.values()}
    x, y = map(round, pixel(stage, "d5"))
    around = (x - 7, y - 7, x + 7, y + 7)
    before = np.asarray(photograph(stage.scene()).convert("RGB").crop(around))
    click(stage, "b3")
    after = np.asarray(photograph(stage.scene()).convert("RGB").crop(around))
    assert (after.min(axis=2) > 240).sum() > (before.min(axis=2) > 240).sum() + 20


def test_a_screen_reader_hears_each_clue():
    stage = on_a_phone("minesweeper", moves=1)
    match = stage.session.match
    counts = match.view(match.mover).fields
    clues = [one.words.split(", ") for one in describe(stage) if ", clue" in one.words]
    assert len(clues) > 3
    assert [words[2] for words in clues] == [str(counts[f"count[{words[0]}]"]) for words in clues]
